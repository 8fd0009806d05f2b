"""What Verge's cards recall, and how its results and chronicle tell the changes to the map."""

import re
from dataclasses import replace

import pytest

from pyrules import Dice, Table
from pyrules.play.chronicle import as_text, chronicle_of
from pyrules.play.played import played_of
from pyrules.play.scene_so_far import scene_so_far
from pyrules.verge import GAME, BothWin, BringIn, Burn, ReplaceCharacter, RollPools, SetStake, Stop
from pyrules.verge.rules.elements import Marks
from pyrules.verge.rules.events import KnockedOut
from pyrules.verge.rules.state import Change
from pyrules.verge.wording.cast import ending, story_name
from pyrules.wording.chronicler import Memento, Phrases, Style
from tests.support.devices import go_to, say
from tests.support.screens import StoredTable
from tests.support.stories import played_by_bots

SABLE, RIG, HAS_RIG = "node-1", "node-2", "edge-1"


@pytest.fixture
def table():
    """Sable goes after Director Vey, and the GM goes after her life."""
    table = Table(GAME, replace(GAME.ready_made.start(1), gm_tokens=5), dice=Dice(1))
    table.play(SetStake, target="vey")
    table.play(SetStake, origin="vey", target=SABLE, marks=2)
    player, gm = (side.dice for side in table.state.sides)
    table.play(RollPools, player_faces="123456"[:player], gm_faces="6" * gm)
    return table


def test_both_stakes_come_back_when_deciding_to_push(table):
    assert [f"{row.lead} {row.text}" for row in scene_so_far(table.view())] == [
        "Sable wants to weaken Director Vey by 1.",
        "The GM wants to take down Sable.",
    ]


def test_a_burned_edge_is_spoken_of_with_the_characters_pronouns(table):
    entry = table.play(Burn, edge=HAS_RIG, new_successes=0)
    assert entry.lines[0].text == "Sable burns through her tie to Diving Rig."


def test_a_lost_character_keeps_her_place_in_the_cast_and_in_her_own_scene(table):
    assert table.play(Stop).lines[0].text == "Sable is out of the game."
    mementos = GAME.chronicler.mementos(played_of(table.view()).scenes, (), table.state)
    assert list(mementos) == [Memento("Sable", "knocked out", "out")]
    table.play(ReplaceCharacter(name="Moth"))
    story = as_text(chronicle_of(table.view()))
    assert "Sable has Diving Rig, built The Pumps" in story
    assert "Sable tried to weaken Director Vey, but Director Vey took down Sable." in story
    assert "Moth took Sable’s place." in story


def test_a_tie_burned_in_an_unwritten_scene_is_told_with_its_struggle(table):
    table.play(Burn, edge=HAS_RIG, new_successes=0)
    story = as_text(chronicle_of(table.view()))
    assert "In a struggle with Director Vey, Sable burned through her tie to Diving Rig." in story


def test_every_fall_is_told_as_a_climax():
    falls = told = 0
    for seed in range(4):
        table = played_by_bots("verge", seed)
        falls += sum(isinstance(one, KnockedOut) for entry in table.journal for one in entry.events)
        passages = chronicle_of(table.view()).passages
        told += sum(one.style is Style.CLIMAX and one.tag.startswith("fall") for one in passages)
    assert told == falls > 0


def test_drawing_the_first_network_is_not_story():
    table = Table.start(GAME, names=["Ren"], network="own")
    table.play("add-node", name="Halcyon")
    assert chronicle_of(table.view()).sections == []


def story_of(table):
    return as_text(chronicle_of(table.view()))


def roll(table, *, wins):
    player, gm = (side.dice for side in table.state.sides)
    if wins:
        table.play(RollPools, player_faces="6" * player, gm_faces="123456"[:gm])
    else:
        table.play(RollPools, player_faces="123456"[:player], gm_faces="6" * gm)


def written_scene(**stake):
    """Sable is winning a scene that has a typed line."""
    table = Table(GAME, GAME.ready_made.start(1), dice=Dice(1))
    say(table, "on the sea wall")
    table.play(SetStake, **stake)
    table.play(SetStake, origin="vey", target=SABLE)
    roll(table, wins=True)
    return table


def test_a_fall_is_told_once_by_the_blow_itself(table):
    table.play(Stop)
    about_it = [one for one in chronicle_of(table.view()).passages if "fall" in one.tag]
    assert [(one.text, one.style) for one in about_it] == [
        ("Sable tried to weaken Director Vey, but Director Vey took down Sable.", Style.CLIMAX)
    ]


