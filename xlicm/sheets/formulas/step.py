"""The parts that the calculation is written in.

A formula names steps in square brackets:

| Reference | Means |
|---|---|
| `[share]` | A single value, or a column's cell on the same row |
| `[share.all]`, `[share.so_far]` | The column, or the column down to this row |
| `[share.3]`, `[share.last]` | One cell of it |
| `[share.above]` | Its cell on the row above, or 0 on the first row |
| `[#]` | The row's number, from 1 |
| `[@stacks]` | The cell in which an input is typed |
| `[save_cents]` | An input that is money, in cents |
| `[say:pool]`, `[other:pool]`, `[both:pool]` | A phrase in English, the second language or both |
"""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from xlicm.deals.declaration import Per
from xlicm.messages import Fault


class Step(NamedTuple):
    per: Per
    key: str
    title: str
    formula: str | None  # None for a column that an array formula fills
    rows: int | None = None  # for a column that is not as long as the others of its `per`


class Formula(str):
    """A value of a message that the sheet works out. Money is given in cents."""

    __slots__ = ()


class Check(NamedTuple):
    """A fault, and when it holds. Its words come from the catalogue."""

    when: str
    fault: Fault
    field: str | None = None  # the message's subject: an input's step, or "pay" or "player"
    values: Mapping[str, object] = MappingProxyType({})  # each a constant or a `Formula`
    per: Per = Per.DEAL


class Stage(NamedTuple):
    """Checks in order. `[key]` is 0 if all pass, and otherwise a code for the first that fails.

    With `after`, a fault of that earlier stage is passed on, and these checks are not worked out.
    With `worded`, `[key_words]` is the message.
    """

    key: str
    title: str
    checks: list[Check]
    after: str | None = None
    worded: bool = False


Part = Step | Stage
