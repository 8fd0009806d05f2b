"""What a game must provide to run on the step machine."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, Self, TypeVar

from pyrules.errors import UnreadableSave
from pyrules.fields import Choice, Closed, Option
from pyrules.form import Form
from pyrules.parts import Asked
from pyrules.report import Report
from pyrules.rulings import Ruling, Rulings
from pyrules.words import Wording


@dataclass(frozen=True, kw_only=True)
class GameState:
    rulings: Rulings = field(default_factory=Rulings)


S = TypeVar("S", bound=GameState)


class Move(ABC, Generic[S]):
    """One player step. `ask` is its only legality check; `apply` is pure and never refuses."""

    @classmethod
    def slug(cls) -> str:
        return re.sub(r"(?<=.)(?=[A-Z])", "-", cls.__name__).lower()

    @classmethod
    def ask(cls, state: S, form: Form) -> Self:  # noqa: ARG003 - a move may have no questions
        return cls()

    @abstractmethod
    def apply(self, state: S, report: Report) -> S: ...


class Offer(NamedTuple):
    """A move on the table. One with a `group` waits in a side panel; it does not advance play."""

    move: type[Move[Any]]
    label: str
    rule: str = ""
    closed: Closed | None = None
    hint: str = ""
    button: str = ""
    group: str = ""
    secret: bool = False


class Prompt(NamedTuple):
    """Who acts, what the game is waiting for, and the rulings that shaped the offers."""

    who: str
    waiting: str
    offers: tuple[Offer, ...] = ()
    rule: str = ""
    rulings: tuple[Ruling, ...] = ()
    hints: tuple[str, ...] = ()


class Outcome(NamedTuple):
    ending: str
    reason: str


@dataclass(frozen=True)
class Correction(Move[S]):
    """Put any number or tracked fact right. A game's subclass says which there are."""

    corrected: S
    changes: tuple[str, ...]

    @classmethod
    @abstractmethod
    def facts(cls, state: S, form: Form) -> S:
        """Ask for each fact, with its present value as the default, and re-derive the phase."""

    @classmethod
    def ask(cls, state: S, form: Form) -> Self:
        corrected = cls.facts(state, form)
        return cls(corrected, () if form.errors else tuple(_changes(form)))

    def apply(self, state: S, report: Report) -> S:  # noqa: ARG002
        for change in self.changes or ("Nothing was changed.",):
            report.say(change)
        return self.corrected


def _changes(form: Form) -> Iterable[str]:
    for section, part in form.parts:
        if isinstance(part, Asked) and not part.subject:
            asked = part.field
            before, after = part.default, part.typed.strip()
            if isinstance(asked, Choice):
                before, after = asked.read(before).label, asked.read(after).label
            if before != after:
                what = f"{section.title}, {asked.label}" if section.title else asked.label
                yield f"{what}: {before or 'blank'} corrected to {after or 'blank'}."


@dataclass(frozen=True, eq=False)
class Game(Generic[S]):
    """A game's pure functions. `recap` and `prompt` must keep its secrets."""

    slug: str
    title: str
    state: type[S]
    set_up: Callable[[Form], S]
    prompt: Callable[[S], Prompt]
    outcome: Callable[[S], Outcome | None]
    recap: Callable[[S], Iterable[Wording]]
    check: Callable[[S], None]
    correction: type[Correction[S]]
    rulings: tuple[Ruling, ...]


def require(holds: bool, problem: str) -> None:  # noqa: FBT001
    """For a game's `check`, which keeps a hand-edited save from breaking the engine."""
    if not holds:
        raise UnreadableSave(f"This save is damaged: {problem}.")


def seat_options(names: Sequence[str], seats: Iterable[int] | None = None) -> list[Option[int]]:
    return [Option(seat, names[seat]) for seat in (range(len(names)) if seats is None else seats)]


def ask_whose_numbers(form: Form, names: Sequence[str], hint: str = "") -> int | None:
    """The first question of a correction: a seat, or None for the table."""
    options: list[Option[int | None]] = [Option(None, "The table"), *seat_options(names)]
    return form.choice("sheet", "Whose numbers?", options, hint=hint, subject=True)


def ask_who_won(form: Form, winners: Mapping[str, str]) -> str | None:
    """For real dice that are already read. `winners` gives each answer's label."""
    options: list[Option[str | None]] = [Option(None, "Use the dice below")]
    options += [Option(answer, label) for answer, label in winners.items()]
    with form.section("Rolled already? Just say who won", folded=True):
        return form.choice("won", "Result", options)


def seats_after(seat: int, count: int) -> list[int]:
    """Every other seat, in play order from this one."""
    return [(seat + step) % count for step in range(1, count)]


T = TypeVar("T")


def with_item(items: tuple[T, ...], place: int, item: T) -> tuple[T, ...]:
    return (*items[:place], item, *items[place + 1 :])
