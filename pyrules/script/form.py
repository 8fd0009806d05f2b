"""One way to ask for a move or an aid's numbers.

A script asks its questions in order, and each call returns a usable value, so later questions may
depend on earlier answers. The same code draws the form, checks it, rolls it and serves the command
line. A bad answer is noted in `errors`, and its default stands in.
"""

from collections.abc import Callable, Iterable, Mapping
from contextlib import AbstractContextManager
from dataclasses import replace
from fractions import Fraction
from typing import TypeVar

from pyrules.errors import BadInput, RulesError, quoted
from pyrules.limits import MAX_NUMBER
from pyrules.rules.pools import TieStands
from pyrules.rules.rulings import Ruling
from pyrules.rules.state import Actor
from pyrules.script.draft import Answers, Draft
from pyrules.script.fields import Choice, Number, Option, Text, Toggle
from pyrules.script.layout import Layout
from pyrules.script.parts import Asked, AskedPool, BeatStart, Odds, Remark
from pyrules.script.reader import Invent, Reader, Unfinished
from pyrules.script.rolling import Cup, FormRoller
from pyrules.wording.scene_parts import ScenePart
from pyrules.words import Wording, listed

T = TypeVar("T")

_NO_DICE = Cup()


class Form:
    """It joins a `reader` of answers, a `layout` of what was asked, and a `roller`.

    A form that is `on_screen` shows its samples, so they count as given. It also shows the boxes
    for a reroll, so leaving those empty is a mistake. A form `of_facts` has the game's own numbers
    as its defaults, which stand even where nobody could type them.
    """

    def __init__(
        self,
        draft: Draft | Answers | None = None,
        cup: Cup = _NO_DICE,
        *,
        changed: str = "",
        on_screen: bool = False,
        of_facts: bool = False,
        invent: Invent | None = None,
    ) -> None:
        self.draft = draft if isinstance(draft, Draft) else Draft().with_answers(draft or {})
        self.on_screen, self.of_facts, self.submitted = on_screen, of_facts, cup.dice is not None
        self.reader, self.layout = Reader(self.draft, changed, invent), Layout()
        cup = cup if on_screen else cup._replace(rerolls_asked=0)
        self.roller = FormRoller(self.reader, self.layout, cup, self.draft.held)
        self.answers, self.errors = self.reader.answers, self.reader.errors

    # Running a script

    def run(self, ask: Callable[["Form"], T]) -> T | None:
        """Ask the questions. None if an answer was refused or the dice are still to come."""
        try:
            result = ask(self)
        except (Unfinished, TieStands):
            return None
        return None if self.errors else result

    def finish(self, ask: Callable[["Form"], T]) -> T:
        """As `run`, for callers with no screen: raises the first refusal, or an unknown field."""
        result = self.run(ask)
        self.raise_first_refusal()
        if result is not None:
            return result
        if pool := self.roller.awaited:
            field = f"{pool.name}-{pool.need}".replace("-", "_")
            raise BadInput(f"The dice tie. Give the reroll too, as in {field}=…")
        raise BadInput("The dice have not been rolled.")

    def raise_first_refusal(self) -> None:
        for name, error in self.errors.items():
            error.add_note(f"This is about the field {name.replace('-', '_')}.")
            raise error
        # A screen keeps what was typed in a field that no longer applies.
        for unknown in () if self.on_screen else self.unused:
            names = [
                part.field.name if isinstance(part, Asked) else f"{part.pool.name}-faces"
                for _, part in self.layout.parts
                if isinstance(part, Asked | AskedPool)
            ]
            known = f"The fields are {listed(names)}." if names else "This takes no fields."
            raise BadInput(f"There is no field {quoted(unknown)} here. {known}", field=unknown)

    @property
    def unused(self) -> list[str]:
        return [name for name in self.answers if name not in self.reader.used]

    def kept(self) -> Draft:
        """What to carry on with. App dice are held only for a tie's reroll, or a mending."""
        roller = self.roller
        texts = (one.field.name for one in self.layout.asked if isinstance(one.field, Text))
        words = tuple(dict.fromkeys([*self.draft.words, *texts]))
        draft = replace(self.draft, answers=dict(self.answers), words=words)
        if draft.mending:
            return replace(draft, held={**draft.held, **roller.held})
        is_waiting = roller.awaited is not None or (not self.submitted and roller.rerolls > 0)
        draft = draft.without(roller.spent_rerolls(self.answers))
        return replace(draft, held=roller.held if is_waiting else {})

    # What a script asks

    def beat(
        self,
        actor: Actor,
        cue: str = "",
        called: str = "",
        *,
        part: ScenePart | None = None,
        ideas: str = "",
        sealed: bool = False,
        volunteers: str = "",
        lead: str = "",
        button: str = "",
        among: tuple[Actor, ...] = (),
    ) -> None:
        """Turn to one person. A cue is one short question, to them by name. See `BeatStart`."""
        self.layout.add(
            BeatStart(actor, cue, called, part, ideas, sealed, volunteers, lead, button, among)
        )

    def number(
        self,
        name: str,
        label: str,
        default: int | None,
        *,
        low: int = 0,
        high: int = MAX_NUMBER,
        hint: str = "",
        small: bool = False,
    ) -> int:
        """With no `default`, it must be entered."""
        if default is None:
            field = Number(name, label, low, high)
            return self._ask(Asked(field, "", "", hint), field.read, low)
        if self.of_facts:
            low, high = min(low, default), max(high, default)
        field = Number(name, label, low, high)
        default = max(low, min(default, high))
        return self._ask(Asked(field, "", str(default), hint, small=small), field.read, default)

    def toggle(
        self, name: str, label: str, *, default: bool = False, hint: str = "", small: bool = False
    ) -> bool:
        field = Toggle(name, label)
        return self._ask(
            Asked(field, "", "yes" if default else "no", hint, small=small), field.read, default
        )

    def text(
        self,
        name: str,
        label: str,
        default: str = "",
        *,
        required: bool = False,
        long: bool = False,
        hint: str = "",
        ideas: str = "",
    ) -> str:
        field = Text(name, label, required, long)

        def read(text: str) -> str:
            # A name that the game built may be longer than anyone could type.
            return default if default and text == default else field.read(text)

        return self._ask(Asked(field, "", default, hint, ideas=ideas), read, default)

    def choice(
        self,
        name: str,
        label: str,
        options: Iterable[Option[T]],
        default: T | None = None,
        *,
        hint: str = "",
        commits: bool = False,
        subject: bool = False,
        small: bool = False,
    ) -> T:
        """Pick one option. Changing a `subject` clears the answers after it."""
        field = Choice(name, label, tuple(options), commits)
        allowed = [option for option in field.options if not option.closed] or field.options
        fallback = next((option for option in allowed if option.value == default), allowed[0])

        def read(text: str) -> Option[T]:
            option = field.read(text)
            self.reader.permit(option.closed)
            return option

        picked = self._ask(
            Asked(field, "", fallback.key, hint, subject, small=small), read, fallback
        )
        if subject and name == self.reader.changed:
            self.reader.forget(self.unused)
        return picked.value

    def follow(self, *names: str, after: Iterable[str]) -> None:
        """Return fields to their defaults when a field that they are worked out from is edited."""
        if self.reader.changed in after:
            self.reader.forget(names)

    def given(self, name: str) -> str | None:
        """An answer as it was typed, for a script that must look ahead."""
        return self.reader.given(name)

    def refuse(self, name: str, message: str) -> None:
        """Turn down an answer for a reason that its own field cannot see."""
        self.reader.refuse(name, message)

    # What a script shows

    def remark(self, text: Wording, *, pinned: bool = False) -> None:
        self.layout.add(Remark(text, pinned=pinned))

    def warn(self, text: Wording) -> None:
        self.layout.add(Remark(text, warning=True))

    def cite(self, ruling: Ruling) -> None:
        """Show a ruling that bears on what is being asked. A table may select it here."""
        self.layout.cite(ruling)

    def odds(
        self, labels: Mapping[str, Wording], count: Callable[[], Mapping[str, Fraction]]
    ) -> None:
        self.layout.add(Odds(labels, count))

    def button(self, label: str) -> None:
        """Name the last button, where that depends on the answers."""
        self.layout.button = label

    def section(
        self, title: str, *, folded: bool = False, hidden: bool = False
    ) -> AbstractContextManager[None]:
        return self.layout.section(title, folded=folded, hidden=hidden)

    def only_if(self, applies: bool) -> AbstractContextManager[None]:  # noqa: FBT001
        """Fields that are drawn only while they apply, but are always accepted."""
        title, folded, _ = self.layout.current
        return self.section(title, folded=folded, hidden=not applies)

    def _ask(self, asked: Asked, read: Callable[[str], T], default: T) -> T:
        text = self.reader.answer(asked.field)
        typed = asked.default if text is None else text
        self.layout.add(asked._replace(typed=typed))
        try:
            return read(typed)
        except RulesError as error:
            error.field = asked.field.name
            self.errors.setdefault(error.field, error)
            return default
