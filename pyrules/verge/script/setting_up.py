"""Starting a game."""

from dataclasses import replace

from pyrules.rules.state import Role
from pyrules.script.fields import Option
from pyrules.script.form import Form
from pyrules.verge.rules import book
from pyrules.verge.rules.starting import on_flatlines_network
from pyrules.verge.rules.state import Player, State


def set_up(form: Form) -> State:
    names = form.names(book.FEWEST_PLAYERS, 2)
    form.remark(
        "Leave the GM out. The set-up, turn order and ending here are ours: the post that we "
        "worked from has none, though the designer later published fuller editions."
    )
    starts = [
        Option("flatline", "Flatline’s", "ready to play; the first player is Flatline"),
        Option("own", "Our own", "drawn from nothing"),
    ]
    form.beat(Role.TABLE, "Whose city is this?")
    start = form.choice("network", "The network", starts)
    form.beat(Role.TABLE, "How long is the run?")
    rounds = form.number("rounds", "Scenes each", book.USUAL_ROUNDS, low=1)
    with form.section("Starting tokens", folded=True):
        tokens = form.number("tokens", "For each player", book.PLAYER_TOKENS)
        gm_tokens = form.number("gm-tokens", "For the GM", book.GM_TOKENS_PER_PLAYER * len(names))
    state = State(tuple(Player(name, tokens) for name in names), gm_tokens, rounds=rounds)
    return replace(state, drawing=True) if start == "own" else on_flatlines_network(state)
