"""Scenes: saying no, starting afresh, and signalling in the monsters' silence."""

from dataclasses import dataclass, replace
from enum import StrEnum

from pyrules.quiet_night.rules.attempts import Attempt, Attempting
from pyrules.quiet_night.rules.book import COMMUNICATION, Rule
from pyrules.quiet_night.rules.events import SaidNo, SceneBegan, Signalled
from pyrules.quiet_night.rules.family import Stat
from pyrules.quiet_night.rules.moves import NOT_IN_THE_STORY, HerosMove, Move, why_out
from pyrules.quiet_night.rules.state import Moment, Signal, State
from pyrules.rules.decisions import Closed, Resolved
from pyrules.rules.events import Ruled
from pyrules.rules.pools import Roller

_ONE_SIGNAL = Closed("One signal each, for each challenge.", Rule.COMMUNICATION)


class Monsters(StrEnum):
    FAR = "far"
    NEAR = "near"


class SayNo(HerosMove):
    """Refuse a detail, and sit out the scene. A roll that has failed stays failed.

    who: the seat that says no.
    """

    WHEN = (Moment.CHALLENGE, Moment.FAILING)

    @classmethod
    def why_closed(cls, state: State) -> Closed | None:
        return None if state.in_scene else Closed("Everyone is out.", Rule.SAYING_NO, firm=True)

    def resolve(self, state: State, _dice: Roller) -> Resolved[State]:
        member = replace(state.audience[self.who], out=True)
        return state.with_member(self.who, member), [SaidNo(self.who, member.hero)]


@dataclass(frozen=True)
class NewScene(Move):
    """The Bard starts a scene, which brings back everyone who said no.

    monsters: far or near.
    """

    WHEN = (Moment.CHALLENGE,)

    monsters: Monsters = Monsters.FAR

    def resolve(self, state: State, _dice: Roller) -> Resolved[State]:
        near = self.monsters is Monsters.NEAR
        back = tuple(seat for seat in state.present if state.audience[seat].out)
        audience = tuple(replace(member, out=False) for member in state.audience)
        return replace(state, audience=audience, near_monsters=near), [SceneBegan(near, back)]


def why_not_signal_to(state: State, asked: int, asker: int) -> Closed | None:
    if asked == asker:
        return Closed("A signal is for someone else.", Rule.COMMUNICATION, firm=True)
    return why_out(state, asked) if asked in state.playing else NOT_IN_THE_STORY


@dataclass(frozen=True)
class Communicate(Attempting):
    """Near monsters, roll clever to be understood. Nobody can help.

    who: the seat that signals.
    asked: the seat that they signal to.
    dice: how many clever dice to spend; two if not given, or as many as are left.
    bonus: whether they add their bonus die.
    Real dice: roller_faces.
    """

    WHEN = (Moment.CHALLENGE, Moment.FAILING)

    asked: int
    dice: int | None = None
    bonus: bool = False

    @classmethod
    def is_due(cls, state: State) -> bool:
        return state.near_monsters and super().is_due(state)

    @classmethod
    def why_closed(cls, state: State) -> Closed | None:
        if len(state.in_scene) < 2:
            return Closed("There is nobody to signal to.", Rule.COMMUNICATION, firm=True)
        return None if cls.anyone_can(state) else _ONE_SIGNAL

    @classmethod
    def why_not(cls, state: State, seat: int) -> Closed | None:
        has_signalled = any(signal.asker == seat for signal in state.signals)
        return why_out(state, seat) or (_ONE_SIGNAL if has_signalled else None)

    def objections_to_the_rest(self, state: State) -> list[Closed | None]:
        closed = why_not_signal_to(state, self.asked, self.who)
        return [closed, *super().objections_to_the_rest(state)]

    def attempt(self, _state: State) -> Attempt:
        return Attempt(self.who, Stat.CLEVER, self.dice, bonus=self.bonus)

    def resolve(self, state: State, dice: Roller) -> Resolved[State]:
        state, understood, events = self.attempt(state).roll(state, dice)
        others = (signal for signal in state.signals if signal.asker != self.who)
        state = replace(state, signals=(*others, Signal(self.who, self.asked, understood)))
        signalled = Signalled(self.asked, state.audience[self.asked].hero, self.who, understood)
        return state, [*events, signalled, Ruled(COMMUNICATION)]
