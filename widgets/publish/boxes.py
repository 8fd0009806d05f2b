"""The back of each game's box, from the front matter of its overview."""

from pathlib import Path
from typing import NamedTuple

from htpy import Node, a, dd, div, dl, dt, li, p, span, strong, ul
from markupsafe import Markup
from mkdocs.utils.meta import get_data

from pyrules.games import SLUGS
from pyrules.words import Veiled
from widgets.ui.text import words


class OnTheShelf(NamedTuple):
    """The box's spine: a line each, and what a group can narrow the games by."""

    hook: str
    themes: str
    fewest_people: int
    gm: bool
    takes: str
    veiled_themes: str = ""


class Box(NamedTuple):
    slug: str
    title: str
    emblem: Markup
    pitch: str
    players: str
    gm: str
    length: str
    dice: str
    content: str
    credit: str
    colour: dict[str, str]
    shelf: OnTheShelf
    veiled_content: str = ""
    typeface: str = ""

    @property
    def style(self) -> str:
        return f"--on-light: {self.colour['light']}; --on-dark: {self.colour['dark']}"


def read_box(docs: Path, game: str) -> Box:
    _, meta = get_data((docs / game / "index.md").read_text(encoding="utf-8"))
    drawing = (docs / game / "emblem.svg").read_text(encoding="utf-8")
    emblem = span(".emblem", aria_hidden="true")[Markup(" ".join(drawing.split()))]
    shelf = OnTheShelf(**meta["shelf"])
    return Box(game, meta["title"], Markup(emblem), shelf=shelf, **meta["box"])


def veilable(plain: str, veiled: str) -> Node:
    return words(Veiled(plain, veiled)) if veiled else plain


def _facts(facts: dict[str, Node]) -> Node:
    return dl(".box-facts")[[div[dt[name], dd[fact]] for name, fact in facts.items()]]


def back_of_box(box: Box) -> Node:
    facts: dict[str, Node] = {
        "Players": box.players,
        "Style": box.gm,
        "Length": box.length,
        "Dice": box.dice,
        "Content": veilable(box.content, box.veiled_content),
        "Credit": box.credit,
    }
    return div(".back-of-box")[
        p(".pitch")[box.pitch],
        div(".actions")[
            a(".button.primary", href="rules/")["Read the rules"],
            a(".button", href="learn/")["Learn by playing"],
            a(".button", href="play/")["Play"],
        ],
        _facts(facts),
    ]


def designers(docs: Path) -> Node:
    boxes = (read_box(docs, slug) for slug in SLUGS)
    return ul[[li[strong[box.title], ". ", box.credit] for box in boxes]]
