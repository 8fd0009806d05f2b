"""Verge's table."""

from collections.abc import Iterator

from htpy import Node

from pyrules.verge import SetStake
from pyrules.verge.network import Network
from pyrules.verge.prompts import MAP, prompt
from pyrules.verge.settling import outcome
from pyrules.verge.stakes import describe
from pyrules.verge.state import GM, Side, State
from widgets.games.verge.map import beside_form, network_diagram, network_lists
from widgets.kit import TableView
from widgets.ui.board import card, cards, scores
from widgets.ui.dice import dice_row

_MOST_DICE_DRAWN = 60


def _glance(state: State) -> Iterator[tuple[str, str | int]]:
    if not (state.drawing or outcome(state)):
        yield "Round", f"{state.round:,} of {state.rounds:,}"
        yield "Scene", state.player.name
        yield "Tokens", state.player.tokens
    yield "GM’s tokens", state.gm_tokens


def _side(state: State, name: str, side: Side) -> Node:
    tray, stake = side.tray, side.stake
    numbers = [("Signal", tray.signal), ("Noise", tray.noise)] if tray else [("Pool", side.dice)]
    return card(
        f"{name}’s dice",
        tray is not None and dice_row([tray.face] * min(tray.signal, _MOST_DICE_DRAWN)),
        scores([*numbers, ("Spent", side.spent)]),
        subtitle=f"To {describe(Network(state), stake)}" if stake and stake.marks else "",
    )


def trays(state: State) -> Node:
    sides = zip((state.player.name, GM), state.sides, strict=False)
    return bool(state.sides) and cards(_side(state, name, side) for name, side in sides)


def _player(network: Network, seat: int) -> Node:
    state, player = network.state, network.state.players[seat]
    hero = network[player.character] if player.character else None
    acting = seat == state.turn and not (state.drawing or outcome(state))
    return card(
        player.name,
        scores([("Tokens", player.tokens), *([("Power", hero.power)] if hero else [])]),
        subtitle=hero.name if hero else "No character",
        tags=["their scene"] * acting,
        current=acting,
    )


def _board(state: State) -> Node:
    network = Network(state)
    beside_the_form = any(offer.move is SetStake for offer in prompt(state).offers)
    return [
        trays(state),
        not beside_the_form and network_diagram(state),
        cards(_player(network, seat) for seat in range(len(state.players))),
        network_lists(state),
    ]


def _map(state: State) -> Node:
    return [network_diagram(state), network_lists(state)]


VIEW = TableView(_glance, _board, panels={MAP: _map}, beside_form=beside_form)
