"""A table as its screen may see it."""

from collections.abc import Sequence
from itertools import islice
from typing import Any, NamedTuple

from pyrules.errors import UnreadableSave
from pyrules.play.game import View
from pyrules.play.history import Step
from pyrules.play.table import Table
from pyrules.rules.dice import Dice
from pyrules.rules.state import Role
from pyrules.script.form import Form
from pyrules.script.offers import Offer
from pyrules.wording.report import Entry
from widgets.screens.actions import Typed
from widgets.screens.reusing import unless_unchanged

_FEW = 4


class Sight(NamedTuple):
    """Whatever is drawn comes from `view`, never from the table's own state."""

    table: Table[Any]
    view: View[Any]
    offers: tuple[Offer, ...]

    @property
    def curtain_up(self) -> bool:
        return self.view.actor is Role.GM

    def offer(self, slug: str) -> Offer | None:
        return next((offer for offer in self.offers if offer.move.slug() == slug), None)

    def form(
        self,
        offer: Offer,
        answers: Typed,
        changed: str = "",
        *,
        other_sheets: Sequence[Typed] = (),
        dice: Dice | None = None,
    ) -> Form:
        """It changes nothing, even with `dice`."""
        real_dice = self.table.real_dice
        form = Form(answers, dice=dice, real_dice=real_dice, changed=changed, on_screen=True)
        form.other_sheets = other_sheets
        self.table.ask(offer, form)
        return form

    def drafted(self, offer: Offer, draft: Typed) -> Form:
        """The form as it stands, only to be read. One beat after another asks for the same."""
        made_from = offer.move, self.table.state, dict(draft), set(self.table.real_dice)
        return unless_unchanged(Sight.drafted, made_from, lambda: self.form(offer, draft))

    def is_curtained(self, tab: str) -> bool:
        """Even while none of its secret moves is due."""
        return any(one.move.SECRET and one.group == tab for one in self.table.game.scripts)

    @property
    def last_done(self) -> Entry | None:
        return self._shown(self.table.last)

    @property
    def can_undo_play(self) -> bool:
        try:
            return self.table.can_undo_play
        except UnreadableSave:
            return True  # Trying it says what is damaged.

    @property
    def last_played(self) -> Entry | None:
        step = self._last_step_of_play
        return None if step is None or step.writing else self._shown(step.entry)

    @property
    def last_few_played(self) -> list[Step]:
        history = self.table.history
        numbers = range(history.at, history.first, -1)
        try:
            steps = (step for step in map(history.step, numbers) if step.move and not step.writing)
            return list(islice(steps, _FEW))[::-1]
        except UnreadableSave:
            return []  # Undoing that far says what is damaged.

    @property
    def has_ended_a_turn(self) -> bool:
        step = self._last_step_of_play
        return step is not None and 0 < step.entry.turn < step.next_turn

    @property
    def stands_at(self) -> str:
        """This changes with every step of play, made or undone, and never with writing."""
        step = self._last_step_of_play
        if step is None or step.writing:
            return ""
        # Format 1 did not number its entries.
        is_older = step.number is None
        return f"step {self.table.history.last_played()}" if is_older else f"entry {step.number}"

    @property
    def _last_step_of_play(self) -> Step | None:
        history = self.table.history
        try:
            return history.step(history.last_played())
        except UnreadableSave:
            return None  # Opening a game checks only its present step.

    def _shown(self, entry: Entry) -> Entry | None:
        return entry if entry.lines and self.view.shows(entry) else None


def look(table: Table[Any], *, curtain_up: bool = False) -> Sight:
    actor = Role.GM if curtain_up else Role.TABLE

    def afresh() -> tuple[View[Any], tuple[Offer, ...]]:
        view = table.game.view(table.state, actor)
        return view, table.game.offers(view.state)

    return Sight(table, *unless_unchanged((look, actor), (table.game, table.state), afresh))
