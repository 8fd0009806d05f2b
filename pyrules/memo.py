"""A cache for functions of frozen values that cannot be hashed, such as a game's state."""

from collections import deque
from collections.abc import Callable
from functools import wraps
from typing import ParamSpec, TypeVar

from pyrules.rules.state import GameState

P = ParamSpec("P")
T = TypeVar("T")

# One for what the table sees, and one for the GM.
_CALLS_KEPT = 2


def memoised(work: Callable[P, T]) -> Callable[P, T]:
    """A recent call's arguments get that call's result, so nobody may change either."""
    calls: deque[tuple[object, T]] = deque(maxlen=_CALLS_KEPT)

    @wraps(work)
    def recalling(*arguments: P.args, **named: P.kwargs) -> T:
        # A state must be the very same one: equal states may differ in their parts' ids.
        states = [id(one) for one in (*arguments, *named.values()) if isinstance(one, GameState)]
        given = states, arguments, named
        for earlier, result in tuple(calls):
            if earlier == given:
                return result
        result = work(*arguments, **named)
        calls.appendleft((given, result))
        return result

    return recalling
