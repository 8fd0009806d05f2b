"""Editing and deleting a story note, in its place in the journal."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import TypeVar

from pyrules.errors import RulesError
from pyrules.rules.dice import Dice
from pyrules.script.every_table import ask_note_text
from pyrules.script.form import Form
from pyrules.wording.report import NOTE, Entry
from widgets.screens.actions import Action, DeleteNote, EditNote, KeepNote, Submit, Type, Typed
from widgets.screens.beats import BeatsScreen
from widgets.screens.journal import PAGE, Numbered, Page
from widgets.screens.play import with_notice
from widgets.screens.sight import Sight

# What the editor's form is called, in place of a move.
EDIT_NOTE = "edit-note"


class Doing(StrEnum):
    NOTHING = "nothing"
    EDITING = "editing"
    DELETING = "deleting"


@dataclass(frozen=True)
class Picked:
    """The note that was last tapped, by its number in the journal."""

    number: int | None = None
    doing: Doing = Doing.NOTHING
    draft: Typed = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class NotesScreen(BeatsScreen):
    note: Picked = field(default_factory=Picked)


N = TypeVar("N", bound=NotesScreen)


def is_a_note(entry: Entry) -> bool:
    return entry.title == NOTE


def picked_note(screen: NotesScreen, page: Page, doing: Doing) -> Numbered | None:
    notes = (one for one in page[:PAGE] if is_a_note(one.entry) and screen.note.doing is doing)
    return next((one for one in notes if one.number == screen.note.number), None)


def editor(screen: NotesScreen, note: Entry, dice: Dice | None = None) -> tuple[Form, str]:
    form = Form(screen.note.draft, dice=dice)
    return form, ask_note_text(form, str(note))


def update(screen: N, action: Action, sight: Sight, page: Page) -> N:
    match action:
        case EditNote(number):
            return replace(screen, note=Picked(number, Doing.EDITING), focus="note")
        case DeleteNote(number, confirmed=False):
            return replace(screen, note=Picked(number, Doing.DELETING), focus="note")
        case KeepNote():
            return replace(screen, note=Picked(screen.note.number), focus="note")
        case Type(_, values):
            return replace(screen, note=replace(screen.note, draft=values))
        case Submit() if note := picked_note(screen, page, Doing.EDITING):
            form, text = editor(screen, note.entry, sight.table.dice)
            if form.errors:
                return replace(screen, submitted=form, focus="error")
            return _rewrite(screen, sight, note, text)
        case DeleteNote(number) if note := picked_note(screen, page, Doing.DELETING):
            return _rewrite(screen, sight, note, "") if note.number == number else screen
    return screen


def _rewrite(screen: N, sight: Sight, note: Numbered, text: str) -> N:
    try:
        sight.table.rewrite_note(note.number, note.entry, text)
    except RulesError as error:
        return with_notice(screen, str(error))
    confirmation = "Saved." if text else "The note is deleted."
    return replace(screen, note=Picked(), notice="", confirmation=confirmation, focus="moved")
