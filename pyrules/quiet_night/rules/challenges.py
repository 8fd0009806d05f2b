"""A story's counted challenges."""

from dataclasses import dataclass, replace
from typing import ClassVar

from pyrules.quiet_night.rules.attempts import Attempt, Attempting
from pyrules.quiet_night.rules.book import SPOTLIGHT_CHOICE, Rule
from pyrules.quiet_night.rules.budget import Tier
from pyrules.quiet_night.rules.events import ChallengeEnded, Telling
from pyrules.quiet_night.rules.family import Stat
from pyrules.quiet_night.rules.moves import BARD, why_out
from pyrules.quiet_night.rules.state import Moment, Result, State, Trouble
from pyrules.rules.decisions import Closed, Resolved
from pyrules.rules.events import Event, Narrates, Ruled
from pyrules.rules.pools import Roller


def end_challenge(state: State, tier: Tier, *so_far: Event, won: bool) -> Resolved[State]:
    audience = tuple(replace(one, swapped=False) if one.swapped else one for one in state.audience)
    results = (*state.results, Result(tier, won))
    state = replace(state, audience=audience, results=results, trouble=None, signals=())
    return state, [*so_far, ChallengeEnded(tier, won)]


@dataclass(frozen=True)
class Challenge(Attempting):
    WHEN = (Moment.CHALLENGE,)
    OFFERED_TO = BARD
    TIER: ClassVar[Tier]

    stat: Stat = Stat.POWER
    dice: int | None = None
    helper: int | None = None
    bonus: bool = False

    @classmethod
    def why_closed(cls, state: State) -> Closed | None:
        left = state.to_come[cls.TIER]
        if not left:
            return Closed("They have all been played.", Rule.TIERS)
        if cls.TIER is Tier.LETHAL and left == 1 and not state.at_the_last_challenge:
            return Closed("This one is kept for last, for the spotlight.", Rule.SPOTLIGHT)
        if not cls.anyone_can(state):
            return Closed("Whoever would roll is out. Start a new scene.", Rule.SAYING_NO)
        return None

    @classmethod
    def why_not(cls, state: State, seat: int) -> Closed | None:
        if state.at_the_last_challenge and seat not in state.spotlights:
            return Closed("The last challenge is the spotlight’s.", Rule.SPOTLIGHT)
        return why_out(state, seat)

    def attempt(self, _state: State) -> Attempt:
        return Attempt(self.who, self.stat, self.dice, self.helper, self.bonus)

    def resolve(self, before: State, dice: Roller) -> Resolved[State]:
        state, won, events = self.attempt(before).roll(before, dice)
        if before.at_the_last_challenge and len(before.spotlights) > 1:
            events.append(Ruled(SPOTLIGHT_CHOICE))
        if not won:
            return replace(state, trouble=Trouble(self.TIER, self.who, self.stat)), events
        return end_challenge(state, self.TIER, *events, Narrates(self.who, Telling.FEAT), won=True)


class MinorChallenge(Challenge):
    """A challenge that counts towards a bonus die each.

    who: the seat that faces it.
    stat: power or clever.
    dice: how many of that stat to spend; two if not given, or as many as are left.
    helper: a seat that lends a die.
    bonus: whether the roller adds their bonus die.
    Real dice: roller_faces.
    """

    TIER = Tier.MINOR


class ImportantChallenge(Challenge):
    """A challenge that counts towards the story's goal.

    who: the seat that faces it.
    stat: power or clever.
    dice: how many of that stat to spend; two if not given, or as many as are left.
    helper: a seat that lends a die.
    bonus: whether the roller adds their bonus die.
    Real dice: roller_faces.
    """

    TIER = Tier.IMPORTANT


class LethalChallenge(Challenge):
    """A challenge that can kill. The story's last is for someone in the spotlight.

    who: the seat that faces it.
    stat: power or clever.
    dice: how many of that stat to spend; two if not given, or as many as are left.
    helper: a seat that lends a die.
    bonus: whether the roller adds their bonus die.
    Real dice: roller_faces.
    """

    TIER = Tier.LETHAL