def test_an_unnamed_replacement_succeeds_one_who_is_now_a_legacy(table):
    table.play(Stop)
    table.play(ReplaceCharacter())
    heir = table.state.player.character
    table.play(SetStake, target=heir, change=Change.NEW_EDGE, other=SABLE, name="Mourns")
    table.play(SetStake, origin="vey", target="edge-3")
    story = story_of(table)
    assert "A newcomer took Sable’s place." in story
    assert "forge a tie called “Mourns” with Sable’s legacy." in story
    assert "the tie between Sable’s legacy and Director Vey" in story
    assert "new character" not in story
    assert story_name(table.state, "Sable’s new character (2)") == "Sable’s second successor"


def test_an_outcome_does_not_echo_its_aim():
    table = written_scene(target=SABLE, change=Change.NEW_NODE, name="Juniper")
    table.play(Stop)
    story = story_of(table)
    assert story.count("Juniper a force in the city") == 1
    assert "Sable succeeded." in story
    assert "“" not in story


def test_a_draw_is_told_as_one_in_a_paragraph_of_its_own():
    table = written_scene(target="vey")
    table.correct(player_signal=2, player_noise=1, gm_signal=2, gm_noise=1)
    table.play(BothWin)
    story = story_of(table)
    assert "\n\nEach side got its way." in story
    assert not re.search("won|prevailed|succeeded", story)


def test_calling_on_something_after_the_tie_has_broken_says_so():
    state = GAME.ready_made.start(1)
    state = state.with_element(replace(state.network[HAS_RIG], marks=Marks(1)))
    table = Table(GAME, state, dice=Dice(1))
    say(table, "on the sea wall")
    table.play(SetStake, target="vey")
    table.play(SetStake, origin="vey", target=SABLE)
    roll(table, wins=False)
    table.play(Burn, edge=HAS_RIG, new_successes=0)
    table.play("pass")
    table.play(BringIn, node=RIG, new_successes=0)
    assert "The tie was broken, but Sable still had a hold on Diving Rig" in story_of(table)


def test_an_obstacle_with_no_run_comes_after_the_aim():
    table = Table(GAME, GAME.ready_made.start(1), dice=Dice(1))
    go_to(table, "opposition")
    say(table, "a locked door")
    table.play(SetStake, target="vey")
    assert "Sable set out to weaken Director Vey. In Sable’s way: a locked door." in story_of(table)


def test_a_failed_attempt_comes_before_what_came_of_it():
    table = Table(GAME, GAME.ready_made.start(1), dice=Dice(1))
    for _ in range(3):
        table.play(SetStake, target="vey")
        table.play(SetStake, origin="tidewall", target="tidewall", change=Change.STRENGTHEN)
        roll(table, wins=False)
        table.play(Stop)
    assert "Sable did not manage to weaken Director Vey. Instead, Tidewall Inc" in story_of(table)


def test_the_ending_tells_only_the_holdings_that_changed_hands():
    def holdings(state):
        return next(one.text for one in ending((), state, Phrases()) if one.tag == "holdings")

    state = GAME.ready_made.start(2)
    assert holdings(state) == ""
    state = state.with_element(state.network[RIG].bought(1, 9))
    assert holdings(state) == "Sable had lost Diving Rig. Ohm had gained control of Diving Rig."


def test_the_ending_tells_a_victory_and_a_burnt_tie():
    state = GAME.ready_made.start(1)
    state = state.with_element(replace(state.network[HAS_RIG], marks=Marks(1, 1)))
    state = state.with_element(replace(state.network["ledger"], marks=Marks(2, 2)))
    table = Table(GAME, replace(state, rounds=1), dice=Dice(1))
    table.play(SetStake, target="vey", marks=2)
    table.play(SetStake, origin="vey", target=SABLE)
    roll(table, wins=True)
    table.play(Stop)
    assert list(GAME.fates(table.state)) == [
        "Sable sees the fall of Director Vey, and ends with a burnt tie to Diving Rig.",
        "The city has seen the fall of The Ledger.",
    ]
    (card,) = GAME.chronicler.mementos(played_of(table.view()).scenes, (), table.state)
    assert card.text == "took down Director Vey; with a burnt tie to Diving Rig"
    assert table.prompt.beats[0].cue == "Sable, what becomes of you?"


def test_last_time_is_in_the_past_tense():
    table = written_scene(target="vey")
    table.play(Stop)
    page = StoredTable(table).go_to("where are you")
    assert "Sable was on the sea wall" in page.text
