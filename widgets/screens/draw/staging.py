"""The stage: the bars and scenery that every game has around its card."""

from collections.abc import Callable
from typing import Any
from zlib import crc32

from htpy import Element, Node, div, fragment, h2, li, p, small, span, strong, ul
from markupsafe import Markup

from pyrules.memo import memoised
from pyrules.rules.state import Actor, GameState
from widgets.kit import TableView
from widgets.protocol.actions import Action, ShowSeat
from widgets.protocol.request import Place
from widgets.ui.board import scores
from widgets.ui.buttons import action, veil_switch
from widgets.ui.controls import Attributes
from widgets.ui.short_names import short_names
from widgets.ui.text import own, words


def kept(tag: Element, look: Attributes, content: Node) -> Markup:
    """With a digest, by which the page knows that it has this already."""
    html = Markup(fragment[content])
    return Markup(tag(look, data_digest=crc32(html.encode(errors="replace")))[html])


def stage(mood: str, *parts: Node, mapped: bool = False, opening: bool = False) -> Node:
    """One that is `mapped` gives its room to a map."""
    return div(class_=["stage", mood, {"mapped": mapped}], data_opening=opening)[parts]


def boards(picture: Node, card: Node, *, set_aside: bool = False) -> Node:
    """All that scrolls. A phone has no room for scenery that is `set_aside`."""
    return div(".boards")[div(class_=["scene", {"set-aside": set_aside}])[picture], card]


def card_of(asking: Node, answering: Node, look: str = "") -> Node:
    """A card's two halves, which stand side by side on a phone that is on its side."""
    return div(class_=["beat", look])[div(".asking")[asking], div(".answering")[answering]]


@memoised
def board(draw: Callable[[Any], Node], state: GameState) -> Node:
    """Every number, for a wide screen and for the printer. Most taps change none."""
    return kept(div, {"class": "board"}, [h2["On the table"], draw(state)])


def top(title: str, *buttons: Node) -> Node:
    return div(".table-bar")[h2(".table-name")[own(title)], buttons]


def travel(label: str, sends: Action, *, possible: bool) -> Node:
    # Not `disabled`, which would drop the focus of someone undoing back to the start.
    attributes = {"aria-disabled": "false" if possible else "true"}
    return action(label, sends, attributes=attributes)


def veil() -> Node:
    return [p["The veil puts our own alternative in place of the hardest ending."], veil_switch()]


@memoised
def scenery(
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
    brief = short_names(state.names)

    def seat(number: int) -> Node:
        fact = "away" if number in state.away else shown.seat(state, number)
        name, player = state.names[number], state.who(number).person.player
        content: list[Node] = [
            strong[own(name if number == current else brief[number])],
            " ",
            small[
                words(fact) if isinstance(fact, str) else fact,
                bool(player) and [" · " if fact else "", own(player)],
            ],
        ]
        look: Attributes = {
            "aria-current": "true" if number == current else False,
            "data-away": number in state.away,
            "title": name != brief[number] and name,
            "id": place.id(f"seat-{number}"),
        }
        if not tappable:
            return li[span(".seat", look)[content]]
        return li[action(content, ShowSeat(number), style="seat", attributes=look)]

    def centrepiece() -> Node:
        figures = div(".glance")[scores(shown.glance(state))]
        if picture or shown.map:
            # A map's attributes are passed on to it one by one.
            return div(".centrepiece")[picture or shown.centrepiece(state), figures]
        return kept(div, {"class": "centrepiece"}, [shown.centrepiece(state), figures])

    chairs = list(map(seat, state.as_seated))
    seats = kept(ul, {"class": "seats", "aria-label": "Seats"}, chairs)
    return Markup(fragment[centrepiece(), seats, shown.between_seats(state)])


def eyebrow(*pieces: str, link: Node = None) -> Node:
    """The small line above a card's question."""
    return div(".eyebrow")[p[words(" · ".join(filter(None, pieces)))], link]


def cue_heading(place: Place, text: str) -> Node:
    """What takes the focus when a card or a page appears."""
    return p(".step", id=place.id("step"), tabindex="-1")[words(text)]
