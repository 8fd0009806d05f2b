"""What the table is told when the town, the pool or the finale changes."""

from dataclasses import replace

import pytest

from pyrules import Narrates, Table
from pyrules.silent_sound import (
    GAME,
    Duel,
    Flashback,
    Judging,
    LastConflict,
    RollExertion,
    TakeConsequence,
    Use,
    events,
)
from pyrules.silent_sound.rules.consequences import Consequence
from pyrules.silent_sound.rules.state import Stat
from tests.pyrules.silent_sound.test_turns import MARA, TOM, table_with


def kinds(entry):
    return {type(event) for event in entry.events}


@pytest.mark.parametrize("town", [1, 2])
def test_the_mask_falls_only_with_the_last_of_the_towns_influence(town):
    table = table_with(town=town)
    table.play(RollExertion(), won="player")
    entry = table.play(TakeConsequence(Consequence.LOWER_TOWN))
    assert events.TownChanged(town - 1) in entry.events
    assert (events.MaskFell in kinds(entry)) == (town == 1)
    assert not kinds(entry) & {events.MaskRestored, events.FinaleBegan}


@pytest.mark.parametrize("town", [0, 1])
def test_the_mask_is_restored_only_if_it_had_fallen(town):
    table = table_with(town=town)
    table.play(RollExertion(), won="gm")
    entry = table.play(TakeConsequence(Consequence.RAISE_TOWN))
    assert (events.MaskRestored in kinds(entry)) == (town == 0)


def test_the_finale_is_announced_when_the_last_one_falls():
    trapped = table_with(town=0, in_shadow=True).state
    table = Table(GAME, trapped.with_protagonist(MARA, replace(trapped.current, in_shadow=False)))
    table.play(RollExertion(), won="gm")
    assert events.FinaleBegan in kinds(table.play(TakeConsequence(Consequence.FALL)))


@pytest.mark.parametrize(("pool", "shadow", "left"), [(0, 0, None), (2, 0, 7), (0, 1, 10)])
def test_a_conflict_says_what_is_in_the_pool_if_that_changed(pool, shadow, left):
    entry = table_with(shadow=1).play(RollExertion(pool=pool, shadow=shadow))
    told = [event.pool for event in entry.events if isinstance(event, events.PoolChanged)]
    assert told == ([] if left is None else [left])
    assert (events.SpentFromThePool in kinds(entry)) == bool(pool)


def test_a_duel_says_what_was_spent_and_has_its_winner_narrate():
    entry = table_with(absolution=1).play(
        Duel(TOM, Stat.EXERTION, Stat.EXERTION, absolution=1), won="rival"
    )
    assert events.SpentAbsolution(MARA, 1) in entry.events
    assert [event.actor for event in entry.events if isinstance(event, Narrates)] == [TOM]


def test_a_lost_flashback_still_says_what_was_remembered():
    entry = table_with().play(Flashback(MARA, Stat.EXERTION, 1), won="gm")
    assert kinds(entry) >= {events.Remembered, events.GainedShadow}


def test_the_epilogues_wait_for_the_last_of_the_last_conflicts():
    table = table_with(town=0, in_shadow=True, judgment=2)
    first = table.play(LastConflict(2, (Judging(TOM, (Use.ADD_EXERTION,)),)))
    assert {events.SpentFromThePool(2), events.SpentLastJudgment(TOM, 1, 0)} <= {*first.events}
    second, last = table.play(LastConflict()), table.play(LastConflict())
    assert [events.EpilogueWaits in kinds(one) for one in (first, second, last)] == [1, 1, 0]
    assert events.SpentFromThePool not in kinds(second)


def test_the_turn_of_someone_who_leaves_goes_to_the_next_seat():
    table = table_with()
    table.leave(MARA)
    assert table.state.turn == TOM
