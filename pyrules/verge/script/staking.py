"""The beats of a stake: the scene, the change and its price, and the path."""

from dataclasses import replace

from pyrules.rules.state import Role
from pyrules.script.asking import seat_options
from pyrules.script.fields import Option
from pyrules.script.form import Form
from pyrules.verge.rules import targets
from pyrules.verge.rules.book import AGENT, CREATE
from pyrules.verge.rules.elements import Element
from pyrules.verge.rules.paths import (
    Path,
    edges_that_could_act,
    origins,
    usual_origin,
    within_reach,
)
from pyrules.verge.rules.stakes import SetStake
from pyrules.verge.rules.state import Change, State
from pyrules.verge.script.asking import addressed, options
from pyrules.verge.wording.results import explain_pool
from pyrules.words import counted

_CHANGES = {
    Change.WEAKEN: "Weaken",
    Change.STRENGTHEN: "Strengthen",
    Change.NEW_NODE: "Create a node",
    Change.NEW_EDGE: "Create an edge",
    Change.BUY: "Buy control",
    Change.LOOSEN: "Loosen a grip",
}
_TARGETS = {
    Change.WEAKEN: "What to weaken",
    Change.STRENGTHEN: "What to strengthen",
    Change.NEW_NODE: "Where it comes from",
    Change.NEW_EDGE: "From",
    Change.BUY: "What to buy into",
    Change.LOOSEN: "What to prise loose",
}


def ask_stake(state: State, form: Form) -> SetStake:
    """The origin comes ahead of the rulebook's order, since it decides what is within reach."""
    who = addressed(state)
    if not state.gm_acts:
        hero = usual_origin(state).name
        where = "are you, and what are you" if hero == who else f"is {hero}, and what are they"
        form.beat(state.turn, f"{who}, where {where} after?", ideas="runs")
        form.beat(Role.GM, f"GM, who or what is in {hero}’s way?", ideas="obstacles")
    form.beat(state.actor, f"{who}, what do you act through?")
    origin, start = _ask_origin(state, form)
    form.beat(state.actor, f"{who}, what changes if you win?")
    move = _ask_change(state, form, within_reach(state, origin, start))
    form.beat(state.actor, f"{who}, how much do you stake?", "the stake")
    move = replace(move, marks=_ask_marks(state, form, move))
    form.beat(state.actor, f"{who}, how do you get there?", "the path")
    with form.section("Go another way", folded=True):
        path = _ask_path(state, form, Path.setting_out(state, origin, start, move.stake(state)))
    route = " › ".join(f"{edge.name} {edge.power:,}" for edge in path.edges)
    form.remark(f"{route}{route and ': '}{explain_pool(path.count)}")
    return replace(move, origin=origin.key, start=start if origin.ends else None, hops=path.hops)


def _ask_origin(state: State, form: Form) -> tuple[Element, str]:
    network, usual = state.network, usual_origin(state).key
    choices = options(state, origins(state))
    origin = network[form.choice("origin", "Acting through", choices, usual, subject=True)]
    if edges_that_could_act(state):
        form.cite(AGENT)
    if not origin.ends:
        return origin, origin.key
    ends = [Option(end, network[end].name) for end in origin.ends]
    return origin, form.choice("start", "Setting out from", ends, subject=True)


def _ask_change(state: State, form: Form, reach: set[str]) -> SetStake:
    def option(change: Change) -> Option[Change]:
        closed = targets.why_not_change(state, change) or targets.why_no_target(
            state, change, reach
        )
        return Option(change, _CHANGES[change], closed=closed)

    change = form.choice("change", "The change", map(option, _CHANGES), subject=True)
    target = _ask_target(state, form, change, reach)
    move = SetStake(target.key, change)
    if change is Change.NEW_EDGE:
        others = [node for node in targets.ends_for_a_new_edge(state) if node is not target]
        if target.key not in reach:
            others = [node for node in others if node.key in reach]
        move = replace(move, other=form.choice("other", "To", options(state, others), subject=True))
    if change.creates:
        deck = "nodes" if change is Change.NEW_NODE else "edges"
        move = replace(move, name=form.text("name", "Its name", required=True, ideas=deck))
        form.cite(CREATE)
    if change is Change.LOOSEN:
        holders = seat_options(state.names, targets.rivals(state, target))
        move = replace(move, holder=form.choice("holder", "Whose grip", holders))
    return move


def _ask_target(state: State, form: Form, change: Change, reach: set[str]) -> Element:
    listed = list(targets.targets(state, change, reach))
    if change is Change.STRENGTHEN:
        likely = (one for one in listed if state.controller(one) == state.actor)
    else:
        likely = (one for one in listed if state.controller(one) != state.actor)
    usual, hint = next(likely, listed[0]).key, ""
    if change is Change.NEW_EDGE:
        listed = targets.ends_for_a_new_edge(state)
    elif state.away:
        hint = "Whatever is not listed has no path to it, or waits for a player who is away."
    elif len(reach) < len(state.network.nodes):
        hint = "Whatever is not listed has no path to it."
    choices = options(state, listed)
    key = form.choice("target", _TARGETS[change], choices, usual, hint=hint, subject=True)
    return state.network[key]


def _ask_marks(state: State, form: Form, move: SetStake) -> int:
    stake = move.stake(state)
    allowed = targets.marks_allowed(state, stake)
    hint = f"{state.name_of(state.actor)} has {counted(state.tokens_of(state.actor), 'token')}."
    marks = form.number(
        "marks", "Marks, at a token each", 1, low=allowed[0], high=allowed[-1], hint=hint
    )
    if targets.kills(state, replace(stake, marks=marks)):
        form.warn(f"This would knock {state.network[stake.target].name} out of the game.")
    return marks


def _ask_path(state: State, form: Form, path: Path) -> Path:
    """At one end of an edge the path stops by default, but it may go on to the other."""
    while ways := path.ways_on():
        number, here = len(path.edges) + 1, state.network[path.here].name
        choices: list[Option[str | None]] = [*options(state, ways)]
        if path.has_arrived:
            choices.insert(0, Option(None, "Stop here", "or go round to the other end"))
        key = form.choice(f"hop-{number}", f"Hop {number}, from {here}", choices, subject=True)
        if key is None:
            break
        path = path.across(state.network[key])
    return path
