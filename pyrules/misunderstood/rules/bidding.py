"""Players who are level on every stat bid to go first."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction

from pyrules.misunderstood.rules.book import FIRST_PLAYER_BID, LEAST_WAGER, USUAL_WAGER, Rule
from pyrules.misunderstood.rules.characters import could_start
from pyrules.misunderstood.rules.events import BidsShown, BidWon
from pyrules.misunderstood.rules.state import Phase, State
from pyrules.rules.decisions import Closed, Decision, Resolved
from pyrules.rules.events import Event, Ruled
from pyrules.rules.pools import Need, Pool, Roller
from pyrules.rules.state import Role
from pyrules.rules.totals import roll_off


def bid_limits(state: State) -> tuple[int, int]:
    return LEAST_WAGER, state.world


@dataclass(frozen=True)
class Bid(Decision[State]):
    """Each of the level players says how many World dice they dare face. The boldest starts.

    bids: one for each of them, in the order they sit. As fields, bid_N, counting seats from 1.
    Real dice: if the top bids are level, seatN_faces for each who made one.
    """

    bids: tuple[int, ...] = ()

    @classmethod
    def is_due(cls, state: State) -> bool:
        return state.phase is Phase.BIDDING

    @classmethod
    def actor(cls, state: State) -> Role:  # noqa: ARG003
        return Role.TABLE

    def objections(self, state: State) -> Iterator[Closed]:
        bidders, (least, most) = len(could_start(state)), bid_limits(state)
        if self.bids and len(self.bids) != bidders:
            reason = f"Give one bid for each of the {bidders} who are level."
            yield Closed(reason, Rule.FIRST_PLAYER, firm=True)
        if not all(least <= bid <= most for bid in self.bids):
            yield Closed(f"A bid is from {least} to {most:,} dice.", Rule.FIRST_PLAYER, firm=True)

    def by_seat(self, state: State) -> tuple[tuple[int, int], ...]:
        return tuple(zip(could_start(state), self.bids, strict=False))

    def top_bid(self, state: State) -> int:
        return max(self.bids, default=min(USUAL_WAGER, state.world))

    def boldest(self, state: State) -> dict[str, int]:
        """Their seats, by the name of the pool that each would roll."""
        seats, top = could_start(state), self.top_bid(state)
        bids = zip(seats, self.bids or [top] * len(seats), strict=True)
        return {f"seat{seat + 1}": seat for seat, bid in bids if bid == top}

    def odds(self, state: State) -> dict[str, Fraction]:
        boldest = self.boldest(state)
        return dict.fromkeys(boldest, Fraction(1, len(boldest))) if len(boldest) > 1 else {}

    def resolve(self, state: State, dice: Roller) -> Resolved[State]:
        boldest, bid, names = self.boldest(state), self.top_bid(state), state.names
        first, *rivals = boldest.values()
        events: list[Event] = []
        if rivals:
            pools = [
                Pool(key, names[seat], 1, Need.TOTAL, owner=seat) for key, seat in boldest.items()
            ]
            rolled = roll_off(dice, pools)
            first, events = boldest[str(rolled.winner)], [rolled]
        bids = self.by_seat(state)
        state = replace(state, turn=first, phase=Phase.SCENE, bid=bid, bookmark=None).led_by(first)
        return state, [*events, BidWon(first, bid), BidsShown(bids), Ruled(FIRST_PLAYER_BID)]
