"""What the game is waiting for, and where it stands."""

from collections.abc import Iterator

from pyrules.fields import Closed
from pyrules.game import Offer, Prompt
from pyrules.ravens_hollow import moves
from pyrules.ravens_hollow.bully import candidates
from pyrules.ravens_hollow.endgame import opponents, who_tells_the_fate
from pyrules.ravens_hollow.ravens import Contribute, pools, spare_dice
from pyrules.ravens_hollow.rules import RAVENS_IN_ROLLOFF, SURVIVING_TOTAL, Rule
from pyrules.ravens_hollow.state import FATE_NAMES, Kind, Risk, State
from pyrules.ravens_hollow.turns import piles
from pyrules.words import dice_count, listed

_ROLLS = {
    Kind.BULLY: ("The roll for Bully", Rule.BULLY),
    Kind.SELF_DARE: ("A dare that endangers the child", Rule.SELF_DARE),
    Kind.ADULT_DARE: ("A dare that endangers the adults", Rule.ADULT_DARE),
    Kind.FIGHT: ("A fight", Rule.FIGHT),
    Kind.ENDGAME: ("The last roll", Rule.LAST_ROLL),
}


def prompt(state: State) -> Prompt:
    name = state.active.name
    if state.winner:
        fate = who_tells_the_fate(state.winner, name, state.names[state.gone[0]])
        return Prompt(
            "", fate, rule=Rule.FATE, hints=("Keep the ending as a note in the Journal.",)
        )
    if state.risk:
        return _called_prompt(state, state.risk)
    if not state.others:
        return _endgame_prompt(state)
    if not state.active.dice:
        offer = Offer(moves.BeLost, "Lost forever", button="Join the ravens")
        return Prompt(name, f"{name} has no dice, and is lost forever.", (offer,), Rule.LOST)
    describe = (
        f"First {name} describes their child, alone: where they are, what they have on, "
        "what they are holding and what they are doing."
    )
    if state.bully is None:
        rivals = listed(state.names[seat] for seat in candidates(state))
        offer = Offer(moves.RollForBully, *_ROLLS[Kind.BULLY])
        rulings = (RAVENS_IN_ROLLOFF,) if state.gone else ()
        waiting = f"{name}’s turn. {rivals} roll for Bully."
        return Prompt(name, waiting, (offer,), Rule.BULLY, rulings, (describe,))
    waiting = f"{name}’s turn. {state.bully_name} is the Bully, and makes a demand."
    return Prompt(name, waiting, _answers(state), Rule.DEMAND, hints=(describe,))


def _answers(state: State) -> tuple[Offer, ...]:
    last = " It is their last." if state.active.dice == 1 else ""
    no_adults = Closed("No adults are left to endanger.", Rule.ORPHANED, firm=True)
    supervised = Closed("Only Orphans may attack.", Rule.ATTACK)
    return (
        Offer(moves.Refuse, "Refuse", Rule.REFUSE, hint=f"Hand {state.bully_name} a die.{last}"),
        Offer(
            moves.RiskYourself,
            *_ROLLS[Kind.SELF_DARE],
            hint=f"Attempt it, and roll {SURVIVING_TOTAL} or more.",
        ),
        Offer(
            moves.RiskTheAdults,
            *_ROLLS[Kind.ADULT_DARE],
            no_adults if state.orphans else None,
            f"Attempt it, and beat their {dice_count(state.adults)}.",
        ),
        Offer(
            moves.Attack,
            *_ROLLS[Kind.FIGHT],
            None if state.orphans else supervised,
            "Either child attacks, and one dies.",
        ),
    )


def _called_prompt(state: State, risk: Risk) -> Prompt:
    title, rule = _ROLLS[risk.kind]
    if risk.raven is None:
        offer = Offer(moves.RollTheDice, title)
        return Prompt(state.active.name, "Now roll.", (offer,), rule)
    raven = state.names[risk.raven]
    offer = Offer(Contribute, "The ravens")
    return Prompt(raven, f"{raven} adds a raven die, or passes.", (offer,), Rule.CONTRIBUTE)


def _endgame_prompt(state: State) -> Prompt:
    name, risk = state.active.name, Risk(Kind.ENDGAME)
    opposition = pools(state, risk)[1]
    hint = (
        f"{opposition.owner} went out first, so narrates the confrontation and takes "
        f"{dice_count(opposition.dice)}. That leaves {spare_dice(state, risk):,} to contribute."
    )
    waiting = f"{name} is the last child, and faces the {opponents(orphan=state.orphans)}."
    offer = Offer(moves.FaceTheEnd, *_ROLLS[Kind.ENDGAME])
    return Prompt(name, waiting, (offer,), Rule.LAST_ROLL, hints=(hint,))


def reminders(state: State, seat: int) -> Iterator[str]:
    """What is easily lost track of about one child."""
    child = state.children[seat]
    if child.fate:
        yield FATE_NAMES[child.fate]
        yield "a Raven Player"
        if seat == state.gone[0]:
            yield "the first out"
    elif not state.others:
        yield "the last child"
    elif not child.dice:
        yield "about to be lost"
    if seat == state.bully:
        yield "the Bully"


def recap(state: State) -> Iterator[str]:
    yield piles(state)
    for seat, child in enumerate(state.children):
        facts = [] if child.fate else [f"has {dice_count(child.dice)}"]
        if tags := listed(reminders(state, seat)):
            facts.append(f"is {tags}")
        yield f"{child.name} {listed(facts)}."
