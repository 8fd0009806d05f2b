"""Pause: a blank screen, with what the group has agreed to leave out."""

from functools import partial

from htpy import Node, button, details, dialog, div, form, h2, h3, p, summary

from pyrules.play.boundaries import UNSIGNED, Boundaries, ask_boundaries
from pyrules.script.form import Form
from pyrules.script.parts import Asked
from widgets.kit import TableView
from widgets.screens.actions import BOUNDARIES, Typed
from widgets.screens.draw_stage import drawn_once, veil
from widgets.ui.board import sentences
from widgets.ui.controls import control
from widgets.ui.text import Place


def pause_button(place: Place, shown: TableView) -> Node:
    return button(".button.pause", type="button", data_dialog=place.id("pause"))[shown.pause.label]


def pause_screen(place: Place, shown: TableView, agreed: Boundaries, typed: Typed) -> Node:
    draw = partial(_draw, place, shown, agreed, typed)
    return drawn_once(pause_screen, (place, agreed, typed), draw)


def _draw(place: Place, shown: TableView, agreed: Boundaries, typed: Typed) -> Node:
    lists = {"Left out": agreed.leave_out, "Off screen": agreed.off_screen}
    return dialog(".pause-screen", id=place.id("pause"), aria_label=shown.pause.label)[
        h2[shown.pause.label],
        p[shown.pause.words],
        form(method="dialog")[button(".button")["Carry on"]],
        div[[[h3[title], sentences(text.split("\n"))] for title, text in lists.items() if text]],
        _editor(place.within(BOUNDARIES), agreed, typed),
        shown.has_veil and veil(),
    ]


def _editor(place: Place, agreed: Boundaries, typed: Typed) -> Node:
    questions = Form(typed)
    ask_boundaries(questions, agreed)
    boxes = [
        control(place, part, str(questions.errors.get(part.field.name, "")), overriding=False)
        for _, part in questions.parts
        if isinstance(part, Asked)
    ]
    return details(".fold", id=place.id("fold"))[
        summary["Things to leave out, or keep off screen"],
        form(id=place.id("form"), method="dialog", data_form=BOUNDARIES)[
            boxes, p(".hint")[UNSIGNED], button(".button", type="submit")["Keep the list"]
        ],
    ]
