"""Two Orphans fight, and one dies."""

from fractions import Fraction

from pyrules.fields import Pool
from pyrules.form import Form
from pyrules.odds import chance_to_win_with_rerolls
from pyrules.ravens_hollow.rolls import Verdict
from pyrules.ravens_hollow.rules import ZERO_DICE_FIGHT
from pyrules.report import Report
from pyrules.rolloff import roll_off


def roll_fight(form: Form, first: Pool, second: Pool, *, to_the_end: bool) -> Verdict:
    """A table stops at a tie, to narrate the next round and let the ravens in again."""

    def odds() -> dict[str, Fraction]:
        chance = chance_to_win_with_rerolls(first.dice, second.dice)
        return {first.name: chance, second.name: 1 - chance}

    if first.dice or second.dice:
        form.odds({pool.name: f"{pool.label} lives" for pool in (first, second)}, odds)
    if not (first.dice and second.dice):
        form.cite(ZERO_DICE_FIGHT)
    rolled = roll_off(form, [first, second], reroll=to_the_end)
    return Verdict(rolled.winner == first.name if rolled.winner else None, rolled)


def tell_tied_round(report: Report, speaks_first: str, speaks_second: str) -> None:
    report.narrate(f"For the next round, {speaks_first} speaks first, then {speaks_second}.")


def tell_death(report: Report, verdict: Verdict, winner: str, loser: str) -> None:
    report.say(f"{winner} wins{verdict.score}, and gains nothing. {loser} dies.")
    report.narrate(f"{loser} narrates their own end. An accident is funnier than a murder.")
    if 0 in verdict.totals:
        report.cite(ZERO_DICE_FIGHT)
