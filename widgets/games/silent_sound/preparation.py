"""The group's worksheet and the GM's workbook, as they stand."""

from htpy import Node, button, div, h2, h3

from pyrules.silent_sound.rules.state import Acquaintance, Protagonist, State
from pyrules.silent_sound.wording.cast import Cast
from pyrules.silent_sound.wording.checker import doubts, missing
from pyrules.words import as_sentences
from widgets.games.silent_sound.people import facts, people, why_they_came
from widgets.games.silent_sound.web import the_web
from widgets.ui.board import card, cards, sentences
from widgets.ui.text import words


def _acquaintance(one: Acquaintance) -> str:
    shadow_form = one.shadow_form and f"In the shadow, {one.shadow_form}"
    return as_sentences(one.name, one.about, one.tie, shadow_form)


def story_of(one: Protagonist) -> list[str]:
    story = one.story
    written = {
        "Crime": story.crime,
        "Concept": story.concept,
        "Memory": story.memory,
        "Lure": story.lure,
        "From the memory": _acquaintance(story.from_memory),
        "From the lure": _acquaintance(story.from_lure),
    }
    return facts(written)


def _story(one: Protagonist) -> Node:
    return card(one.name, sentences(story_of(one) or ["Nothing is written yet."]))


def _printable(title: str, *content: Node) -> Node:
    return div(".printable")[
        h2(".print-only")[title],
        content,
        button(".button", type="button", data_print=True)[f"Print {title.lower()}"],
    ]


def _the_town(state: State) -> Node:
    shared = facts({"Theme": state.theme, "The shadow world": state.look})
    return bool(shared) and sentences(shared)


def worksheet(state: State) -> Node:
    return _printable("The worksheet", _the_town(state), cards(map(_story, state.protagonists)))


def workbook(state: State) -> Node:
    cast, lacking, warnings = Cast(state), missing(state), list(doubts(state))
    groups = [
        [
            h3[words(f"{name}’s group")],
            why_they_came(cast, seat),
            people(cast, cast.members(seat)),
        ]
        for seat, name in enumerate(state.names)
    ]
    minors = state.situation.minors
    return [
        h3["Still missing" if any(lacking.values()) else "The situation is complete"],
        cards(card(step, sentences(gaps)) for step, gaps in lacking.items() if gaps),
        bool(warnings) and card("Legal, but look again", sentences(warnings)),
        div(".alongside")[the_web(state)],
        _printable(
            "The workbook",
            _the_town(state),
            groups,
            bool(minors) and [h3["Minor characters"], people(cast, minors)],
        ),
    ]
