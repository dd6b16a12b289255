"""What stands between the figures and the signatures, and what needs a second look."""

from collections.abc import Iterator, Mapping
from enum import IntEnum

from xlicm.deals import unusual
from xlicm.deals.declaration import Field, Per
from xlicm.deals.entries import PERCENT_SLIP_POOL
from xlicm.deals.fields import FIELDS
from xlicm.deals.rounding import NOISE
from xlicm.icm.checks import SHARE_TOLERANCE
from xlicm.messages.deals import DealFault, Unusual
from xlicm.messages.sheets import Caution, SheetFault
from xlicm.sheets.formulas.phrases import first_of, nearest_cent, number, or_zero, remainder
from xlicm.sheets.formulas.places import seat_check
from xlicm.sheets.formulas.self_checks import self_checks
from xlicm.sheets.formulas.step import Check, Formula, Part, Stage, Step
from xlicm.sheets.frames import plain_name
from xlicm.sheets.seating import EXAMPLE

LINE_LETTERS = 100  # a line of the Agreement holds at least these, even in capitals


class State(IntEnum):
    """The values of `[state]`."""

    NOT_READY = 0
    CONFIRM = 1
    CAUTION = 2
    READY = 3


# Only a locked amount can do this.
_PAID_LESS_WITH_MORE_CHIPS = "SUMPRODUCT(([stack.all]>[stack])*([pay.all]<[pay]))"
# The values of `[flag]`, from 1: when each holds, its phrase, and whether it makes a deal unusual.
FLAGS = (
    ("[tiny]=1", "flag_tiny", Unusual.TINY_STACK),
    ("[pay]<[last]", "flag_below", Unusual.BELOW_LAST),
    ("[pay]>=[first]+1", "flag_above", Unusual.ABOVE_FIRST),
    (f"IF([locks]>0,{_PAID_LESS_WITH_MORE_CHIPS},0)>0", "flag_order", Unusual.OUT_OF_ORDER),
    ("[pay]+[at_stake.1]>=[first]+1", "flag_above_on_a_win", None),
)


