"""Rolling the cup."""

from dataclasses import replace
from fractions import Fraction

from pyrules.limits import MAX_DICE
from pyrules.quiet_night.rules.book import SUCCESS_FACE, SUCCESSES
from pyrules.quiet_night.rules.budget import counted_players
from pyrules.quiet_night.rules.events import Counted, CupRolled, Telling
from pyrules.quiet_night.rules.moves import BARD, Move
from pyrules.quiet_night.rules.state import Moment, Phase, State
from pyrules.quiet_night.rules.successes import chance_of_successes
from pyrules.rules.decisions import Resolved
from pyrules.rules.events import Event, Narrates
from pyrules.rules.pools import Need, Pool, Roller
from pyrules.rules.rulings import Rulings

CUP = "cup"


def successes_needed(audience: int, stories: int, rulings: Rulings) -> int:
    return counted_players(audience, rulings) + stories


def target(state: State) -> int:
    return successes_needed(len(state.present), state.story, state.rulings)


def cup_odds(cup: int, needed: int) -> dict[str, Fraction]:
    return {"success": chance_of_successes(cup, needed)} if cup <= MAX_DICE else {}


def roll_the_cup(dice: Roller, cup: int, needed: int) -> tuple[bool, list[Event]]:
    """Whether humanity survives, and what happened."""
    pool = Pool(CUP, "The cup", cup, Need.SUCCESSES, counting=SUCCESSES)
    (roll,) = dice.roll(pool)
    successes = roll.successes(SUCCESS_FACE)
    won = successes >= needed
    rolled = Counted(pool.label, roll, won), CupRolled(cup, successes, needed, won)
    return won, [*rolled, last_tale(won=won)]


def last_tale(*, won: bool) -> Narrates:
    return Narrates(BARD, Telling.GATE_SHUT if won else Telling.OVERRUN)


class RollTheCup(Move):
    """The endgame: the whole cup, against the players plus the stories told.

    Real dice: cup_faces. Or handfuls=True, with handful_size and each handful's successes_N.
    """

    WHEN = (Moment.ENDGAME,)

    def odds(self, state: State) -> dict[str, Fraction]:
        return cup_odds(state.cup, target(state))

    def resolve(self, state: State, dice: Roller) -> Resolved[State]:
        won, events = roll_the_cup(dice, state.cup, target(state))
        return replace(state, phase=Phase.SAVED if won else Phase.OVERRUN), events
