"""Starting a game, passing the turn, and children leaving."""

from dataclasses import replace

from pyrules.fields import Option, Pool
from pyrules.form import Form
from pyrules.game import seat_options
from pyrules.ravens_hollow.bully import candidates
from pyrules.ravens_hollow.rules import (
    FEWEST_PLAYERS,
    RESCUED_TO_ZERO,
    STARTING_DICE,
    ZERO_DICE_BULLY,
)
from pyrules.ravens_hollow.state import Child, Fate, State
from pyrules.report import Report
from pyrules.words import dice_count


def set_up(form: Form) -> State:
    names = form.names(FEWEST_PLAYERS, 4)
    form.remark("Give the children’s names, going round the table to the right.")
    options: list[Option[int | None]] = [*seat_options(names), Option(None, "Draw lots")]
    with form.section("Who goes first?", folded=True):
        first = form.choice("first", "First turn", options, 0)
    if first is None:
        with form.section("", hidden=True):
            (lot,) = form.roll(Pool("lot", "The lot", 1, sides=len(names)))
        first = lot.total - 1
    return begin_turn(State(tuple(Child(name, STARTING_DICE) for name in names), turn=first))


def begin_turn(state: State) -> State:
    """Names the Bully, unless this turn has none or needs a roll for it."""
    seats = candidates(state) if state.others and state.active.dice else []
    return replace(state, bully=seats[0] if len(seats) == 1 else None, risk=None)


def remove(state: State, seat: int, fate: Fate) -> State:
    child = state.children[seat]
    state = replace(state, ravens=state.ravens + child.dice, gone=(*state.gone, seat))
    return state.with_child(seat, replace(child, dice=0, fate=fate))


def end_turn(state: State, report: Report) -> State:
    if state.bully is not None:
        bully = replace(state.children[state.bully], bullied_on=state.turn_number)
        state = state.with_child(state.bully, bully)
    following = state.others[0] if state.others else state.turn
    before = state.active
    state = begin_turn(replace(state, turn=following, turn_number=state.turn_number + 1))
    if state.others and not (before.dice or before.fate):
        report.say(f"{before.name} will be lost forever, unless they gain a die before their turn.")
        report.cite(RESCUED_TO_ZERO)
    diceless = [seat for seat in state.others if not state.children[seat].dice]
    if len(diceless) > 1 and state.bully in diceless:
        report.say(f"{state.bully_name} bullies next, having gone longest without the role.")
        report.cite(ZERO_DICE_BULLY)
    return state


def piles(state: State) -> str:
    adults = (
        "The adults are gone" if state.orphans else f"The adults have {dice_count(state.adults)}"
    )
    return f"{adults}, and the ravens have {dice_count(state.ravens)}."
