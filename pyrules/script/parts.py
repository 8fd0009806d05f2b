"""What a form is made of once it has been asked: typed data, ready to draw or to check."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, NamedTuple

from pyrules.rules.pools import Pool
from pyrules.rules.rulings import Ruling
from pyrules.rules.state import Actor
from pyrules.script.fields import Choice, Number, Text, Toggle
from pyrules.wording.scene_parts import ScenePart
from pyrules.words import Wording

Field = Number | Toggle | Text | Choice[Any]


class Section(NamedTuple):
    """A titled run of parts. A `hidden` section is read, but does not apply and is not drawn."""

    title: str = ""
    folded: bool = False
    hidden: bool = False


class BeatStart(NamedTuple):
    """Begins one person's share of a move, which runs to the next such start. It may be only a cue.

    A beat is `called` something where the button that leads to it could not otherwise name it. If
    it asks for invention, it takes words for a `part` of the scene, and names its decks of `ideas`,
    with spaces between. What is answered in a `sealed` beat is shown to nobody. A beat that asks
    for `volunteers` is a choice of seat, and each of those players may pick their own with these
    words, such as "I help". The box for its line begins with the `lead`, such as "Agatha is".
    A beat's own `button` says the same whatever comes next, which may depend on sealed answers.
    One that is asked of the table may be `among` a few: other guests can then only volunteer.
    """

    actor: Actor
    cue: str = ""
    called: str = ""
    part: ScenePart | None = None
    ideas: str = ""
    sealed: bool = False
    volunteers: str = ""
    lead: str = ""
    button: str = ""
    among: tuple[Actor, ...] = ()


class Asked(NamedTuple):
    """A field, with what is in it now. A `subject` picks who or what the later fields are about.

    A text may have a deck of `ideas` to fill it from. A `small` field has no card of its own: it
    shares its beat's, with the usual answer chosen and in view.
    """

    field: Field
    typed: str
    default: str
    hint: str = ""
    subject: bool = False
    ideas: str = ""
    small: bool = False


class AskedPool(NamedTuple):
    """A pool, with what has been entered for it if its dice are `real`."""

    pool: Pool
    real: bool
    faces: str
    told: str
    again: bool

    @property
    def boxes(self) -> set[str]:
        """The fields that take what real dice show."""
        return {f"{self.pool.name}-faces", f"{self.pool.name}-{self.pool.need}"}


@dataclass(frozen=True)
class WhoRolls:
    """The half of a pool that asks whether the app rolls it."""

    asked: AskedPool


@dataclass(frozen=True)
class RealDice:
    """The half of a pool that takes what real dice show."""

    asked: AskedPool


class PoolSize(NamedTuple):
    least: int
    now: int


class Remark(NamedTuple):
    """A remark that is `pinned` stays in sight while a long form scrolls.

    A `warning` is shown with the form's button, unless it only makes sense `in_place`.
    """

    text: Wording
    warning: bool = False
    pinned: bool = False
    in_place: bool = False


@dataclass(frozen=True)
class Odds:
    """Each outcome's label, and a way to count them that is only called when they are shown."""

    labels: Mapping[str, Wording]
    chances: Callable[[], Mapping[str, Fraction]] = field(compare=False, repr=False)


Part = BeatStart | Asked | AskedPool | WhoRolls | RealDice | Remark | Odds | Ruling
Placed = tuple[Section, Part]


def fields_of(part: Part) -> set[str]:
    """The names that a part takes answers under."""
    match part:
        case Asked():
            return {part.field.name}
        case AskedPool():
            return {f"{part.pool.name}-dice", *part.boxes}
        case WhoRolls(asked):
            return {f"{asked.pool.name}-dice"}
        case RealDice(asked):
            return asked.boxes
    return set()
