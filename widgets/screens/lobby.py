"""A game's saved tables: starting one, going back to one, and moving them between devices."""

from binascii import a2b_base64
from collections.abc import Mapping
from typing import Any, NamedTuple

from htpy import Node, details, div, h2, input, label, li, p, small, span, summary, textarea, ul

from pyrules import games, saves
from pyrules.codec import Json
from pyrules.dice import Dice
from pyrules.errors import RulesError, UnreadableSave
from pyrules.form import Form
from pyrules.limits import MAX_SAVE_BYTES, MAX_TEXT
from pyrules.report import Entry, Line
from pyrules.table import Table
from pyrules.words import counted, listed
from widgets.kit import Kit
from widgets.screens import storing
from widgets.screens.aid import focus_after
from widgets.screens.messages import Reply, Request
from widgets.ui.buttons import action
from widgets.ui.form import draw_form
from widgets.ui.result import result
from widgets.ui.text import words


class Listed(NamedTuple):
    """A stored game as the list shows it. Any part of the record may be damaged."""

    id: str
    game: str
    name: str
    waiting: str
    when: str
    deleted: bool
    damaged: bool

    @classmethod
    def read(cls, record: Mapping[str, Json]) -> "Listed":
        about = record["summary"] if isinstance(record.get("summary"), dict) else {}
        game = about.get("game") if about.get("game") in games.SLUGS else ""
        return cls(
            str(record["id"]),
            str(game),
            str(about.get("name", "A damaged save")),
            str(about.get("waiting", "")),
            str(record.get("when", "")),
            bool(record.get("deleted")),
            bool(record.get("damaged")) or not game,
        )


def lobby(kit: Kit, request: Request, notice: str = "") -> Reply:
    stored = [] if request.do == "build" else list(map(Listed.read, request.need("games")))
    answers = {**request.screen.get("answers", {}), **request.edits}
    form = Form(answers, dice=Dice() if request.do == "submit" else None, changed=request.changed)
    state = form.run(kit.game.set_up)
    with form.section("Name this game", folded=True):
        name = form.text("title", "Name of this game", hint="To tell it from your other games.")
    taken = {game.name for game in stored}
    if form.submitted and state is not None and not form.errors:
        table = Table(kit.game, state, name=_unique(name or kit.game.title, taken))
        return {"create": [storing.changes(table, whole=True)], "open": True}

    reply: Reply = {}
    try:
        if request.do == "import":
            return _import(kit, request.action, taken)
        if request.do == "backup":
            reply["file"], notice = _backup(request.need("all"))
    except RulesError as error:
        notice = f"{error} Nothing was changed."
    notice = notice or request.action.get("notice", "")
    serial = request.screen.get("serial", 0) + 1
    mine = [game for game in stored if game.game in {kit.game.slug, ""}]
    content = [
        result(request.place, Entry("", (Line(notice),)) if notice else None, serial),
        _draw_games(mine),
        h2["Start a new game"],
        draw_form(request.place.within("new"), form, "Start the game"),
        _draw_moving(request),
    ]
    return {
        **reply,
        "html": str(div(".lobby")[content]),
        "screen": {"answers": form.kept(), "serial": serial},
        "focus": "result" if notice else focus_after(form),
    }


def _unique(name: str, taken: set[str]) -> str:
    """Nothing is ever overwritten: a second game of one name stands beside the first."""
    candidate, number = name, 1
    while candidate in taken:
        number += 1
        candidate = f"{name[: MAX_TEXT - 10]} ({number})"
    taken.add(candidate)
    return candidate


def _import(kit: Kit, tapped: Mapping[str, str], taken: set[str]) -> Reply:
    tables = saves.load_all(a2b_base64(tapped["file"]) if "file" in tapped else tapped["text"])
    for table in tables:
        table.name = _unique(table.name, taken)
    names = listed(
        table.name if table.game is kit.game else f"{table.name} (under {table.game.title})"
        for table in tables
    )
    return {
        "create": [storing.changes(table, whole=True) for table in tables],
        "open": [table.game for table in tables] == [kit.game],
        "notice": f"Imported {names or 'an empty backup'}. No other game was changed.",
    }


def _backup(stored: list[Json]) -> tuple[Json, str]:
    tables: list[Table[Any]] = []
    for record in stored:
        game = Listed.read(record)
        try:
            if not game.damaged:
                tables.append(storing.whole_game(record["save"], games.find(game.game), game.name))
        except UnreadableSave:
            continue
    text = saves.as_text(saves.backup([saves.document(table) for table in tables]))
    if len(text.encode(errors="replace")) > MAX_SAVE_BYTES:
        limit = MAX_SAVE_BYTES // 10**6
        raise UnreadableSave(f"Together the games pass the {limit} MB limit: export them singly.")
    notice = f"Backed up {counted(len(tables), 'game')}."
    if left_out := len(stored) - len(tables):
        notice += f" {counted(left_out, 'save')} could not be read and was left out."
    return storing.file("tableside-backup", "json", text), notice


def _draw_games(stored: list[Listed]) -> Node:
    kept = [game for game in stored if not game.deleted]
    deleted = [game for game in stored if game.deleted]
    return [
        bool(kept) and [h2["Your games"], ul(".offers.saved")[[_draw_game(game) for game in kept]]],
        bool(deleted)
        and details(".fold", id="deleted-games", open=True)[
            summary["Deleted games"], ul(".offers")[[_draw_deleted(game) for game in deleted]]
        ],
    ]


def _about(game: Listed, text: str, do: str) -> Node:
    return action(
        text, do, style="quiet", attributes={"aria-label": f"{text}: {game.name}"}, id=game.id
    )


def _draw_game(game: Listed) -> Node:
    detail = "Damaged, and kept as it is. Tap to download it." if game.damaged else game.waiting
    content = span[words(game.name), small[words(detail)], small[game.when]]
    do = "download-raw" if game.damaged else "continue"
    return li[action(content, do, style="offer", id=game.id), _about(game, "Delete", "delete")]


def _draw_deleted(game: Listed) -> Node:
    return li[
        span(".deleted-name")[words(game.name)],
        _about(game, "Restore", "restore"),
        _about(game, "Erase for good", "erase"),
    ]


def _draw_moving(request: Request) -> Node:
    chosen, pasted = request.place.id("file"), request.place.id("pasted")
    return [
        h2["Move games between devices"],
        div(".field")[
            label(for_=chosen)["Import a save or a backup"],
            input(type="file", id=chosen, data_import=MAX_SAVE_BYTES),
        ],
        details(".fold", id=request.place.id("paste"))[
            summary["Paste a game instead"],
            div(".field")[
                label(for_=pasted)["The copied text"], textarea(id=pasted, rows=3, data_keep=True)
            ],
            action("Import the text", "import", source=pasted),
        ],
        div(".actions")[action("Back up all games", "backup")],
        p(".hint")["A backup holds everything, sealed choices and a GM’s secrets included."],
    ]
