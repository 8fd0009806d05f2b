"""Drawing an idea, and the optional line that goes into the chronicle."""

from htpy import Node, div, form, input, p, small

from pyrules.limits import MAX_TEXT
from widgets.screens.beats import Moment, Result
from widgets.screens.cards import Card
from widgets.screens.sight import Sight
from widgets.screens.story import LINE, Muse, StoryScreen, box_for_an_idea, card_of, line_key
from widgets.ui.buttons import action
from widgets.ui.text import Place, words


def draw_story(place: Place, screen: StoryScreen, sight: Sight, now: Moment) -> Node:
    key, card = line_key(now, sight), card_of(now)
    return [
        bool(key) and _line(place, screen, key, now),
        card is not None and draw_idea(place, screen.muse, card, has_a_line=bool(key)),
    ]


def _line(place: Place, screen: StoryScreen, key: str, now: Moment) -> Node:
    label = "What happened? (optional)" if isinstance(now, Result) else "In a line (optional)"
    box = input(
        {"type": "text", "dir": "auto", "autocomplete": "off", "maxlength": MAX_TEXT},
        id=place.id(LINE),
        name=LINE,
        value=screen.lines[key].text if key in screen.lines else "",
        placeholder=label,
        aria_label=label,
    )
    return form(id=place.id(f"{LINE}-form"), method="dialog", data_form=LINE)[div(".line")[box]]


def draw_idea(place: Place, muse: Muse, card: Card, *, has_a_line: bool = False) -> Node:
    if not card.ideas:
        return None
    idea, key = muse.about(card), place.id("idea")
    usable = bool(idea) and (has_a_line or bool(box_for_an_idea(card)))
    return div(".idea", id=key)[
        div(aria_live="polite")[bool(idea) and p[small["Our idea"], " ", words(idea)]],
        action(
            "Another" if idea else "Stuck? Take an idea", "idea", attributes={"id": f"{key}-more"}
        ),
        usable and action("Use it", "use-idea", attributes={"id": f"{key}-use"}),
    ]
