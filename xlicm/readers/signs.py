"""The signs that a row with a count is no player. Each takes indexes, and picks among them."""

import math
import re
from bisect import bisect
from collections.abc import Callable, Mapping
from functools import partial
from itertools import groupby, pairwise

from xlicm.amounts import is_money
from xlicm.messages.readers import RowFault
from xlicm.readers.labels import BUSTED_NAME, DETAIL, NUMBERED, SMALL_NUMBER, SUBTITLE, TOTAL
from xlicm.readers.listing import SAMPLE_ROWS, Listing
from xlicm.readers.places import PLACE_LABEL
from xlicm.readers.totals import Amounts, add_up

_LIKE_A_TOTAL = re.compile(r"(?:sum|all|overall|.*\btotal)\b", re.I)
_END_ROWS = 3  # how many rows at one end of a list may be about the event
_LEAST_OTHERS = 3  # 2,000, 3,000 and 5,000 are three players
_STEPS_PAST_CHANCE = 100
_FAR_SMALLER = 5
_YEARS = range(2001, 2100)
_SMALLEST_CHIP = 25


class Signs:
    def __init__(
        self, listing: Listing, amounts: Mapping[str, Amounts], summaries: Mapping[int, str]
    ) -> None:
        self._listing, self._amounts, self._summaries = listing, amounts, summaries
        self._names, self._seats, self._tags = map(listing.column, ("names", "seats", "tags"))
        self._chips = [stack or 0.0 for stack in amounts["stacks"]]

    def unlabelled_total(self, counted: list[int]) -> list[int]:
        is_sum = len(counted) > 2 and self._chips[counted[-1]] == self._total(counted[:-1])
        return counted[-1:] if is_sum and self._last_is_nameless(counted) else []

    def apart(self, counted: list[int]) -> dict[int, RowFault]:
        """Returns the rows that the layout sets apart from the list, whatever they say."""
        rows, marked = self._listing.rows, self._listing.rows_apart
        unseated = _at_the_ends(counted, lambda index: not self._is_seated(index), least_others=2)
        found = {at: RowFault.NO_SEAT for at in unseated if not self.has_own("payouts", at)}
        totals = [at for at, label in self._summaries.items() if TOTAL.fullmatch(label)]
        for total in [at for at in totals if self._chips[at]][-1:]:
            above = [index for index in counted if index < total]
            is_final = "sub" not in self._summaries[total].lower()
            if is_final and self._total(above) == self._chips[total]:
                found |= dict.fromkeys(counted[len(above) :], RowFault.BELOW_TOTAL)
        found |= {at: RowFault.BUSTED for at in counted if BUSTED_NAME.search(self._names[at])}
        return found | {at: marked[rows[at]] for at in counted if rows[at] in marked}

    def unlike(self, counted: list[int]) -> dict[int, RowFault]:
        """Returns the rows whose words or numbers are unlike a player's."""
        found: dict[int, RowFault] = {}
        for sign, fault in (
            (self._title, RowFault.TITLE_OR_PLAYER),
            (self._details, RowFault.DETAIL_OR_PLAYER),
            (self._ladder, RowFault.PRIZE_OR_PLAYER),
            (self._sums, RowFault.SUM_OR_PLAYER),
            (self._mean, RowFault.MEAN_OR_PLAYER),
            (self._near_total, RowFault.TOTAL_OR_PLAYER),
            (self._other_figure, RowFault.FIGURE_OR_PLAYER),
            (self._aside, RowFault.ASIDE_OR_PLAYER),
        ):
            if len(counted) > 1 and 0 < len(indexes := sign(counted)) < len(counted):
                found |= dict.fromkeys(indexes, fault)
                counted = [index for index in counted if index not in found]
        return found

    def same_name(self, counted: list[int]) -> int | None:
        """Finds the row that a chat's last line may be correcting."""
        *others, last = [self._names[index].strip("*").lower() for index in counted] or [""]
        is_repeat = last and others.count(last) == 1 and not self._is_seated(counted[-1])
        return counted[others.index(last)] if is_repeat else None

    def _title(self, counted: list[int]) -> list[int]:
        """Tells "Day 3", "Winter Open 2026" and "Sunday Special $109" from a first player."""
        first, second = counted[:2]
        if self._listing.has_header or self._is_seated(first) or not self._names[first]:
            return []
        number, *others = self._stacks(counted)
        stands_apart = second > first + 1
        are_round = all(stack % _SMALLEST_CHIP == 0 for stack in others)
        is_year = number in _YEARS and (stands_apart or are_round)
        is_tiny = 100 * number < min(others) and (stands_apart or number < SMALL_NUMBER)
        is_no_stack = (is_year or is_tiny) and (stands_apart or number % _SMALLEST_CHIP)
        is_buy_in = self._is_money(first) and not self._is_money(second)
        # Seat order seldom puts the shortest stack above a list that is sorted.
        is_sorted = all(above > below for above, below in pairwise([*others, number]))
        is_out_of_order = is_sorted and len(others) > _LEAST_OTHERS
        is_worded = SUBTITLE.fullmatch(self._names[first])
        return [first] if is_no_stack or is_buy_in or is_out_of_order or is_worded else []

    def _details(self, counted: list[int]) -> list[int]:
        """Ante is a first name too, and an ante is smaller than the stacks around it."""
        names, chips = self._names, self._chips
        found = {at for at in counted if chips[at] < SMALL_NUMBER and NUMBERED.search(names[at])}
        found |= {index for index in counted if DETAIL.fullmatch(names[index])}
        others = [index for index in counted if index not in found] or [0]
        inner, least = range(others[0], min(others[-1], SAMPLE_ROWS)), min(self._stacks(others))
        antes = {at for at in found if names[at].lower() == "ante" and chips[at] > least}
        found -= {at for at in found if at in inner and (at in antes or self._is_vouched(at))}
        return [index for index in found if not self._seats[index]]

    def _ladder(self, counted: list[int]) -> list[int]:
        """Finds prizes that have no title: 1st 500, or Champion $500."""
        names = self._names
        labelled = [index for index in counted if PLACE_LABEL.fullmatch(names[index])]
        places = [index for index in labelled if not names[index].replace(",", "").isdecimal()]
        # Below a header, one alone is a name, unless it ends a list that has no other prize.
        is_last_prize = places == counted[-1:] and not any(self._amounts.get("payouts", ()))
        if len(places) == 1 and self._listing.has_header and not is_last_prize:
            return []
        # Numbers are names too, unless they start again from 1 below an empty row.
        restarts = labelled and names[labelled[0]] == "1" and labelled[0] - 1 not in counted
        money = [] if self._is_money(counted[0]) else filter(self._is_money, counted)
        return places or list(money) or (labelled if restarts and labelled[0] > counted[0] else [])

    def _sums(self, counted: list[int]) -> list[int]:
        """Finds totals and subtotals under any label, with the rows below the last of them."""
        if self._has_total(counted):
            return []
        found: list[int] = []
        foot, start, total = self._foot(counted), 0, 0.0
        for at, index in enumerate(counted):
            if (
                self._chips[index] == total
                and at - start >= (2 if index == counted[-1] else _LEAST_OTHERS)
                and (at in foot or self._is_past_chance(index, counted[start:at]))
            ):
                found, start, total = [*found, index], at + 1, 0.0
            else:
                total += self._chips[index]
        first, *others = counted
        is_on_top = len(others) > 1 and self._chips[first] == self._total(others)
        if is_on_top and self._is_past_chance(first, others):
            return [first]
        return found and found + counted[start:]

    def _mean(self, counted: list[int]) -> list[int]:
        """Finds an average under any label, with the rows below it."""
        for at in self._foot(counted):
            above, (chips, *below) = self._stacks(counted[:at]), self._stacks(counted[at:])
            mean, is_past_chance = sum(above) / at, self._is_past_chance(counted[at], counted[:at])
            as_shown = [float(f"{mean:.{figures}g}") for figures in range(3 - is_past_chance, 16)]
            as_shown += [mean // 1] * (mean >= SMALL_NUMBER)
            no_player_below = all(
                stack == sum(above) or (is_past_chance and stack < min(above)) for stack in below
            )
            if chips in as_shown and no_player_below and min(above) < max(above):
                return counted[at:]
        return []

    def _near_total(self, counted: list[int]) -> list[int]:
        """The chips issued are seldom just those counted, since colouring up adds a few."""
        *above, last = self._stacks(counted)
        miss, is_nameless = abs(1 - sum(above) / last), self._last_is_nameless(counted)
        if is_nameless or _LIKE_A_TOTAL.match(self._names[counted[-1]]):
            is_total = len(above) > 1 and (miss < 0.1 or (is_nameless and last > max(above)))
        else:
            is_total = miss < 0.01 and len(above) in self._foot(counted)
        return counted[-1:] * is_total

    def _other_figure(self, counted: list[int]) -> list[int]:
        """Finds a last row that is the top stack again, the prize pool or a small count."""
        *above, last = self._stacks(counted)
        if len(above) not in self._foot(counted):
            return []
        repeats = last == max(above) != above[-1] and self._is_past_chance(counted[-1], counted)
        is_pool = last == add_up(self._amounts.get("payouts", ())) and last < min(above)
        is_tiny = 1 < last < min(SMALL_NUMBER, min(above) / 100)
        return counted[-1:] * (repeats or is_pool or is_tiny)

    def _aside(self, counted: list[int]) -> list[int]:
        """Finds the rows around a list that a gap, or in a chat a colon, sets off from it."""
        if self._has_total(counted):
            return []
        rows, lines, names = self._listing.rows, self._listing.lines, self._names
        gaps = [at for at, n in enumerate(self._chips) if not (n or re.search(r"\w", names[at]))]
        longest = max((set(block) for _, block in groupby(counted, partial(bisect, gaps))), key=len)
        is_second_table = 2 * len(longest) <= len(counted) + 1
        found = [] if is_second_table else _at_the_ends(counted, lambda index: index not in longest)
        if lines:
            found += _at_the_ends(counted, lambda index: ":" in lines[rows[index] - 1])
        elif found:  # in a table, a gap may be where a busted player's row was cleared
            least = min(self._stacks(list(longest)))
            found = [index for index in found if _FAR_SMALLER * self._chips[index] < least]
        return [index for index in set(found) if not self._is_vouched(index)]

    def _foot(self, counted: list[int]) -> list[int]:
        """Returns where in `counted` a summary could be: near the end, with nothing of its own."""
        foot = range(max(_LEAST_OTHERS, len(counted) - _END_ROWS), len(counted))
        bare = [at for at in foot if not self._is_vouched(counted[at])]
        return [] if self._has_total(counted) else bare

    def _has_total(self, counted: list[int]) -> bool:
        """A labelled total that counts every row vouches for them."""
        return self._total(counted) in (self._chips[index] for index in self._summaries)

    def _is_past_chance(self, index: int, others: list[int]) -> bool:
        """Stacks in steps of 10,000 often match a figure by chance; in steps of 500, seldom."""
        cents = (100 * stack for stack in self._stacks(others[:SAMPLE_ROWS]))
        step = math.gcd(*map(round, filter(math.isfinite, cents))) / 100
        has_number = (self._seats[index] or self._tags[index]).isdecimal()
        return self._chips[index] >= _STEPS_PAST_CHANCE * step and not has_number

    def _is_seated(self, index: int) -> bool:
        """Where a row has no name, words in its seat's place are a label."""
        seat = self._seats[index] or self._tags[index]
        return bool(seat and (self._names[index] or any(map(str.isdigit, seat))))

    def _is_vouched(self, index: int) -> bool:
        """Tells whether a row has something that only a player would."""
        takes_seat = self._listing.column("takes_seat")[index].isalpha()
        has_own = (self.has_own(role, index) for role in self._amounts if role != "stacks")
        return self._is_seated(index) or takes_seat or any(has_own)

    def has_own(self, role: str, index: int) -> bool:
        """Tells whether a row has an amount that does not sum up its column."""
        column = self._amounts.get(role)
        if not (column and (amount := column[index])):
            return False
        above = list(filter(None, column[:index] if any(column[:index]) else column[index + 1 :]))
        if role == "payouts" and amount > sum(above):  # the whole prize pool
            return False
        # A row with the most chips so far is no average, so its other amounts are none either.
        is_largest = self._chips[index] > max(self._chips[:index], default=0)
        figures = (sum(above), sum(above) / (1 if is_largest else len(above))) if above else ()
        return not any(math.isclose(amount, figure, rel_tol=0.01, abs_tol=1) for figure in figures)

    def _is_money(self, index: int) -> bool:
        return is_money(self._listing.cells["stacks"][index])

    def _last_is_nameless(self, counted: list[int]) -> bool:
        *others, last = (self._names[index] or self._seats[index] for index in counted)
        return any(others) and not last

    def _stacks(self, indexes: list[int]) -> list[float]:
        return [self._chips[index] for index in indexes]

    def _total(self, indexes: list[int]) -> float:
        return sum(self._stacks(indexes))


def _at_the_ends(
    counted: list[int], is_odd: Callable[[int], bool], least_others: int = _LEAST_OTHERS
) -> list[int]:
    """Returns the odd rows, if they are few and stand only before or after the others."""
    odd = [index for index in counted if is_odd(index)]
    others = sorted(set(counted).difference(odd))
    if len(others) < least_others or len(odd) > _END_ROWS:
        return []
    return [] if any(others[0] < index < others[-1] for index in odd) else odd
