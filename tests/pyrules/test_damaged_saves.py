"""A save that imports, or is recovered, can be opened, drawn and told."""

import json
from dataclasses import replace
from random import Random

import pytest

from pyrules import Stage, Table, UnreadableSave, games, load, save
from pyrules.play.boundaries import Boundaries
from pyrules.play.chronicle import as_text, chronicle_of
from pyrules.play.commands import Agree, Arrange, SetAside
from pyrules.play.speakers import EVERYONE
from pyrules.saves.salvage import salvage
from tests.support.devices import go_to
from tests.support.scripts import play_script
from tests.support.stories import ready_made
from tests.support.sweeps import sample
from tests.support.tampering import (
    GONE,
    check_it_can_be_used,
    imported,
    lived_in,
    paths_in,
    tampered,
    value_at,
    with_value,
)

A_STRANGER_JOINS = {"event": "SeatChanged", "seat": 7, "change": "join"}
ENTRIES = [(("journal", 1), "journal entry 2"), (("undo", 1, "step", "entry"), "undo step 1")]


def as_data(table):
    return json.loads(save(table))


def with_a_latecomer():
    table = play_script("ravens-hollow", 0)
    table.join("Dot")
    table.leave("Dot")
    return table


@pytest.mark.slow
@pytest.mark.parametrize("slug", sample(games.SLUGS, "ravens-hollow", "silent-sound"))
def test_a_save_with_one_value_changed_is_refused_or_can_be_used(slug, thorough):
    used = 0
    for seed in range(40 if thorough else 3):
        chance = Random(seed)
        data = lived_in(slug, seed, moves=(8, 25, 80)[seed % 3])
        for _ in range(6):
            changed, what = tampered(data, chance)
            print(seed, what)  # noqa: T201 - shown only on a failure
            if table := imported(changed):
                check_it_can_be_used(table, chance)
                used += 1
    assert used > 10


@pytest.mark.slow
@pytest.mark.parametrize("part", [("scenes",), ("head", "present")])
@pytest.mark.parametrize("slug", sample(games.SLUGS, "misunderstood", "quiet-night"))
def test_no_value_in_a_scene_or_the_present_can_cost_the_game(slug, part, thorough):
    for seed in range(20 if thorough else 2):
        chance = Random(seed)
        data = lived_in(slug, seed, moves=(8, 25)[seed % 2])
        for _ in range(4):
            changed, what = tampered(data, chance, within=part)
            print(seed, what)  # noqa: T201 - shown only on a failure
            table = imported(changed)
            assert table.state == load(json.dumps(data)).state
            check_it_can_be_used(table, chance)


@pytest.mark.parametrize("slug", games.SLUGS)
def test_no_number_in_an_event_can_stop_the_chronicle(slug):
    data = lived_in(slug, seed=1, moves=25)
    data["undo"] = [data["undo"][data["head"]["step"] - data["head"]["first_step"]]]
    data["head"]["first_step"] = data["head"]["step"]
    numbers = {
        (value_at(data, path[:4])["event"], *path[4:]): path
        for path in paths_in(data)
        if path[0] == "journal" and "events" in path and type(value_at(data, path)) is int
    }
    recovered = [salvage(with_value(data, path, 13)) for path in numbers.values()]
    assert {lost for _, lost in recovered} == {"", "1 journal entry"}
    assert all(as_text(chronicle_of(table.view())) for table, _ in recovered)


@pytest.mark.parametrize(("path", "where"), ENTRIES)
def test_an_event_that_names_a_missing_seat_is_refused(path, where):
    data = as_data(play_script("ravens-hollow", 3))
    data = with_value(data, (*path, "events"), [A_STRANGER_JOINS])
    with pytest.raises(UnreadableSave, match=f"{where} names a player who is not in the game"):
        load(json.dumps(data))


