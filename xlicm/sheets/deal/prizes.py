"""The Prizes page, which builds a ladder. It feeds the deal unless prizes are typed.

The inputs are on the left. Only the ladder on their right is printed, ready to be posted.
"""

from openpyxl import Workbook

from xlicm.deals import Deal
from xlicm.sheets.deal.inputs import input_list
from xlicm.sheets.deal.layout import BAND, OPEN_AMOUNT, OPEN_TEXT, Figure, SheetPage
from xlicm.sheets.formulas.builder import BANDS
from xlicm.sheets.formulas.calculation import Calculation
from xlicm.sheets.formulas.phrases import first_of
from xlicm.sheets.writer import style

# fmt: off
_WIDTHS = {
    "label": 14.5, "value": 15, "help": 44, "margin": 2,
    "place": 12, "prize": 19, "share": 16, "players": 16, "in_all": 20,
}
# fmt: on
_SECTIONS = {
    "The pool": ("entries", "buy_in", "add_ons", "staff_rate", "guarantee"),
    "The ladder: any blank is chosen for you": (
        "places_paid",
        "min_cash",
        "first_prize",
        "ladder_unit",
    ),
}
_CAPTIONS, _HEADER, _TOP = 3, 5, 6
_BOTTOM = _TOP + BANDS  # the bands, and then their total
_ROW_HEIGHT = 24
_COUNT = "#,##0_)"


def write_prizes(book: Workbook, calculation: Calculation, deal: Deal) -> None:
    page = SheetPage(book, "Prizes", _WIDTHS, calculation, tab=style.SAND)
    page.heading("Build a ladder", "help", "share:")
    page.put(page.at("place:prize", 1), "Prizes", style.TITLE)
    _write_state(page)
    row = _HEADER
    for title, names in _SECTIONS.items():
        page.section("label:help", row, title)
        row = input_list(page, deal, names, row + 1, "label value help")
    _write_pool(page)
    _write_ladder(page)
    page.heights(range(_CAPTIONS, _BOTTOM + 1), _ROW_HEIGHT)
    page.start_at(page.at("value", _HEADER + 1))
    page.print_setup()
    page.sheet.print_area = page.at("place:", 1, _BOTTOM)


def _write_state(page: SheetPage) -> None:
    """Red for a fault, green while the deal uses the ladder, and otherwise grey or amber."""
    cells = page.at("label:help", _CAPTIONS, _CAPTIONS + 1)
    words = first_of(
        ("[builder_fault]>0", "[builder_fault_words]"),
        ("[building]=0", "[say:ladder_wanted]"),
        ("[ladder_slip]>0", "[say:check_first]&[ladder_slip_words]"),
        ("[built]=0", "[say:ladder_unused]"),
        otherwise="[say:ladder_used]",
    )
    page.show(cells, words, BAND.but(size=11, color=style.GREY, fill=style.MIST))
    page.name("PrizesStatus", page.at("label", _CAPTIONS))
    page.highlight(cells, f"{page.hidden('[builder_fault]')}>0", style.RED, style.ROSE)
    page.highlight(cells, f"{page.hidden('[ladder_slip]')}>0", style.AMBER, style.PEACH)
    page.highlight(cells, f"{page.hidden('[built]')}=1", style.GREEN, style.MINT)
    page.highlight(cells, f"{page.hidden('[building]')}=1", style.AMBER, style.PEACH)


def _write_pool(page: SheetPage) -> None:
    caption = style.LABEL.but(size=10, align="right", vertical="bottom", format=style.WORDS)
    amount = style.TEXT.but(align="right", format=style.MONEY_OR_DASH)
    for column, label, formula, look in (
        ("place", "Entries", "[entries]", amount.but(format=_COUNT)),
        ("prize", "Collected", "[built_collected]/100", amount),
        ("share", "− Staff", "[built_staff]/100", amount),
        ("players", "+ Overlay", "[built_overlay]/100", amount),
        ("in_all", "= Prize pool", "[built_pool]/100", amount.but(size=14, bold=True)),
    ):
        page.put(page.at(column, _CAPTIONS), label, caption)
        page.show(page.at(column, _CAPTIONS + 1), f'IF([built_ready],{formula},"")', look)
    page.name("BuiltPool", page.at("place:", _CAPTIONS + 1))


def _write_ladder(page: SheetPage) -> None:
    def column(band: str, total: str = '""') -> str:
        return first_of(("[line_width]>0", band), ("[line_is_total]=1", total))

    places = '[line_end]-[line_width]+1&IF([line_width]>1,"–"&[line_end],"")'
    page.table(
        _HEADER,
        [
            Figure("place", "Place", column(places, "[say:total]"), OPEN_TEXT.but(size=14)),
            Figure(
                "prize", "Prize", column("[line_prize]/100"), OPEN_AMOUNT.but(size=14, bold=True)
            ),
            Figure(
                "share",
                "Of the pool",
                column("[line_prize]/[built_pool]"),
                OPEN_AMOUNT.but(format=style.PERCENT, color=style.GREY),
            ),
            Figure(
                "players",
                "Players",
                column("[line_width]", "SUM([line_width.all])"),
                OPEN_AMOUNT.but(format=_COUNT),
            ),
            Figure(
                "in_all",
                "In all",
                column("[line_prize]*[line_width]/100", "SUM([built_prize.all])/100"),
                OPEN_AMOUNT,
            ),
        ],
        rows=BANDS + 1,
        guarded=False,
    )
    cells = page.at("place:", _TOP, _BOTTOM)
    page.name("BuiltLadder", cells)
    line, lines = f"ROW()-{_HEADER}", page.hidden("[built_lines]")
    page.underline(cells, f"AND({lines}>0,{line}={lines}+1)", style.NAVY, style.MIST)
    page.underline(cells, f"{line}<={lines}", style.RULE)
