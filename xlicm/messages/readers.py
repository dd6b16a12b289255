"""Refusals of a file, of one of its rows, or of the hand that it holds."""

from xlicm.messages import Fault, Message, impossible, wrong_kind

_ADD_HEADER = "add a header row that names the columns Player, Chips and Payout."
_QUOTE_COMMAS = 'put a number or a name that has commas in quotes ("1,250,000"), or drop them.'
_SEPARATE = "put a semicolon or a tab between the columns."
_MEND = "mend the one that is wrong. If that row is a player, add an initial to the name."


def _doubt(sign: str, advice: str = "") -> Message:
    """For a row that may be no player. The user's count of the players settles it."""
    settle = "add --players {least} to leave such rows out, or --players {most} to deal them in."
    return wrong_kind(f"{{subject}} ({{name:quoted}}) {sign}; {advice}{settle}")


class FileFault(Fault):
    MISSING = wrong_kind("{subject} does not exist; check its name and folder.")
    UNREADABLE = wrong_kind("{subject} cannot be read: {reason}.")
    LOCKED = wrong_kind("{subject} cannot be read: {reason}. If a program has it, close it there.")
    EMPTY = wrong_kind("{subject} is empty.")
    NOT_TEXT = wrong_kind("{subject} is damaged, or not a text file; save it as CSV or as .xlsx.")
    WRONG_ENCODING = wrong_kind(
        "{subject} is damaged, or is not {encoding:quoted} text; give --encoding, such as cp1250."
    )
    TOO_LARGE = impossible("{subject} is larger than the limit of {limit} MB.")
    UNPACKS_TOO_LARGE = impossible("{subject} unpacks to more than the limit of {limit} MB.")
    PAST_LIMIT = impossible("{subject} has more {things} than the limit of {limit}.")

    OLD_OFFICE = wrong_kind("{subject} has a password, or is an old .xls; save it as plain .xlsx.")
    OTHER_ARCHIVE = wrong_kind("{subject} is not an .xlsx workbook; save it as .xlsx or as CSV.")
    DAMAGED_WORKBOOK = wrong_kind("{subject} is damaged; open it in a spreadsheet and save it.")
    HAS_NO_SHEETS = wrong_kind("{subject} is not a workbook; leave out --sheet.")
    NO_SUCH_SHEET = wrong_kind("{subject} has no sheet {text:quoted}, only {sheets}.")
    SEVERAL_SHEETS = wrong_kind(
        "{subject} has lists on the sheets {sheets}; name one with --sheet."
    )

    NO_CHIP_COLUMN = wrong_kind("{subject} has prizes but no column of chips, headed Chips.")
    NO_PLAYERS = wrong_kind("{subject} has no players below its header.")
    OTHER_COUNT = impossible("{subject} has {count} players with chips, not {wanted}.")
    MONEY_NOT_CHIPS = wrong_kind(
        "{subject} lists money, not chips; if those are chip counts, put Player Chips above them."
    )
    ONE_TABLE_OF_MANY = wrong_kind(
        "{subject} is one table, with {count} more players at others; a deal needs them all."
    )
    FORMAT_NOT_READ = wrong_kind(
        "{subject} is {format}, which xlicm does not read; type or paste the names and chips."
    )
    DAMAGED_EXPORT = wrong_kind(
        "{subject} looks like {format}, but a part is missing or damaged; export it again."
    )
    SEVERAL_HANDS = wrong_kind("{subject} has several hands; keep only the one that you mean.")
    NOT_ONE_LADDER = wrong_kind("{subject} has {count} payout structures; export one alone.")
    TOURNAMENT_OVER = impossible("{subject} has fewer than two players who are still in.")
    STALE_COUNTS = impossible(
        "{subject} has counts that add up to {counted}, not the {issued} chips issued; enter "
        "the count of each player who is still in, and save again."
    )


