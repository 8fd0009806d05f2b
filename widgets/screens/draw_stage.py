"""The stage: one frame for every game, around whatever is on it."""

from collections.abc import Callable
from typing import Any
from zlib import crc32

from htpy import Node, div, fragment, h2, li, p, small, span, strong, ul
from markupsafe import Markup

from pyrules.rules.state import Actor, GameState
from widgets.kit import TableView
from widgets.ui.board import scores
from widgets.ui.buttons import action, veil_switch
from widgets.ui.controls import Attributes
from widgets.ui.text import Place, words

_last_boards: dict[Callable[[Any], Node], tuple[GameState, Node]] = {}


def stage(mood: str, *parts: Node, mapped: bool = False) -> Node:
    """One that is `mapped` gives its room to a map."""
    return div(class_=["stage", mood, {"mapped": mapped}])[parts]


def boards(scenery: Node, card: Node, *, set_aside: bool = False) -> Node:
    """All that scrolls. A phone has no room for scenery that is `set_aside`."""
    return div(".boards")[div(class_=["scene", {"set-aside": set_aside}])[scenery], card]


def board(draw: Callable[[Any], Node], state: GameState) -> Node:
    """Every number, for a wide screen and for the printer.

    It is most of the work of a drawing and most beats leave it as it was, so the last one is kept.
    """
    if draw not in _last_boards or _last_boards[draw][0] != state:
        html = str(fragment[h2["On the table"], draw(state)])
        _last_boards[draw] = (
            state,
            div(".board", data_digest=crc32(html.encode(errors="replace")))[Markup(html)],
        )
    return _last_boards[draw][1]


def top(title: str, *buttons: Node) -> Node:
    return div(".table-bar")[h2(".table-name")[words(title)], buttons]


def travel(label: str, *, possible: bool) -> Node:
    # Not `disabled`, which would drop the focus of someone undoing back to the start.
    attributes = {"aria-disabled": "false" if possible else "true"}
    return action(label, label.lower(), attributes=attributes)


def veil() -> Node:
    return [p["The veil puts our own alternative in place of the hardest ending."], veil_switch()]


def scene(
    place: Place,
    state: GameState,
    shown: TableView,
    *,
    asked: Actor | None = None,
    tappable: bool = False,
    picture: Node = None,
) -> Node:
    """The centrepiece and the seats. `asked` is whoever's beat it is."""
    current = asked if isinstance(asked, int) else shown.turn(state)

    def seat(number: int, name: str) -> Node:
        fact = "away" if number in state.away else shown.seat(state, number)
        content: list[Node] = [
            strong[words(name)],
            " ",
            small[words(fact) if isinstance(fact, str) else fact],
        ]
        look: Attributes = {
            "aria-current": "true" if number == current else False,
            "data-away": number in state.away,
            "id": place.id(f"seat-{number}"),
        }
        if not tappable:
            return span(".seat", look)[content]
        return action(content, "seat", style="seat", attributes=look, seat=number)

    chairs = [li[seat(number, name)] for number, name in enumerate(state.names)]
    return [
        div(".centrepiece")[
            picture or shown.centrepiece(state), div(".glance")[scores(shown.glance(state))]
        ],
        ul(".seats", aria_label="Seats")[chairs],
        shown.between_seats(state),
    ]
