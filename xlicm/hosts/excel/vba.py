"""The VBA that the add-in and each .xlsm carry, generated from the function definitions.

It uses xlwings' DLL without xlwings' VBA module, which would read the user's xlwings.conf on
every call and repeat the public names of their own xlwings add-in. Unlike xlwings' wrappers, these
give real errors, read currency cells in full and cut a whole column at the last used row.
"""

import json
import re
import textwrap
from collections.abc import Iterable
from importlib import resources
from string import Template

from xlicm import __version__
from xlicm.functions import FUNCTIONS
from xlicm.functions.definition import SheetFunction
from xlicm.hosts.excel import last_failure
from xlicm.hosts.excel.launch import UDF_MODULE, Launch

ADD_IN = "xlicm.xlam"  # permanent: saved workbooks look for it by name
BRIDGE = "XlicmBridge"

_STAMP = "'stamp "
_LONGEST_RUN = 600  # VBA allows 1,023 characters a line, and 25 lines a statement


def modules(launch: Launch) -> dict[str, str]:
    """Returns the source of each module, by name. It is ASCII, so any code page reads it alike."""
    bridge = _template("bridge.bas").substitute(
        dll64=launch.dll_name(64),
        dll32=launch.dll_name(32),
        command=expression(launch.command),
        dll_folder=expression(launch.dll_folder),
        udf_module=UDF_MODULE,
        add_in=ADD_IN,
        application=last_failure.APPLICATION,
        section=last_failure.SECTION,
        setting=last_failure.SETTING,
        without_python=last_failure.WITHOUT_PYTHON,
    )
    function_help = _template("help.cls").substitute(
        describe_each="\n".join(f"    Describe{name}" for name in FUNCTIONS),
        descriptions="\n".join(map(_description, FUNCTIONS.values())),
    )
    sources = {
        "ThisWorkbook": function_help,
        BRIDGE: f"{bridge}\n{_stamp(launch)}",
        "XlicmFunctions": "\n".join(["Option Explicit\n", *map(_wrapper, FUNCTIONS.values())]),
    }
    return {name: source.replace("\n", "\r\n") for name, source in sources.items()}


def read_stamp(bridge: str) -> tuple[str, Launch]:
    """Returns the xlicm version that generated a bridge module, and the Python that it starts."""
    version, *launch = json.loads("".join(re.findall(rf"^{_STAMP}\[(.*)\]", bridge, re.MULTILINE)))
    return version, Launch(*launch)


def expression(text: str) -> str:
    """Writes any text as a VBA string expression."""
    pieces = [
        _literal(plain) if plain else f"ChrW({unit})"
        for plain, other in re.findall(r"([ -~]{1,200})|(.)", text, re.DOTALL)
        for unit in ([0] if plain else memoryview(other.encode("utf-16-le")).cast("H"))
    ]
    return _joined(pieces, " &") or '""'


def _joined(pieces: Iterable[str], separator: str) -> str:
    """Joins the pieces of one statement, on as many lines as they need."""
    text, run = "", 0
    for piece in pieces:
        if text:
            too_long = run + len(piece) > _LONGEST_RUN
            text += separator + (" _\n        " if too_long else " ")
            run = 0 if too_long else run
        text += piece
        run += len(piece) + len(separator) + 1
    return text


def _literal(text: str) -> str:
    return '"' + text.encode("ascii", "replace").decode().replace('"', '""') + '"'


def _template(name: str) -> Template:
    return Template(resources.files(__package__).joinpath(name).read_text(encoding="ascii"))


def _stamp(launch: Launch) -> str:
    facts = json.dumps([__version__, *launch])
    lines = textwrap.wrap(facts, 200, drop_whitespace=False)
    return "' For xlicm doctor:\n" + "".join(f"{_STAMP}[{line}]\n" for line in lines)


def _wrapper(function: SheetFunction) -> str:
    name = function.name
    parameters = (
        f"{'Optional ' if argument.optional else ''}{argument.name} As Variant"
        for argument in function.arguments
    )
    cells = _joined((f"XlicmCells({argument.name})" for argument in function.arguments), ",")
    return (
        f"Public Function {name}({_joined(parameters, ',')}) As Variant\n"
        f"Attribute {name}.VB_Description = {_literal(function.summary)}\n"
        f'    {name} = XlicmCall("{name}", Array({cells}), {function.explains})\n'
        "End Function\n"
    )


def _description(function: SheetFunction) -> str:
    helps = [argument.help for argument in function.arguments]
    lines = [
        f"Private Sub Describe{function.name}()",
        f"    Dim helps(0 To {len(helps) - 1}) As Variant",
        *(f"    helps({index}) = {expression(text)}" for index, text in enumerate(helps)),
        f'    Describe "{function.name}", {expression(function.category)}, '
        f"{expression(function.summary)}, helps",
        "End Sub\n",
    ]
    return "\n".join(lines)
