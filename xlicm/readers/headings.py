"""A header row to the role of each column."""

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from xlicm.amounts import notation_of, size_of
from xlicm.errors import InputError
from xlicm.messages.readers import RowFault
from xlicm.readers.listing import COLUMN_FIELDS, Row

# Beside the headings that `Deal` declares. For each role, the best come first.
_SYNONYMS = {
    "names": (
        "name, names, players name, full name, screen name, nickname, username, "
        "user name, nom, nombre, nome, naam, namn, navn, имя, 姓名, 名前, 이름",
        "player, players, spieler, joueur, jugador, giocatore, jogador, speler, spelare, gracz, "
        "игрок, 玩家, 选手, プレイヤー",
        "nick, alias, user, entrant, who",
    ),
    "first_names": ("first name, given name, forename, vorname, prénom",),
    "last_names": ("last name, family name, surname, nachname, cognome, apellido",),
    "stacks": (
        "chips, chip, chip count, chip counts, chips count, stack, stacks, stack size, chip stack, "
        "chip stacks, total chips, chip total, current chips, current stack, chip amount, "
        "number of chips, no of chips, jetons, tapis, fichas, fiches, żetony, "
        "фишки, стек, 筹码, チップ",
        "count, counts, first count, end of day chips, final chips, final stack",
        "bb, bbs, big blinds, stack bb, stack in bb, chips bb",
    ),
    "payouts": (
        "payouts, pay out, prizes, prize money, prize amount, payout amount, "
        "remaining payouts, remaining prizes, payout structure, ladder, preis, preisgeld, "
        "auszahlung, prix, gain, gains, premio, premios, premi, prêmio, prémio, prijs, pris, "
        "nagroda, приз, 奖金, 賞金",
        "winnings, award, payout percent, payout percentage, prize percent",
    ),
    "places": ("place, places, finish, finishing place, finishing position, platz, puesto, место",),
    "agreed": ("locked, locked in",),
    "adjustments": ("adjustments, adj, deal adjustment",),
    "bounties": ("bounties, current bounty, bounty value, bounty amount, ko bounty, kopfgeld",),
    "second_counts": ("2nd count, recount",),
    "first_places": ("from, from place, place from",),
    "last_places": ("to, to place, place to",),
    "seats": ("seat, seat no, seat number",),
}
# Beside Place these are the ladder; beside Player they could be anything.
_VAGUE_PAYOUTS = ("amount", "money", "cash", "share", "percent", "percentage", "%")
_VAGUE_PLACES = ("position", "pos", "rank")

_QUALIFIER = re.compile(r" ?[(\[](.*?)[)\]]|(?: in)? ?(%)$|(?: in)? (\S+)$")
_SCALED = re.compile(r"(?:in |[x×] ?)?\W?(?:k|m|1?[',.]?000'?s?|thousands?|millions?)")
_ABOUT_CHIPS = re.compile(r"chips|chip ?count|stack|jetons|tapis|fich[ae]s", re.I)
IN_BLINDS = re.compile(r"\b(?:bbs?|big blinds)\b", re.I)
_LONGEST = 60


class Header(NamedTuple):
    columns: dict[str, int]  # by role
    cells: Row  # blank where the table has no header


class _Heading(NamedTuple):
    role: str | None = None
    rank: int = 0
    qualifier: str = ""  # such as the EUR of "Prize (EUR)"


def _key(words: str) -> str:
    return re.sub(r"[\W_]+", "", words.lower()) or words.strip()


_ROLES = {
    **{_key(w): _Heading(n) for n, f in COLUMN_FIELDS.items() for w in (f.heading or "", f.label)},
    **{
        _key(heading): _Heading(role, rank)
        for role, ranks in _SYNONYMS.items()
        for rank, headings in enumerate(ranks)
        for heading in headings.split(", ")
    },
}


def role_of(cell: str) -> str | None:
    return _heading(cell).role


def count_headings(row: Row) -> int:
    """Returns how many kinds of column a row names, or 0 if it is not a header of ours."""
    row = list(filter(None, row))
    roles, vague = set(map(role_of, row)) - {None}, _vague_ladder(row)
    if not (vague or roles & {"stacks", "payouts"}):
        return 0
    # "Players, 9, Chips, 900000" is about the event. A few dates may head a real table's columns.
    return len(roles) + bool(vague) if len(roles) > sum(map(bool, map(notation_of, row))) else 0


