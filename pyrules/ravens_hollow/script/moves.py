"""The beats of each move, in the rulebook's order."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from pyrules.ravens_hollow.rules.book import SURVIVING_TOTAL, Rule
from pyrules.ravens_hollow.rules.dares import LOANS_AGAINST_ADULTS, why_not_borrow
from pyrules.ravens_hollow.rules.dressing import DressAChild
from pyrules.ravens_hollow.rules.fights import speaking_order
from pyrules.ravens_hollow.rules.ravens import (
    ALL_PASS,
    PASS,
    Contribute,
    can_contribute,
    pools,
    spare_dice,
)
from pyrules.ravens_hollow.rules.risks import (
    Attack,
    Attacker,
    FaceTheEnd,
    Ravens,
    Risking,
    RiskTheAdults,
    RiskYourself,
    RollForBully,
    RollTheDice,
)
from pyrules.ravens_hollow.rules.rolls import has_odds, odds_of
from pyrules.ravens_hollow.rules.state import Borrowed, Kind, State
from pyrules.ravens_hollow.rules.turns import BeLost, Refuse
from pyrules.ravens_hollow.script.cues import ask
from pyrules.ravens_hollow.wording import scene
from pyrules.ravens_hollow.wording.results import LOANS
from pyrules.rules.pools import Pool
from pyrules.rules.rulings import Rulings
from pyrules.rules.state import Role
from pyrules.script.asking import ask_who_won, seat_options
from pyrules.script.fields import Option
from pyrules.script.form import Form
from pyrules.script.offers import Label, Script
from pyrules.words import dice_count, in_passing, listed, mid_sentence

R = TypeVar("R", bound=Risking)

ROLLS = {
    Kind.BULLY: Label("The roll for Bully", Rule.BULLY),
    Kind.SELF_DARE: Label("Dare it, at your own risk", Rule.SELF_DARE),
    Kind.ADULT_DARE: Label("Dare it, at the adults’ risk", Rule.ADULT_DARE),
    Kind.FIGHT: Label("A fight", Rule.FIGHT, "Either child attacks, and one dies."),
    Kind.ENDGAME: Label("The last roll", Rule.LAST_ROLL),
}
LOAN_HINTS = {
    Borrowed.NONE: "failing puts your child out of the game",
    Borrowed.ADULT: "failing costs a die",
    Borrowed.RAVEN: "describe it watching; failing costs a die",
    Borrowed.BOTH: "failing costs two dice",
}


def _refusing(state: State) -> Label:
    last = f" It is {state.who(state.turn).their} last." if state.active.dice == 1 else ""
    takes = f" {state.who(state.bully_seat).they.capitalize()} may take"
    held = state.active.holding and f"{takes} {in_passing(state.active.holding)}."
    return Label("Refuse", Rule.REFUSE, f"Hand {state.bully_name} a die.{last}{held}", "Refuse")


def _at_your_own_risk(state: State) -> Label:
    hint = f"If the danger is to {state.active.name}. Roll {SURVIVING_TOTAL} or more to live."
    return ROLLS[Kind.SELF_DARE]._replace(hint=hint)


def _against_the_adults(state: State) -> Label:
    hint = f"If the danger is to them. Beat their {dice_count(state.adults)}."
    return ROLLS[Kind.ADULT_DARE]._replace(hint=hint)


def _roll_for_bully(state: State, form: Form) -> RollForBully:
    return _ask_the_ravens(state, form, RollForBully())


def _risk_yourself(state: State, form: Form) -> RiskYourself:
    return _ask_the_ravens(state, form, RiskYourself(_ask_loan(state, form, Borrowed)))


def _risk_the_adults(state: State, form: Form) -> RiskTheAdults:
    return _ask_the_ravens(state, form, RiskTheAdults(_ask_loan(state, form, LOANS_AGAINST_ADULTS)))


def _attack(state: State, form: Form) -> Attack:
    attackers = [
        Option(Attacker.BULLY, state.bully_name, "in place of a demand"),
        Option(Attacker.CHILD, state.active.name, "in answer to a demand"),
    ]
    form.beat(Role.TABLE, "Who attacks?", among=(state.turn, state.bully_seat))
    attack = Attack(form.choice("attacker", "Who attacks?", attackers))
    first, second = speaking_order(state, attack.risk(state))
    one, other = state.who(first), state.who(second)
    cue = ask(one, f"what do you do to {other}?", f"what does {one} do to {other}?")
    lead, _, ideas = scene.attacking(one, other)
    form.beat(first, cue, part=scene.ATTACK, ideas=ideas, lead=lead)
    form.warn(f"One of them will die. {one.player} speaks first, then {other.player}.")
    cue = ask(other, "what do you do about it?", f"what does {other} do about it?")
    lead, _, ideas = scene.defending(other)
    form.beat(second, cue, part=scene.DEFENCE, ideas=ideas, lead=lead)
    return _ask_the_ravens(state, form, attack)


def _face_the_end(state: State, form: Form) -> FaceTheEnd:
    child, foes = state.who(state.turn), state.last_opponents
    cue = f"{state.who(state.first_out).player}, how do the {foes} come for {child}?"
    lead, _, ideas = scene.coming_for(child, foes)
    form.beat(state.first_out, cue, part=scene.RECKONING, ideas=ideas, lead=lead)
    return _ask_the_ravens(state, form, FaceTheEnd())


def _contribute(state: State, form: Form) -> Contribute:
    options = [
        Option(pool.name, f"Add a die: {mid_sentence(pool.label)}", f"has {dice_count(pool.dice)}")
        for pool in pools(state, state.called)
    ]
    options.append(Option(PASS, "Pass"))
    if len(state.raven_players) > 1:
        options.append(Option(ALL_PASS, "Everyone passes"))
    raven = Contribute.actor(state)
    form.beat(raven, f"{state.who(raven).player}, does a raven take a side?")
    label = f"The ravens have {dice_count(spare_dice(state, state.called))} to spare"
    return Contribute(form.choice("to", label, options, PASS, commits=True))


def _ask_loan(state: State, form: Form, loans: Iterable[Borrowed]) -> Borrowed:
    child = state.who(state.turn)
    options = [
        Option(loan, LOANS[loan], LOAN_HINTS[loan], why_not_borrow(state, loan)) for loan in loans
    ]
    cue = f"{child.player}, take us to the brink. Do you borrow a die?"
    lead, _, ideas = scene.beginning(child)
    form.beat(state.turn, cue, part=scene.BRINK, ideas=ideas, lead=lead)
    return form.choice("borrowed", f"{child} borrows", options)


def _ask_the_ravens(state: State, form: Form, move: R) -> R:
    if not can_contribute(state, move.risk(state)):
        return move
    order = listed(state.who(seat).player for seat in state.raven_players)
    options = [Option(Ravens.PASS, "All pass"), Option(Ravens.CONTRIBUTE, "Some add dice")]
    form.beat(state.raven_players[0], f"{order}, do the ravens meddle?", "the ravens")
    return replace(move, ravens=form.choice("ravens", f"Raven Players: {order}", options))


def _at_the_roll(state: State, move: Risking, form: Form) -> None:
    if move.ravens is Ravens.CONTRIBUTE:
        return
    risk = move.risk(state)
    sides = pools(state, risk)
    if risk.kind is Kind.BULLY:
        form.beat(Role.TABLE, "Who is the Bully? The lowest roll decides.")
    else:
        name = state.active.name
        form.beat(state.turn, f"{state.who(state.turn).player}, how do the dice fall?")
        won = Option(sides[0].name, f"{name} won", typed_as="yes")
        ask_who_won(form, [won, Option("anyone else", f"{name} lost", typed_as="no")])
    show_odds(form, risk.kind, sides, state.rulings)


def show_odds(form: Form, kind: Kind, sides: Sequence[Pool], rulings: Rulings) -> None:
    labels = {"success": f"{sides[0].label} {'succeeds' if kind is Kind.SELF_DARE else 'wins'}"}
    if kind in {Kind.BULLY, Kind.FIGHT}:
        fate = "is the Bully" if kind is Kind.BULLY else "lives"
        labels = {pool.name: f"{pool.label} {fate}" for pool in sides}
    if has_odds(kind, sides):
        form.odds(labels, lambda: odds_of(kind, sides, rulings))


def _dress(state: State, form: Form) -> DressAChild:
    seat = form.choice("child", "Which child?", seat_options(state.names), state.turn, subject=True)
    was = state.children[seat]
    wearing = form.text("wearing", "Wearing", was.wearing, ideas="wearing")
    return DressAChild(seat, wearing, form.text("holding", "Holding", was.holding, ideas="holding"))


SCRIPTS: tuple[Script[State, Any], ...] = (
    Script(BeLost, Label("Lost forever", button="Join the ravens")),
    Script(
        RollForBully,
        ROLLS[Kind.BULLY],
        _roll_for_bully,
        _at_the_roll,
        automatic=True,
        in_passing=True,
    ),
    Script(Refuse, _refusing),
    Script(RiskYourself, _at_your_own_risk, _risk_yourself, _at_the_roll),
    Script(RiskTheAdults, _against_the_adults, _risk_the_adults, _at_the_roll),
    Script(Attack, ROLLS[Kind.FIGHT], _attack, _at_the_roll),
    Script(FaceTheEnd, ROLLS[Kind.ENDGAME], _face_the_end, _at_the_roll),
    Script(Contribute, Label("The ravens"), _contribute),
    Script(RollTheDice, lambda state: Label(ROLLS[state.called.kind].text), None, _at_the_roll),
    Script(
        DressAChild,
        Label("Wearing and holding", button="Write it down"),
        _dress,
        group="Belongings",
    ),
)
