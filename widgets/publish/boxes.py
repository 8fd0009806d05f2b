"""The back of each game's box, from the front matter of its overview."""

from pathlib import Path
from typing import NamedTuple

from htpy import Node, a, dd, div, dl, dt, h2, li, p, span, strong, ul
from markupsafe import Markup
from mkdocs.utils.meta import get_data

from pyrules.games import SLUGS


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

    @property
    def style(self) -> str:
        return f"--on-light: {self.colour['light']}; --on-dark: {self.colour['dark']}"


def read_box(docs: Path, game: str) -> Box:
    _, meta = get_data((docs / game / "index.md").read_text(encoding="utf-8"))
    drawing = (docs / game / "emblem.svg").read_text(encoding="utf-8")
    emblem = span(".emblem", aria_hidden="true")[Markup(" ".join(drawing.split()))]
    return Box(game, meta["title"], Markup(emblem), **meta["box"])


def _facts(facts: dict[str, str]) -> Node:
    return dl(".box-facts")[[div[dt[name], dd[fact]] for name, fact in facts.items()]]


def back_of_box(box: Box) -> Node:
    facts = {
        "Players": box.players,
        "Style": box.gm,
        "Length": box.length,
        "Dice": box.dice,
        "Content": box.content,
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


def shelf(docs: Path, root: str) -> Node:
    def game(box: Box) -> Node:
        facts = {"Players": box.players, "Style": box.gm, "Length": box.length}
        return li(".coloured", style=box.style)[
            h2[a(href=f"{root}{box.slug}/")[box.emblem, box.title]],
            p[box.pitch],
            _facts({**facts, "Content": box.content}),
            div(".actions")[
                [
                    a(
                        ".button",
                        href=f"{root}{box.slug}/{page}/",
                        aria_label=f"{text}: {box.title}",
                    )[text]
                    for page, text in (("rules", "Rules"), ("learn", "Learn"), ("play", "Play"))
                ]
            ],
        ]

    return ul(".shelf")[[game(read_box(docs, slug)) for slug in SLUGS]]


def designers(docs: Path) -> Node:
    boxes = (read_box(docs, slug) for slug in SLUGS)
    return ul[[li[strong[box.title], ". ", box.credit] for box in boxes]]
