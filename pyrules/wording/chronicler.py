"""What a game must say for its events to read as a story."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import Generic, NamedTuple

from pyrules.rules.state import S
from pyrules.wording.report import Entry
from pyrules.words import Wording

_ORDINALS = (
    "first",
    "second",
    "third",
    "fourth",
    "fifth",
    "sixth",
    "seventh",
    "eighth",
    "ninth",
    "tenth",
)


class Heading(NamedTuple):
    """Begins a chapter."""

    text: str


class Phrases:
    """Takes each way of saying a thing in turn, so that a long game does not drone."""

    def __init__(self) -> None:
        self._used = Counter[str]()

    def is_new(self, thing: str) -> bool:
        """Only the first time that it is asked about."""
        self._used[thing] += 1
        return self._used[thing] == 1

    def __call__(self, *ways: str, **words: str) -> str:
        way = ways[self._used[ways[0]] % len(ways)]
        self._used[ways[0]] += 1
        return way.format(**words)


class Chronicler(NamedTuple, Generic[S]):
    """`tell` is given the game as it now stands, for its names, and says nothing of numbers.

    With a `round_heading`, each time round the table is a chapter. `closing` opens the last one, in
    place of the game's outcome.
    """

    opening: Callable[[S], str]
    cast: Callable[[S], Iterable[str]]
    tell: Callable[[Entry, S, Phrases], Iterable[Heading | Wording]]
    round_heading: str = ""
    closing: str = ""


def ordinal(number: int) -> str:
    return _ORDINALS[number - 1] if 0 < number <= len(_ORDINALS) else "next"
