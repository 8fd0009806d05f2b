"""A game's rules page as data: numbered rules, rulings and terms."""

import re
from dataclasses import dataclass, field
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from pyrules import games
from widgets.publish.errors import BuildError

HEADING = re.compile(r"^(?P<marks>##|###) (?P<title>.+?)(?: \{#(?P<slug>[\w-]+)\})?$")
_RULING = re.compile(r'^!!! (?:ruling|house) (?P<id>[\w-]+) ".+"\n(?:(?: {4}.*)?\n)*', re.MULTILINE)
_TERM = re.compile(r"^(?P<term>\S.*)\n: +(?P<meaning>.+(?:\n {4}.+)*)", re.MULTILINE)


class Rule(NamedTuple):
    number: str
    title: str
    slug: str


class RulingText(NamedTuple):
    under: Rule
    markdown: str


@dataclass
class Rulebook:
    rules: dict[str, Rule] = field(default_factory=dict)
    rulings: dict[str, RulingText] = field(default_factory=dict)
    terms: dict[str, str] = field(default_factory=dict)


def read_rulebook(markdown: str) -> Rulebook:
    book, chapter, place = Rulebook(), 0, 0
    for section in re.split(r"^(?=###? )", markdown + "\n", flags=re.MULTILINE):
        heading = HEADING.match(section.partition("\n")[0])
        if heading is None:
            continue
        title, slug = heading["title"], heading["slug"]
        if not slug or slug in book.rules:
            raise BuildError(f"the rule “{title}” needs a {{#slug}} of its own.")
        chapter, place = (chapter + 1, 0) if heading["marks"] == "##" else (chapter, place + 1)
        rule = book.rules[slug] = Rule(f"{chapter}.{place}" if place else str(chapter), title, slug)
        for ruling in _RULING.finditer(section):
            if ruling["id"] in book.rulings:
                raise BuildError(f"there are two rulings called {ruling['id']}.")
            book.rulings[ruling["id"]] = RulingText(rule, ruling[0])
        if slug == "terms":
            book.terms = {
                t["term"]: " ".join(t["meaning"].split()) for t in _TERM.finditer(section)
            }
    return book


def rulebook_of(docs: Path, game: str) -> Rulebook:
    return read_rulebook((docs / game / "rules.md").read_text(encoding="utf-8"))


def check_citations(book: Rulebook, game: str) -> None:
    """Every rule and ruling that the game's code cites must be on the page."""
    for slug in import_module(f"pyrules.{games.package(game)}.rules").Rule:
        if slug not in book.rules:
            raise BuildError(f"the engine cites the rule “{slug}”, which is not here.")
    for ruling in games.find(game).rulings:
        if ruling.id not in book.rulings:
            raise BuildError(f"the engine cites the ruling “{ruling.id}”, which is not here.")
