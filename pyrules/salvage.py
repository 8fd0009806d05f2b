"""Getting what can be had out of a damaged save."""

from contextlib import suppress
from typing import Any

from pyrules.codec import Json
from pyrules.errors import UnreadableSave
from pyrules.game import Game
from pyrules.limits import MAX_ENTRIES
from pyrules.report import Entry, Line
from pyrules.saves import read_entry
from pyrules.table import Table, read_state

_LOST = Entry("Lost entry", (Line("This part of the journal could not be read."),))
_RECOVERED = Entry(
    "Recovered", (Line("The save was damaged. This is its last state that could be read."),)
)


def salvage(data: Json, game: Game[Any], name: str) -> Table[Any]:
    """The last state that can be read, with its journal. The undo steps are given up."""
    for candidate in _states(data):
        with suppress(UnreadableSave):
            table = Table(game, read_state(game, candidate), name=name, opening=_RECOVERED)
            journal = _part(data, "journal", list)[: MAX_ENTRIES - 1]
            table.journal[:0] = map(entry_or_gap, journal)
            return table
    raise UnreadableSave("This save is damaged, and no earlier state of it can be read either.")


def entry_or_gap(data: Json) -> Entry:
    try:
        return read_entry(data, 0)
    except UnreadableSave:
        return _LOST


def _states(data: Json) -> list[Json]:
    """Newest first, leaving out steps that had been undone if the head still says which."""
    head, steps = _part(data, "head", dict), _part(data, "undo", list)
    with suppress(KeyError, TypeError):
        steps = steps[: head["step"] - head["first_step"] + 1]
    return [_part(holder, "state", dict) for holder in (head, *reversed(steps))]


def _part(data: Json, key: str, kind: type) -> Json:
    part = data.get(key) if isinstance(data, dict) else None
    return part if isinstance(part, kind) else kind()
