"""Dice: the app's own, and reading the real ones that people type in."""

import random
import re
from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass, replace

from pyrules.errors import BadInput, quoted
from pyrules.limits import MAX_DICE, MAX_TEXT

_SEPARATORS = re.compile(r"[\s,;+]+")
_LARGEST_ONE_DIGIT_DIE = 9
_D10 = 10


@dataclass(frozen=True)
class Roll:
    """One pool's result. `told` is a total or a count of successes given in place of faces."""

    dice: int
    faces: tuple[int, ...] = ()
    sides: int = 6
    told: int | None = None
    real: bool = False

    @classmethod
    def of(cls, *faces: int, sides: int = 6) -> "Roll":
        return cls(len(faces), faces, sides)

    @property
    def total(self) -> int:
        return sum(self.faces) if self.told is None else self.told

    def highest_first(self) -> "Roll":
        return replace(self, faces=tuple(sorted(self.faces, reverse=True)))

    def successes(self, at_least: int) -> int:
        return sum(face >= at_least for face in self.faces) if self.told is None else self.told


class Dice:
    """The app's dice: system entropy, unless seeded. Any `loaded` faces come up first."""

    def __init__(self, seed: int | None = None, *, loaded: Iterable[int] = ()) -> None:
        self._random = random.SystemRandom() if seed is None else random.Random(seed)
        self._loaded = deque(loaded)

    def roll(self, count: int, sides: int = 6) -> tuple[int, ...]:
        return tuple(self._face(sides) for _ in range(count))

    def _face(self, sides: int) -> int:
        if self._loaded and 1 <= (face := self._loaded.popleft()) <= sides:
            return face
        return self._random.randrange(sides) + 1


def read_faces(text: str, sides: int = 6) -> tuple[int, ...]:
    """Read faces as people type them: `6,5,3`, `6 5 3`, `6+5+3`, `653`, or `0` for a d10's 10."""
    too_many = BadInput(f"A pool holds at most {MAX_DICE:,} dice.")
    if len(text) > MAX_TEXT:
        raise too_many
    words = [word for word in _SEPARATORS.split(text) if word]
    if sides <= _LARGEST_ONE_DIGIT_DIE:
        words = [face for word in words for face in (word if word.isdecimal() else [word])]
    if len(words) > MAX_DICE:
        raise too_many
    if not words:
        raise BadInput(f"Enter the faces, each from 1 to {sides}.")
    return tuple(_read_face(word, sides) for word in words)


def _read_face(word: str, sides: int) -> int:
    if word.isdecimal() and len(word) <= len(str(sides)):
        face = int(word)
        if face == 0 and sides == _D10:
            return _D10
        if 1 <= face <= sides:
            return face
    raise BadInput(
        f"A d{sides} cannot show {quoted(word)}. "
        f"Enter faces from 1 to {sides}, with spaces or commas between."
    )
