"""The steps of `xlicm nash`."""

import sys
from collections.abc import Sequence
from typing import Any

import click
from threadpoolctl import threadpool_limits

from xlicm.amounts import PERCENT
from xlicm.cli.deal.options import Options
from xlicm.cli.nash.printed import json_lines, printed_lines
from xlicm.errors import InputError
from xlicm.functions.cells import read_money, read_number
from xlicm.icm.checks import check_payouts
from xlicm.messages.options import OptionFault
from xlicm.messages.push_fold import PushFoldFault
from xlicm.readers import Hand, name_file, read_hand
from xlicm.strategy.nash import solve_table
from xlicm.values import Numbers

_STEPS = 1000


def run(
    file: str, style: str, encoding: str | None, ignore_folded_cards: bool, **typed: Any
) -> None:
    hand = read_hand(file, encoding=encoding)
    try:
        payouts = _payouts(hand, typed["payouts"], typed["prize_pool"])
        cash_share = _cash_share(hand, typed["cash_share"])
        # Only looking ahead takes long, and only a person at a terminal wants to watch.
        hidden = not (typed["hands_ahead"] and sys.stderr.isatty())
        bar = click.progressbar(
            length=_STEPS, label="Playing the next hands", file=sys.stderr, hidden=hidden
        )
        # On a busy machine, NumPy's threads wait for one another and take five times as long.
        with bar, threadpool_limits(1):
            solution = solve_table(
                hand.stacks,
                payouts,
                hand.small_blind,
                hand.big_blind,
                hand.antes,
                hand.bounties,
                cash_share,
                hand.others,
                hands_ahead=typed["hands_ahead"],
                folded_cards=not ignore_folded_cards,
                progress=lambda done: bar.update(round(done * _STEPS) - bar.pos),
            )
    except InputError as error:
        if typed.get(argument := error.where.argument or ""):
            raise error.at(option="--" + argument.replace("_", "-")) from None
        raise name_file(error, file) from None
    lines = json_lines(hand, solution) if style == "json" else printed_lines(hand, solution)
    click.echo("\n".join(lines))


def _payouts(hand: Hand, words: Sequence[str], prize_pool: str | None) -> Numbers:
    pool = None if prize_pool is None else read_money([[prize_pool]], "prize_pool")
    if not words:
        if not hand.payouts:
            raise InputError(PushFoldFault.HAND_WITHOUT_PRIZES)
        return check_payouts(hand.payouts, pool)
    column = Options(payouts=words).column("payouts")
    prizes = column.read()
    if column.unit == PERCENT and pool is None:
        if hand.bounties:  # which are in money
            raise InputError(OptionFault.PERCENTS_NEED_POOL, "payouts")
        pool = 100
    return check_payouts(prizes, pool)


def _cash_share(hand: Hand, typed: str | None) -> float:
    if typed is not None:
        return read_number([[typed]], "cash_share")
    return 1 if hand.cash_share is None else hand.cash_share
