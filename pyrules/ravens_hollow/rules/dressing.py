"""Writing down what a child wears and holds, which a raven or the Bully may take."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from pyrules.ravens_hollow.rules.events import Dressed
from pyrules.ravens_hollow.rules.state import State
from pyrules.rules.by_hand import AtAnyTime
from pyrules.rules.decisions import Closed, Resolved
from pyrules.rules.pools import Roller


@dataclass(frozen=True)
class DressAChild(AtAnyTime[State]):
    """Write down what a child has about them. Whatever is left out stays as it was.

    child: their seat.
    wearing, holding: any words.
    """

    WRITING = True

    child: int
    wearing: str | None = None
    holding: str | None = None

    def objections(self, state: State) -> Iterator[Closed]:
        if self.child >= len(state.children):
            yield Closed("Nobody has that seat.", firm=True)

    def resolve(self, state: State, _dice: Roller) -> Resolved[State]:
        was = state.children[self.child]
        wearing = was.wearing if self.wearing is None else self.wearing
        holding = was.holding if self.holding is None else self.holding
        state = state.with_child(self.child, replace(was, wearing=wearing, holding=holding))
        return state, [Dressed(self.child, wearing, holding)]
