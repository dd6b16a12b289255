"""A deal sheet open in a spreadsheet program, worked by its defined names as staff would."""

from functools import cache
from io import BytesIO

import numpy as np
import openpyxl
import pytest
from openpyxl.utils import coordinate_to_tuple
from openpyxl.worksheet.cell_range import CellRange

from xlicm.deals import FIELDS, Deal, settle
from xlicm.errors import InputError
from xlicm.sheets.frames import COLUMNS, INPUTS
from xlicm.sheets.seating import filled_rows
from xlicm.sheets.writer.engine import calculator
from xlicm.sheets.writer.page import bounds

CHOPS = {"ChipEV": "chip-ev", "ChipChop": "chip-chop", "IcmChop": "icm", "EvenChop": "even"}
SINCE_DEAL = "Still to pay"
MONEY = [
    *CHOPS,
    *("FinalPay", "IcmBeforeHoldBack", "GainOrLoss", "TotalIfTheyWin"),
    *("Tips", "Withholdings", "NetPay", "Bounties", "CashToPay", SINCE_DEAL),
]


def places_of(content):
    """Returns the sheet and the cells of each defined name."""
    names = openpyxl.load_workbook(BytesIO(content), read_only=True).defined_names
    return {name: next(each.destinations) for name, each in names.items()}


class OpenSheet:
    def __init__(self, content):
        self.places = places_of(content)
        self.titles = {title for title, _ in self.places.values()}
        self.entered = {}
        # The column beside Cash to pay has no defined name.
        title, cells = self.places["CashToPay"]
        self.places[SINCE_DEAL] = title, cells.replace("$B", "$C")

    def enter(self, deal=None, **fields):
        """Replaces every input with a deal's; or, given inputs, changes just those.

        A deal's entries that go by name are made against the names, last player first.
        """
        if deal:
            by_name = [name for name, field in FIELDS.items() if field.by_name]
            seats = sorted({at for name in by_name for at in filled_rows(getattr(deal, name))})[
                ::-1
            ]
            fields = vars(deal) | {"extra_names": [deal.names[at] for at in seats]}
            for name in by_name:
                fields[name] = [fields[name][at] for at in seats] if len(fields[name]) else []
        cells = {}
        for field, value in fields.items():
            name = INPUTS[field].defined_name
            values = list(value) if field in COLUMNS else [value]
            values += [None] * (len(self.rows(name)) - len(values))
            cells[name] = [[None if each == "" else each] for each in values]
        self._put({name: rows for name, rows in cells.items() if rows != self.entered.get(name)})
        self.entered |= cells

    def rows(self, name):
        _, top, _, bottom = bounds(self.places[name][1])
        return range(top, bottom + 1)

    def column(self, name):
        """Returns the values that are not blank."""
        return [value for value in self.cells(name) if value is not None]

    def cells(self, name):
        return [None if value == "" else value for (value,) in self._read(name)]

    @property
    def status(self):
        return self.cells("Status")[0]

    def assert_no_money(self):
        assert self.status.startswith("NOT READY. ")
        assert [self.column(name) for name in MONEY] == [[]] * len(MONEY)


class InEngine(OpenSheet):
    """In the formula engine, with xlicm's functions registered."""

    def __init__(self, content):
        super().__init__(content)
        self.engine = calculator(without_results(content))
        self.engine.evaluate_all()

    @classmethod
    @cache
    def shared(cls, content):
        """Opening takes longer than most tests, and `enter` replaces every input."""
        return cls(content)

    def overtype(self, title, address, value, recalculate=True):
        """Types over any cell, and returns what puts its formula back."""
        at = (title, *coordinate_to_tuple(address))
        formula = self.engine.get_formula(*at)
        self.engine.set_value(*at, value)
        if recalculate:
            self.engine.evaluate_all()
        return lambda: (
            self.engine.set_formula(*at, formula) if formula else self.engine.set_value(*at, None)
        )

    def page(self, title, rows=80, columns=20):
        across = range(1, columns + 1)
        return [[self.engine.get_value(title, y, x) for x in across] for y in range(1, rows + 1)]

    def _addresses(self, name):
        sheet, cells = self.places[name]
        return [(sheet, row, bounds(cells)[0]) for row in self.rows(name)]

    def _put(self, cells):
        for name, rows in cells.items():
            self.engine.set_values_batch(*self._addresses(name)[0], rows)
        self.engine.evaluate_all()

    def _read(self, name):
        return [[self.engine.get_value(*address)] for address in self._addresses(name)]


