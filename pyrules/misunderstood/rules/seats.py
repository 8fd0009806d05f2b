"""Our house rule for coming and going: an absent friend is still a friend."""

from dataclasses import replace

from pyrules.misunderstood.rules.book import FEWEST_PLAYERS, STARTING_FRIENDSHIP, WORLD_PER_PLAYER
from pyrules.misunderstood.rules.characters import (
    find_the_first_player,
    ready_made,
    starting_friendship,
)
from pyrules.misunderstood.rules.endings import ending
from pyrules.misunderstood.rules.events import Welcomed, WorldStands
from pyrules.misunderstood.rules.state import Phase, Player, State
from pyrules.misunderstood.rules.turns import give_the_turn, with_phase
from pyrules.rules.decisions import Resolved
from pyrules.rules.events import Event
from pyrules.rules.seats import Change, ChangeSeats, SeatChanged


def _brings(state: State) -> int:
    """The dice that a latecomer adds to the World."""
    return 0 if state.short else WORLD_PER_PLAYER


class ComeOrGo(ChangeSeats[State]):
    FEWEST = FEWEST_PLAYERS

    @classmethod
    def is_between_moves(cls, state: State) -> bool:
        return state.venting is None

    @classmethod
    def too_few(cls, state: State) -> bool:
        return state.waits_for_players and not state.over

    @classmethod
    def with_newcomer(cls, state: State, name: str) -> State:
        seat = len(state.players)
        friends = (
            replace(player, friendship=(*player.friendship, STARTING_FRIENDSHIP))
            for player in state.players
        )
        newcomer = Player(name, ready_made(seat), starting_friendship(seat, seat + 1))
        return replace(state, players=(*friends, newcomer), world=state.world + _brings(state))

    @classmethod
    def carry_on(cls, state: State, changed: SeatChanged) -> Resolved[State]:
        if state.turn in state.away and state.others:
            state = give_the_turn(state, state.others[0])
        if state.phase is not Phase.BIDDING:
            state = with_phase(state)
        elif not state.waits_for_players:
            state = find_the_first_player(state)
        events: list[Event] = []
        if changed.change is Change.JOIN:
            welcomed = Welcomed(changed.seat, STARTING_FRIENDSHIP, _brings(state))
            events = [welcomed, WorldStands(state.world)]
        return state, [*events, *ending(state)]
