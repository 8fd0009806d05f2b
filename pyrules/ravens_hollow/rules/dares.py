"""Attempting a demand: what may be borrowed, and what comes of it."""

from dataclasses import replace

from pyrules.ravens_hollow.rules.book import ADULT_TIE, CONTRIBUTION_RESCUE, Rule
from pyrules.ravens_hollow.rules.events import (
    Died,
    Foiled,
    GotAwayWithIt,
    LoanReturned,
    Orphaned,
    PaidForRescue,
    Rescued,
    SentAway,
    Survived,
    Telling,
    WasWearing,
)
from pyrules.ravens_hollow.rules.rolls import Sides, roll_against, roll_alone
from pyrules.ravens_hollow.rules.state import CHILDS_POOL, Borrowed, Fate, Risk, State
from pyrules.ravens_hollow.rules.turns import join_the_ravens
from pyrules.rules.decisions import Closed, Resolved
from pyrules.rules.events import Event, Narrates, Ruled
from pyrules.rules.pools import Roller
from pyrules.words import dice_count

LOANS_AGAINST_ADULTS = (Borrowed.NONE, Borrowed.RAVEN)


def why_not_borrow(state: State, loan: Borrowed) -> Closed | None:
    if loan.adults > state.adults:
        return Closed("There are no adults left to lend one.", Rule.BORROW, firm=True)
    if loan.ravens > state.ravens:
        return Closed("The ravens have no die to lend.", Rule.BORROW, firm=True)
    if loan.dice > state.active.dice:
        reason = f"That needs {dice_count(loan.dice)} of your own, to pay if you fail."
        return Closed(reason, Rule.BORROW, firm=True)
    return None


def endanger_the_child(state: State, risk: Risk, sides: Sides, dice: Roller) -> Resolved[State]:
    child, bully, loan = state.turn, state.bully_seat, risk.borrowed
    roll = roll_alone(dice, sides[CHILDS_POOL], state.rulings)
    if roll.won:
        survived = [*roll.evidence, Survived(child, roll.totals)]
        return state, [*survived, *_returned(loan), Narrates(child, Telling.FEAT, bully)]
    if loan.dice:
        state, paid = _pay_for_rescue(state, loan)
        events = [*roll.evidence, Rescued(child, roll.totals), paid]
        if loan.adults:
            events.append(Narrates(child, Telling.ADULT_RESCUE))
        if loan.ravens:
            events.append(Narrates(child, Telling.RAVEN_RESCUE, bully))
        if loan.ravens and state.active.wearing:
            events.append(WasWearing(child, state.active.wearing))
        return state, events
    state, joined = join_the_ravens(state, child, Fate.DIED)
    died = [Died(child, roll.totals), joined, Narrates(child, Telling.DEATH, bully)]
    return state, [*roll.evidence, *died, *_helped_in_vain(risk)]


def endanger_the_adults(state: State, risk: Risk, sides: Sides, dice: Roller) -> Resolved[State]:
    child, bully, loan = state.turn, state.bully_seat, risk.borrowed
    roll = roll_against(dice, sides)
    if roll.won:
        state = replace(state.with_dice(child, 1), adults=state.adults - 1)
        events = [*roll.evidence, GotAwayWithIt(child, roll.totals), *_returned(loan)]
        if state.orphans:
            return state, [*events, Orphaned(), Narrates(child, Telling.CALAMITY)]
        return state, [*events, Narrates(child, Telling.DEED)]
    failed = [*roll.evidence, Ruled(ADULT_TIE)] if roll.tied else roll.evidence
    if loan.dice:
        state, paid = _pay_for_rescue(state, loan)
        return state, [*failed, Foiled(child, roll.totals), paid, Narrates(child, Telling.FOILING)]
    state, joined = join_the_ravens(state, child, Fate.SENT_AWAY)
    caught = [SentAway(child, roll.totals), joined, Narrates(child, Telling.EXILE, bully)]
    return state, [*failed, *caught, *_helped_in_vain(risk)]


def _returned(loan: Borrowed) -> list[Event]:
    return [LoanReturned(loan)] if loan.dice else []


def _pay_for_rescue(state: State, loan: Borrowed) -> tuple[State, Event]:
    state = state.with_dice(state.turn, -loan.dice)
    state = replace(state, adults=state.adults + loan.adults, ravens=state.ravens + loan.ravens)
    return state, PaidForRescue(state.turn, loan, state.active.dice)


def _helped_in_vain(risk: Risk) -> list[Event]:
    return [Ruled(CONTRIBUTION_RESCUE)] if risk.child_was_helped else []
