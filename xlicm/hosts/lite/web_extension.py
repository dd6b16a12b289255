"""The parts of an .xlsx that hold an add-in's settings, where xlwings Lite keeps its code.

They follow workbooks that Excel saved with Lite 1.0.0.0-18, and ask for the same versions. The
tests run a later Pyodide, so this one's NumPy, 2.0, is tested only outside Pyodide.
"""

import json
import re
from collections.abc import Collection
from xml.sax.saxutils import escape

PART = "xl/webextensions/webextension1.xml"

_SETTINGS = {
    "pyodideVersion": "0.27.5",
    "addinVersion": "1.0.0.0-18",
    "requirements.txt": "xlwings==0.33.15  # required\npython-dotenv==1.1.1  # required\n"
    "pyodide-http  # required\nblack  # required\nnumpy\n",
}
_STORE_ID = "wa200008175"
_CALL_PREFIX = "_xldudf_"  # Excel stores the call of an add-in's function with this, and hides it

_PROLOGUE = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n'
_MICROSOFT = "http://schemas.microsoft.com/office"
_OPEN_XML = "http://schemas.openxmlformats.org"
_RELATIONS = f"{_OPEN_XML}/officeDocument/2006/relationships"

_TASK_PANES = f"""\
<wetp:taskpanes xmlns:wetp="{_MICROSOFT}/webextensions/taskpanes/2010/11">\
<wetp:taskpane dockstate="right" visibility="1" width="438" row="2">\
<wetp:webextensionref xmlns:r="{_RELATIONS}" r:id="rId1"/></wetp:taskpane></wetp:taskpanes>"""
_TASK_PANE_RELATIONS = f"""\
<Relationships xmlns="{_OPEN_XML}/package/2006/relationships"><Relationship Id="rId1" \
Type="{_MICROSOFT}/2011/relationships/webextension" Target="webextension1.xml"/></Relationships>"""
# A cell with cm="1" points at this, which marks its formula as one that spills.
_SPILLING = f"""\
<metadata xmlns="{_OPEN_XML}/spreadsheetml/2006/main" \
xmlns:xda="{_MICROSOFT}/spreadsheetml/2017/dynamicarray"><metadataTypes count="1">\
<metadataType name="XLDAPR" minSupportedVersion="120000" copy="1" pasteAll="1" pasteValues="1" \
merge="1" splitFirst="1" rowColShift="1" clearFormats="1" clearComments="1" assign="1" coerce="1" \
cellMeta="1"/></metadataTypes><futureMetadata name="XLDAPR" count="1"><bk><extLst>\
<ext uri="{{bdbb8cdc-fa1e-496e-a857-3c3f30c029c3}}">\
<xda:dynamicArrayProperties fDynamic="1" fCollapsed="0"/></ext></extLst></bk></futureMetadata>\
<cellMetadata count="1"><bk><rc t="1" v="0"/></bk></cellMetadata></metadata>"""
_CONTENT_TYPES = {
    PART: "application/vnd.ms-office.webextension+xml",
    "xl/webextensions/taskpanes.xml": "application/vnd.ms-office.webextensiontaskpanes+xml",
    "xl/metadata.xml": "application/vnd.openxmlformats-officedocument.spreadsheetml."
    "sheetMetadata+xml",
}
_ARRAY_FORMULA = re.compile(r'(<c [^>]*)(><f [^>]*t="array"[^>]*>)')


def add_code(parts: dict[str, str], main_py: str, functions: Collection[str]) -> None:
    """Puts the code into a workbook, each of whose array formulas is a call of one function."""
    for name in parts:
        if name.startswith("xl/worksheets/sheet"):
            parts[name] = _ARRAY_FORMULA.sub(rf'\1 cm="1"\2{_CALL_PREFIX}', parts[name])
    parts[PART] = _PROLOGUE + _extension(main_py, functions)
    parts["xl/webextensions/taskpanes.xml"] = _PROLOGUE + _TASK_PANES
    parts["xl/webextensions/_rels/taskpanes.xml.rels"] = _PROLOGUE + _TASK_PANE_RELATIONS
    parts["xl/metadata.xml"] = _PROLOGUE + _SPILLING
    additions = {
        "[Content_Types].xml": "".join(
            f'<Override PartName="/{part}" ContentType="{kind}"/>'
            for part, kind in _CONTENT_TYPES.items()
        ),
        "_rels/.rels": '<Relationship Id="taskpanes" Target="xl/webextensions/taskpanes.xml" '
        f'Type="{_MICROSOFT}/2011/relationships/webextensiontaskpanes"/>',
        "xl/_rels/workbook.xml.rels": '<Relationship Id="metadata" Target="metadata.xml" '
        f'Type="{_RELATIONS}/sheetMetadata"/>',
    }
    for name, elements in additions.items():
        body, _, closing_tag = parts[name].rpartition("</")
        parts[name] = f"{body}{elements}</{closing_tag}"


def _extension(main_py: str, functions: Collection[str]) -> str:
    properties = "".join(
        f'<we:property name="{name}" value="{_as_attribute(json.dumps(value))}"/>'
        for name, value in {"main.py": main_py, **_SETTINGS}.items()
    )
    calls = "".join(
        f"<we:customFunctionIds>{_CALL_PREFIX}{name}</we:customFunctionIds>"
        for name in sorted(functions)
    )
    return f"""\
<we:webextension xmlns:we="{_MICROSOFT}/webextensions/webextension/2010/11" \
id="{{5B0E7C52-6A1D-4E0B-9C37-1F84D2A6E930}}">\
<we:reference id="{_STORE_ID}" version="1.0.0.0" store="en-US" storeType="OMEX"/>\
<we:alternateReferences><we:reference id="{_STORE_ID.upper()}" version="1.0.0.0" \
store="{_STORE_ID.upper()}" storeType="OMEX"/></we:alternateReferences>\
<we:properties>{properties}</we:properties><we:bindings/><we:snapshot xmlns:r="{_RELATIONS}"/>\
<we:extLst><a:ext xmlns:a="{_OPEN_XML}/drawingml/2006/main" \
uri="{{D87F86FE-615C-45B5-9D79-34F1136793EB}}"><we:containsCustomFunctions/></a:ext>\
<a:ext xmlns:a="{_OPEN_XML}/drawingml/2006/main" uri="{{7C84B067-C214-45C3-A712-C9D94CD141B2}}">\
<we:customFunctionIdList>{calls}</we:customFunctionIdList></a:ext></we:extLst></we:webextension>"""


def _as_attribute(text: str) -> str:
    return escape(text, {'"': "&quot;"})