@pytest.mark.parametrize(
    "event",
    [
        {"event": "Won", "player": 7},
        {"event": "MayFollow", "actor": 0, "about": "following", "leaders": [1, 7]},
    ],
    ids=["one that may be nobody", "one of several"],
)
def test_a_missing_seat_is_found_in_any_kind_of_field(event):
    data = with_value(as_data(play_script("misunderstood", 2)), ("journal", 1, "events"), [event])
    with pytest.raises(UnreadableSave, match="journal entry 2 names a player"):
        load(json.dumps(data))


def test_a_step_made_by_a_missing_seat_is_refused():
    data = as_data(play_script("ravens-hollow", 1))
    with pytest.raises(UnreadableSave, match="undo step 1 names a player"):
        load(json.dumps(with_value(data, ("undo", 1, "step", "entry", "actor"), 7)))


def test_a_verge_stake_that_names_a_missing_holder_is_refused():
    table = Table.start(games.find("verge"), names=["Adam"])
    table.play("set-stake", target="security", change="weaken")
    data = as_data(table)
    data["head"]["state"]["sides"][0]["stake"]["holder"] = 7
    with pytest.raises(UnreadableSave, match="an interest is nobody’s"):
        load(json.dumps(data))


def test_a_player_with_no_name_is_refused():
    data = as_data(play_script("ravens-hollow"))
    with pytest.raises(UnreadableSave, match="a player has no name"):
        load(json.dumps(with_value(data, ("head", "state", "children", 0, "name"), "")))


@pytest.mark.parametrize(("path", "where"), ENTRIES)
# One looks its words up in a table, and the other takes them for the name of an ending.
@pytest.mark.parametrize("slug", ["misunderstood", "silent-sound"])
def test_an_event_that_cannot_happen_is_refused(slug, path, where):
    told = {"event": "Narrates", "actor": 0, "about": "the weather"}
    data = with_value(as_data(play_script(slug, 6)), (*path, "events"), [told])
    with pytest.raises(UnreadableSave, match=f"{where} tells what cannot happen"):
        load(json.dumps(data))


def test_an_event_that_lacks_a_number_which_its_words_need_is_refused():
    told = {"event": "CupGained", "dice": 2, "holds": None}
    data = with_value(as_data(play_script("quiet-night", 2)), ("journal", 1, "events"), [told])
    with pytest.raises(UnreadableSave, match="journal entry 2 tells what cannot happen"):
        load(json.dumps(data))


def test_a_step_that_has_lost_the_name_of_its_move_can_still_be_undone():
    played = ready_made("misunderstood", 1)
    start = played.state
    go_to(played, Stage.RESULT, "take-on-the-world")
    path = ("undo", 1, "step", "entry", "move")
    table = load(json.dumps(with_value(as_data(played), path, GONE)))
    table.undo()
    assert table.state == start


def test_a_latecomer_whose_joining_was_undone_is_no_damage():
    table = with_a_latecomer()
    table.undo()
    table.undo()
    assert load(save(table)).journal == table.journal


def test_a_game_recovered_to_before_a_latecomer_is_told_without_them():
    data = as_data(with_a_latecomer())
    data["head"]["state"] = data["undo"][2]["state"] = data["undo"][1]["state"] = "gnawed"
    table, _ = salvage(data)
    assert "Dot" not in as_text(chronicle_of(table.view()))
    assert "Dot joins the game." in map(str, table.journal)
    check_it_can_be_used(table, Random(0))


def test_recovery_keeps_what_no_step_records():
    table = play_script("verge", 8)
    table.apply(EVERYONE, Agree(Boundaries("spiders")))
    table.apply(EVERYONE, Arrange({"node-1": (100_100, 100_200)}))
    table.apply(EVERYONE, SetAside("Too late."))
    table.parts.present = replace(table.parts.present, real_dice=(0,))
    mended, _ = salvage(with_value(as_data(table), ("undo", 0), "gnawed"))
    assert mended.parts.writing == table.parts.writing
    assert mended.parts.writing.boundaries == Boundaries("spiders")
    assert mended.parts.present.real_dice == (0,)
