"""What a browser keeps of a game, and the files that come out of it."""

import unicodedata
from typing import Any

from pyrules import saves
from pyrules.play.codec import encode
from pyrules.play.table import Table
from pyrules.words import counted, listed
from widgets.screens.messages import Download, Write

_LONGEST_FILE_NAME = 60
# These shape the letters of Persian and of Indian scripts.
_JOINERS = "\u200c\u200d"


def changes(table: Table[Any], *, whole: bool = False) -> Write:
    """What to write since last time. The journal is handed over, so the worker's does not grow."""
    history, view = table.history, table.view()
    unstored = history.changed & {*range(history.first, history.last + 1)}
    start = history.first if whole else min(unstored, default=history.at)
    stop = history.last if whole else max(unstored, default=history.at)
    write: Write = {
        "cover": saves.cover(table, history),
        "summary": {
            "game": table.game.slug,
            "title": table.game.title,
            "name": table.name,
            "players": listed(view.state.names),
            "waiting": view.prompt.waiting,
            "over": view.outcome is not None,
            "journal_bytes": table.journal_bytes,
        },
        "journal": {"start": table.earlier_entries, "items": [encode(e) for e in table.journal]},
        "rewritten": [(number, encode(entry)) for number, entry in table.rewritten.items()],
        "undo": {
            "start": start,
            "items": history.records[start - history.first : stop - history.first + 1],
            "first": history.first,
            "last": history.last,
        },
    }
    table.earlier_entries = table.entries
    table.journal.clear()
    table.rewritten.clear()
    history.changed.clear()
    return write


def steps_dropped(written: saves.Written) -> str:
    said = ""
    if written.undo_depth is not None:
        kept = counted(written.undo_depth, "undo step")
        said += f" To fit in one file, older undo steps were left out: a game keeps at most {kept}."
    if written.lacks_events:
        said += " To fit, the journal keeps its words and dice, but not its list of events."
    return said


def _is_part_of_a_word(character: str) -> bool:
    """Letters, numbers and the marks that combine with them."""
    return unicodedata.category(character)[0] in "LNM" or character in _JOINERS


def file(name: str, extension: str, text: str, how: str = "download") -> Download:
    spaced = "".join(letter if _is_part_of_a_word(letter) else " " for letter in name)
    stem = "-".join(spaced.split())[:_LONGEST_FILE_NAME] or "game"
    kind = {"md": "text/markdown", "html": "text/html"}.get(extension, "application/json")
    return {"name": f"{stem}.{extension}", "type": kind, "text": text, "how": how}
