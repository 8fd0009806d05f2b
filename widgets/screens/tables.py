"""Which screen a game's play page shows: its list of games, or the one that is open."""

from typing import Any

from pyrules import saves
from pyrules.errors import NewerSave, UnreadableSave
from pyrules.salvage import salvage
from pyrules.table import Table
from widgets.kit import Kit
from widgets.screens import storing
from widgets.screens.lobby import Listed, lobby
from widgets.screens.messages import Reply, Request
from widgets.screens.table import SavedTable

# The open game, under the stamp that the shell gave it when it read it from storage.
_open: dict[str, Table[Any]] = {}


def play_page(kit: Kit, request: Request) -> Reply:
    stamp = request.given.get("stamp")
    if stamp is None:
        return lobby(kit, request)
    if stamp not in _open:
        stored = request.need("game")
        try:
            table = saves.reopen(stored)
        except UnreadableSave as error:
            return _refuse(kit, request, error)
        _open.clear()
        _open[stamp] = table
    return SavedTable(_open[stamp], kit, request).reply()


def _refuse(kit: Kit, request: Request, error: UnreadableSave) -> Reply:
    if isinstance(error, NewerSave):
        return {"close": True, "notice": str(error)}
    name = f"{Listed.read(request.need('record')).name[:200]} (recovered)"
    try:
        table = salvage(request.need("whole"), kit.game, name)
    except UnreadableSave as hopeless:
        return {"close": True, "damaged": True, "notice": f"{hopeless} It has been kept."}
    return {
        "damaged": True,
        "create": [storing.changes(table, whole=True)],
        "open": True,
        "notice": f"{error} It has been kept, and this is a copy of its last good state.",
    }
