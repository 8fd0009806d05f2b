"""Most taps leave most of a table as it was, so the latest of each costly part is kept."""

from collections.abc import Callable
from typing import Any, TypeVar

T = TypeVar("T")

_latest: dict[object, tuple[object, Any]] = {}


def unless_unchanged(part: object, made_from: object, make: Callable[[], T]) -> T:
    """`made_from` must hold all that `make` reads, and nobody may change what this gives."""
    if part not in _latest or _latest[part][0] != made_from:
        _latest[part] = made_from, make()
    made: T = _latest[part][1]
    return made
