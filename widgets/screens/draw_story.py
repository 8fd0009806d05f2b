"""Drawing ideas, and the optional words that a beat keeps."""

from functools import partial

from htpy import Node, div, form, input, label, p, small

from pyrules.limits import MAX_TEXT
from widgets.screens import story
from widgets.screens.beats import Moment, Result
from widgets.screens.muse import Muse
from widgets.screens.sight import Sight
from widgets.screens.story import LINE, Line, StoryScreen
from widgets.ui.buttons import action
from widgets.ui.controls import Ideas
from widgets.ui.text import Place, words


def draw_story(place: Place, screen: StoryScreen, sight: Sight, now: Moment) -> Node:
    key, card = story.beat_key(now, sight), story.card_of(now)
    decks, ideas = card.ideas if card else "", ideas_from(place, screen.muse, key)

    def box(name: str, text: str, **more: str) -> Node:
        kind = {"type": "text", "dir": "auto", "autocomplete": "off", "maxlength": str(MAX_TEXT)}
        return input(kind, more, id=place.id(f"{LINE}-{name}"), name=name, value=text)

    rows: list[Node] = []
    if story.has_a_line(now, sight):
        asks = "What happened? (optional)" if isinstance(now, Result) else "In a line (optional)"
        line = box(
            LINE, screen.lines.get(key, Line()).text, placeholder=asks, **{"aria-label": asks}
        )
        rows.append(div(".line")[line, bool(decks) and ideas(decks, LINE, "the line")])
    elif decks:
        rows.append(div(".line.aloud")[ideas(decks, "", "")])
    spoken = story.spoken_now(now, sight)
    written = vars(spoken.writes) if spoken and spoken.writes else {}
    for name, asks, deck in spoken.blanks if spoken else ():
        text = screen.blanks.get(key, {}).get(name, written[name])
        rows.append(
            div(".line.blank")[
                label(for_=place.id(f"{LINE}-{name}"))[words(asks)],
                box(name, text),
                bool(deck) and ideas(deck, name, asks),
            ]
        )
    return bool(rows) and form(id=place.id(f"{LINE}-form"), method="dialog", data_form=LINE)[rows]


def ideas_from(place: Place, muse: Muse, beat: str) -> Ideas:
    return partial(_draw_idea, place, muse, beat)


def _draw_idea(place: Place, muse: Muse, beat: str, decks: str, box: str, about: str) -> Node:
    """With no `box`, the idea is only to be said aloud."""
    idea, key = muse.about(beat, box), place.id(f"idea-{box}")
    asks = "Another" if idea else "Idea" if box else "Stuck? Take an idea"
    named = {"id": f"{key}-more", "title": f"An idea of ours for: {about}" if box else ""}
    use = action("Use it", "use-idea", attributes={"id": f"{key}-use"}, decks=decks, box=box)
    return [
        action(asks, "idea", style="muse", attributes=named, decks=decks, box=box),
        div(".idea", id=key)[
            div(aria_live="polite")[bool(idea) and p[small["Our idea"], " ", words(idea)]],
            bool(idea and box) and use,
        ],
    ]
