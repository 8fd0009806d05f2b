"""Drawing a page of the journal, newest first."""

from htpy import Node, div, h2, h3, li, ol, p

from pyrules.play.journal import heading_of
from widgets.screens.journal import PAGE, Numbered, Page
from widgets.screens.notes import EDIT_NOTE, Doing, editor, is_a_note, picked_note
from widgets.screens.sight import Sight
from widgets.screens.table import TableScreen
from widgets.ui.buttons import action
from widgets.ui.controls import Attributes
from widgets.ui.dice import rolls
from widgets.ui.form import draw_form
from widgets.ui.result import lines
from widgets.ui.text import Place, words

_LETTERS_THAT_NAME_A_NOTE = 40


def draw_journal(place: Place, screen: TableScreen, sight: Sight, page: Page) -> Node:
    def turn(label: str, before: int | None) -> Node:
        where: Attributes = {"data-before": before is not None and str(before)}
        return action(label, "page", attributes={"id": place.id(label), **where})

    newer = screen.pages[-2] if len(screen.pages) > 1 else None
    return [
        h2["Journal"],
        div(".actions")[
            bool(screen.pages) and turn("Newer", newer),
            len(page) > PAGE and turn("Older", page[PAGE - 1].number),
            action("Download as Markdown", "export", what="journal"),
        ],
        ol(".journal")[[_draw_entry(place, screen, sight, page, one) for one in page[:PAGE]]],
    ]


def _draw_entry(place: Place, screen: TableScreen, sight: Sight, page: Page, one: Numbered) -> Node:
    entry, edited = one.entry, picked_note(screen, page, Doing.EDITING)
    heading = h3[words(heading_of(entry, sight.view.state.names, sight.table.game.gm))]
    if one is edited:
        form = screen.submitted or editor(screen, entry)[0]
        cancel = action("Cancel", "keep-note", style="quiet")
        inner = place.within(EDIT_NOTE)
        return li(".picked")[
            heading, draw_form(inner, form, "Save the note", move=EDIT_NOTE, beside_submit=cancel)
        ]
    if one is picked_note(screen, page, Doing.DELETING):
        return li(".picked")[heading, lines(place, entry), _ask_before_deleting(place, one)]
    if is_a_note(entry) and edited is None:
        picked = one.number == screen.note.number
        head = div(".note-head")[heading, _button("Edit", one), _button("Delete", one)]
        return li(class_={"picked": picked})[head, lines(place, entry)]
    return li(class_={"undone": entry.undone})[heading, lines(place, entry), rolls(entry.rolls)]


def _button(label: str, note: Numbered) -> Node:
    named: Attributes = {"aria-label": f"{label}: {str(note.entry)[:_LETTERS_THAT_NAME_A_NOTE]}"}
    return action(
        label, f"{label.lower()}-note", style="quiet", attributes=named, entry=note.number
    )


def _ask_before_deleting(place: Place, note: Numbered) -> Node:
    question = place.id("delete-note")
    return div(".warning", role="group", aria_labelledby=question)[
        p(id=question)["Delete this note? Undo will not bring it back."],
        div(".actions")[
            action("Keep it", "keep-note"),
            action("Delete it", "delete-note", entry=note.number, confirmed="yes"),
        ],
    ]
