"""The save format. docs/project/save-format.md describes it."""

import json
from dataclasses import dataclass
from typing import Any

from pyrules import games
from pyrules.codec import Json, decode, encode
from pyrules.errors import BadInput, NewerSave, UnreadableSave
from pyrules.game import Game, require
from pyrules.history import History
from pyrules.limits import MAX_DICE, MAX_ENTRIES, MAX_SAVE_BYTES, MAX_TEXT, UNDO_DEPTH
from pyrules.report import Entry
from pyrules.savefile import read_json
from pyrules.table import Table, read_state

FORMAT = "tableside-save"
BACKUP_FORMAT = "tableside-backup"
VERSION = 1


@dataclass(frozen=True)
class _Head:
    """All of a save's head but the state, whose type depends on the game."""

    game: str
    name: str
    entries: int
    first_step: int
    step: int
    real_dice: tuple[str, ...] = ()


def save(table: Table[Any]) -> str:
    """The whole game as the text of a file."""
    return as_text(document(table))


def load(file: str | bytes) -> Table[Any]:
    """Open a file that `save` wrote, or raise `UnreadableSave` with the cause."""
    data = read_json(file)
    if data.get("format") == BACKUP_FORMAT:
        raise UnreadableSave("This is a backup of several games, not the save of one.")
    return read_whole(data)


def load_all(file: str | bytes) -> list[Table[Any]]:
    """Open a save or a backup. One bad game refuses the file, so that nothing is half imported."""
    data = read_json(file)
    if data.get("format") != BACKUP_FORMAT:
        return [read_whole(data)]
    _check_version(data)
    require(isinstance(data.get("games"), list), "the backup has no list of games")
    return [read_whole(game) for game in data["games"]]


def backup(documents: list[Json]) -> Json:
    return {"format": BACKUP_FORMAT, "version": VERSION, "games": documents}


def document(table: Table[Any]) -> Json:
    journal = [encode(entry) for entry in table.journal]
    return {**cover(table), "journal": journal, "undo": table.history.records}


def cover(table: Table[Any]) -> Json:
    """A save without its journal and undo steps, which a browser stores one by one."""
    history = table.history
    real_dice = tuple(sorted(table.real_dice))
    head = _Head(table.game.slug, table.name, table.entries, history.first, history.at, real_dice)
    state = history.state(history.at)
    return {"format": FORMAT, "version": VERSION, "head": {**encode(head), "state": state}}


def as_text(data: Json) -> str:
    """Write a save, giving up its undo steps if they would make it too large to open."""
    text = _compact(data)
    if len(text.encode(errors="replace")) > MAX_SAVE_BYTES and data["format"] == FORMAT:
        head = data["head"]
        present = data["undo"][head["step"] - head["first_step"]]
        return _compact({**data, "head": {**head, "first_step": head["step"]}, "undo": [present]})
    return text


def _compact(data: Json) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")) + "\n"


def reopen(data: Json) -> Table[Any]:
    """Open a save without reading its journal or older steps, at a cost that length never moves."""
    head, game = _read_head(data)
    records = data.get("undo")
    require(isinstance(records, list), "it has no list of undo steps")
    require(len(records) <= UNDO_DEPTH + 1, f"it has more than {UNDO_DEPTH} undo steps")
    history = History(records, head.first_step, head.step)
    require(history.first <= history.at <= history.last, "its present step is missing")
    state = read_state(game, data["head"]["state"])
    require(history.state(history.at) == data["head"]["state"], "its head and last step disagree")
    check_entry(history.step(history.at).entry)
    table = Table(game, state, name=head.name, history=history)
    table.real_dice = set(head.real_dice)
    table.earlier_entries = head.entries
    return table


def read_entry(data: Json, number: int) -> Entry:
    return check_entry(decode(Entry, data, f"journal entry {number}"))


def check_entry(entry: Entry) -> Entry:
    for shown in entry.rolls:
        roll = shown.roll
        require(len(roll.faces) <= MAX_DICE, f"a roll has more than {MAX_DICE:,} dice")
        require(all(1 <= face <= roll.sides for face in roll.faces), "a die has no such face")
    return entry


def read_whole(data: Json) -> Table[Any]:
    """Open a save and check every part of it."""
    table = reopen(data)
    journal = data.get("journal")
    require(isinstance(journal, list), "it has no journal")
    _check_length(len(journal))
    require(len(journal) == table.entries, "its journal is not as long as its head says")
    table.journal = [read_entry(entry, number) for number, entry in enumerate(journal, 1)]
    table.earlier_entries = 0
    for number in range(table.history.first, table.history.last + 1):
        check_entry(table.history.step(number).entry)
        read_state(table.game, table.history.state(number))
    return table


def _read_head(data: Json) -> tuple[_Head, Game[Any]]:
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise UnreadableSave(f"This is JSON but not a Tableside save: its format is not {FORMAT}.")
    _check_version(data)
    require(isinstance(data.get("head"), dict) and "state" in data["head"], "it has no state")
    about = {key: value for key, value in data["head"].items() if key != "state"}
    head = decode(_Head, about, "head", longest=MAX_TEXT)
    _check_length(head.entries)
    try:
        return head, games.find(head.game)
    except BadInput as error:
        raise UnreadableSave(f"This save is for a game we do not have. {error}") from None


def _check_length(entries: int) -> None:
    if entries > MAX_ENTRIES:
        raise UnreadableSave(f"A journal holds at most {MAX_ENTRIES:,} entries; this has more.")


def _check_version(data: Json) -> None:
    version = data.get("version")
    require(type(version) is int and version >= 1, "version must be a whole number from 1")
    if version > VERSION:
        raise NewerSave(
            f"This save is from a newer Tableside: this one reads format {VERSION}. "
            "Update the app to open it. The save has not been changed."
        )
