"""What the table hands back: results, the scene on the card, the chronicle and the alphabet."""

from dataclasses import replace

import pytest

from pyrules import EVERYONE, Dice, Table, commands
from pyrules.play.chronicle import as_text, chronicle_of
from pyrules.play.keepsake import keepsake_of
from pyrules.play.scene_so_far import scene_so_far
from pyrules.ravens_hollow import (
    GAME,
    Attack,
    FaceTheEnd,
    Refuse,
    RiskTheAdults,
    RiskYourself,
    events,
)
from pyrules.rules.events import Grave
from pyrules.rules.people import Person, Pronouns
from pyrules.wording.chronicler import Memento, Style
from pyrules.wording.scene_now import Known
from tests.pyrules.ravens_hollow.tables import BASIL, table_with
from tests.support.devices import go_to
from tests.support.stories import played_by_bots

PEOPLE = (Person("Priya", Pronouns.SHE), Person("Tom", Pronouns.HE))
TURNING_POINTS = (
    events.Died,
    events.SentAway,
    events.LostForever,
    events.FightWon,
    events.Orphaned,
    events.FacedTheEnd,
)


def table_of(*dice):
    return Table(GAME, replace(table_with(*dice).state, people=PEOPLE), dice=Dice(1))


def write(table, words, slot=None):
    table.apply(EVERYONE, commands.Say(slot or table.view().beat.slot, words))


def go_on(table):
    table.apply(EVERYONE, commands.GoOn())


def story_of(table):
    return as_text(chronicle_of(table.view()))


def test_a_death_asks_the_player_for_an_epitaph_and_the_story_keeps_it():
    table = table_of(3, 2, 3)
    write(table, "in the vestry")
    go_on(table)
    beat = table.view().beat
    assert (beat.cue, beat.lead) == (
        "Tom, Basil comes upon Ada. What is the dare?",
        "Basil dares her:",
    )
    write(table, "collect the goblin’s rent")
    entry = table.play(RiskYourself, child_total=9)
    assert (entry.lines[0].text, entry.grave) == ("Ada dies.", Grave.DEATH)
    assert [line.text for line in entry.lines if line.narration] == [
        "Priya, tell us how. Basil may not gloat."
    ]
    assert GAME.invitation(table.state, entry).lead == "A is for Ada, who"
    write(table, "was taken in lieu of rent", entry.told_in)
    assert as_text(chronicle_of(table.view())).split("\n\n")[-4:] == [
        "Ada was in the vestry.",
        "Along came Basil, with a dare: “Collect the goblin’s rent.”",
        "Ada took Basil’s dare, and died of it.",
        "A is for Ada, who was taken in lieu of rent.\n",
    ]
    assert keepsake_of(table.view()).mementos[:2] == [
        Memento("Ada", "who was taken in lieu of rent", "gone"),
        Memento("Basil", "who is still at large"),
    ]


def test_with_nothing_typed_a_fate_says_whose_dare_it_was():
    table = table_of(3, 2, 3)
    table.play(RiskYourself, child_total=9)
    assert keepsake_of(table.view()).mementos[0].text == "who took Basil’s dare, and died of it"


def test_an_epitaph_is_not_bent_to_fit_a_roll_that_is_read_again():
    table = table_of(3, 2, 3)
    write(table, "was mislaid", table.play(RiskYourself, child_total=10).told_in)
    table.choose("exactly-ten", "survives", again=True)
    assert "A is for Ada, who was mislaid." in as_text(chronicle_of(table.view()))


def test_a_childs_last_dare_comes_back_until_their_new_scene_has_a_line():
    table = table_of(3, 3)
    go_on(table)
    write(table, "wake the hill")
    table.play(Refuse)
    table.play(Refuse)
    go_on(table)
    last_time = Known("Last time’s dare:", "wake the hill.")
    assert last_time in scene_so_far(table.view())
    write(table, "on the moor")
    assert last_time not in scene_so_far(table.view())


def test_the_change_on_show_after_a_last_die_is_the_warning_in_the_childs_pronouns():
    lines = table_of(1, 2, 3).play(Refuse).lines
    assert next(line.text for line in lines if line.change) == (
        "Ada will be lost forever, unless she gains a die before her turn."
    )


@pytest.mark.parametrize("seed", range(5))
def test_every_turning_point_is_a_climax(seed):
    table = played_by_bots(GAME.slug, seed)
    happened = [event for entry in table.journal for event in entry.events]
    *played, _ending = chronicle_of(table.view()).sections
    told = [one for section in played for one in section.passages if one.style is Style.CLIMAX]
    assert len(told) == sum(isinstance(event, TURNING_POINTS) for event in happened)


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("to ring the bell with the eel", "dared her to ring the bell with the eel."),
        ("To ring the bell!", "dared her to ring the bell!"),
        ("toll the bell", "dared her: “Toll the bell.”"),
        ("To the belfry with you", "dared her: “To the belfry with you.”"),
    ],
)
def test_a_dare_that_begins_with_to_is_not_quoted_as_speech(typed, told):
    table = table_of(3, 2, 3)
    go_on(table)
    write(table, typed)
    table.play(RiskYourself, child_total=12)
    assert f"Basil came upon Ada, and {told}" in as_text(chronicle_of(table.view()))


def test_a_dare_against_the_adults_is_said_to_be_one():
    table = table_of(3, 2, 3)
    go_on(table)
    write(table, "loosen the stair")
    table.play(RiskTheAdults, child_total=15, adults_total=4)
    assert "“Loosen the stair.” Basil’s dare was a danger to the adults." in story_of(table)


def test_a_fight_follows_from_the_dare_and_comes_before_its_death():
    table = table_of(3, 2, 3)
    table.correct(adults=0)
    go_to(table, "dare")
    write(table, "loosen the stair")
    table.play(Attack, attacker="child", child_total=15, bully_total=4)
    *_, dare, fight, death = story_of(table).split("\n\n")
    assert dare.endswith("Instead, Ada and Basil came to blows.")
    assert fight == "Ada won the fight with Basil."
    assert death.startswith("B is for Basil")


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("was sent to sea", "\n\nA is for Ada, who was sent to sea."),
        ("She was sent to sea.", " She was sent to sea."),
    ],
    ids=["an epitaph", "a sentence"],
)
def test_the_verdict_comes_straight_after_its_lead_in(typed, told):
    table = table_with(4, 0, gone=(BASIL,))
    table.play(FaceTheEnd, won="no")
    write(table, typed)
    assert story_of(table).endswith(f"Basil gave the verdict, and it was this:{told}\n")


def test_what_the_last_stand_came_down_to_is_told_before_how_it_ended():
    table = table_with(4, 0, gone=(BASIL,))
    write(table, "a trained eel", table.play(FaceTheEnd, won="no").told_in)
    story = story_of(table)
    assert story.index("came down to a trained eel") < story.index("faced the adults and lost")
