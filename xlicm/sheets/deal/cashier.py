"""The page that the cashier pays from. Its totals are on top, so empty seats print as nothing."""

from openpyxl import Workbook

from xlicm.sheets.deal.layout import (
    OPEN_AMOUNT,
    OPEN_TEXT,
    Figure,
    SheetPage,
    deal_figure,
    line_of,
    seat_money,
)
from xlicm.sheets.formulas.calculation import Calculation
from xlicm.sheets.formulas.phrases import or_zero
from xlicm.sheets.writer import style

# fmt: off
_WIDTHS = {
    "player": 19, "cash": 20, "since_deal": 16, "received": 17, "pay": 14, "for_place": 14,
    "seat_taken": 12, "tip": 11, "withholding": 13, "net": 14, "bounty": 12,
}
# fmt: on
_HEADER, _TOTALS, _TOP = 7, 8, 9
_LANDSCAPE_SEATS = 14
# Bounties that stayed in play are typed in afterwards, and the sheet cannot tell when.
_NOTE = '[say:cashier_note]&IF([won_since]*SUM([bounty.all])>0,[say:bounties_apart],"")'
_PART = OPEN_AMOUNT.but(size=11, format=style.MONEY_OR_DASH)
_TO_SIGN = OPEN_TEXT.but(size=10, color=style.GREY, vertical="bottom")
_CASH = OPEN_AMOUNT.but(size=13, bold=True, format=f'{style.MONEY};[Red]"Collect "{style.MONEY}')
# Each column's step, heading, look and defined name.
_AMOUNTS = (
    ("pay", "This deal", _PART, None),
    ("for_place", "For their place", _PART, None),
    ("seat_taken", "Less seat", _PART, None),
    ("tip", "Less tip", _PART, "Tips"),
    ("withholding", "Less withholding", _PART, "Withholdings"),
    ("net", "Net prize", _PART, "NetPay"),
    ("bounty", "Bounty", _PART, "Bounties"),
    ("cash", "Cash to pay", _CASH, "CashToPay"),
)


def write_cashier(book: Workbook, calculation: Calculation) -> None:
    page = SheetPage(book, "Cashier", _WIDTHS, calculation)
    page.heading("Cashier", "cash", "since_deal:")
    page.verdict(page.at(":", 3), "[say:to_pay]", "not_to_pay")
    _write_facts(page)
    page.show(page.at(":", 6), _NOTE, style.NOTE)
    page.heights([6, _HEADER], 32)

    figures = [Figure("player", "Player", "[player]", OPEN_TEXT)]
    page.paint(page.at(":", _TOTALS), style.TOTAL)
    page.put(page.at("player", _TOTALS), "Total", style.TOTAL.but(align="left"))
    for step, heading, look, name in _AMOUNTS:
        among = "bounty_seat" if step == "bounty" else "shown_row"
        figures.append(Figure(step, heading, f'IF([{among}],[{step}]/100,"")', look, name))
        total = style.TOTAL.but(size=look.size, format=look.format)
        page.show_guarded(page.at(step, _TOTALS), deal_figure(f"SUM([{step}.all])/100"), total)
    line = f'IF([listed],"{line_of(17)}","")'
    figures.append(Figure("received", "Received by", line, _TO_SIGN))
    below = page.table(_HEADER, figures, top=_TOP, height=27)
    _write_since_deal(page)
    page.heights(_TOTALS, 24)
    in_use = f"LEN({page.fixed('player', _TOP)})>0"
    page.underline(page.at("cash", _TOP, below - 1), in_use, style.RULE, style.MIST)
    won = f"LEN({page.fixed('since_deal', _TOP)})>0"
    page.underline(page.at("since_deal", _TOP, below - 1), won, style.RULE, style.MIST)
    for columns in ("player", "pay:"):
        page.underline(page.at(columns, _TOP, below - 1), in_use, style.RULE)
    page.print_table(landscape=calculation.seats <= _LANDSCAPE_SEATS, repeated_rows=f"1:{_HEADER}")


def _write_since_deal(page: SheetPage) -> None:
    """A column that is blank until a finishing place has won something."""

    def once_won(formula: str) -> str:
        return f'IF([won_since],{formula},"")'

    heading = style.HEADER.but(align=_CASH.align)
    page.show(page.at("since_deal", _HEADER), once_won("[say:since_deal]"), heading)
    total = style.TOTAL.but(size=_CASH.size, format=_CASH.format)
    page.show_guarded(page.at("since_deal", _TOTALS), once_won("SUM([since_deal.all])/100"), total)
    page.column(_TOP, Figure("since_deal", "", once_won(seat_money("since_deal")), _CASH))


def _write_facts(page: SheetPage) -> None:
    caption = style.LABEL.but(vertical="bottom", format=style.WORDS)
    figure = style.TEXT.but(vertical="top", align="right", format=style.MONEY_OR_DASH)
    rate = figure.but(format=style.PERCENT)
    for column, label, formula, look in (
        ("player", "Check code", "[check_code]", figure.but(bold=True, align="left", format="0")),
        ("cash", "To pay out", deal_figure('SUMIF([cash.all],">0")/100'), figure),
        ("since_deal", "To collect", deal_figure('(0-SUMIF([cash.all],"<0"))/100'), figure),
        ("pay", "Still in play", deal_figure("[still_in_play]/100"), figure),
        ("for_place", "Currency", "[currency]", figure.but(format=style.WORDS)),
        ("tip", "Tip rate", deal_figure(or_zero("tip_rate")), rate),
        ("withholding", "Withholding", deal_figure(or_zero("withholding_rate")), rate),
        ("net:", "Date", "[date]", figure.but(format=style.DATE)),
    ):
        page.put(page.at(column, 4), label, caption.but(align=look.align))
        page.show_guarded(page.at(column, 5), formula, look)
    page.heights(4, 24)
