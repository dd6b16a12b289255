"""Refusals of a deal, and what makes one unusual. The deal sheet shows these same words."""

from xlicm.messages import Fault, impossible, wrong_kind


class DealFault(Fault):
    NOT_A_CHOICE = wrong_kind("{subject} is {text:quoted}; choose one of {choices}.")
    NOT_YES = wrong_kind("{subject} is {text:quoted}; type yes, or leave it blank.")
    RATE_ABOVE_100 = impossible("{subject} cannot be above 100%; type five percent as 5%.")
    ZERO = impossible("{subject} is 0; type an amount, or leave it blank.")
    PART_CENT = impossible("{subject} ({number}) has a fraction of a cent.")
    PERCENT_TYPED_AS_MONEY = impossible(
        "{subject} is {number}, which is how a sheet stores {percent}%; type the amount of money."
    )
    PERCENT_LEFT_TO_PLAY = impossible(
        "{subject} is {number}, which is how a sheet stores {percent}%; type the amount of money. "
        'A percent goes in the % cell of a deal sheet, or in quotes in a formula: "{percent}%".'
    )
    BLANK_PRIZES = wrong_kind("Type the prizes, from first place down.")

    NO_CHIPS_OR_PLACE = wrong_kind(
        "{subject} is missing; type it. If the player busted before the deal, give their place."
    )
    ZERO_CHIPS = impossible(
        "{subject} is 0; clear that row. If the player busted before the deal, give their place."
    )
    BESIDE_EMPTY_SEAT = wrong_kind("{subject} is beside an empty seat; clear it.")
    BESIDE_BUSTED = wrong_kind("{subject} is for a player who has busted; clear it.")
    ADJUSTED_AND_AGREED = wrong_kind("{subject} is beside an agreed amount; clear one of them.")

    LADDER_TOTAL = impossible("The prizes must total from 0.01 to the limit of {limit}.")
    PRIZE_ROUNDS_TO_NOTHING = impossible(
        "{subject} would round the lowest prize down to nothing; choose a smaller one."
    )
    SAVE_TOO_LARGE = impossible(
        "{subject} ({save:money}) would top the lowest prize; the most it can be is {most:money}."
    )

    AMOUNT_AND_PERCENT = wrong_kind("{subject} is given as an amount and as a percent; clear one.")
    LEFT_RISES = impossible("{subject} is more than is left for the place above; lower it.")
    NO_SUCH_PLACE = impossible("{subject} is for a place that has been decided; clear it.")
    LEFT_PAST_POOL = impossible(
        "{subject} ({left:money}) is too large: only {room:money} is left once everyone has the "
        "last prize."
    )
    LEFT_BELOW_LAST = impossible(
        "{subject} ({left:money}) is too large: ICM would guarantee a player less than the last "
        "prize ({last:money})."
    )
    LEFT_REVERSES = impossible(
        "{subject} ({left:money}) is too large: ICM would guarantee a player less than a shorter "
        "stack."
    )
    NOT_WITH_PLAY_ON = wrong_kind(
        "{subject} belongs to a chop, and the method is Play on; clear it, or choose a chop."
    )

    RATES_TOO_HIGH = impossible("The tip and the withholding must add up to less than 100%.")
    UNITS_DISAGREE = impossible("{subject} must be a multiple of the cash unit ({unit:money}).")

    PLACE_STILL_OPEN = impossible(
        "{subject} is {place}, but a player without chips finished behind the {players} who have "
        "some. Keep the chips that were counted for the deal, or correct the place."
    )
    PLACE_ALREADY_PAID = impossible(
        "{subject} is {place}, but the {players} players in the deal share places 1 to {players}. "
        "Clear the chips of a player who busted before the deal."
    )
    PLACE_TAKEN = impossible(
        "{subject} is {place}, which is taken by players who share a higher place; correct it."
    )

    SEATS_NEED_BOTH = wrong_kind("Give both the number of seats paid and the value of one.")
    SEAT_ABOVE_PRIZE = impossible(
        "{subject} ({value:money}) is above the prize for place {place} ({prize:money}); count the "
        "seat in the prize."
    )
    SEAT_NOT_WON = impossible(
        "{subject} is for a player who busted before the deal, in a place without a seat; clear it."
    )
    SEATS_TAKEN = impossible(
        "Seats to award: {seats}. Taken or left to play for: {taken}. Mark each player who takes "
        "one, or leave its value to play for."
    )

    TOTAL_CHIPS = impossible(
        "{subject} is {total}, but the stacks add up to {counted}; count again."
    )
    SECOND_COUNT = impossible("{subject} ({second}) differs from the first ({first}); count again.")
    NEGATIVE_PAY = impossible(
        "{subject} would be negative ({pay:money}); lower the agreed amounts and adjustments."
    )
    SHORT_OF_POOL = impossible(
        "The negotiated amounts and the money left to play for are {gap:money} short of the pool."
    )
    OVER_POOL = impossible(
        "The negotiated amounts and the money left to play for are {gap:money} over the pool."
    )
    SEAT_PART_PAID = impossible(
        "That deal played on for seats, and guaranteed part of each in cash. Use the same sheet "
        "instead: type the new chips and choose a chop."
    )
    NOTHING_LEFT = impossible("That deal left nothing to play for, so there is no second deal.")


class Unusual(Fault):
    """Reasons to have a valid deal confirmed. The subject is the player."""

    SPLIT_CHIPS = impossible(
        "The chips look split at their commas, with the last digits under Adjustment."
    )
    TINY_STACK = impossible("{subject} has only {chips} chips, far fewer than the others.")
    BELOW_LAST = impossible("{subject} is paid less than the last prize ({last:money}).")
    ABOVE_FIRST = impossible("{subject} is paid more than first prize ({first:money}).")
    OUT_OF_ORDER = impossible("{subject} is paid more than a player with more chips.")
    TIP_ROUNDED_UP = impossible(
        "{subject} loses over 20% to the tip, once it is rounded for the cage."
    )
    TINY_PRIZE = impossible("A prize is a thousandth of the one above it, or less.")
    TINY_AMOUNT = impossible("{label} is only {amount:money}, so it may have lost its thousands.")
    TINY_AMOUNT_OF_PLAYER = impossible(
        "{label} for {subject} is only {amount:money}, so it may have lost its thousands."
    )
    NO_EARLIER_DEAL = impossible("{subject} has no earlier deal, though others do.")
    PRIZES_AGAIN = impossible(
        "The prizes are as large as the whole earlier deal; they should be only what it left."
    )
    BOUNTIES_AGAIN = impossible("Bounties are paid, and the earlier deal may have paid them too.")
    HIGH_TIP = impossible("The tip is over 20%.")
