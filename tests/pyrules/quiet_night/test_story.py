"""What the table remembers of a tale, and how it tells it back."""

import re
from dataclasses import replace
from math import ceil

import pytest

from pyrules import Dice, Table
from pyrules.play.chronicle import as_text, chronicle_of
from pyrules.play.played import played_of
from pyrules.play.scene_so_far import scene_so_far
from pyrules.quiet_night import (
    GAME,
    AcceptFailure,
    BeginStory,
    ImportantChallenge,
    LethalChallenge,
    MinorChallenge,
    Rescue,
    Sacrifice,
    WriteACharacter,
)
from pyrules.quiet_night.wording import phrases
from pyrules.quiet_night.wording.chronicle import CHRONICLER
from pyrules.quiet_night.wording.scene import BECAUSE
from pyrules.rules.events import Grave
from pyrules.rules.state import Role
from pyrules.wording import ideas
from pyrules.wording.chronicler import Memento, Phrases, Style
from pyrules.wording.quotes import Quote
from pyrules.wording.scene_now import Known
from pyrules.wording.scene_parts import EPILOGUE, Slot
from tests.support import stories
from tests.support.scripts import play_script

KIT, JO = range(2)


@pytest.fixture
def table():
    table = Table.start(GAME, names=["Kit", "Jo"], dice=Dice(1))
    table.play(BeginStory, tale="the seed corn", name_1="Maud", relation_1="aunt", pronouns_1="she")
    return table


def climaxes(table):
    return [one.text for one in chronicle_of(table.view()).passages if one.style is Style.CLIMAX]


def test_a_sacrifice_is_told_with_the_relatives_pronoun(table):
    table.play(MinorChallenge(JO), roller_successes=0)
    result = table.play(Sacrifice(KIT), roller_successes=1)
    assert (result.lines[0].text, result.grave) == ("Maud dies to save the day.", Grave.DEATH)
    assert climaxes(table)[0].startswith(
        "At the outset, Jo’s first relative set about something that looked easy, "
        "and fell short. "
        "Maud gave her life to win what Jo’s first relative"
    )


def test_a_name_and_pronoun_given_later_reach_the_whole_chronicle_and_outlast_undo(table):
    table.play(MinorChallenge(JO), roller_successes=1)
    table.play(WriteACharacter, player=JO, name="Osk", pronouns="he")
    table.undo()
    assert "first relative" not in as_text(chronicle_of(table.view()))
    assert table.state.audience[JO].who(0).their == "his"


def test_every_death_and_the_ending_is_a_climax():
    table = play_script("quiet-night")
    *deaths, ending = climaxes(table)
    for name, death in zip(["Osk", "Una", "Pell", "Wren"], deaths, strict=True):
        assert name in death
    assert "the gate was shut" in ending


def test_the_card_says_the_tale_and_then_whose_life_is_at_stake(table):
    assert scene_so_far(table.view()) == [Known("The tale of", "the seed corn.")]
    table.play(LethalChallenge(KIT), roller_successes=0, override=True)
    assert Known("At stake:", "Maud’s life.") in scene_so_far(table.view())


def test_the_names_round_the_fire_are_those_who_were_in_a_tale_with_the_fallen_first(table):
    table.play(WriteACharacter(JO, 0, "Osk"))
    table.play(WriteACharacter(JO, 3, "Pell"))
    table.play(LethalChallenge(JO), roller_successes=0, override=True)
    table.play(AcceptFailure())
    assert list(GAME.chronicler.mementos(played_of(table.view()).scenes, [], table.state)) == [
        Memento("Osk", "of Jo’s family", "fallen"),
        Memento("Maud", "Kit’s aunt"),
    ]


@pytest.fixture
def pair(table):
    table.play(WriteACharacter, player=JO, name="Osk", pronouns="he")
    return table


def last_scene(table, because="", **typed):
    """As told with these words in the boxes of its last move, which are named by their parts."""
    scene = played_of(table.view()).scenes[-1]
    leads = {"help": "To help, someone", "rescue": "Then Osk", "trouble": ""}
    lines = [Quote(Slot(scene.turn, JO, part), JO, typed[part], leads[part]) for part in typed]
    last = replace(scene.entries[-1], framed_by=tuple(one.slot for one in lines))
    if because:
        last = replace(last, told_in=Slot(scene.turn, JO, "told"))
        lines.append(Quote(last.told_in, JO, because, BECAUSE))
    scene = scene._replace(entries=(*scene.entries[:-1], last), lines=tuple(lines))
    return list(CHRONICLER.scene(scene, table.state, Phrases()))[-1].text


