"""What only a deal sheet can have wrong, and the slips that it points out."""

from xlicm.messages import Fault, impossible, wrong_kind


class SheetFault(Fault):
    ROWS_MOVED = wrong_kind(
        "Rows were added to a table or deleted; undo that. See Help for more seats."
    )
    PAST_LAST_ROW = wrong_kind(
        "{subject} runs past the last row of its table, so something is left out. Clear it, or "
        "see Help for a larger sheet."
    )
    IN_THE_GAP = wrong_kind(
        "Something was typed in the narrow gap between Agreed amount and Prize; clear it."
    )
    NO_PLAYERS = wrong_kind("Type the players and their chips.")
    ONE_PLAYER = impossible("A deal needs at least two players.")
    TEXT_TOO_LONG = impossible(
        "{subject} is too long for the Agreement, which holds {letters} letters or {lines} lines. "
        "Attach the rest, and refer to it."
    )

    NO_NAME = wrong_kind("{subject} is blank; pick the player whose entries these are.")
    UNKNOWN_NAME = wrong_kind("{subject} is not on the Deal page; pick the name from the list.")
    NAME_TWICE = wrong_kind("{subject} is in the table twice; give each player one row.")
    NAME_SHARED = wrong_kind("{subject} is the name of two players; tell them apart.")

    NO_ADD_IN = wrong_kind(
        "The xlicm functions did not answer. In Excel use the .xlsm and enable macros; otherwise "
        "run xlicm doctor. Up to 30 players, deal-sheet-30.xlsx needs nothing installed."
    )
    STACKS_TOO_UNEVEN = impossible(
        "The largest stack is over {limit} times the smallest, which is past what this sheet works "
        "out exactly; check the chips."
    )
    NOT_CALCULATED = wrong_kind(
        "The calculation has not kept up with what is typed, so this program may lack a formula. "
        "Open a fresh sheet in Excel or LibreOffice."
    )
    OVERTYPED = wrong_kind(
        "A result was typed over, so a page no longer shows what was worked out. Undo that, or "
        "copy the inputs into a fresh sheet."
    )

    TOO_MANY_PLAYERS = impossible("The deal has {players} players; the sheet holds {seats}.")
    STORED_PAY_DIFFERS = impossible(
        "No sheet was written, because it would not show these payments. Its Status is: {status}"
    )
    CELL_TOO_LONG = impossible("{text:quoted} is longer than a cell's {limit} letters.")
    LATER_FORMAT = wrong_kind(
        "This deal sheet has format {format:quoted}, and this xlicm reads up to {known}; upgrade "
        "xlicm to read it."
    )
    DAMAGED = wrong_kind(
        "This deal sheet is damaged: its defined name {name} is missing or broken. Copy the inputs "
        "into a fresh sheet."
    )
    NO_STORED_RESULT = wrong_kind(
        "{subject} is a formula with no stored result; save the file in a spreadsheet program."
    )


class Caution(Fault):
    """Inputs that are valid, but more often a slip than meant. They never stop a deal."""

    LEFT_FROM_EXAMPLE = wrong_kind("Row {row} still has a figure from the example.")
    PERCENTS_WITHOUT_POOL = wrong_kind(
        "If the prizes are percents, type the Prize pool above them."
    )
    PRIZES_PAGE_UNUSED = wrong_kind(
        "The typed prizes are used. To use the Prizes page, clear them and the Prize pool."
    )
    CHIPS_WITHOUT_NAME = wrong_kind("Row {row}: these chips have no name.")
    SAME_NAME = wrong_kind("Row {row}: another player has the same name.")
    PLACES_PAY = wrong_kind(
        "The places on Extras add {amount:money} that was played for. If play has not gone on yet, "
        "clear them."
    )
    SMALL_LADDER = wrong_kind(
        "The prizes total only {total:money}. If you meant thousands, type them as 5000 or 5k."
    )
    NOT_IN_CASH_UNITS = wrong_kind("The cash for {player} is not a whole number of cash units.")
