"""A game's recap and journal as text, without its secrets."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from pyrules.play.table import Table
from pyrules.rules.state import Role
from pyrules.wording.report import Entry, Shown
from pyrules.wording.shared import name_of
from pyrules.words import printable, unveil

_MARKDOWN = re.compile(r"[\\`*_\[\]<>#|~&${}@\t]|^[-+=: ]|^\d+[.)]|:(?=\S)")


def recap(table: Table[Any], *, veil: bool = False) -> list[str]:
    """Where the game stands, in sentences."""
    view = table.view()
    said = [unveil(wording, veil=veil) for wording in table.game.recap(view.state)]
    return [*said, view.prompt.waiting]


def heading_of(entry: Entry, names: Sequence[str], gm: str) -> str:
    """When, who and what."""
    # An undone step may be that of a latecomer whose joining was undone too.
    known = entry.actor is Role.GM or entry.actor in range(len(names))
    pieces = [
        f"Turn {entry.turn:,}" if entry.turn else "",
        name_of(entry.actor, names, gm) if known else "",
        f"{entry.title} (undone)" if entry.undone else entry.title,
    ]
    return " · ".join(filter(None, pieces))


def sentences(entry: Entry, *, veil: bool = False) -> Iterator[str]:
    """All that an entry says, with its dice and rulings."""
    yield from map(describe_roll, entry.rolls)
    yield from (unveil(line.wording, veil=veil) for line in entry.lines)
    for cited in entry.rulings:
        yield f"Our {'house rule' if cited.house else 'ruling'}: {cited.title}."


def describe_roll(shown: Shown) -> str:
    faces = " ".join(map(str, shown.roll.faces))
    result = ", ".join(filter(None, [faces, shown.summary]))
    return f"{shown.label}: {result}{' (real dice)' if shown.roll.real else ''}."


def as_markdown(table: Table[Any], *, veil: bool = False) -> str:
    """Players' text is escaped, so that it shows as typed."""
    return _write(table, veil=veil, markdown=True)


def as_plain_text(table: Table[Any], *, veil: bool = False) -> str:
    return _write(table, veil=veil, markdown=False)


def _write(table: Table[Any], *, veil: bool, markdown: bool) -> str:
    def safe(text: str) -> str:
        rows = [row.rstrip() for row in printable(text.replace("\r\n", "\n")).split("\n")]
        if not markdown:
            return "\n  ".join(rows)
        # Two spaces keep a line's end, and four keep what follows a blank line in its bullet.
        return "  \n    ".join(_MARKDOWN.sub(_escape, row) for row in rows)

    def heading(level: int, text: str) -> str:
        return "#" * level * markdown + " " * markdown + safe(" ".join(text.split()))

    def bullets(items: Iterator[str] | list[str]) -> str:
        return "\n".join(f"- {safe(item)}" for item in items)

    blocks = [heading(1, table.name), table.game.title]
    blocks += [heading(2, "Recap"), bullets(recap(table, veil=veil)), heading(2, "Journal")]
    view = table.view()
    for number, entry in enumerate((one for one in view.journal if not one.strikes), 1):
        title = f"{number} · {heading_of(entry, view.state.names, table.game.gm)}"
        blocks += [heading(3, title), bullets(sentences(entry, veil=veil))]
    return "\n\n".join(filter(None, blocks)) + "\n"


def _escape(match: re.Match[str]) -> str:
    # Not every Markdown reader honours a backslash before these, but all read character references.
    number, mark = match[0][:-1], match[0][-1]
    return number + (f"\\{mark}" if mark in "\\`*_[]#{}-+.)" else f"&#{ord(mark)};")
