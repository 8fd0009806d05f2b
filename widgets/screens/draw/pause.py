"""Pause: a blank screen, with what the group has agreed to leave out."""

from typing import Any

from htpy import Node, button, details, dialog, div, form, h2, h3, p, summary
from markupsafe import Markup

from pyrules.memo import memoised
from pyrules.play.boundaries import UNSIGNED, Boundaries
from pyrules.play.view import View
from pyrules.script.draft import Draft
from widgets.kit import TableView
from widgets.protocol.actions import Pause
from widgets.protocol.request import Place
from widgets.screens.device import Device
from widgets.screens.draw.staging import veil
from widgets.screens.form_names import BOUNDARIES
from widgets.screens.guests import is_a_guests
from widgets.screens.own_forms import changing_boundaries
from widgets.ui.board import sentences
from widgets.ui.buttons import action
from widgets.ui.controls import control
from widgets.ui.text import marking, own


def pause_button(place: Place, shown: TableView) -> Node:
    """The page opens the dialog itself, so that Pause never waits for Python."""
    opens = {"data-dialog": place.id("pause")}
    return action(shown.pause.label, Pause(), style="pause", attributes=opens)


def pause_screen(place: Place, view: View[Any], device: Device, shown: TableView) -> Node:
    typed, has_veil = device.forms.draft(BOUNDARIES), shown.has_veil and not is_a_guests(view)
    with marking(()):  # Every device's drawing is the same, so it must owe nothing to this one.
        return _screen(place, view.writing.boundaries, typed, shown, has_veil=has_veil)


@memoised
def _screen(
    place: Place, agreed: Boundaries, typed: Draft, shown: TableView, *, has_veil: bool
) -> Markup:
    """It is in every screen, and hardly ever changes."""
    lists = {"Left out": agreed.leave_out, "Off screen": agreed.off_screen}
    screen = dialog(".pause-screen", id=place.id("pause"), aria_label=shown.pause.label)[
        h2[shown.pause.label],
        p[shown.pause.words],
        form(method="dialog")[button(".button")["Carry on"]],
        div[
            [
                [h3[title], sentences(map(own, text.split("\n")))]
                for title, text in lists.items()
                if text
            ]
        ],
        _editor(place.within(BOUNDARIES), agreed, typed),
        has_veil and veil(),
    ]
    return Markup(screen)


def _editor(place: Place, agreed: Boundaries, typed: Draft) -> Node:
    questions, _ = changing_boundaries(agreed, typed)
    boxes = [
        control(place, asked, str(questions.errors.get(asked.field.name, "")), overriding=False)
        for asked in questions.layout.asked
    ]
    return details(".fold", id=place.id("fold"))[
        summary["Things to leave out, or keep off screen"],
        form(id=place.id("form"), method="dialog", data_form=BOUNDARIES)[
            boxes, p(".hint")[UNSIGNED], button(".button", type="submit")["Keep the list"]
        ],
    ]