class InCalc(OpenSheet):
    """In LibreOffice; `user` and `calc` are from tests.support.libreoffice."""

    def __init__(self, content, user, calc):
        super().__init__(content)
        self.calc, self.path = calc, user.home / "deal.xlsx"
        self.path.write_bytes(without_results(content))  # or Calc would show the stored ones
        self.path.chmod(0o666)
        calc.open(str(self.path))

    def saved(self):
        copy = self.path.with_name("saved.xlsx")
        self.calc.save(str(copy))
        return copy.read_bytes()

    def _put(self, cells):
        # UNO refuses a whole number above 32 bits.
        self.calc.put(
            {
                name: [[float(value) if type(value) is int else value] for (value,) in rows]
                for name, rows in cells.items()
            }
        )

    def _read(self, name):
        return self.calc.read(".".join(self.places[name]) if name == SINCE_DEAL else name)


def without_results(content):
    """openpyxl drops a formula's result, but takes the rest of an array's for constants."""
    bare, book = BytesIO(), openpyxl.load_workbook(BytesIO(content))
    for sheet in book:
        for corner, cells in sheet.array_formulae.items():
            for row, column in CellRange(cells).cells:
                if sheet.cell(row, column).coordinate != corner:
                    sheet.cell(row, column).value = None
    book.save(bare)
    return bare.getvalue()


def assert_agrees_with_python(sheet, deal: Deal):
    """Holds the sheet to `settle` to the cent. Returns refused, blocked, confirm or ready."""
    try:
        settled = settle(deal)
    except InputError:
        sheet.assert_no_money()
        return "refused"
    night = settled.night
    won_since = np.nansum(night.played_for) or np.nansum(abs(night.cash_since_deal))
    expected = {name: settled.chops[method] for name, method in CHOPS.items()} | {
        "FinalPay": settled.pay,
        "IcmBeforeHoldBack": settled.icm_before_hold_back,
        "GainOrLoss": settled.pay - settled.chops["icm"],
        "TotalIfTheyWin": settled.pay + settled.at_stake[0],
        "Tips": night.tips,
        "Withholdings": night.withholdings,
        "NetPay": night.net,
        "Bounties": np.where(
            settled.in_deal & (np.nansum(night.bounties) > 0), night.bounties, np.nan
        ),
        "CashToPay": night.cash,
        SINCE_DEAL: night.cash_since_deal * (1 if won_since else np.nan),
    }
    shown = {name: np.array(sheet.cells(name), dtype=float) for name in MONEY}
    for name, amounts in expected.items():
        seats = pytest.approx(amounts, abs=1e-3, nan_ok=True)
        assert shown[name][: len(amounts)] == seats, (name, sheet.status, deal)
        assert np.isnan(shown[name][len(amounts) :]).all()
    assert sheet.column("Pool") == [settled.pool]
    assert sheet.column("NightTotal") == pytest.approx([np.nansum(night.totals)], abs=1e-3)
    assert sheet.column("CheckCode") == [settled.check_code], deal
    outcome = "blocked" if settled.obstacle else "confirm" if settled.unusual else "ready"
    if outcome == "confirm" and deal.confirmation == str(settled.check_code):
        outcome = "ready"
    start = {"blocked": "NOT READY. ", "confirm": "CONFIRM. ", "ready": "READY"}[outcome]
    assert sheet.status.startswith(start), (sheet.status, deal)
    return outcome
