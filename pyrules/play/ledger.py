"""What a table keeps: its state, journal and undo steps, always in step and within limits."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Generic

from pyrules.errors import BadInput, IllegalMove, UnreadableSave
from pyrules.limits import MAX_ENTRIES, MAX_SAVE_BYTES
from pyrules.play.codec import Json, encode, encode_changes, encode_tersely, size_of
from pyrules.play.game import Game
from pyrules.play.history import History, Step
from pyrules.play.reading import read_state
from pyrules.play.writing import rests_on_that_move
from pyrules.rules.state import S
from pyrules.script.every_table import ask_note_text
from pyrules.script.form import Form
from pyrules.wording.report import NOTE, Entry, Line

# Enough for the longest names that a save's head can hold.
_ROOM_FOR_THE_HEAD = 1_000_000


class Ledger(Generic[S]):
    """`revision` rises by one with every change, so that a request on an old one can be refused."""

    def __init__(self, game: Game[S], state: S, history: History) -> None:
        self.game = game
        self.state = state
        self.history = history
        self.revision = 0
        self.journal: list[Entry] = []
        self.journal_bytes = 0
        # A browser reopens a long game without its journal, and only counts what came before.
        self.earlier_entries = 0
        self.rewritten: dict[int, Entry] = {}
        self._encoded: tuple[S | None, Json] = None, {}

    @property
    def last(self) -> Entry:
        """What the step that led to this state had to say."""
        return self.history.step(self.history.at).entry

    @property
    def entries(self) -> int:
        return self.earlier_entries + len(self.journal)

    @property
    def can_undo(self) -> bool:
        return self.history.at > self.history.first

    @property
    def can_undo_play(self) -> bool:
        return self.history.last_played() > self.history.first

    @property
    def can_redo(self) -> bool:
        return self.history.at < self.history.last

    @contextmanager
    def as_one_change(self) -> Iterator[None]:
        """For one action that writes something down and also plays on."""
        before = self.revision
        yield
        self.revision = min(self.revision, before + 1)

    def undo(self, *, keep_writing: bool = False) -> Entry:
        """Take back the last step or, with `keep_writing`, the last step of play and no more."""
        if not (self.can_undo_play if keep_writing else self.can_undo):
            raise IllegalMove("There is nothing to undo.")
        history = self.history
        if keep_writing and history.last_played() < history.at:
            history = self._writing_first()
        return self._travel(history, history.at - 1, "Undone", history.step(history.at))

    def redo(self) -> Entry:
        if not self.can_redo:
            raise IllegalMove("There is nothing to redo.")
        number = self.history.at + 1
        return self._travel(self.history, number, "Redone, as it was", self.history.step(number))

    def edit_note(self, number: int, text: str) -> Entry:
        """Change the story note that is `journal[number]`."""
        text = Form({"text": text}).finish(ask_note_text)
        return self.rewrite_note(*self._entry_at(number), text)

    def delete_note(self, number: int) -> Entry:
        """An entry with no words keeps its place, and no view shows it."""
        return self.rewrite_note(*self._entry_at(number), "")

    def rewrite_note(self, number: int, was: Entry, text: str) -> Entry:
        """`number` counts from the game's first entry, which a browser's table does not hold."""
        if was.title != NOTE or not was.lines:
            raise BadInput("That entry is not a story note.")
        entry = replace(was, lines=(Line(text),) if text else ())
        self._make_room(weigh([entry]) - weigh([was]), self.history.record(self.history.at))
        self._replace(number, entry)
        self.revision += 1
        return entry

    def _replace(self, number: int, entry: Entry) -> None:
        if number < self.earlier_entries:
            self.rewritten[number] = entry
        elif number < self.entries:
            self.journal[number - self.earlier_entries] = entry

    def _entry_at(self, number: int) -> tuple[int, Entry]:
        if not -len(self.journal) <= number < len(self.journal):
            raise BadInput(f"The journal has no entry {number:,}.")
        return self.earlier_entries + number % len(self.journal), self.journal[number]

    def _writing_first(self) -> History:
        history = self.history.with_writing_first()
        try:
            for number in range(self.history.last_played(), history.at):
                read_state(self.game, history.state(number))
        except UnreadableSave:
            raise rests_on_that_move() from None
        return history

    def _travel(self, history: History, number: int, title: str, step: Step) -> Entry:
        state, about = read_state(self.game, history.state(number)), step.entry
        entry = Entry(title, (Line(f"{title}: {step.called or about.title}."),))
        if about.secret:
            entry = replace(entry, secret=True, actor=about.actor)
        if step.number is not None and not step.writing:
            entry = replace(entry, strikes=True)
        self._write(entry, history.record(number))
        if step.number is not None and entry.strikes:
            self._replace(step.number, replace(about, undone=number < history.at))
        self.state, self.history, history.at = state, history, number
        self._encoded = state, history.state(number)
        return entry

    def _record(self, step: Step, state: S, entry: Entry | None = None) -> Entry:
        encoded = encode_changes(state, *self._encoded)
        record = {"step": encode(replace(step, number=self.entries)), "state": encoded}
        self._write(entry or step.entry, record)
        self.history.add(record)
        self.state, self._encoded = state, (state, encoded)
        return entry or step.entry

    def _write(self, entry: Entry, record: Json) -> None:
        if self.entries >= MAX_ENTRIES:
            raise IllegalMove(f"A journal holds at most {MAX_ENTRIES:,} entries, and this is full.")
        self._make_room(weigh([entry]), record)
        self.journal.append(entry)
        self.revision += 1

    def _make_room(self, more: int, record: Json) -> None:
        """Refuses a change after which no save could be opened. A save holds its state twice."""
        needed = self.journal_bytes + more + 2 * size_of(record) + _ROOM_FOR_THE_HEAD
        if more > 0 and needed > MAX_SAVE_BYTES:
            limit = MAX_SAVE_BYTES // 10**6
            raise IllegalMove(f"A save holds at most {limit} MB, and this game has filled it.")
        self.journal_bytes += more


def bare(entry: Entry) -> Json:
    """An entry's words and dice, in as little room as they can take."""
    return encode_tersely(replace(entry, events=()))


def weigh(entries: Iterable[Entry]) -> int:
    """The least room that they take in a file, with a comma each."""
    return sum(size_of(bare(entry)) + 1 for entry in entries)
