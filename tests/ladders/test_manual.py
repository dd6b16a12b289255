"""The examples and figures in docs/prizes.md."""

import re
import shlex
from statistics import fmean

import pytest

from benchmarks.real_ladders import NOT_TUNED_TO, TUNED_TO
from tests.support.command import xlicm
from tests.support.system import ROOT
from xlicm.cli.payouts import payouts

PAGE = (ROOT / "docs/prizes.md").read_text(encoding="utf-8")


def test_commands_print_what_the_page_shows(monkeypatch):
    monkeypatch.setenv("COLUMNS", "100")
    sessions = re.findall(r"```console\n\$ xlicm (.*?)\n(.*?)```", PAGE, re.S)
    assert len(sessions) == PAGE.count("```console") > 0
    for command, shown in sessions:
        outcome = xlicm(*shlex.split(command))
        assert outcome.out + outcome.err == shown


def test_every_option_is_listed():
    listed = set(re.findall(r"`(--[a-z-]+)", PAGE))
    assert listed == {name for option in payouts.params for name in option.opts}


@pytest.mark.parametrize("ladders", [TUNED_TO, NOT_TUNED_TO], ids=len)
def test_the_misses_are_those_measured(ladders):
    assert f"| {len(ladders)} | {fmean(ladder.miss() for ladder in ladders):.1%} |" in PAGE
