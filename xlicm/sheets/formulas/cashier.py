"""Bounties, deductions and totals, in cents: the twin of `xlicm.deals.cashier` and `night`."""

from xlicm.deals.choices import BOUNTY_RULES, PLAY_ON
from xlicm.deals.declaration import Per
from xlicm.sheets.formulas.phrases import first_of, nearest_cent, noise_in, or_zero
from xlicm.sheets.formulas.rounding import rounding_steps
from xlicm.sheets.formulas.step import Step

_RULES = {key: number for number, key in enumerate(BOUNTY_RULES, 1)}


def cashier_steps() -> list[Step]:
    """Ends in `[cash]` and `[total]` for each seat, and the two sides of the night's balance."""
    return [
        Step(Per.DEAL, "cash_step", "Cash unit, or a cent", "MAX(1,[cash_unit_cents])"),
        *_bounty_steps(),
        Step(Per.SEAT, "for_place", "For their place", "[played_for]+IF([seated],0,[published])"),
        Step(Per.SEAT, "cash_prize", "Prize, less any seat", "[pay]+[for_place]-[seat_taken]"),
        *_deduction_steps(),
        Step(Per.SEAT, "cash", "Cash to pay", "[net]+[bounty]"),
        *_since_deal_steps(),
        Step(Per.SEAT, "total", "Total won", "[earlier_deal_cents]+[pay]+[for_place]+[bounty]"),
        Step(
            Per.DEAL,
            "night_prizes",
            "Prizes on this sheet",
            "[pool]+SUMPRODUCT((1-[seated.all])*[published.all])",
        ),
        Step(Per.DEAL, "night_earlier", "Earlier deals", "SUM([earlier_deal_cents.all])"),
        Step(
            Per.DEAL,
            "night_money",
            "Money on this sheet",
            "[night_prizes]+[all_bounties]+[night_earlier]",
        ),
        Step(Per.DEAL, "night_total", "Won so far", "SUM([total.all])"),
        Step(
            Per.DEAL,
            "still_in_play",
            "Still in play",
            f"[in_play]-SUM([played_for.all])+IF([rule]={_RULES[PLAY_ON]},[all_bounties],0)",
        ),
    ]


def _bounty_steps() -> list[Step]:
    rule = first_of(
        ("[bounty_rule_number]>0", "[bounty_rule_number]"),
        ("[heads]>0", str(_RULES[PLAY_ON])),
        otherwise=str(_RULES["chips"]),
    )
    keeps = f"[rule]={_RULES['keep']}"
    return [
        Step(Per.DEAL, "heads", "Bounties on heads", "SUM([bounties_cents.all])"),
        Step(Per.DEAL, "all_bounties", "All the bounties", "[heads]+[bounty_pool_cents]"),
        Step(Per.DEAL, "rule", "Bounty rule in force", rule),
        Step(Per.DEAL, "split", "Bounties to split", f"[all_bounties]-IF({keeps},[heads],0)"),
        Step(
            Per.SEAT,
            "bounty_seat",
            "Is paid a bounty",
            f"IF(AND([all_bounties]>0,[rule]<>{_RULES[PLAY_ON]}),[shown_seat],0)",
        ),
        Step(
            Per.SEAT,
            "bounty_raw",
            "Bounty split: unrounded",
            f"IF([bounty_seat],IF([rule]={_RULES['even']},[split]/[players],[share]*[split]),0)",
        ),
        Step(Per.DEAL, "bounty_noise", "Float noise", noise_in("[split]", "[players]")),
        *rounding_steps(
            "bounty_split",
            "Bounty split",
            amount="[bounty_raw]",
            total="[split]",
            among="bounty_seat",
            noise="[bounty_noise]",
            unit="[cash_step]",
            last=None,
        ),
        Step(
            Per.SEAT,
            "bounty",
            "Bounty",
            f"IF([bounty_seat],[bounty_split]+IF({keeps},[bounties_cents],0),0)",
        ),
    ]


def _since_deal_steps() -> list[Step]:
    """Ends in `[since_deal]`: the cash now, less the cash before anyone in the deal had a place."""
    prize = "([pay]-[marked]*[seat_value_cents])*[shown_seat]"
    moved = "SUM([played_for.all])+SUMPRODUCT(--([since_deal.all]<>0))"
    return [
        Step(Per.SEAT, "cash_prize_at_deal", "Prize, less any seat, at the deal", prize),
        *_deduction_steps("_at_deal"),
        Step(Per.SEAT, "since_deal", "Cash since the deal", "([net]-[net_at_deal])*[shown_seat]"),
        Step(Per.DEAL, "won_since", "Something was won since the deal", f"IF({moved}>0,1,0)"),
    ]


def _deduction_steps(ending: str = "") -> list[Step]:
    """From `[cash_prize]` to `[net]`. Every key has this `ending`."""
    prize, withholding, most, plain, tip = (
        f"[{key}{ending}]" for key in ("cash_prize", "withholding", "most_tip", "plain_tip", "tip")
    )

    def step(key: str, title: str, formula: str) -> Step:
        return Step(Per.SEAT, key + ending, title + ending.replace("_", " "), formula)

    def at_rate(field: str) -> str:
        return nearest_cent(f"MAX(0,{prize})*{or_zero(field)}*[shown]")

    units = f"MIN(INT(({most}-{plain})/[cash_step]+0.5),INT({most}/[cash_step]))"
    in_units = f"IF({or_zero('tip_rate')}>0,{most}-{units}*[cash_step],0)"
    return [
        step("withholding", "Withholding", at_rate("withholding_rate")),
        step("most_tip", "Left after it", f"MAX(0,{prize})-{withholding}"),
        step("plain_tip", "Tip at the rate", f"MIN({most},{at_rate('tip_rate')})"),
        step("tip", "Tip, leaving whole cash units", in_units),
        step("net", "Net", f"{prize}-{tip}-{withholding}"),
    ]