def read_header(row: Row, number: int, below: Sequence[Row]) -> Header:
    """`below` is a sample of the table, which tells two columns of chips apart."""
    ranked: dict[str, list[tuple[tuple[int, int], int]]] = defaultdict(list)
    for column, (role, rank, qualifier) in enumerate(map(_heading, row)):
        if role:
            is_relative = qualifier == "%" or "bb" in qualifier
            ranked[role].append(((rank + 2 * is_relative, bool(qualifier) + is_relative), column))
    columns = _vague_ladder(row)
    for role, candidates in ranked.items():
        best, column = min(candidates)
        rivals = [other for rank, other in candidates if rank == best]
        if role == "stacks":
            column, *_ = rivals = _chip_columns(row, rivals, below)
        # Two columns of names matter only where they are two lists side by side.
        matters = len(ranked.get("stacks", ())) > 1 if role == "names" else role in COLUMN_FIELDS
        if rivals[1:] and matters:
            first, second = (row[rival] for rival in sorted(rivals)[:2])
            raise InputError(RowFault.TWO_COLUMNS, first=first, second=second).at(row=number)
        if _SCALED.fullmatch(_heading(row[column]).qualifier):
            raise InputError(RowFault.SCALED_HEADING, text=row[column]).at(row=number)
        columns[role] = column
    return Header(columns, row)


def _chip_columns(row: Row, best: list[int], below: Sequence[Row]) -> list[int]:
    """Returns the columns that could be the count. A better heading does not make one current."""
    about_chips = (
        column
        for column, heading in enumerate(row)
        if column in best or (_could_count_chips(heading) and not IN_BLINDS.search(heading))
    )
    if len(columns := list(about_chips)) == 1:
        return columns
    sizes = {at: {size_of(cells[at]) for cells in below if any(cells[at:][:1])} for at in columns}
    # Ranks and shares are small, and a change in chips has losses.
    rivals = [c for c, s in sizes.items() if c in best or (s and min(s) >= 0 and max(s) >= 1000)]
    varied = [column for column in rivals if len(sizes[column]) > 1]  # unlike a starting stack
    return varied or rivals


def _could_count_chips(heading: str) -> bool:
    role = role_of(heading)
    return role == "stacks" if role else bool(_ABOUT_CHIPS.search(heading))


@lru_cache(maxsize=1024)
def _heading(cell: str) -> _Heading:
    if len(cell) > 2 * _LONGEST:
        return _Heading()
    headings = map(_in_one_language, (cell, *re.split(r"[|/\n]", cell)))
    return next((heading for heading in headings if heading.role), _Heading())


def _in_one_language(cell: str) -> _Heading:
    words, qualifier = " ".join(cell.split()), ""
    if found := _QUALIFIER.search(words):
        bare = found[3]
        unit = notation_of(f"1 {bare}") if bare else None
        if (
            not bare
            or bare.lower() == "each"
            or (unit and (unit.currency or unit.unit or unit.power))
        ):
            qualifier = (found[1] or found[2] or bare or "").strip().lower()
            if _key(rest := words.replace(found[0], "")) in _ROLES:
                words = rest
    key = "agreed" if _key(words).startswith("agreed") else _key(words)
    if _ROLES.get(short := key.removeprefix("player"), _Heading()).role == "names":
        key = short  # Player name, player_nickname
    return _ROLES.get(key, _Heading())._replace(qualifier=qualifier)


def _vague_ladder(row: Row) -> dict[str, int]:
    """Finds the columns of a ladder that is headed Place and Amount, or Position and Prize."""
    roles = [role_of(cell) for cell in row]
    ladder_only = "stacks" not in roles
    found = {}
    for column, key in enumerate(_key(cell[:_LONGEST]) for cell in row):
        follows_places = column > 0 and roles[column - 1] == "places"
        if key in _VAGUE_PLACES and ladder_only and "payouts" in roles:
            found["places"] = column
        elif key in _VAGUE_PAYOUTS and (follows_places or (ladder_only and "places" in roles)):
            found["payouts"] = column
    return found
