"""The forms of a table's pages that are no move: its name, its boundaries, and its editors."""

from typing import Any

from pyrules.play.boundaries import Boundaries, ask_boundaries
from pyrules.play.chronicle import OPENING, TITLE, chronicle_of
from pyrules.play.opening import Topic
from pyrules.play.view import View
from pyrules.play.writing import Addition, Span
from pyrules.script.draft import Draft
from pyrules.script.every_table import ask_note_text
from pyrules.script.form import Form
from pyrules.words import unveil
from widgets.screens import form_names
from widgets.screens.device import Device

_ADDITIONS = {
    Addition.OPENING: "Your opening, to read aloud",
    Addition.IDEAS: "Your ideas, one to a line",
    Addition.HOUSE_RULE: "How your group plays it",
}


def renaming(view: View[Any], device: Device) -> tuple[Form, str]:
    form = Form(device.forms.draft(form_names.RENAME), on_screen=True)
    return form, form.text("title", "Name of this game", view.writing.name, required=True)


def asks_what_to_leave_out(view: View[Any]) -> bool:
    opening = view.beat.opening
    return view.paused or (opening is not None and opening.topic is Topic.LEAVE_OUT)


def agreeing(view: View[Any], device: Device) -> tuple[Form, Boundaries]:
    return changing_boundaries(view.writing.boundaries, device.forms.draft(form_names.BOUNDARIES))


def changing_boundaries(agreed: Boundaries, typed: Draft) -> tuple[Form, Boundaries]:
    form = Form(typed, on_screen=True)
    return form, ask_boundaries(form, agreed)


def rewriting(view: View[Any], device: Device, key: str) -> tuple[Form, str]:
    form = Form(device.forms.draft(key), on_screen=True)
    if key.startswith(form_names.ADDITION):
        label = _ADDITIONS[form_names.addition_of(key)[0]]
        return form, form.text("text", label, words_under(view, key), long=True)
    if key.startswith(form_names.PASSAGE):
        hint = "Empty it to have it as it was."
        return form, form.text(
            "text", "In your words", words_under(view, key), long=True, hint=hint
        )
    return form, ask_note_text(form, words_under(view, key))


def words_under(view: View[Any], key: str) -> str:
    """Those of a note, a line, a passage or an addition. Of veiled words, the veiled side."""
    if key.startswith(form_names.PASSAGE):
        return _words_of_a_passage(view, *form_names.passage_of(key))
    if key.startswith(form_names.ADDITION):
        return view.writing.own.words(*form_names.addition_of(key))
    if key.startswith(form_names.LINE):
        return view.words(form_names.slot_of(key))
    note_id = form_names.note_of(key)
    return next((str(entry) for entry in view.journal if entry.id == note_id), "")


def _words_of_a_passage(view: View[Any], span: Span, tag: str) -> str:
    for edit in view.writing.edits.retold:
        if (edit.span, edit.tag) == (span, tag):
            return edit.words
    story = chronicle_of(view)
    if (span, tag) == (OPENING, TITLE):
        return story.title
    sections = (one for one in (story.opening, *story.sections) if one.span == span)
    found = (one.text for section in sections for one in section.passages if one.tag == tag)
    text = next(found, "")
    # A passage that the veil hides altogether can be opened only with the veil off.
    return unveil(text, veil=True) or unveil(text, veil=False)
