"""What each roll does to the table."""

from dataclasses import replace

from pyrules.ravens_hollow.dares import Dare, Result, tell_raven_player
from pyrules.ravens_hollow.endgame import tell_last_roll
from pyrules.ravens_hollow.fights import tell_death, tell_tied_round
from pyrules.ravens_hollow.ravens import open_to_ravens
from pyrules.ravens_hollow.rolls import Verdict
from pyrules.ravens_hollow.rules import CONTRIBUTION_RESCUE, FIGHT_TIE_RAVENS
from pyrules.ravens_hollow.state import Fate, Kind, Risk, State
from pyrules.ravens_hollow.turns import end_turn, piles, remove
from pyrules.report import Report


def settle(state: State, risk: Risk, verdict: Verdict, report: Report) -> State:
    if risk.kind is Kind.ENDGAME:
        child, first_out = state.active.name, state.names[state.gone[0]]
        winner = tell_last_roll(report, verdict, child, first_out, orphan=state.orphans)
        return replace(state, risk=None, winner=winner)
    if risk.kind is Kind.FIGHT:
        verdict.show(report)
        if verdict.won is None:
            return _tied_round(state, risk, verdict, report)
        after = _fight_to_the_death(state, verdict, report)
    else:
        after = _dare(state, risk, verdict, report)
    if (after.adults, after.ravens) != (state.adults, state.ravens):
        report.say(piles(after))
    return end_turn(after, report)


def _dare(state: State, risk: Risk, verdict: Verdict, report: Report) -> State:
    loan = risk.borrowed
    dare = Dare(state.active.name, state.bully_name, state.active.dice, loan)
    if risk.kind is Kind.SELF_DARE:
        result = dare.tell_against_self(report, verdict)
    else:
        result = dare.tell_against_adults(report, verdict, last=state.adults == 1)
    if result is Result.SUCCEEDS:
        return replace(state.with_dice(state.turn, 1), adults=state.adults - 1)
    if result is Result.RESCUED:
        paid = state.with_dice(state.turn, -loan.dice)
        return replace(paid, adults=state.adults + loan.adults, ravens=state.ravens + loan.ravens)
    if result in {Result.DIES, Result.EXILED}:
        if 0 in risk.added:
            report.cite(CONTRIBUTION_RESCUE)
        return remove(state, state.turn, Fate.DIED if result is Result.DIES else Fate.SENT_AWAY)
    return state


def _fight_to_the_death(state: State, verdict: Verdict, report: Report) -> State:
    seats = (state.turn, state.bully_seat)
    winner, loser = seats if verdict.won else reversed(seats)
    tell_death(report, verdict, state.names[winner], state.names[loser])
    tell_raven_player(report, state.names[loser], state.children[loser].dice)
    return remove(state, loser, Fate.DIED)


def speaking_order(state: State, risk: Risk) -> tuple[str, str]:
    active, bully = state.active.name, state.bully_name
    return (bully, active) if risk.bully_speaks_first else (active, bully)


def _tied_round(state: State, risk: Risk, verdict: Verdict, report: Report) -> State:
    report.say(f"A tie{verdict.score}. The struggle goes on.")
    risk = replace(risk, bully_speaks_first=not risk.bully_speaks_first, raven=None)
    tell_tied_round(report, *speaking_order(state, risk))
    if state.gone:
        report.cite(FIGHT_TIE_RAVENS)
    reading = state.rulings[FIGHT_TIE_RAVENS]
    if reading == "home":
        risk = replace(risk, added=())
    return replace(state, risk=risk if reading == "stay" else open_to_ravens(state, risk))
