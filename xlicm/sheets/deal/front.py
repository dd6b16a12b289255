"""The Deal page: all that a plain chop needs.

Pay stands left of the names so that a phone's first screen has Status, pay, names and chips. The
players' inputs are one block with empty cells all round, so a sort takes exactly that block. The
gap between them and the prizes is unlocked, so that one selection and Delete clears both.
"""

from typing import Any

from openpyxl import Workbook

from xlicm.deals import Deal
from xlicm.deals.choices import CHOPS, METHOD_TERMS, METHODS
from xlicm.deals.declaration import Per
from xlicm.deals.fields import FIELDS
from xlicm.sheets.deal.chart import share_chart
from xlicm.sheets.deal.inputs import input_cell, input_column
from xlicm.sheets.deal.layout import (
    BAND,
    CAUTION,
    Figure,
    SheetPage,
    deal_figure,
    said,
    seat_figure,
    seat_money,
)
from xlicm.sheets.formulas.calculation import Calculation
from xlicm.sheets.formulas.input_checks import GAP_NAME
from xlicm.sheets.formulas.phrases import first_of, money
from xlicm.sheets.formulas.status import FLAGS, State
from xlicm.sheets.formulas.step import Step
from xlicm.sheets.writer import style

# fmt: off
_WIDTHS = {
    "pay": 15, "edge": 0.6, "names": 18.5, "stacks": 13.5, "adjustments": 12.5, "agreed": 14.5,
    "gap": 1.5, "payouts": 13.5, "place": 6, "margin": 1,
    "player": 14, "chip-ev": 13, "icm": 13, "chip-chop": 13, "even": 13,
    "gain": 13, "if_they_win": 13, "flag": 25,
}
# fmt: on
_HEADER, _TOP = 7, 8
_MOST_CHARTED = 30  # seats
_CHOP_NAMES = {"chip-ev": "ChipEV", "icm": "IcmChop", "chip-chop": "ChipChop", "even": "EvenChop"}
# Each option above the table: its column, and a few words for the cell below it.
_OPTIONS = {
    "confirmation": ("adjustments", "Only if Status says CONFIRM"),
    "prize_pool": ("payouts", "Only if the prizes are percents"),
    "method": ("player", "Blank is the ICM chop"),
    "left_to_play": ("chip-ev", "An amount, for the winner"),
    "left_to_play_percent": ("icm", "Or a percent of the pool"),
    "round_to": ("chip-chop", "Such as 1, 25 or 100"),
    "save": ("even", "For each place with no prize"),
}
_GUIDE = (
    "Type the players, chips and prizes in the cream cells. Pay is what each player gets.",
    "Adjustment: +500 or -200 pays a player that much more or less, and follows a recount.",
    "Agreed amount: the whole sum that a player is paid. The other players absorb either.",
    "To sort, select all four cream columns, without the headings. To start again, press Delete.",
)
_CAPTION = style.LABEL.but(size=10, align="right", vertical="bottom", format=style.WORDS)
_HINT = style.NOTE.but(size=8.5, align="right", vertical="top", format=style.WORDS)
_PAY = style.AMOUNT.but(size=14, bold=True, color=style.GREEN, fill=style.MINT)
_COMPARED = style.AMOUNT.but(size=11)
_TOTAL = style.TOTAL.but(size=11)


def write_front(book: Workbook, calculation: Calculation, deal: Deal) -> None:
    page = SheetPage(book, "Deal", _WIDTHS, calculation)
    page.heading("Deal sheet", "stacks", "adjustments:even")
    page.heights(1, 32)
    _write_status(page)
    _write_options(page, deal)
    _write_inputs(page, deal)
    below = _write_figures(page)
    below = _write_totals(page, below + 1)
    _write_guide(page, below + 1)
    page.heights(range(_TOP, max(_TOP + calculation.places, below + 12)), 21)
    page.start_at(page.at("names", _TOP), frozen_rows=_HEADER)
    page.print_setup(landscape=True, one_page=calculation.places <= 50)


