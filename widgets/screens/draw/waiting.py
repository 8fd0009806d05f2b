"""The card of a device that is not asked, while somebody answers on another."""

from collections.abc import Iterable
from typing import Any

from htpy import Node, div, p

from pyrules.play.beat import Beat
from pyrules.play.flow import Stage
from pyrules.play.speakers import covers
from pyrules.play.view import View
from pyrules.rules.state import Actor, Role
from pyrules.words import listed, mid_sentence
from widgets.protocol.actions import ShowSeat
from widgets.protocol.request import Place
from widgets.screens.device import Device
from widgets.screens.draw.card import called
from widgets.screens.draw.lines import listeners_box
from widgets.screens.draw.result import as_a_beat, draw_result, mood_of
from widgets.screens.draw.staging import card_of, cue_heading, eyebrow
from widgets.screens.guests import is_a_guests
from widgets.ui.buttons import action
from widgets.ui.text import rule_link, words

_MOST_NAMED = 3


def is_waiting(view: View[Any]) -> bool:
    return not view.beat.is_yours and view.beat.stage is not Stage.END


def is_called_on(view: View[Any]) -> bool:
    """A player who may interrupt somebody else's choice has their buttons, but is not asked."""
    beat = view.beat
    return beat.is_yours and (beat.stage is not Stage.CHOICE or covers(view.by, [beat.actor]))


def draw_waiting(place: Place, view: View[Any], device: Device) -> Node:
    """It has the question, and nothing of the answer that is being entered."""
    beat, rule = view.beat, view.prompt.rule
    told = beat.result and beat.stage is Stage.RESULT and as_a_beat(view, beat.result)
    speakers = told.narrators[:1] if told and told.narrators else _awaited(beat)
    own_seats = [seat for seat in view.state.as_seated if seat in view.by and is_a_guests(view)]
    asking = [
        eyebrow("Listening", link=bool(rule) and rule_link(place, rule, "The rule")),
        draw_result(place, view, told or beat.result, device.news, brief=True),
        cue_heading(place, f"Over to {_named(view, speakers)}"),
        bool(beat.cue) and p(".about")[words(beat.cue)],
    ]
    sheets = div(".actions")[
        [
            action(words(f"{view.state.names[seat]}’s sheet"), ShowSeat(seat), style="quiet")
            for seat in own_seats
        ]
    ]
    meanwhile = [listeners_box(place, device), sheets]
    return card_of(asking, meanwhile, f"waiting {mood_of(view, told) if told else ''}".strip())


def _awaited(beat: Beat) -> tuple[Actor, ...]:
    is_among_a_few = beat.actor is Role.TABLE and Role.TABLE not in beat.answerers
    return beat.answerers if is_among_a_few else (beat.actor,)


def _named(view: View[Any], actors: Iterable[Actor]) -> str:
    names = [mid_sentence(called(view, one)) for one in actors]
    return listed(names, "or") if len(names) <= _MOST_NAMED else "the others"
