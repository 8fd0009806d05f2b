"""What a move or an aid has to say: the same words on screen, aloud and in the journal."""

from collections.abc import Iterable
from dataclasses import dataclass

from pyrules.dice import Roll
from pyrules.rulings import Ruling
from pyrules.words import Veiled, Wording


@dataclass(frozen=True)
class Line:
    text: str
    narration: bool = False
    veiled: str | None = None

    @property
    def wording(self) -> Wording:
        return self.text if self.veiled is None else Veiled(self.text, self.veiled)


@dataclass(frozen=True)
class Shown:
    """A roll as it is drawn. `marked` holds the places of the faces that decided it."""

    label: str
    roll: Roll
    summary: str
    marked: tuple[int, ...] = ()
    won: bool = False


@dataclass(frozen=True)
class Cited:
    id: str
    title: str
    house: bool = False


@dataclass(frozen=True)
class Entry:
    """One finished report. A `secret` one is for the GM alone."""

    title: str
    lines: tuple[Line, ...] = ()
    rolls: tuple[Shown, ...] = ()
    rulings: tuple[Cited, ...] = ()
    secret: bool = False


class Report:
    """Collects an entry. The first line said is its headline."""

    def __init__(self) -> None:
        self._lines: list[Line] = []
        self._rolls: list[Shown] = []
        self._rulings: dict[str, Cited] = {}

    def say(self, words: Wording) -> None:
        self._add(words, narration=False)

    def narrate(self, words: Wording) -> None:
        """Say who narrates what: a prompt for the story, never the story."""
        self._add(words, narration=True)

    def show(
        self, label: str, roll: Roll, summary: str, *, marked: Iterable[int] = (), won: bool = False
    ) -> None:
        self._rolls.append(Shown(label, roll, summary, tuple(marked), won))

    def show_total(self, label: str, roll: Roll, *, won: bool = False) -> None:
        """Every die of a winning sum decided it."""
        marked = range(len(roll.faces)) if won else ()
        self.show(label, roll, f"total {roll.total:,}", marked=marked, won=won)

    def cite(self, ruling: Ruling) -> None:
        """Note that one of our rulings decided this."""
        self._rulings[ruling.id] = Cited(ruling.id, ruling.title, ruling.house)

    def entry(self, title: str, *, secret: bool = False) -> Entry:
        rulings = tuple(self._rulings.values())
        return Entry(title, tuple(self._lines), tuple(self._rolls), rulings, secret)

    def _add(self, words: Wording, *, narration: bool) -> None:
        if isinstance(words, Veiled):
            self._lines.append(Line(words.plain, narration, words.veiled))
        else:
            self._lines.append(Line(words, narration))
