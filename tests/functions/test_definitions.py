"""What every definition must hold, and its examples."""

import inspect
import re

import pytest

from scripts import build_reference
from tests.support.examples import EXAMPLES, assert_matches
from xlicm import udfs
from xlicm.functions import FUNCTIONS

every_function = pytest.mark.parametrize("function", FUNCTIONS.values(), ids=FUNCTIONS)


@pytest.mark.parametrize(("function", "example"), EXAMPLES)
def test_example(function, example):
    assert_matches(getattr(udfs, function.name)(*example.arguments), example)


@every_function
def test_help_fits_insert_function(function):
    assert re.fullmatch(r"[A-Z]+(_[A-Z]+)+", function.name)
    assert function.examples
    for text in (function.summary, *(argument.help for argument in function.arguments)):
        assert 0 < len(text) <= 255


@every_function
def test_the_udf_takes_the_declared_arguments(function):
    parameters = inspect.signature(getattr(udfs, function.name)).parameters
    assert list(parameters) == [argument.name for argument in function.arguments]


@every_function
@pytest.mark.parametrize("error", ["#N/A", "#DIV/0!", -2146826243])
def test_an_error_cell_is_never_a_blank(function, error):
    arguments = function.examples[0].arguments
    for position in range(len(arguments)):
        spoiled = [*arguments[:position], [[error]], *arguments[position + 1 :]]
        result = getattr(udfs, function.name)(*spoiled)
        assert "is an error cell" in result


@every_function
def test_the_reference_describes_every_argument(function):
    page = build_reference.reference()
    for argument in function.arguments:
        assert (
            argument.name.startswith("argument_") or f"`{argument.name}`: {argument.help}" in page
        )


def test_the_reference_is_current():
    stored = build_reference.PAGE.read_text(encoding="utf-8")
    assert stored == build_reference.reference(), "run: python -m scripts.build_reference"
