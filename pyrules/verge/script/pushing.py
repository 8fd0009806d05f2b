"""The beats of the opening roll, of a push, and of a roll-off."""

from pyrules.rules.state import Role
from pyrules.script.fields import Option
from pyrules.script.form import Form
from pyrules.verge.rules.contest import BringIn, Burn, Push, RollPools, own_tray, whose_consent
from pyrules.verge.rules.elements import Element
from pyrules.verge.rules.odds import opening_odds
from pyrules.verge.rules.reckoning import ROLL_OFF_ODDS
from pyrules.verge.rules.settling import RollOffTheTie
from pyrules.verge.rules.spotlight import ends_of
from pyrules.verge.rules.state import GM, State
from pyrules.verge.script.asking import addressed, options
from pyrules.verge.wording.phrasing import spoken_of
from pyrules.verge.wording.scene import BURN
from pyrules.words import mid_sentence

_CONSENT = (Option(True, "Agrees", typed_as="yes"), Option(False, "Refuses", typed_as="no"))  # noqa: FBT003


def show_opening_odds(form: Form, name: str, player: int, gm: int) -> None:
    labels = {"player": f"{name} leads", "gm": f"{GM} leads", "tie": "Level"}
    form.odds(labels, lambda: opening_odds(player, gm))


def show_roll_off_odds(form: Form, name: str) -> None:
    form.odds({"player": f"{name} wins", "gm": f"{GM} wins"}, lambda: ROLL_OFF_ODDS)


def at_the_opening_roll(state: State, _move: RollPools, form: Form) -> None:
    player, gm = state.sides
    _turn_to_both_sides(state, form, "roll for signal")
    show_opening_odds(form, state.player.name, player.dice, gm.dice)


def at_the_roll_off(state: State, _move: RollOffTheTie, form: Form) -> None:
    _turn_to_both_sides(state, form, "roll one die each")
    show_roll_off_odds(form, state.player.name)


def _turn_to_both_sides(state: State, form: Form, task: str) -> None:
    cue = f"{addressed(state, state.turn)} and the GM, {task}."
    form.beat(Role.TABLE, cue, among=(state.turn, Role.GM))


def ask_bring_in(state: State, form: Form) -> BringIn:
    nodes = sorted(BringIn.choices(state), key=lambda node: -node.power)
    form.beat(state.actor, f"{addressed(state)}, what do you call on?")
    return BringIn(form.choice("node", "Which node?", options(state, nodes)))


def ask_burn(state: State, form: Form) -> Burn:
    def option(edge: Element) -> Option[str]:
        owner = whose_consent(state, edge)
        needs = "" if owner is None else f", if {state.names[owner]} agrees"
        return Option(edge.key, state.network.label(edge), f"power {edge.power:,}{needs}")

    who = addressed(state)
    form.beat(state.actor, f"{who}, what do you burn?")
    edges = list(Burn.choices(state))
    own = next((one.key for one in edges if whose_consent(state, one) is None), None)
    edge = state.network[form.choice("edge", "Which edge?", map(option, edges), own)]
    form.follow("consent", after=["edge"])
    if (owner := whose_consent(state, edge)) is not None:
        name, asker = addressed(state, owner), mid_sentence(state.name_of(state.actor))
        form.beat(owner, f"{name}, may {asker} burn “{state.network.label(edge)}”?")
        if not form.choice("consent", f"{name} controls it, and", _CONSENT):
            return Burn(edge.key, consent=False)
        form.button(f"Burn it: {name} agrees")
    hero = "The city" if state.gm_acts else state.hero(state.turn)
    tie = spoken_of(state.network.label(edge), ends_of(state, edge.key), hero, "your")
    cue = f"{who}, how does wearing down {tie} help you now?"
    form.beat(state.actor, cue, part=BURN, ideas="burns", lead=f"{hero} pushes back by")
    return Burn(edge.key)


def at_a_push(state: State, move: Push, form: Form) -> None:
    if isinstance(move, Burn) and not move.consent:
        return
    success = f"Each {own_tray(state).face} is a match, and adds to the signal"
    ahead = f"{state.name_of(state.actor)} ends ahead"
    labels = {"ahead": ahead, "level": "Level", "behind": "Behind"}
    if isinstance(move, BringIn):
        form.beat(state.actor, f"{addressed(state)}, how do the dice fall?")
        if move.node:
            form.remark(f"{state.network.label(state.network[move.node])} comes in, for a token.")
        form.remark(f"{success}.")
        form.odds(labels, lambda: move.odds(state))
        return
    # A burn is rolled from the card on which it is told, which has no room for a chart.
    with form.section(f"{success}: the odds", folded=True):
        form.odds(labels, lambda: move.odds(state))
