"""The words that label a total, a title or a detail of the event."""

import re

TOTAL = re.compile(
    r"(?:(?:grand |sub[- ]?)?totals?(?: chips| chip count| stacks?| prizes?| payouts?)?"
    r"(?: in play)?|sum|tot\.|ttl|chips? total|(?:chips )?in play|"
    r"(?:total |remaining )?prize ?pool|summe|gesamt|totale|totaal|totalt|suma|"
    r"somme|razem|итого|всего|合计|合計|σ)(?: ?\(.*\))? ?:?",
    re.I,
)
AVERAGE = re.compile(r"(?:average|avg\.?)(?: stack| chips| chip count)? ?:?", re.I)
SUMMARY = re.compile(f"{TOTAL.pattern}|{AVERAGE.pattern}", re.I)
EACH = re.compile(r" ?\(?(?:each|ea\.?)\)?$", re.I)  # after the prize of a band of places

# Fewer words than head a column, since a player without a count may be called Chip.
LADDER_TITLE = re.compile(r"(?:remaining )?(?:payouts?|prizes|prize money)(?: remaining)?:?", re.I)
IN_A_LADDER_TITLE = re.compile(r"\b(?:pay ?outs?|prizes?)\b", re.I)
SUBTITLE = re.compile(
    rf"(?:table #?\d+|stacks|players):?|{LADDER_TITLE.pattern}|"
    r".*\b(?:final table|chip ?counts?|main event)\b.*",
    re.I,
)
BUSTED = re.compile(r"(?:(?:knocked )?out|busted|eliminated)(?:\W+(?:in )?\d+\w{0,2})?\W*$", re.I)
BUSTED_NAME = re.compile(rf"^~.*~$|❌|\W{BUSTED.pattern}", re.I)
DETAIL = re.compile(
    r"(?:(?:total|starting|small|big|bb|number of|current|next|dealer) )*(?:entries|entrants|"
    r"buy.?ins?|rebuys|add.?ons?|pot|pool|rake|gtd|guarantee|bounties|tips?|payout|min.cash|"
    r"level|blinds?(?: ante)?|[sb]b|antes?|players|date|export\w*|generated|rows|records|median)"
    r"(?: left| remaining)?(?::|\W+\d.*)?|starting (?:stack|chips):?|left to play(?: for)?:?|"
    + LADDER_TITLE.pattern,
    re.I,
)
# These are names too, so they count only beside a small number.
NUMBERED = re.compile(r"\b(?:day|event|flight|level|season|table|tournament|week)\b", re.I)
SMALL_NUMBER = 100
LIKE_AN_AMOUNT = r"(?:\d[\d,.']{2,}|\d[\d.]*[kKmM]\b)"  # unlike a seat or a level
# A line with a number that is not money or a year, and with no date or blinds.
HOLDS_CHIPS = re.compile(rf"(?!.*\dk?/\d).*[\s(](?!20\d\d\b)(?>{LIKE_AN_AMOUNT})(?! ?[$€£])", re.I)
