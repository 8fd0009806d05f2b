"""The home page's shelf: every game at a glance, and three questions that narrow them."""

from pathlib import Path

from htpy import Node, a, div, game_shelf, h2, li, option, p, select, ul

from pyrules.games import SLUGS
from widgets.games import kit
from widgets.publish.boxes import Box, read_box, veilable
from widgets.publish.errors import BuildError

# Shortest first: a game that fits in one fits in all that follow.
_TIMES = {"hour": "An hour", "evening": "An evening", "evenings": "Several evenings"}
_PEOPLE = {"2": "2 of us", "3": "3 of us", "4": "4 or more"}
_GM = {"no": "No GM", "yes": "With a GM"}
_PAGES = {"rules": "Rules", "learn": "Learn", "play": "Play"}


def shelf(docs: Path, root: str) -> Node:
    return game_shelf[
        div(".narrow-by", role="group", aria_label="Narrow the games")[
            _question("people", "How many players, with any GM", "Players?", _PEOPLE),
            _question("time", "How much time you have", "Time?", _TIMES),
            _question("gm", "Whether someone will be the GM", "A GM?", _GM),
        ],
        ul(".shelf")[[_game(read_box(docs, slug), root) for slug in SLUGS]],
        div(aria_live="polite")[
            p(".none-fits", hidden=True)["No game fits all three. Try loosening one of them."]
        ],
    ]


def _question(name: str, label: str, unanswered: str, answers: dict[str, str]) -> Node:
    options = [option(value=value)[text] for value, text in {"": unanswered, **answers}.items()]
    return select(name=name, aria_label=label)[options]


def _suits(box: Box) -> dict[str, str]:
    """For each question, the answers that this game suits."""
    spine, times = box.shelf, list(_TIMES)
    if spine.takes not in times:
        raise BuildError(f"{box.slug} takes “{spine.takes}”, which is not one of {times}.")
    return {
        "data-people": " ".join(count for count in _PEOPLE if int(count) >= spine.fewest_people),
        "data-time": " ".join(times[times.index(spine.takes) :]),
        "data-gm": "yes" if spine.gm else "no",
    }


def _game(box: Box, root: str) -> Node:
    spine, home = box.shelf, f"{root}{box.slug}/"
    people = f"{spine.fewest_people}+, {'with a GM' if spine.gm else 'no GM'}"
    links = [
        a(".button", href=f"{home}{page}/", aria_label=f"{text}: {box.title}")[text]
        for page, text in _PAGES.items()
    ]
    return li(
        _suits(box),
        class_=f"coloured {kit(box.slug).view.usual_mood}".strip(),
        style=box.style,
        data_game=box.slug,
    )[
        h2[a(href=home)[box.emblem, box.title]],
        p(".hook")[spine.hook],
        p(".needs")[f"{people} · {_TIMES[spine.takes].lower()}"],
        p(".themes")[veilable(spine.themes, spine.veiled_themes)],
        div(".actions")[links],
    ]
