"""An evening of Silent Sound: the GM's brief and ideas, Judgment, the clock, and another game."""

import re
from dataclasses import replace
from random import Random
from statistics import median

import pytest

from pyrules import Dice, Role, Table
from pyrules.play.again import play_again
from pyrules.rules.pools import AppDice
from pyrules.script.evening import BRIEF
from pyrules.silent_sound import GAME, NameOffenders, RollInfluence, Situation, SuggestTheRest
from pyrules.silent_sound.bot import BOT
from pyrules.wording.quotes import Quote
from pyrules.wording.scene_parts import Slot
from tests.support import stories
from tests.support.screens import StoredTable
from tests.support.taps import Tapper
from widgets.games import kit
from widgets.screens.lobby import ready_made

EVENING, TOWN = GAME.evening, GAME.ready_made.start(3)
NAMES = ["Ana", "Ben", "Cy", "Dee", "Eve"]


def town(*, guilt=4, town=4, **everyones):
    everyone = tuple(replace(one, **everyones) for one in TOWN.protagonists)
    return Table(GAME, replace(TOWN, guilt=guilt, town=town, protagonists=everyone), dice=Dice(1))


def secrets_in(text):
    situation = TOWN.situation
    written = [
        words
        for one in situation.characters.values()
        for words in (one.name, one.about, one.want, one.obstacle, one.shadow_form)
    ]
    written += [
        words[1:-1] for one in situation.monsters for words in (one.in_town, one.shadow_form)
    ]
    return [
        words
        for words in written
        if words and re.search(rf"{re.escape(words)}(?![a-z]{{2}})", text)
    ]


def ideas(state, deck, *said):
    lines = [Quote(Slot(1, 0, "setting"), Role.GM, words) for words in said]
    return GAME.inspire(state, [deck], lines)


def brief_of(table):
    return StoredTable(table).tab(BRIEF).tap("I am the GM")


def test_the_words_fit_their_cards():
    assert len(EVENING.premise.split()) <= 40
    assert len(EVENING.in_brief) <= 8
    assert len(" ".join(EVENING.in_brief).split()) <= 135
    assert max(len(one.text) for one in EVENING.explanations) <= 90


def test_the_brief_is_curtained_and_has_the_situation_one_offender_each_and_the_first_scene():
    assert not secrets_in(StoredTable(town()).tab(BRIEF).text)
    text = brief_of(town()).text
    assert TOWN.theme in text
    assert "Amory Finch. The town’s lawyer. He is robbing Marguerite, the hotel’s" in text
    assert not re.search("Wyn|Otto|Silas|Sallow", text)
    assert "Open at the bank, asking Celia the teller" in text
    assert "Tap “GM’s notes”" in text
    assert "To fill the gaps" not in text


def test_a_partial_brief_says_what_there_is_and_how_to_fill_it():
    table = Table.start(GAME, names=NAMES[:3], crime_2="Arson")
    table.play(NameOffenders, perpetuator_1_name="Gale")
    text = brief_of(table).text
    assert "Gale has no victim yet" in text
    assert "Ben’s crime: Arson. Nobody mirrors it yet." in text
    table.play(SuggestTheRest)
    assert "Gale harms Ben’s Memory" in brief_of(table).text


def test_playing_again_keeps_the_worksheet_and_the_gm_fills_a_new_workbook_from_the_brief():
    again = play_again(stories.played_by_bots(GAME.slug, 2), "Again")
    assert again.state.situation == Situation()
    for new, old in zip(again.state.protagonists, TOWN.protagonists, strict=True):
        assert (new.story, new.exertion + new.influence, new.ending) == (old.story, 7, None)
    page = StoredTable(again).go_to("read your brief").tap("Open the GM’s brief").tap("I am the GM")
    page.tap("Open the workbook").tap("I am the GM").tap("Suggest victims and links")
    assert len(page.stored().state.situation.harms) == 6
    assert EVENING.again(replace(TOWN, short=True)).short


def test_ideas_mirror_the_crime_of_whoever_has_the_turn_and_the_unmet_come_first():
    noras = {"Hob", "Celia", "Amory Finch", "Pastor Wyn", "Mr Sallow", "Bea"}
    assert {one.about for one in ideas(TOWN, "town-scenes")} == noras
    assert not noras & {one.about for one in ideas(replace(TOWN, turn=1), "town-scenes")}
    later = ideas(TOWN, "town-scenes", "with Hob and Celia", "at Finch’s door, on the beach")
    assert [one.about for one in later[:3]] == ["Pastor Wyn", "Pastor Wyn", "Mr Sallow"]
    assert later[0].text == "watching Pell suffer because Pastor Wyn will not do what Nora did"


def test_in_the_shadow_world_ideas_take_their_shadow_forms():
    first, *others = (one.text for one in ideas(TOWN, "shadow-scenes"))
    assert first.startswith("cornered by a small paper dog")
    assert any("Amory Finch, who here is a kindly moth" in text for text in others)
    assert "slate roof" in ideas(TOWN, "shadow-scenes", first)[0].text


