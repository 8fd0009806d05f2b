"""What a browser keeps of a game, and the files that come out of it."""

import re
from typing import Any

from pyrules import saves
from pyrules.codec import Json, encode
from pyrules.errors import NewerSave, UnreadableSave
from pyrules.game import Game
from pyrules.salvage import salvage
from pyrules.table import Table

_LONGEST_FILE_NAME = 60


def changes(table: Table[Any], *, whole: bool = False) -> Json:
    """What to write since last time. The journal is handed over, so the worker's does not grow."""
    history = table.history
    start = history.first if whole else history.at
    stop = history.last if whole else history.at
    write = {
        "cover": saves.cover(table),
        "summary": {
            "game": table.game.slug,
            "title": table.game.title,
            "name": table.name,
            "waiting": table.prompt.waiting,
            "over": table.outcome is not None,
        },
        "journal": {"from": table.earlier_entries, "items": [encode(e) for e in table.journal]},
        "undo": {
            "from": start,
            "items": history.records[start - history.first : stop - history.first + 1],
            "first": history.first,
            "last": history.last,
        },
    }
    table.earlier_entries = table.entries
    table.journal.clear()
    return write


def whole_game(stored: Json, game: Game[Any], name: str) -> Table[Any]:
    """A stored game with its journal, mended if need be, so that its export always opens."""
    try:
        return saves.read_whole(stored)
    except NewerSave:
        raise
    except UnreadableSave:
        return salvage(stored, game, name)


def file(name: str, extension: str, text: str, how: str = "download") -> Json:
    stem = re.sub(r"[\W_]+", "-", name).strip("-")[:_LONGEST_FILE_NAME] or "game"
    kind = "text/markdown" if extension == "md" else "application/json"
    return {"name": f"{stem}.{extension}", "type": kind, "text": text, "how": how}
