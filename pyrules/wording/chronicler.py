"""What a game must say for its events to read as a story."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import Generic, NamedTuple

from pyrules.rules.state import S
from pyrules.wording.report import Entry
from pyrules.words import Wording


class Heading(NamedTuple):
    """Begins a chapter."""

    text: str


class Phrases:
    """Takes each way of saying a thing in turn, so that a long game does not drone."""

    def __init__(self) -> None:
        self._used = Counter[str]()

    def __call__(self, *ways: str, **words: str) -> str:
        way = ways[self._used[ways[0]] % len(ways)]
        self._used[ways[0]] += 1
        return way.format(**words)


class Chronicler(NamedTuple, Generic[S]):
    """`tell` is given the game as it now stands, for its names, and says nothing of numbers."""

    opening: Callable[[S], str]
    cast: Callable[[S], Iterable[str]]
    tell: Callable[[Entry, S, Phrases], Iterable[Heading | Wording]]
