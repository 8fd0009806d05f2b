"""Each event, in words."""

from collections.abc import Iterable, Sequence

from pyrules.quiet_night.rules import events
from pyrules.quiet_night.rules.budget import Tier
from pyrules.quiet_night.rules.events import Telling
from pyrules.rules.events import Event, Narrates
from pyrules.wording.report import Report
from pyrules.wording.shared import SHARED, name_of
from pyrules.wording.teller import Teller
from pyrules.words import counted, dice_count, listed

TELLER = Teller(SHARED)
Names = Sequence[str]

THE_BARD = "The Bard"
_TELLINGS: dict[str, str] = {
    Telling.MIDGAME: "The midgame: from now on, tell of understanding and beating the monsters.",
    Telling.HELP: "{who} tells how {hero} helped.",
    Telling.FEAT: "{who} remembers how it was done.",
    Telling.RESCUE: "{who} tells how the day was saved.",
    Telling.HURT: "{who} tells how it happened.",
    Telling.COST: "{who} tells what it cost.",
    Telling.DEATH: "{who} tells how {hero} died.",
    Telling.CLOSE: "{who} closes the tale.",
    Telling.GATE_SHUT: "{who} tells how the last monsters fell, and the gate was shut.",
    Telling.OVERRUN: "{who} tells how the monsters came for the storytellers.",
}


def successes(count: int) -> str:
    return counted(count, "success", "successes")


def tiers(counts: Iterable[int]) -> str:
    """The counts are minor, important and lethal."""
    return listed(f"{count:,} {tier}" for tier, count in zip(Tier, counts, strict=True))


def _score(tally: events.Tallied) -> str:
    return f"{tally.won:,} of {tally.challenges:,} {tally.tier} won"


def _goes_without_saying(_event: Event, _report: Report, _: Names) -> None:
    """The board shows these, and the journal keeps them."""


TELLER.tells(events.Cast)(_goes_without_saying)
TELLER.tells(events.ChallengeEnded)(_goes_without_saying)


def narration(event: Narrates, names: Names) -> str:
    return _TELLINGS[event.about].format(who=name_of(event.actor, names, THE_BARD))


@TELLER.tells(Narrates)
def _narrates(event: Narrates, report: Report, names: Names) -> None:
    report.narrate(narration(event, names))


@TELLER.tells(events.Remembers)
def _remembers(event: events.Remembers, report: Report, names: Names) -> None:
    report.narrate(_TELLINGS[event.about].format(who=name_of(event.actor, names), hero=event.hero))


@TELLER.tells(events.Counted)
def _counted(event: events.Counted, report: Report, _: Names) -> None:
    summary = successes(event.successes)
    report.show(event.label, event.roll, summary, marked=event.succeeding, won=event.won)


@TELLER.tells(events.Written)
def _written(event: events.Written, report: Report, _: Names) -> None:
    report.say(f"{event.hero} is written down.")


@TELLER.tells(events.StoryBegan)
def _story_began(event: events.StoryBegan, report: Report, _: Names) -> None:
    tale = f": {event.tale}" if event.tale else ""
    report.say(f"Story {event.story:,} begins{tale}.")
    report.say(f"Its challenges are {tiers([event.minor, event.important, event.lethal])}.")


@TELLER.tells(events.Entered)
def _entered(event: events.Entered, report: Report, _: Names) -> None:
    report.say(f"{event.hero} joins the story, with {event.hand}.")


@TELLER.tells(events.Spotlit)
def _spotlit(event: events.Spotlit, report: Report, _: Names) -> None:
    verb = "has" if len(event.heroes) == 1 else "share"
    report.say(f"{listed(event.heroes)} {verb} the spotlight.")


@TELLER.tells(events.Highlighted)
def _highlighted(event: events.Highlighted, report: Report, _: Names) -> None:
    report.say(f"{event.hero} may come to harm: {event.problem}.")
    report.say(f"They now have {event.dice:,} {event.stat}.")


@TELLER.tells(events.Swapped)
def _swapped(event: events.Swapped, report: Report, _: Names) -> None:
    report.say(f"{event.hero} swaps {event.old} for {event.new}.")
    report.say(f"They now have {event.hand}.")


@TELLER.tells(events.SaidNo)
def _said_no(event: events.SaidNo, report: Report, names: Names) -> None:
    report.say(f"{names[event.seat]} says no, and {event.hero} is out until the next scene.")


