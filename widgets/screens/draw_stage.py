"""The stage: one frame for every game, around whatever is on it."""

from collections.abc import Callable
from typing import Any
from zlib import crc32

from htpy import Element, Node, div, fragment, h2, li, p, small, span, strong, ul
from markupsafe import Markup

from pyrules.rules.state import Actor, GameState
from widgets.kit import TableView
from widgets.ui.board import scores
from widgets.ui.buttons import action, veil_switch
from widgets.ui.controls import Attributes
from widgets.ui.text import Place, words

# Most beats leave these as they were, and they are most of the work of a drawing.
_LAST_DRAWN: dict[object, tuple[object, Node]] = {}


def kept(tag: Element, look: Attributes, content: Node) -> Markup:
    """With a digest, by which the page knows that it has this already."""
    html = Markup(fragment[content])
    return Markup(tag(look, data_digest=crc32(html.encode(errors="replace")))[html])


def unless_unchanged(part: object, drawn_from: object, draw: Callable[[], Node]) -> Node:
    if part not in _LAST_DRAWN or _LAST_DRAWN[part][0] != drawn_from:
        _LAST_DRAWN[part] = drawn_from, Markup(fragment[draw()])
    return _LAST_DRAWN[part][1]


def stage(mood: str, *parts: Node, mapped: bool = False) -> Node:
    """One that is `mapped` gives its room to a map."""
    return div(class_=["stage", mood, {"mapped": mapped}])[parts]


def boards(scenery: Node, card: Node, *, set_aside: bool = False) -> Node:
    """All that scrolls. A phone has no room for scenery that is `set_aside`."""
    return div(".boards")[div(class_=["scene", {"set-aside": set_aside}])[scenery], card]


def board(draw: Callable[[Any], Node], state: GameState) -> Node:
    """Every number, for a wide screen and for the printer."""
    look: Attributes = {"class": "board"}
    return unless_unchanged(draw, state, lambda: kept(div, look, [h2["On the table"], draw(state)]))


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

    def centrepiece() -> Node:
        figures = div(".glance")[scores(shown.glance(state))]
        if picture or shown.map:
            # A map's attributes are passed on to it one by one.
            return div(".centrepiece")[picture or shown.centrepiece(state), figures]
        return kept(div, {"class": "centrepiece"}, [shown.centrepiece(state), figures])

    def seats() -> Node:
        chairs = [li[seat(number, name)] for number, name in enumerate(state.names)]
        return [
            kept(ul, {"class": "seats", "aria-label": "Seats"}, chairs),
            shown.between_seats(state),
        ]

    return [
        centrepiece() if picture else unless_unchanged(shown.centrepiece, state, centrepiece),
        unless_unchanged((shown.seat, tappable), (place, state, current), seats),
    ]
