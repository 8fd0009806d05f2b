"""After a failed roll: a rescue, a triggered problem or a sacrifice, in any order, or the worst."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from pyrules.quiet_night.rules.attempts import Attempt, Attempting, why_not_cooperate
from pyrules.quiet_night.rules.book import CUP_FOR_A_PROBLEM, ENDGAME_TIMING, Rule
from pyrules.quiet_night.rules.challenges import end_challenge
from pyrules.quiet_night.rules.endgame import target
from pyrules.quiet_night.rules.events import (
    CupGained,
    Died,
    FamilyGone,
    GaveUp,
    Hurt,
    MidgameNears,
    Remembers,
    Telling,
)
from pyrules.quiet_night.rules.failing import Plight
from pyrules.quiet_night.rules.family import Hand, Stat
from pyrules.quiet_night.rules.moves import BARD, Move, why_out
from pyrules.quiet_night.rules.state import Moment, State
from pyrules.rules.decisions import Closed, Resolved
from pyrules.rules.events import Event, Narrates, Ruled
from pyrules.rules.pools import Roller
from pyrules.rules.state import with_item


def plight(state: State) -> Plight:
    potential = state.audience[state.failing.seat].character.potential
    return Plight(state.failing.tier, len(potential), state.rulings)


class RollersMove(Move):
    """Offered to whoever failed the roll."""

    WHEN = (Moment.FAILING,)

    @classmethod
    def actor(cls, state: State) -> int:
        return state.failing.seat


@dataclass(frozen=True)
class Rescue(RollersMove, Attempting):
    """If the roller agrees, they or another try the other stat.

    who: the seat that tries.
    dice: how many of that stat to spend; two if not given, or as many as are left.
    helper: a seat that lends a die.
    bonus: whether the rescuer adds their bonus die.
    Real dice: roller_faces.
    """

    dice: int | None = None
    helper: int | None = None
    bonus: bool = False

    @classmethod
    def why_closed(cls, state: State) -> Closed | None:
        if state.failing.rescue_tried:
            return Closed("One rescue for each challenge.", Rule.RESCUE)
        return None if cls.anyone_can(state) else Closed("Nobody can try.", Rule.RESCUE, firm=True)

    @classmethod
    def why_not(cls, state: State, seat: int) -> Closed | None:
        return why_not_cooperate(state, seat, state.failing.seat) or why_out(state, seat)

    def attempt(self, state: State) -> Attempt:
        return Attempt(self.who, state.failing.stat.other, self.dice, self.helper, self.bonus)

    def resolve(self, state: State, dice: Roller) -> Resolved[State]:
        trouble = state.failing
        state, won, events = self.attempt(state).roll(state, dice)
        if not won:
            return replace(state, trouble=replace(trouble, rescue_tried=True)), events
        events.append(Narrates(self.who, Telling.RESCUE))
        return end_challenge(state, trouble.tier, *events, won=True)


@dataclass(frozen=True)
class Trigger(RollersMove):
    """One of the roller's problems comes true, and that wins the challenge.

    problem: its place among the character's, from 0; their first untriggered one if not given.
    """

    problem: int | None = None

    @classmethod
    def why_closed(cls, state: State) -> Closed | None:
        return plight(state).why_not_trigger

    def objections(self, state: State) -> Iterator[Closed]:
        if self.problem not in {None, *state.audience[state.failing.seat].character.potential}:
            yield Closed("That is not one of their untriggered problems.", Rule.TRIGGER, firm=True)

    def resolve(self, state: State, _dice: Roller) -> Resolved[State]:
        seat, tier = state.failing.seat, state.failing.tier
        member = state.audience[seat]
        place = member.character.potential[0] if self.problem is None else self.problem
        problem = replace(member.character.problems[place], triggered=True)
        member = member.with_problems(with_item(member.character.problems, place, problem))
        state = replace(state.with_member(seat, member), cup=state.cup + CUP_FOR_A_PROBLEM)
        events = [Hurt(seat, member.hero, problem), CupGained(CUP_FOR_A_PROBLEM, state.cup)]
        return end_challenge(state, tier, *events, Narrates(seat, Telling.HURT), won=True)


@dataclass(frozen=True)
class Sacrifice(Attempting):
    """A character gives their life, rolling three dice and all that is left of one stat.

    who: the seat that volunteers.
    stat: power or clever.
    helper: a seat that lends a die.
    bonus: whether the volunteer adds their bonus die.
    Real dice: roller_faces.
    """

    WHEN = (Moment.FAILING,)

    stat: Stat = Stat.POWER
    helper: int | None = None
    bonus: bool = False

    @classmethod
    def why_closed(cls, state: State) -> Closed | None:
        if state.failing.sacrifice_tried:
            return Closed("One sacrifice for each challenge.", Rule.SACRIFICE)
        if not cls.anyone_can(state):
            return Closed("Nobody is able.", Rule.SACRIFICE, firm=True)
        return None

    @classmethod
    def why_not(cls, state: State, seat: int) -> Closed | None:
        if seat == state.failing.seat and (closed := plight(state).why_not_volunteer):
            return closed
        return why_out(state, seat)

    def attempt(self, _state: State) -> Attempt:
        return Attempt(self.who, self.stat, helper=self.helper, bonus=self.bonus, sacrifice=True)

    def resolve(self, state: State, dice: Roller) -> Resolved[State]:
        trouble = state.failing
        state, won, rolled = self.attempt(state).roll(state, dice)
        state, died = _expire(state, self.who, sacrifice=True)
        if won or self.who == trouble.seat:
            return end_challenge(state, trouble.tier, *rolled, *died, won=won)
        return replace(state, trouble=replace(trouble, sacrifice_tried=True)), [*rolled, *died]


class AcceptFailure(RollersMove):
    """The challenge is lost. If it is lethal, the roller dies."""

    @classmethod
    def why_closed(cls, state: State) -> Closed | None:
        return plight(state).why_not_accept

    def resolve(self, state: State, _dice: Roller) -> Resolved[State]:
        trouble, stuck = state.failing, plight(state)
        if stuck.doomed:
            state, events = _expire(state, trouble.seat, sacrifice=False)
        else:
            events = [GaveUp(trouble.tier), Narrates(BARD, Telling.COST), Ruled(stuck.loss_ruling)]
        return end_challenge(state, trouble.tier, *events, won=False)


def _expire(before: State, seat: int, *, sacrifice: bool) -> Resolved[State]:
    member = before.audience[seat]
    hero, dead = member.hero, replace(member.character, expired=True, problems=())
    member = replace(member.with_character(member.slot, dead), playing=None, hand=Hand())
    spotlit = tuple(other for other in before.spotlit if other != seat)
    state = replace(before.with_member(seat, member), spotlit=spotlit)
    events: list[Event] = [Died(seat, hero, sacrifice), Remembers(seat, Telling.DEATH, hero=hero)]
    if not member.living:
        events += [FamilyGone(seat, target(state)), Ruled(ENDGAME_TIMING)]
    elif state.midgame_is_due and not before.midgame_is_due:
        events.append(MidgameNears())
    return state, events