def lines_of(field: Field) -> int:
    return -(-(field.most_letters or 0) // LINE_LETTERS)


def status_steps(seats: int) -> list[Part]:
    """Ends in `[state]` and `[ready]`."""
    tiny_share = (
        f"IF([stack]<{unusual.LOST_THOUSANDS},{unusual.TINY_SHARE_IF_LOST},{unusual.TINY_SHARE})"
    )
    flags = [(when, str(flag)) for flag, (when, _, _) in enumerate(FLAGS, 1)]
    obstacles = [*_obstacles(), *self_checks()]
    in_ladder = _tiny_amounts(unusual.LADDER_AMOUNTS, or_zero("built_prize.1"))
    state = first_of(
        ("[obstacle]>0", str(State.NOT_READY)),
        ('AND([unusual]>0,[confirmation]<>[check_code]&"")', str(State.CONFIRM)),
        ("[caution]>0", str(State.CAUTION)),
        otherwise=str(State.READY),
    )
    return [
        *_split_steps(),
        Step(
            Per.SEAT,
            "tiny",
            "A tiny stack",
            f"IF([shown_seat],IF([stack]<[chips]/[players]/{tiny_share},1,0),0)",
        ),
        Step(Per.SEAT, "flag", "Flag", first_of(("[shown_seat]=0", "0"), *flags, otherwise="0")),
        Step(Per.DEAL, "named", "Names typed", 'SUMPRODUCT(--([names.all]<>""))'),
        Stage("obstacle", "First thing to fix", obstacles, after="refusal", worded=True),
        Stage("unusual", "What is unusual", list(_unusual(seats)), after="obstacle", worded=True),
        Stage("caution", "What to check", list(_cautions(seats)), after="obstacle", worded=True),
        # The ladder is posted hours before there is a deal to confirm.
        Stage("ladder_slip", "What to check on the Prizes page", list(in_ladder), worded=True),
        Step(Per.DEAL, "state", "State: 0 not ready, 1 confirm, 2 caution, 3 ready", state),
        Step(Per.DEAL, "ready", "Ready to sign", f"IF([state]>={State.CAUTION},1,0)"),
    ]


def _split_steps() -> list[Step]:
    """Ends in `[split_paste]`. It rests on the inputs alone, so that it can explain a refusal."""

    def is_a_group(value: str) -> str:
        return f"{value}<{unusual.LOST_THOUSANDS},{value}=INT({value})"

    groups = f"AND({is_a_group('[stack]')},{is_a_group('[adjustments]')})"
    split = f"IF([seated]*COUNT([adjustments])*[none_lowered]=1,IF({groups},1,0),0)"
    most = "OR([split_rows]>MAX(2,[players]/2),[split_rows]=MAX(1,[players]))"
    three_digits = "IF([split_row]=1,IF(OR([adjustments]=0,LEN([adjustments])=3),1,0),0)"
    return [
        Step(
            Per.DEAL, "none_lowered", "No negative adjustment", "IF(MIN([adjustments.all])<0,0,1)"
        ),
        Step(Per.SEAT, "split_row", "Could be one count, split at its comma", split),
        Step(Per.SEAT, "split_digits", "And ends in 000 or three digits", three_digits),
        Step(Per.DEAL, "split_rows", "Counts that could be split", "SUM([split_row.all])"),
        Step(Per.DEAL, "split_paste", "The chips look split", f"IF({most},1,0)"),
    ]


def _obstacles() -> Iterator[Check]:
    total = or_zero("total_chips")
    yield Check("[players]<2", SheetFault.ONE_PLAYER)
    yield Check(
        f'AND([total_chips]<>"",ABS([chips]-{total})>'
        f"{or_zero('chip_tolerance')}+{number(NOISE)}*{total})",
        DealFault.TOTAL_CHIPS,
        "total_chips",
        {"total": Formula(total), "counted": Formula("[chips]")},
    )
    yield Check(
        "AND(ISNUMBER([second_counts]),[second_counts]<>[stack])",
        DealFault.SECOND_COUNT,
        "second_counts",
        {"second": Formula("[second_counts]"), "first": Formula("[stack]")},
        Per.SEAT,
    )
    yield Check("[pay]<0", DealFault.NEGATIVE_PAY, "pay", {"pay": Formula("[pay]")}, Per.SEAT)
    gap = {"gap": Formula("ABS([unallocated])")}
    yield Check("[unallocated]>0", DealFault.SHORT_OF_POOL, values=gap)
    yield Check("[unallocated]<0", DealFault.OVER_POOL, values=gap)
    yield seat_check()
    yield from (_too_long(field) for field in FIELDS.values() if field.most_letters)


def _too_long(field: Field) -> Check:
    """A line break may waste the rest of its line, so it counts as half of one. A text whose
    middle letter is Chinese, Japanese or Korean counts double."""
    text, lines = f"[{field.name}]", lines_of(field)
    breaks = f'(LEN({text})-LEN(SUBSTITUTE({text},CHAR(10),"")))'
    wide = f"ISNUMBER(FIND(MID({text},INT(LEN({text})/2)+1,1),[say:wide_letters]))"
    letters = f"LEN({text})*IF({wide},2,1)+{breaks}*{LINE_LETTERS // 2}"
    return Check(
        f"OR({letters}>{field.most_letters},{breaks}>{lines})",
        SheetFault.TEXT_TOO_LONG,
        field.name,
        {"letters": field.most_letters, "lines": lines},
    )


def _unusual(seats: int) -> Iterator[Check]:
    yield Check("[split_paste]=1", Unusual.SPLIT_CHIPS)
    values = {"chips": Formula("[stack]"), "first": Formula("[first]"), "last": Formula("[last]")}
    for flag, (_, _, reason) in enumerate(FLAGS, 1):
        if reason:
            yield Check(f"[flag]={flag}", reason, "player", values, Per.SEAT)
    lost = f"AND([open_prize]>0,[open_prize]*{unusual.LOST_THOUSANDS}<=[open_prize.above])"
    yield Check(lost, Unusual.TINY_PRIZE, per=Per.SEAT)
    yield from _tiny_amounts(unusual.DEAL_AMOUNTS, "[open_prize.1]")
    yield from _tiny_amounts(unusual.LADDER_AMOUNTS, "[built]*[open_prize.1]")
    yield Check(f"{or_zero('tip_rate')}>{unusual.HIGH_TIP}", Unusual.HIGH_TIP)
    most = nearest_cent(f"MAX(0,[cash_prize])*{unusual.HIGH_TIP}")
    yield Check(f"[tip]>{most}", Unusual.TIP_ROUNDED_UP, "player", per=Per.SEAT)
    lacks = 'AND([night_earlier]*[listed]>0,[earlier_deal]="")'
    yield Check(lacks, Unusual.NO_EARLIER_DEAL, "player", per=Per.SEAT)
    yield Check("AND([night_earlier]>0,[pool]>=[night_earlier])", Unusual.PRIZES_AGAIN)
    yield Check("[night_earlier]*SUM([bounty.all])>0", Unusual.BOUNTIES_AGAIN)
    # Someone who keeps the example's names is only trying the sheet out.
    first_name = plain_name(EXAMPLE.names[0])
    yield from _left_from_example(
        seats, f'AND([names.1]<>"",LEFT([plain_name.1],4)<>"{first_name[:4]}")'
    )


def _tiny_amounts(shares: Mapping[str, int], first_prize: str) -> Iterator[Check]:
    for name, share in shares.items():
        field, cents = FIELDS[name], f"[{name}_cents]"
        most, reason, subject = first_prize, Unusual.TINY_AMOUNT, None
        if field.per is Per.SEAT:
            most = f"MAX({first_prize},[{name}_cents.all])"
            reason, subject = Unusual.TINY_AMOUNT_OF_PLAYER, "player"
        if name == "adjustments":
            most = "[pool]/[players]"
        small = f"{cents}<>0,ABS({cents})<{unusual.LOST_THOUSANDS * 100}"
        values = {"label": field.label, "amount": Formula(cents)}
        yield Check(
            f"AND({small},ABS({cents})*{share}<={most})", reason, subject, values, field.per
        )


def _cautions(seats: int) -> Iterator[Check]:
    # Two rows of three are too few to have confirmed.
    two_of_three = "AND([split_paste]=0,SUM([split_digits.all])>[players]/2)"
    yield Check(two_of_three, Unusual.SPLIT_CHIPS)
    yield from _left_from_example(seats, "TRUE")
    percents = f'AND([prize_pool]="",ABS([ladder_percent]/100-1)<={SHARE_TOLERANCE!r})'
    yield Check(percents, Caution.PERCENTS_WITHOUT_POOL)
    yield Check("AND([building]>[built],[night_earlier]=0)", Caution.PRIZES_PAGE_UNUSED)
    shared = 'IF([names]="",FALSE,SUMPRODUCT(--([plain_name.all]=[plain_name]))>1)'
    yield Check('AND([seated]*[named]>0,[names]="")', Caution.CHIPS_WITHOUT_NAME, per=Per.SEAT)
    yield Check(shared, Caution.SAME_NAME, per=Per.SEAT)
    odd_cash = f"{remainder('[cash]', '[cash_step]')}>0"
    yield Check(odd_cash, Caution.NOT_IN_CASH_UNITS, per=Per.SEAT)
    played_for = Formula("SUM([played_for.all])")
    yield Check(f"{played_for}>0", Caution.PLACES_PAY, values={"amount": played_for})
    # Nothing tells 5.000, 3.000 and 2.000 from micro-stakes, where this must hide no other caution.
    total = Formula("SUM([ladder.all])")
    yield Check(f"{total}<{PERCENT_SLIP_POOL * 100}", Caution.SMALL_LADDER, values={"total": total})


def _left_from_example(seats: int, when: str) -> Iterator[Check]:
    """Looks for the example's figures, once its first row has been typed over."""
    example = list(zip(range(1, seats + 1), EXAMPLE.stacks, EXAMPLE.payouts, strict=False))
    untouched = f"AND([stack.1]={example[0][1]},[open_prize.1]={example[0][2]}*100)"
    for seat, stack, prize in example:
        same = f"AND({when},OR([stack.{seat}]={stack},[open_prize.{seat}]={prize}*100))"
        row = {"row": Formula(f"ROW(INDEX(StacksFrame,{seat + 1},1))")}
        yield Check(f"IF({untouched},FALSE,{same})", Caution.LEFT_FROM_EXAMPLE, values=row)
