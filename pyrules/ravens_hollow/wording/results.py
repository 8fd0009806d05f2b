"""Each event, in words."""

from collections.abc import Sequence

from pyrules.ravens_hollow.rules import events
from pyrules.ravens_hollow.rules.events import Telling
from pyrules.ravens_hollow.rules.state import Borrowed, Winner
from pyrules.rules.events import Narrates
from pyrules.wording.report import Report
from pyrules.wording.shared import SHARED, name_of
from pyrules.wording.teller import Teller
from pyrules.words import dice_count, in_passing, mid_sentence

TELLER = Teller(SHARED)
Names = Sequence[str]

LOANS = {
    Borrowed.NONE: "Nothing",
    Borrowed.ADULT: "An adult die",
    Borrowed.RAVEN: "A raven die",
    Borrowed.BOTH: "One of each",
}
_PAID_TO = {Borrowed.ADULT: "the adults", Borrowed.RAVEN: "the ravens", Borrowed.BOTH: "each pile"}
_DARES = {
    events.Survived: "{child} survives{score}.",
    events.Died: "{child} dies{score}.",
    events.Rescued: "{child} fails{score}, and is rescued.",
    events.GotAwayWithIt: "{child} gets away with it{score}, and takes an adult die.",
    events.SentAway: "{child} is caught{score}, and sent away.",
    events.Foiled: "{child} fails{score}, but is not caught.",
}
# A capital marks a name that starts a sentence.
_TELLINGS: dict[str, str] = {
    Telling.SPOILING: "{Who} narrates taking what {other} held, or spoiling their pastime.",
    Telling.LOST: "{Who} narrates where they have gone, never to return.",
    Telling.FEAT: "{Who} narrates the feat. {Other} narrates a reaction.",
    Telling.DEATH: "{Who} narrates the death. {Other} gets no reaction.",
    Telling.ADULT_RESCUE: "{Who} narrates an adult stepping in, and the punishment.",
    Telling.RAVEN_RESCUE: (
        "{Who} narrates the raven stepping in. {Other} picks the piece of clothing that it steals."
    ),
    Telling.DEED: "{Who} narrates the deed, and an adult’s death.",
    Telling.CALAMITY: "{Who} narrates the deed, and the calamity that kills every adult.",
    Telling.EXILE: "{Who} narrates where to. {Other} gets no reaction.",
    Telling.FOILING: "{Who} narrates how the raven foils the deed. It steals nothing.",
    Telling.NEXT_ROUND: "For the next round, {who} speaks first, then {other}.",
    Telling.OWN_END: "{Who} narrates their own end. An accident is funnier than a murder.",
    Telling.RAVEN_HELP: "{Who} narrates what a raven does to help that side.",
    Telling.HAPPY_ENDING: "{Who} narrates a cosy, happy ending.",
    Telling.GRIM_FATE: "The Raven Players, as a jury, agree a grim fate. {Who} gives the verdict.",
}


def narration(event: Narrates, names: Names) -> str:
    who = name_of(event.actor, names)
    other = "" if event.other is None else name_of(event.other, names)
    return _TELLINGS[event.about].format(
        Who=who, Other=other, who=mid_sentence(who), other=mid_sentence(other)
    )


def piles(adults: int, ravens: int) -> str:
    first = f"The adults have {dice_count(adults)}" if adults else "The adults are gone"
    return f"{first}, and the ravens have {dice_count(ravens)}."


def _score(totals: Sequence[int]) -> str:
    """The end of a headline, such as ", 8 to 20". Whoever it names has the first total."""
    if len(totals) == 1:
        return f", with a total of {totals[0]:,}"
    return f", {totals[0]:,} to {totals[1]:,}" if totals else ""


def _winners_score(totals: Sequence[int]) -> str:
    return _score(sorted(totals, reverse=True))


@TELLER.tells(Narrates)
def _narrates(event: Narrates, report: Report, names: Names) -> None:
    report.narrate(narration(event, names))


@TELLER.tells(events.BullyRolled)
def _bully_rolled(event: events.BullyRolled, report: Report, names: Names) -> None:
    report.say(f"{names[event.bully]} is the Bully, with the lowest total: {event.total:,}.")


@TELLER.tells(events.BulliesByRotation)
def _bullies_by_rotation(event: events.BulliesByRotation, report: Report, names: Names) -> None:
    report.say(f"{names[event.bully]} bullies next, having gone longest without the role.")


@TELLER.tells(events.Refused)
def _refused(event: events.Refused, report: Report, names: Names) -> None:
    child, bully = names[event.child], names[event.bully]
    report.say(f"{child} refuses, and hands {bully} a die.")
    report.say(f"{child} has {dice_count(event.childs_dice)}, and {bully} {event.bullys_dice:,}.")