@pytest.mark.parametrize(
    ("earlier", "when"), [(MinorChallenge, "Along the way, Maud"), (LethalChallenge, "Later, Maud")]
)
def test_a_death_is_later_only_than_a_challenge_that_was_told(pair, earlier, when):
    pair.play(earlier(JO), roller_successes=1, override=True)
    pair.play(ImportantChallenge(KIT), roller_successes=0)
    pair.play(Sacrifice(JO), roller_successes=1)
    assert climaxes(pair)[0].startswith(f"{when} had everyone’s hopes to carry, and fell short.")


@pytest.mark.parametrize(
    ("rescuer", "successes", "told"),
    [
        (JO, 0, "Then Osk stepped in. {} Osk could not save the day for Maud."),
        (KIT, 0, "Maud tried again. {} Maud’s second try went no better."),
        (JO, 1, "Then Osk stepped in. {} Where Maud had fallen short, Osk saved the day."),
    ],
)
def test_a_rescue_says_who_tried_before_any_help_and_whose_trouble_it_was(
    pair, rescuer, successes, told
):
    pair.play(MinorChallenge(KIT), roller_successes=0)
    pair.play(Rescue(rescuer), roller_successes=successes)
    assert last_scene(pair, help="held the dog").endswith(
        told.format("To help, someone held the dog.")
    )


def test_a_rescuer_whose_deed_is_typed_is_not_brought_in_twice(pair):
    pair.play(MinorChallenge(KIT), roller_successes=0)
    pair.play(Rescue(JO, helper=KIT), roller_successes=1)
    told = last_scene(pair, rescue="dug", help="held the dog")
    assert "wrong for Maud. Then Osk dug. To help, Maud held the dog." in told


def test_help_names_both_where_no_deed_is_typed_and_a_reason_joins_its_result(pair):
    pair.play(MinorChallenge(KIT, helper=JO), roller_successes=1)
    assert last_scene(pair, help="held the dog", because="the rope held").endswith(
        "To help Maud, Osk held the dog. Maud pulled it off, because the rope held."
    )
    assert last_scene(pair, because="She was quick").endswith("Maud pulled it off. She was quick.")


@pytest.mark.parametrize(
    ("rescuer", "told"),
    [
        (JO, "Maud was a moment from death when Osk pulled her clear."),
        (KIT, "Maud made a slip that should have been fatal, and still got away."),
    ],
)
def test_a_rescue_with_nothing_typed_tells_of_the_danger_too(pair, rescuer, told):
    pair.play(LethalChallenge(KIT), roller_successes=0, override=True)
    pair.play(Rescue(rescuer), roller_successes=1)
    assert chronicle_of(pair.view()).passages[-1].text.endswith(told)


def test_a_loss_with_nothing_typed_points_back_at_nothing(pair):
    pair.play(ImportantChallenge(KIT), roller_successes=0)
    pair.play(AcceptFailure())
    assert chronicle_of(pair.view()).passages[-1].text.endswith("slipped through Maud’s fingers.")


def test_whoever_a_tale_concerned_most_is_among_those_it_concerned():
    say, words = Phrases(), {"hero": "Maud", "others": "Osk", "all": "Maud and Osk"}
    told = [say(*phrases.SET_OUT, **words) for _ in phrases.SET_OUT]
    assert "It concerned Maud and Osk, but Maud most of all." in told


def test_the_bards_last_word_is_quoted(table):
    line = Quote(Slot(0, Role.GM, EPILOGUE.key), Role.GM, "the bells rang", "In the end,")
    *_, last = CHRONICLER.ending([line], table.state, Phrases())
    assert last.text == "The Bard had the last word: “The bells rang.”"


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_a_campaign_has_ten_closes_repeats_no_escape_and_names_no_rule(seed):
    text = as_text(chronicle_of(stories.played_by_bots("quiet-night", seed).view()))
    closes, escapes = (
        [text.count(max(re.split("{.*?}", frame), key=len)) for frame in frames]
        for frames in (phrases.GOAL_REACHED, phrases.SURVIVED)
    )
    assert max(closes) == ceil(sum(closes) / 10)
    assert max(escapes) == 1
    assert re.findall("challenge|difficulty|task", text) == []


def test_every_sentence_that_leads_to_a_death_can_go_on_with_and_fell_short():
    frames = [frame for tier in phrases.FACED.values() for frame in tier]
    assert [frame for frame in frames if not frame.startswith("{hero} ")] == []


def test_an_idea_for_a_problem_fits_a_relative_of_any_pronouns():
    pronoun = re.compile(r"\b(they|them|their|she|her|he|him|his)\b", re.IGNORECASE)
    deck = ideas.deck("quiet-night", "problems")
    assert deck
    assert list(filter(pronoun.search, deck)) == []