def _write_status(page: SheetPage) -> None:
    labels = ",".join(f"[say:method_{key}]" for key in METHODS)
    basis = (
        f"IF([locks]=[players],[say:all_agreed],CHOOSE([method_number],{labels})"
        "&[negotiated_for]"
        f'&IF(AND([unit]>1,[play_on]=0),{said("with_unit", money("[unit]"))},""))'
    )
    summary = (
        f"{said('ready', '[players]', money('[pool]'))}&[basis]"
        f'&IF([save_cost]>0,{said("with_save", money("[save_cents]"))},"")&"."'
        '&IF(SUMPRODUCT(--([cash.all]<>[pay.all]))>0,[say:see_cashier],"")'
        '&IF([built]=1,[say:built],"")'
        '&IF([unusual]>0,[say:confirmed],"")'
    )
    # The code goes in first, since a player's name may hold anything.
    confirm = 'SUBSTITUTE(SUBSTITUTE([say:confirm],"<2>",[check_code]),"<1>",[unusual_words])'
    # A sort of the names and chips alone hands an adjustment to someone else, so Status says who.
    locked = "LEFT(INDEX([player.all],MIN([locked_seat.all])),20)"
    who = f'{said("with_locks", locked)}&IF([locks]>1,{said("and_more", "[locks]-1")},"")'
    page.calculation.add(Step(Per.SEAT, "locked_seat", "A locked seat", 'IF([locked]="","",[#])'))
    page.calculation.add(
        Step(Per.DEAL, "negotiated_for", "Who is locked", f'IF([locks]>0,{who},"")')
    )
    page.calculation.add(Step(Per.DEAL, "basis", "The deal in words", deal_figure(basis)))
    page.calculation.add(Step(Per.DEAL, "summary", "Status when ready", deal_figure(summary)))
    not_ready = '[say:not_ready]&[obstacle_words]&IF([split_paste]=1,[say:split_paste],"")'
    status = first_of(
        (f"[state]={State.NOT_READY}", not_ready),
        (f"[state]={State.CONFIRM}", confirm),
        otherwise=f"[summary]&{CAUTION}",
    )
    page.band(page.at("pay:stacks", 3, 5), status, BAND.but(size=11))
    page.name("Status", page.at("pay", 3))
    for row, height in enumerate((26, 24, 34, 4, 22), 3):
        page.heights(row, height)


def _write_options(page: SheetPage, deal: Deal) -> None:
    for name, (column, hint) in _OPTIONS.items():
        page.put(page.at(column, 3), FIELDS[name].label, _CAPTION)
        cell = page.at(column, 4)
        value, look = getattr(deal, name), dict[str, Any](align="right")
        if name == "confirmation":
            # As text, LibreOffice would complete an adjustment of 500 to a code of 50012.
            value, look["format"] = int(value) if value.isdecimal() else value, "0_)"
        input_cell(page, FIELDS[name], value, cell, upright=True, **look)
        page.put(page.at(column, 5), hint, _HINT)
    page.put(page.at("agreed", 3), "Check code", _CAPTION)
    page.show_guarded(
        page.at("agreed", 4), "[check_code]", style.AMOUNT.but(format="0_)", below=None)
    )
    page.name("CheckCode", page.at("agreed", 4))


def _write_inputs(page: SheetPage, deal: Deal) -> None:
    seats, places = page.calculation.seats, page.calculation.places
    for name in ("names", "stacks", "adjustments", "agreed", "payouts"):
        cells = page.at(name, _TOP, _TOP + (places if name == "payouts" else seats) - 1)
        input_column(page, FIELDS[name], getattr(deal, name), cells)
    gap = page.at("gap", _TOP, _TOP + seats - 1)
    page.paint(gap, style.TEXT.but(locked=False))
    page.name(GAP_NAME, gap)
    page.put(page.at("place", _HEADER), "Place", style.HEADER.but(align="center"))
    for place in range(1, places + 1):
        look = style.ENTRY.but(size=11, align="center", color=style.GREY)
        page.put(page.at("place", _TOP + place - 1), place, look)


