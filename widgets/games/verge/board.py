"""Verge's table."""

from collections.abc import Iterator

from htpy import Node, div, p

from pyrules.verge import events
from pyrules.verge.rules.state import GM, Side, State
from pyrules.verge.script.moves import MAP
from pyrules.verge.wording.standing import at_stake
from pyrules.words import counted
from widgets.games.verge.map import beside_form, network_diagram, network_lists
from widgets.kit import TableView
from widgets.ui.board import card, cards, scores
from widgets.ui.dice import dice_row
from widgets.ui.text import words

_MOST_DICE_DRAWN = 60


def _glance(state: State) -> Iterator[tuple[str, str | int]]:
    if not (state.drawing or state.over):
        yield "Round", f"{state.round:,} of {state.rounds:,}"
    yield "GM’s tokens", state.gm_tokens


def _side(state: State, name: str, side: Side) -> Node:
    tray, aim = side.tray, at_stake(state, side)
    numbers = [("Signal", tray.signal), ("Noise", tray.noise)] if tray else [("Pool", side.dice)]
    return card(
        f"{name}’s dice",
        tray is not None and dice_row([tray.face] * min(tray.signal, _MOST_DICE_DRAWN)),
        scores([*numbers, ("Spent", side.spent)]),
        subtitle=f"To {aim}" if aim else "",
    )


def trays(state: State) -> Node:
    sides = zip((state.player.name, GM), state.sides, strict=False)
    return bool(state.sides) and cards(_side(state, name, side) for name, side in sides)


def _player(state: State, seat: int) -> Node:
    player = state.players[seat]
    hero = state.network[player.character] if player.character else None
    away = seat in state.away
    acting = seat == _turn(state) and not away
    return card(
        player.name,
        scores([("Tokens", player.tokens), *([("Power", hero.power)] if hero else [])]),
        subtitle=hero.name if hero else "No character",
        tags=["away"] if away else ["their scene"] if acting else [],
        current=acting,
    )


def _turn(state: State) -> int | None:
    return None if state.drawing or state.over else state.turn


def _seat(state: State, seat: int) -> str:
    return counted(state.players[seat].tokens, "token")


def _centrepiece(state: State) -> Node:
    signals = (
        p[
            words(name),
            " ",
            dice_row([tray.face] * min(tray.signal, _MOST_DICE_DRAWN)),
            f" {tray.noise:,} noise",
        ]
        for name, tray in zip((state.player.name, GM), state.trays, strict=False)
    )
    return [network_diagram(state), bool(state.trays) and div(".signals")[list(signals)]]


def _numbers(state: State) -> Node:
    return [trays(state), cards(_player(state, seat) for seat in range(len(state.players)))]


def _board(state: State) -> Node:
    return [_numbers(state), network_lists(state)]


def _map(state: State) -> Node:
    return [network_diagram(state), network_lists(state)]


VIEW = TableView(
    _glance,
    _board,
    on_display=_numbers,
    panels={MAP: _map},
    beside_form=beside_form,
    centrepiece=_centrepiece,
    seat=_seat,
    sheet=_player,
    turn=_turn,
    usual_mood="night",
    grave=(events.KnockedOut,),
    has_gm=True,
)