def belongings(name: str, wearing: str, holding: str) -> str:
    had = {"wearing": wearing, "holding": holding}
    said = ", and ".join(f"{how} {in_passing(what)}" for how, what in had.items() if what)
    return said and f"{name} is {said}."


@TELLER.tells(events.Dressed)
def _dressed(event: events.Dressed, report: Report, names: Names) -> None:
    name = names[event.child]
    report.say(belongings(name, event.wearing, event.holding) or f"{name} has nothing noted.")


@TELLER.tells(events.WasHolding)
def _was_holding(event: events.WasHolding, report: Report, names: Names) -> None:
    report.narrate(f"{names[event.child]} was holding {in_passing(event.what)}.")


@TELLER.tells(events.WasWearing)
def _was_wearing(event: events.WasWearing, report: Report, names: Names) -> None:
    report.narrate(f"{names[event.child]} was wearing {in_passing(event.what)}.")


@TELLER.tells(events.RanOutOfDice)
def _ran_out(event: events.RanOutOfDice, report: Report, names: Names) -> None:
    child = names[event.child]
    report.say(f"{child} will be lost forever, unless they gain a die before their turn.")


@TELLER.tells(events.LostForever)
def _lost(event: events.LostForever, report: Report, names: Names) -> None:
    report.say(f"{names[event.child]} is lost forever.")


@TELLER.tells(events.RollCalled)
def _called(event: events.RollCalled, report: Report, names: Names) -> None:
    if event.borrowed.dice:
        report.say(f"{names[event.child]} borrows {LOANS[event.borrowed].lower()}.")
    report.say("Before the roll, the Raven Players may add dice.")


@TELLER.tells(events.Contributed)
def _contributed(event: events.Contributed, report: Report, names: Names) -> None:
    report.say(f"{names[event.raven]} adds a die. {event.side}: {dice_count(event.dice)}.")


@TELLER.tells(events.Passed)
def _passed(event: events.Passed, report: Report, names: Names) -> None:
    everyone = "The Raven Players all pass."
    report.say(everyone if event.raven is None else f"{names[event.raven]} passes.")


def _dared(event: events.Dared, report: Report, names: Names) -> None:
    report.say(_DARES[type(event)].format(child=names[event.child], score=_score(event.totals)))


for _kind in _DARES:
    TELLER.tells(_kind)(_dared)


@TELLER.tells(events.LoanReturned)
def _loan_returned(event: events.LoanReturned, report: Report, _: Names) -> None:
    report.say(f"What was borrowed ({LOANS[event.borrowed].lower()}) goes back, at no cost.")


@TELLER.tells(events.PaidForRescue)
def _paid(event: events.PaidForRescue, report: Report, names: Names) -> None:
    report.say(
        f"What was borrowed goes back. {names[event.child]} also pays a die to "
        f"{_PAID_TO[event.borrowed]}, and has {dice_count(event.dice_left)} left."
    )


@TELLER.tells(events.Orphaned)
def _orphaned(_event: events.Orphaned, report: Report, _: Names) -> None:
    report.say("That was their last. The children are Orphans, and may now attack.")


@TELLER.tells(events.FightTied)
def _fight_tied(event: events.FightTied, report: Report, _: Names) -> None:
    report.say(f"A tie{_score(event.totals)}. The struggle goes on.")


@TELLER.tells(events.FightWon)
def _fight_won(event: events.FightWon, report: Report, names: Names) -> None:
    winner, loser = names[event.winner], names[event.loser]
    report.say(f"{winner} wins{_winners_score(event.totals)}, and gains nothing. {loser} dies.")


@TELLER.tells(events.JoinedTheRavens)
def _joined(event: events.JoinedTheRavens, report: Report, names: Names) -> None:
    child = names[event.child]
    report.say(f"{child} becomes a Raven Player, and the ravens gain {dice_count(event.dice)}.")


@TELLER.tells(events.PilesChanged)
def _piles(event: events.PilesChanged, report: Report, _: Names) -> None:
    report.say(piles(event.adults, event.ravens))


@TELLER.tells(events.FacedTheEnd)
def _faced_the_end(event: events.FacedTheEnd, report: Report, names: Names) -> None:
    if event.winner is Winner.CHILD:
        report.say(f"{names[event.child]} wins{_score(event.totals)}.")
        return
    tie = " A tie goes against the child." if len(set(event.totals)) == 1 else ""
    report.say(f"The {event.winner} win{_winners_score(event.totals)}.{tie}")