@TELLER.tells(events.SceneBegan)
def _scene_began(event: events.SceneBegan, report: Report, names: Names) -> None:
    report.say(f"A new scene, with monsters {'near' if event.near_monsters else 'far off'}.")
    if event.back:
        report.say(f"{listed(names[seat] for seat in event.back)} may take part again.")


@TELLER.tells(events.Signalled)
def _signalled(event: events.Signalled, report: Report, _: Names) -> None:
    result = "understands" if event.understood else "does not understand, and cannot work with them"
    report.say(f"{event.hero} {result}.")


@TELLER.tells(events.Tried)
def _tried(event: events.Tried, report: Report, _: Names) -> None:
    report.record(f"The roll was with {event.stat}.")


@TELLER.tells(events.Rolled)
def _rolled(event: events.Rolled, report: Report, _: Names) -> None:
    result = "wins" if event.won else "fails"
    penalty = ", less one for being hurt" if event.penalty else ""
    report.say(f"{event.hero} {result}: {successes(event.successes)}{penalty}.")


@TELLER.tells(events.GaveTheirLife)
def _gave_their_life(event: events.GaveTheirLife, report: Report, _: Names) -> None:
    result = "the challenge is won" if event.won else "it is not enough"
    report.say(f"{event.hero} gives their life, with {successes(event.successes)}, and {result}.")


@TELLER.tells(events.Spent)
def _spent(event: events.Spent, report: Report, _: Names) -> None:
    report.say(f"{event.hero} has {event.left:,} {event.stat} left.")


@TELLER.tells(events.Banked)
def _banked(event: events.Banked, report: Report, _: Names) -> None:
    report.say(f"The cup gains {dice_count(event.dice)}.")
    if event.holds is not None:
        report.say(f"It now holds {event.holds:,}.")


@TELLER.tells(events.CupGained)
def _cup_gained(event: events.CupGained, report: Report, _: Names) -> None:
    report.say(f"The cup gains {dice_count(event.dice)}. It now holds {event.holds:,}.")


@TELLER.tells(events.Hurt)
def _hurt(event: events.Hurt, report: Report, _: Names) -> None:
    report.say(f"The challenge is won, but {event.hero} is hurt: {event.problem}.")


@TELLER.tells(events.GaveUp)
def _gave_up(event: events.GaveUp, report: Report, _: Names) -> None:
    report.say(f"The {event.tier} challenge is lost.")


@TELLER.tells(events.Died)
def _died(event: events.Died, report: Report, _: Names) -> None:
    """A sacrifice has been told with its roll."""
    if not event.sacrifice:
        report.say(f"The challenge is lost, and {event.hero} dies. The cup gains nothing.")


@TELLER.tells(events.FamilyGone)
def _family_gone(event: events.FamilyGone, report: Report, names: Names) -> None:
    report.say(f"That was the last of {names[event.seat]}’s family.")
    report.say(f"The endgame will need {successes(event.target)}.")


@TELLER.tells(events.MidgameNears)
def _midgame_nears(_event: events.MidgameNears, report: Report, _: Names) -> None:
    report.say("Two players have each lost two. The midgame begins with the next story.")


@TELLER.tells(events.GoalDecided)
def _goal(event: events.GoalDecided, report: Report, _: Names) -> None:
    result = "reach" if event.enough else "fall short of"
    report.say(f"The heroes {result} their goal, with {_score(event)}.")


@TELLER.tells(events.BonusDecided)
def _bonus(event: events.BonusDecided, report: Report, _: Names) -> None:
    reward = "everyone has a bonus die" if event.enough else "there are no bonus dice"
    report.say(f"With {_score(event)}, {reward} for the next story.")


@TELLER.tells(events.Healed)
def _healed(event: events.Healed, report: Report, _: Names) -> None:
    report.say(f"{event.hero} is healed of it: {event.problem}.")


@TELLER.tells(events.NobodyHealed)
def _nobody_healed(event: events.NobodyHealed, report: Report, _: Names) -> None:
    report.say("Nobody who is hurt has rested." if event.anyone_is_hurt else "Nobody here is hurt.")


@TELLER.tells(events.CupRolled)
def _cup_rolled(event: events.CupRolled, report: Report, _: Names) -> None:
    result = "Humanity survives" if event.won else "The last camp falls"
    report.say(f"{result}: {successes(event.successes)}, with {event.target:,} needed.")