class RowFault(Fault):
    HIDDEN = _doubt("is hidden, so it may or may not be a player")
    BUSTED = _doubt("has chips, but is marked as out")
    ABOVE_HEADER = wrong_kind(
        "{subject} ({name:quoted}) looks like a player, but is above the header; move it below, or "
        "add --players {least} to leave it out."
    )
    BELOW_TOTAL = _doubt("is below the total, which does not count it")
    NO_SEAT = _doubt("has a stack, but no seat, rank or other entry as the rest have")
    TITLE_OR_PLAYER = _doubt("could be a title or a player")
    DETAIL_OR_PLAYER = _doubt("does not look like a player")
    PRIZE_OR_PLAYER = _doubt(
        "could be a prize", "put a row that says Payouts above the prizes, or "
    )
    TOTAL_OR_PLAYER = _doubt("could be a total or a player")
    SUM_OR_PLAYER = _doubt("is the sum of the others, so it could be a total or a player")
    MEAN_OR_PLAYER = _doubt("is the average of the others")
    FIGURE_OR_PLAYER = _doubt("could be a figure about the list or the event, or a player")
    ASIDE_OR_PLAYER = _doubt("is set off from the list, so it may or may not be a player")

    SAME_NAME = wrong_kind(
        "{subject} repeats the name in row {other}; delete the one that is wrong, "
        "or add --players {most} if they are two players."
    )
    UNREAD_AMOUNT = wrong_kind(
        "{subject} ({text:quoted}) has a number that could not be read as a player's chips or as a "
        "prize; list the players above the prizes, with nothing after each number, or delete it."
    )
    NO_COUNT = wrong_kind(
        "{subject} is missing; type it, or the place of a player who has busted. If that row is no "
        "player, delete it or add --players {count}."
    )

    WRONG_TOTAL = impossible(
        "{subject} ({label:quoted}) says {stated}, but its column adds up to {figure}; " + _MEND
    )
    WRONG_AVERAGE = impossible(
        "{subject} ({label:quoted}) says {stated}, but its column averages {figure}; " + _MEND
    )
    TOO_MANY_TOTALS = impossible("{subject} is past the limit of {limit} totals.")

    NO_CHIPS = wrong_kind(
        "{subject} has neither a chip count nor a Chips heading; write each line as a name, a "
        "space and the count, with nothing after it, or " + _ADD_HEADER
    )
    COLUMNS_NOT_OBVIOUS = wrong_kind(
        "{subject} starts a table whose columns are not obvious; " + _ADD_HEADER
    )
    COMMAS_TWO_WAYS = wrong_kind(
        "{subject} has commas that could mark thousands or separate columns; " + _ADD_HEADER
    )
    TWO_COLUMNS = wrong_kind(
        "{subject} has both {first:quoted} and {second:quoted}; remove the one that is not current."
    )
    SCALED_HEADING = wrong_kind("{subject} has {text:quoted}; write amounts in full, or as 850k.")
    EXTRA_FIELDS = wrong_kind(
        "{subject} has more fields than the header ({count}, not {width}); head each column."
    )
    EXTRA_COMMAS = wrong_kind(
        "{subject} has more fields than the header ({count}, not {width}); " + _QUOTE_COMMAS
    )
    SPLIT_NUMBER = wrong_kind(
        "{subject} has {left},{right} in two fields; "
        f"{_QUOTE_COMMAS} If {{left}} is right, write {{left}}.00."
    )
    NOT_LINED_UP = wrong_kind("{subject} does not line up with the header; use one tab a column.")
    STRAY_QUOTE = wrong_kind('{subject} has a quotation mark (") that encloses no cell; remove it.')
    CELL_TOO_LONG = impossible("{subject} has a cell past the limit of {limit} characters.")
    OTHER_WIDTH = wrong_kind("{subject} has {count} columns, not {width}; " + _SEPARATE)
    TWO_PLAYERS = wrong_kind("{subject} ({text:quoted}) could be two players; give each a line.")
    NAME_RUNS_ON = wrong_kind(
        "{subject} ({text:quoted}) does not show where the name ends; " + _SEPARATE
    )

    NO_PLACE = wrong_kind("{subject} has a prize but no place; type it, as 3rd or 3rd-4th.")
    NOT_A_PLACE = wrong_kind(
        "{subject} has {text:quoted} as a place; type it as 3rd or 3rd-4th, which a spreadsheet "
        "cannot take for a date, up to the limit of {limit}."
    )
    PLACE_TWICE = wrong_kind("{subject} pays {place:ordinal} place, as row {other} does.")
    PLACE_MISSING = wrong_kind(
        "{subject} pays {place:ordinal} place, but no row pays {missing:ordinal}."
    )

    SECOND_HAND = wrong_kind("{subject} starts a second hand; keep only the one that you mean.")
    SEAT_WITHOUT_CHIPS = wrong_kind("{subject} has no chip count, only {text:quoted}.")
    TWO_COUNTS = wrong_kind("{subject} has two numbers that could be the chip count; remove one.")
    BROKEN_SEAT_LINE = wrong_kind(
        "{subject} ({text:quoted}) has a stack, but does not start as 'Seat 1:' does."
    )


class CellFault(Fault):
    NOT_MONEY = wrong_kind("{subject} is {text:quoted}; type an amount of money.")
    NOT_ONE_PLACE = wrong_kind("{subject} is {text:quoted}; type one place, such as 7 or 7th.")
    OTHER_CURRENCY = wrong_kind("{subject} is in {currency}, but other money is in {other}.")
    SIGNED_AGREEMENT = wrong_kind(
        "{subject} is {text:quoted}, but that column is the whole amount paid; to pay that much "
        "more or less, put it in a column headed Adjustment."
    )


class HandFault(Fault):
    NOT_A_HAND = wrong_kind(
        "{subject} has no blinds or button; give a hand history, or an HRC or PHH hand file."
    )
    SUMMARY_ALONE = wrong_kind(
        "{subject} has a hand's summary but no stacks; copy the seat lines at the top."
    )
    NO_BLINDS = wrong_kind(
        "{subject} does not show both blinds; copy the hand from its top to the hole cards."
    )
    NO_BUTTON = wrong_kind("{subject} does not show who has the button; copy the whole hand.")
    BLINDS_APART = wrong_kind("{subject} has a player between the small and the big blind.")
    STRADDLE = wrong_kind("{subject} has a straddle, which the solver does not model.")
    UNKNOWN_ANTE = wrong_kind("{subject} has antes of the kind {text:quoted}, which is not known.")
    NOT_HOLDEM = wrong_kind("{subject} is not a hand of Texas hold'em.")
