"""What must hold of a saved journal entry or undo step, for it to be drawn and told."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from pyrules.errors import UnreadableSave
from pyrules.limits import MAX_DICE
from pyrules.play.codec import Json, decode
from pyrules.play.game import Game
from pyrules.play.history import Step
from pyrules.play.naming import seats_needed
from pyrules.rules.seats import Change, SeatChanged
from pyrules.rules.state import GameState, require
from pyrules.wording.report import Entry, Kind, Report


def read_entry(game: Game[Any], data: Json, number: int) -> Entry:
    """With only the checks that need no state."""
    entry = decode(Entry, data, f"journal entry {number}", events=game.events)
    _check_dice(entry)
    return entry


class JournalReader:
    """Reads a whole journal, oldest entry first, against the game as it now stands.

    A latecomer whose joining was undone is still named in it, so each joining adds a seat.
    """

    def __init__(self, game: Game[Any], state: GameState) -> None:
        self._game, self._state = game, state
        self._seats, self._last_id = len(state.names), -1

    def read(self, data: Json, number: int) -> Entry:
        entry, where = read_entry(self._game, data, number), f"journal entry {number}"
        seats = self._seats + (SeatChanged(self._seats, Change.JOIN) in entry.events)
        require(seats_needed(entry) <= seats, f"{where} names a player who is not in the game")
        _check_telling(self._game, self._state, entry, where)
        self._seats = seats
        if entry.id is None and _is_counted(entry):
            entry = replace(entry, id=self._last_id + 1)
        self._last_id = self._last_id if entry.id is None else entry.id
        return entry


def without_ids(journal: Iterable[Entry]) -> Iterator[Entry]:
    """Those that the reader can count for itself. A file keeps them, since it may lose an entry."""
    last_id = -1
    for entry in journal:
        yield replace(entry, id=None) if _is_counted(entry) and entry.id == last_id + 1 else entry
        last_id = last_id if entry.id is None else entry.id


def _is_counted(entry: Entry) -> bool:
    return not entry.secret and entry.kind is not Kind.DAMAGE


def check_step(game: Game[Any], state: GameState, step: Step, number: int) -> None:
    """`state` is the one after the step."""
    entry, where = step.entry, f"undo step {number}"
    _check_dice(entry)
    require(not entry.secret, f"{where} is a secret, which no step of play is")
    actor = entry.actor if isinstance(entry.actor, int) else 0
    is_seated = max(actor + 1, seats_needed(entry)) <= len(state.names)
    require(is_seated, f"{where} names a player who is not in the game")
    _check_telling(game, state, entry, where)


def _check_dice(entry: Entry) -> None:
    for shown in entry.rolls:
        roll = shown.roll
        require(len(roll.faces) <= MAX_DICE, f"a roll has more than {MAX_DICE:,} dice")
        require(all(1 <= face <= roll.sides for face in roll.faces), "a die has no such face")


def _check_telling(game: Game[Any], state: GameState, entry: Entry, where: str) -> None:
    """Values of the right types may still be no event that can happen, which then has no words."""
    if not entry.events or seats_needed(entry) > len(state.names):
        return
    try:
        game.teller.tell(entry.events, Report(), state.names)
    except (AttributeError, LookupError, TypeError, ValueError):
        raise UnreadableSave(f"This save is damaged: {where} tells what cannot happen.") from None