def test_a_blank_workbook_gives_no_idea_with_a_gap_in_it():
    blank = Table.start(GAME, names=NAMES[:3]).state
    assert [one for deck in GAME.decks for one in ideas(blank, deck)] == []


@pytest.mark.parametrize("notes_are_open", [False, True])
@pytest.mark.parametrize("in_shadow", [False, True])
def test_no_word_of_the_workbook_reaches_a_players_card_or_idea(in_shadow, notes_are_open):
    page = StoredTable(town(in_shadow=in_shadow, shadow=1, judgment=1))
    asked, told_the_gm = set(), set()
    for _ in range(14):
        for field in ("pool", "shadow"):
            if f'name="{field}"' in page.html:
                page.fill(**{field: 1})
        beat = page.stored().view().beat
        assert not secrets_in(page.html)
        if beat.ideas and notes_are_open:
            page.tap("GM’s notes").tap("I am the GM")
        for label in ("Idea", "Another", "Another", "Another", "Another") if beat.ideas else ():
            found = secrets_in(page.tap(label).device["ideas"]["idea"])
            assert not secrets_in(page.display)
            if beat.actor is Role.GM:
                told_the_gm.update(beat.ideas.split() if found else ())
            else:
                assert not found
                asked.update(beat.ideas.split())
        page.go_on()
    assert {"goals", "horrors" if in_shadow else "coincidences"} <= asked
    assert {"omens", "shadow-scenes" if in_shadow else "town-scenes"} <= told_the_gm


@pytest.mark.parametrize(
    ("table", "questions"),
    [(town(judgment=1), 2), (town(town=0, in_shadow=True, judgment=1), 4)],
    ids=["a scene", "the finale"],
)
def test_every_question_of_judgment_has_the_crime_once_and_the_reason(table, questions):
    page, cards = StoredTable(table), []
    while "how do the dice fall" not in page.go_on().cue:
        cards += [page.text] * bool(re.search("Judgment|(add|remove) dice", page.cue))
    assert [text.count(TOWN.current.story.crime) for text in cards] == [1] * questions
    assert all("Help if she has paid enough, and hinder if not." in text for text in cards)


def test_a_flashback_takes_five_taps_to_its_result():
    tapper = Tapper(StoredTable(town()).go_to("how is it settled")).tap("Flashback")
    while not tapper.moves:
        tapper.tap()
    assert len(tapper.taps) <= 5, tapper.taps


@pytest.mark.parametrize("length", ["short", "full"])
@pytest.mark.parametrize("players", [2, 3, 5])
def test_the_clock_is_near_the_bots_games(players, length):
    start, ratios = Table.start(GAME, names=NAMES[:players], length=length).state, []
    for seed in range(21):
        random, dice, state, turns = Random(seed), AppDice(Dice(seed)), start, [start]
        while not state.over:
            move = BOT.decide(GAME.position(state, GAME.acts_next(state)), random)
            state, _ = move.resolve(state, dice)
            turns += [state] * (state.turn != turns[-1].turn)
        points = (0, len(turns) // 2)
        ratios.append([EVENING.clock(turns[at]).turns_left / (len(turns) - at) for at in points])
    for at_one_point in zip(*ratios, strict=True):
        assert 0.6 <= median(at_one_point) <= 1.6


@pytest.mark.parametrize(
    "table", [town(), town(town=0), town(in_shadow=True)], ids=["at first", "no mask", "all fallen"]
)
def test_however_little_time_is_left_no_shortcut_of_ours_changes_the_endings(table):
    ways = list(EVENING.ways_to_end(table.state, 1))
    assert ways
    assert not any(way.ours or way.correction for way in ways)


@pytest.mark.parametrize(
    ("seat", "where", "who"), [(0, "bank", "Celia"), (1, "hotel", "Danny"), (2, "garage", "Iris")]
)
def test_the_first_idea_is_the_first_scene_of_the_brief(seat, where, who):
    state = replace(TOWN, turn=seat)
    first = ideas(state, "town-scenes")[0].text
    assert first.startswith(f"at the {where}")
    assert who in first
    assert first in brief_of(Table(GAME, state)).text


def test_each_cost_of_losing_has_its_new_numbers():
    table = town(guilt=6)
    table.play(RollInfluence, won="gm")
    text = StoredTable(table).go_to("what does losing cost").text
    assert "to 7: a harder finale. Influence drops to 4" in text
    assert "to 5: a harder town. Influence drops to 4" in text
    assert "face 6 dice alone" in text


def test_a_protagonist_raises_shadow_under_the_right_pronoun():
    assert "Nora raises her Shadow" in StoredTable(town(in_shadow=True)).go_to("draw on this").text


def test_the_opening_reads_out_each_crime():
    page = StoredTable(ready_made.start(kit(GAME.slug), 3, set())).go_to("Eli, who are you")
    assert TOWN.protagonists[1].story.crime in page.text


def test_the_opening_says_that_only_those_with_judgment_may_help_or_hinder():
    assert "anyone who has earned Judgment may help or hinder" in EVENING.a_turn
