"""What the search reads: one passage for each rule, and for each section of the manual."""

import json
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

import yaml
from bs4 import BeautifulSoup, Tag

from pyrules.games import SLUGS
from widgets.publish.boxes import read_box
from widgets.publish.directives import Page
from widgets.publish.errors import BuildError

INDEX = "assets/search.json"
_MANUALS = ("guide", "project")
_NOT_PROSE = "play-aid, button, .ours, .key-to-marks, .boxed-label, thead"
_HIDDEN_WHEN_VEIL_IS = {"off": ".if-veiled", "on": ".if-unveiled"}


class Passage(NamedTuple):
    """widgets/web/search/ranking.ts is the other half. `veil` is the one state that it is for."""

    book: str
    source: str
    url: str
    title: str
    lines: list[str]
    asides: list[str]
    asked: list[str]
    veil: str = ""


def passages_of(page: Page, html: str) -> list[Passage]:
    is_rulebook = page.game in SLUGS and page.path.endswith("/rules.md")
    if not is_rulebook and page.game not in _MANUALS:
        return []
    questions = _questions(page) if is_rulebook else {}
    unveiled = list(_read(page, html, questions, "off"))
    veiled = list(_read(page, html, questions, "on")) if "veiled" in html else unveiled
    if unknown := questions.keys() - {passage.url.partition("#")[2] for passage in unveiled}:
        raise BuildError(f"questions.yml names “{min(unknown)}”, which is no rule with text.")
    found = [passage for passage in unveiled if passage in veiled]
    found += [passage._replace(veil="off") for passage in unveiled if passage not in veiled]
    found += [passage._replace(veil="on") for passage in veiled if passage not in unveiled]
    return found


def write_index(site: Path, passages: Iterable[Passage]) -> None:
    listing = json.dumps([passage._asdict() for passage in passages], ensure_ascii=False)
    (site / INDEX).write_text(listing, encoding="utf-8")


def _questions(page: Page) -> dict[str, list[str]]:
    file = page.docs / page.game / "questions.yml"
    # The base loader reads every value as text, so a question may be "No" or "10".
    questions = yaml.load(file.read_text(encoding="utf-8"), yaml.BaseLoader)
    for slug, asked in questions.items():
        if not isinstance(asked, list) or not all(isinstance(one, str) for one in asked):
            raise BuildError(f"in questions.yml, “{slug}” needs a list. Quote any with a colon.")
    return dict(questions)


def _read(page: Page, html: str, questions: dict[str, list[str]], veil: str) -> Iterator[Passage]:
    soup = BeautifulSoup(html, "html.parser")
    for unwanted in soup.select(f"{_NOT_PROSE}, {_HIDDEN_WHEN_VEIL_IS[veil]}"):
        unwanted.extract()
    source = read_box(page.docs, page.game).title if page.game in SLUGS else page.game.title()
    for heading, blocks in _sections(soup):
        slug = str(heading["id"])
        boxed = [block for block in blocks if block.css.match(".boxed, .fold")]
        lines = list(_lines(block for block in blocks if block not in boxed))
        if lines or boxed:
            yield Passage(
                book=page.game,
                source=source,
                url=f"{page.url}#{slug}",
                title=_text(heading),
                lines=lines,
                asides=list(_lines(boxed)),
                asked=questions.get(slug, []),
            )


def _sections(soup: BeautifulSoup) -> list[tuple[Tag, list[Tag]]]:
    sections: list[tuple[Tag, list[Tag]]] = []
    for block in soup.find_all(recursive=False):
        if block.name in {"h1", "h2", "h3"}:
            sections.append((block, []))
        else:
            sections[-1][1].append(block)
    return sections


def _lines(blocks: Iterable[Tag]) -> Iterator[str]:
    """Sentences, table rows and definitions, each of which can be read alone in an excerpt."""
    for block in blocks:
        if block.name == "tr":
            yield " · ".join(map(_text, block.select("th, td")))
        elif block.name == "dl":
            pairs = zip(block.select("dt"), block.select("dd"), strict=True)
            yield from (f"{_text(term)}: {_text(meaning)}" for term, meaning in pairs)
        elif block.name in {"p", "li", "pre", "summary", "caption"}:
            yield from filter(None, re.split(r"(?<=[.?!]) (?=[A-Z“])", _text(block)))
        else:
            yield from _lines(block.find_all(recursive=False))


def _text(element: Tag) -> str:
    return " ".join(element.get_text().split())
