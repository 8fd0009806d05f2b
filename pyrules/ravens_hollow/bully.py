"""Who the Bully is."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from pyrules.fields import Pool
from pyrules.form import Form
from pyrules.ravens_hollow.rules import BULLY_ROLLOFF
from pyrules.ravens_hollow.state import Child, State
from pyrules.report import Report
from pyrules.rolloff import RollOff, roll_off


def poorest(others: Mapping[int, Child]) -> list[int]:
    """The Bully's seat, or the seats that must roll for it. `others` are in play order."""
    fewest = min(child.dice for child in others.values())
    seats = [seat for seat, child in others.items() if child.dice == fewest]
    return seats if fewest else [min(seats, key=lambda seat: others[seat].bullied_on)]


def candidates(state: State) -> list[int]:
    return poorest({seat: state.children[seat] for seat in state.others})


def roll_for_bully(form: Form, pools: Sequence[Pool]) -> RollOff:
    # Only Raven Players can make the pools unequal, and then it is not an even chance.
    if len({pool.dice for pool in pools}) == 1:
        labels = {pool.name: f"{pool.label} is the Bully" for pool in pools}
        form.odds(labels, lambda: dict.fromkeys(labels, Fraction(1, len(pools))))
    return roll_off(form, pools, lowest=True)


def tell_roll_off(report: Report, rolled: RollOff) -> None:
    rolled.show(report, rolled.winner)
    report.cite(BULLY_ROLLOFF)
    for pool, roll in rolled.rounds[-1]:
        if pool.name == rolled.winner:
            report.say(f"{pool.label} is the Bully, with the lowest total: {roll.total:,}.")
    if rolled.winner is None:
        report.say("A tie for the lowest total. Those children roll again.")