def _write_figures(page: SheetPage) -> int:
    phrases = ",".join(f"[say:{phrase}]" for _, phrase, _ in FLAGS)
    flag = style.ENTRY.but(size=10, bold=True, color=style.AMBER)
    below = page.table(
        _HEADER,
        [
            Figure("pay", "Pay", seat_money("pay"), _PAY, "FinalPay"),
            Figure("player", "Compare", "[player]", style.ENTRY.but(size=11, color=style.GREY)),
            *(
                Figure(key, CHOPS[key], seat_money(key), _COMPARED, name)
                for key, name in _CHOP_NAMES.items()
            ),
            Figure(
                "gain",
                "Pay less ICM",
                seat_figure("([pay]-[icm])/100"),
                _COMPARED.but(format=style.CHANGE),
                "GainOrLoss",
            ),
            Figure(
                "if_they_win",
                "If they win",
                seat_figure("([pay]+[at_stake.1])/100"),
                _COMPARED,
                "TotalIfTheyWin",
            ),
            Figure("flag", "Pay is", f'IF([flag]>0,CHOOSE([flag],{phrases}),"")', flag, "Flags"),
        ],
    )
    page.put(page.at("pay", _HEADER), "Pay", style.HEADER.but(size=13, fill=style.GREEN))
    flagged = f"LEN({page.fixed('flag', _TOP)})>0"
    page.highlight(page.at("pay", _TOP, below - 1), flagged, style.AMBER, style.PEACH)
    ceiling, floor = page.hidden("([first]+0.99)/100"), page.hidden("([last]-0.5)/100")
    for key in _CHOP_NAMES:
        first = page.at(key, _TOP)
        outside = f"AND(ISNUMBER({first}),OR({first}>{ceiling},{first}<{floor}))"
        page.highlight(page.at(key, _TOP, below - 1), outside, style.AMBER, style.PEACH)
        chosen = f"{page.hidden('[method_number]')}={list(METHODS).index(key) + 1}"
        page.highlight(page.at(key, _HEADER), chosen, style.WHITE, style.GOLD)
    return below


def _write_totals(page: SheetPage, held: int) -> int:
    total, gap = held + 1, held + 2
    quiet_label = style.QUIET.but(align="left")
    for label, columns in (("names", ["pay"]), ("player", list(_CHOP_NAMES))):
        page.put(page.at(label, held), "Left to play for", quiet_label)
        for column in columns:
            left, paid = (
                ("[in_play]", "[pay.all]") if column == "pay" else ("[left]", f"[{column}.all]")
            )
            page.show_guarded(page.at(column, held), deal_figure(f"{left}/100"), style.QUIET)
            whole = deal_figure(f"(SUM({paid})+{left})/100")
            page.show_guarded(page.at(column, total), whole, _TOTAL)
    page.put(page.at("edge", total), None, _TOTAL)
    for label in ("names", "player"):
        page.put(page.at(label, total), "Total", _TOTAL.but(align="left"))
    page.show_guarded(page.at("stacks", total), "[chips]", _TOTAL.but(format=style.CHIPS))
    page.put(page.at("adjustments", total), "Pool", _TOTAL.but(format=style.WORDS))
    page.show_guarded(page.at("agreed", total), deal_figure("[pool]/100"), _TOTAL)
    page.name("Pool", page.at("agreed", total))

    alarm = _TOTAL.but(color=style.RED, fill=None, above=None, below=None)
    unless_even = 'IF([shown]*[unallocated]=0,"",{})'
    side = "IF([unallocated]>0,[say:unallocated],[say:overpaid])"
    unsigned = alarm.but(format=f"{style.MONEY};{style.MONEY}")
    page.show(page.at("pay", gap), unless_even.format("[unallocated]/100"), unsigned)
    page.show(page.at("names", gap), unless_even.format(side), alarm.but(align="left"))
    page.name("Unallocated", page.at("pay", gap))
    warning = style.NOTE.but(size=8.5, color=style.AMBER, align="right", vertical="top")
    for key in _CHOP_NAMES:
        above = f'IF(MAX([{key}.all])>=[first]+1,[say:flag_above]&CHAR(10),"")'
        under = f'IF(MIN([{key}.all])<[last],[say:flag_below],"")'
        page.show(page.at(key, gap, gap + 1), deal_figure(f"{above}&{under}"), warning)
    return gap


def _write_guide(page: SheetPage, top: int) -> None:
    notes = [*_GUIDE, *(f"{METHODS[key]}: {METHOD_TERMS[key]}" for key in METHODS)]
    for row, note in enumerate(notes, top):
        page.put(page.at("pay:agreed", row), note, style.NOTE.but(size=9.5, wrap=False))
    if page.calculation.seats <= _MOST_CHARTED:
        over = page.at("player:even", top + 1, top + len(notes))
        page.sheet.add_chart(share_chart(page.calculation, over))
