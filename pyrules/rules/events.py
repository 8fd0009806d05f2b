"""What happened, as values. Each game adds its own."""

from dataclasses import dataclass
from typing import ClassVar

from pyrules.rules.rulings import Ruling
from pyrules.rules.state import Actor


@dataclass(frozen=True)
class Event:
    """The journal keeps these, so a class's name and fields are part of the save format."""

    # A turning point, such as a death. A table sets it apart, and never tells it in passing.
    GRAVE: ClassVar[bool] = False


@dataclass(frozen=True)
class Evidence(Event):
    """Dice, or a ruling. An entry has its own place for these, so its events leave them out."""


@dataclass(frozen=True)
class Ruled(Evidence):
    """One of our rulings decided this."""

    ruling: Ruling


@dataclass(frozen=True)
class Narrates(Event):
    """Who tells which part of the story. `about` is the text of one of the game's `Telling`s."""

    actor: Actor
    about: str
    other: Actor | None = None


@dataclass(frozen=True)
class Corrected(Event):
    what: str
    before: str
    after: str


@dataclass(frozen=True)
class Cancelled(Event):
    """Something that was under way, and that a correction has ended."""

    what: str
