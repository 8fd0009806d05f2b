"""No word is lost, and nothing goes by its text or its place."""

import json
from dataclasses import replace
from random import Random

import pytest

from pyrules import EVERYONE, Dice, Happened, Refusal, Role, Stage, Table, games, load, save
from pyrules.misunderstood import TakeOnTheWorld
from pyrules.play.chronicle import chronicle_of
from pyrules.play.commands import Enter, GoBack, GoOn, Make, PutBack, Say, SetAside, Undo
from pyrules.script.draft import Draft
from pyrules.script.form import Form
from pyrules.script.offers import Label
from tests.support.bot import awkward_words
from tests.support.devices import fields, go_to, random_tap, say, seen, send
from tests.support.scripts import play_script
from tests.support.stories import own_words

ANA, BEN, CY = range(3)


def start(slug, names=("Ana", "Ben", "Cy", "Dee")):
    return Table.start(games.find(slug), names=names, dice=Dice(1))


def passages(table):
    return chronicle_of(table.view()).passages


def in_the_box(table):
    view = seen(table)
    return view.words(view.beat.slot)


def aside(table):
    return [said.words for said in seen(table).set_aside]


def dare_with_real_dice(faces):
    table = start("ravens-hollow", ["Ana", "Ben"])
    go_to(table, "dare")
    say(table, "Climb the mill.")
    go_to(table, "the roll", "risk-yourself")
    send(table, GoOn({"child-dice": "real"}))
    send(table, GoOn({"child-faces": faces}))
    return table


def test_the_next_card_shows_the_scene_so_far_with_its_authors():
    table = start("ravens-hollow", ["Ana", "Ben"])
    say(table, "In the orchard.", ANA)
    send(table, GoOn(), ANA)
    say(table, "Climb the mill.", BEN)
    send(table, GoOn(), BEN)
    assert [(said.part, said.author, said.words) for said in table.view("Ana").scene] == [
        ("where", ANA, "In the orchard."),
        ("dare", BEN, "Climb the mill."),
    ]


def test_words_that_arrive_after_another_device_has_rolled_are_in_their_scene():
    table = start("ravens-hollow", ["Ana", "Ben"])
    slot, revision = go_to(table, "dare").slot, table.view(BEN).revision
    go_to(table, Stage.RESULT, "risk-yourself")
    assert isinstance(table.apply(BEN, Say(slot, "Climb the mill.", ""), revision), Happened)
    assert (own_words(table), aside(table)) == (["Climb the mill."], [])


def test_neither_of_two_devices_wipes_the_others_line():
    table = start("ravens-hollow")
    slot = seen(table).beat.slot
    send(table, Say(slot, "In the orchard.", over=""))
    send(table, Say(slot, "By the well.", over=""), ANA)
    assert (in_the_box(table), aside(table)) == ("By the well.", ["In the orchard."])


def test_a_line_on_a_result_outlasts_mending_a_die():
    table = dare_with_real_dice("1 2 3")
    say(table, "She waves from the top.")
    send(table, Undo())
    assert seen(table).beat.entering
    send(table, GoOn({"child-faces": "1 2 4"}))
    assert in_the_box(table) == "She waves from the top."
    assert own_words(table) == ["Climb the mill.", "She waves from the top."]


def test_an_epilogue_keeps_its_words_and_its_speaker():
    table = play_script("misunderstood")
    speaker = table.state.names[go_to(table, "epilogue").actor]
    say(table, "I moved away.")
    table.undo()
    assert (own_words(table), aside(table)) == ([], ["I moved away."])
    table.redo()
    assert in_the_box(table) == "I moved away."
    assert own_words(table) == ["I moved away."]
    assert speaker in next(one.text for one in passages(table) if "I moved away." in one.text)


def test_a_note_after_the_last_move_stays_with_the_ending():
    table = play_script("ravens-hollow")
    table.note("We sat in silence.")
    table.undo()
    table.redo()
    assert passages(table)[-1].text == "We sat in silence."


def test_a_scene_that_was_typed_after_an_undone_correction_is_told():
    table = start("silent-sound")
    table.correct(guilt=4)
    say(table, "The ferry office.")
    send(table, GoOn())
    table.undo()
    go_to(table, Stage.RESULT, "roll-exertion")
    assert own_words(table) == ["The ferry office."]


def test_a_changed_ruling_leaves_each_line_in_its_box_and_in_its_place():
    table = dare_with_real_dice("3 3 4")
    say(table, "The sail comes round.")
    table.choose("exactly-ten", "survives", again=True)
    assert table.state.children[ANA].dice == 3
    assert in_the_box(table) == "The sail comes round."
    (scene,) = chronicle_of(table.view()).sections
    assert own_words(table) == ["Climb the mill.", "The sail comes round."]
    assert scene.dice.count("real dice") == 1


def half_a_friendship_scene():
    table = start("misunderstood")
    table.play("take-on-the-world")
    go_to(table, "wager", "bring-a-friend")
    send(table, GoOn({"wager": "6"}))
    send(table, GoOn({"friend": str(CY)}))
    return table


def test_redo_brings_back_a_half_entered_move():
    table = half_a_friendship_scene()
    before = seen(table).beat
    table.undo()
    table = load(save(table))
    table.redo()
    beat = seen(table).beat
    assert (beat.key, beat.entering) == (before.key, before.entering)
    assert (beat.entering.typed["wager"], beat.entering.typed["friend"]) == ("6", str(CY))


def test_redo_brings_back_the_result_of_a_correction():
    table = start("ravens-hollow")
    correction = send(table, Make("correct", Draft({"adults": "2"}), on_screen=True)).entry
    assert seen(table).beat.result == correction
    table.undo()
    table.redo()
    assert seen(table).beat.result == correction


def test_renaming_a_player_keeps_their_half_entered_move_and_their_real_dice():
    table = dare_with_real_dice("6 6 6")
    table.play("refuse")
    go_to(table, "borrowed", "risk-yourself")
    send(table, GoOn({"borrowed": "adult"}))
    table.correct(sheet="Ana", name="Anna")
    assert seen(table).beat.entering.typed["borrowed"] == "adult"
    send(table, GoOn())
    assert "Anna" in seen(table).beat.cue
    assert send(table, GoOn({"child-faces": "6 6 6 6 6"})).entry.rolls[0].roll.real


def test_notes_use_up_no_undo_and_end_no_redo():
    table = start("ravens-hollow", ["Ana", "Ben"])
    before = table.state
    table.play("refuse")
    after = table.state
    for number in range(130):
        table.note(f"Note {number}")
    table.undo()
    assert table.state == before
    table.note("One more.")
    table.redo()
    assert (table.state, len(own_words(table))) == (after, 131)


def test_an_unsaved_edit_stays_with_its_monster_when_another_is_removed():
    table = start("silent-sound")
    for name in "A logbook", "A bell", "A key":
        table.play("write-a-monster", in_town=name, form="A wet thing")
    view = table.view(Role.GM)
    options = view.form(view.offer("write-a-monster"), Draft()).layout.asked[0].field.options
    bell = next(option.key for option in options if option.label == "A bell")
    table.play("write-a-monster", monster=0, remove=True)
    edit = Draft({"monster": bell, "form": "A mouth"})
    send(table, Make("write-a-monster", edit, on_screen=True), Role.GM)
    assert [(one.in_town, one.shadow_form) for one in table.state.situation.monsters] == [
        ("A bell", "A mouth"),
        ("A key", "A wet thing"),
    ]


def test_a_line_that_no_longer_fits_is_set_aside_and_can_be_put_back():
    table = start("misunderstood")
    go_to(table, "obstacle", "take-on-the-world")
    slot = say(table, "The bus has gone.")
    send(table, GoBack())
    send(table, GoOn({"adversary": "Dee"}))
    assert (in_the_box(table), aside(table)) == ("", ["The bus has gone."])
    go_to(table, Stage.RESULT)
    assert own_words(table) == []
    send(table, PutBack(slot))
    assert (own_words(table), aside(table)) == (["In Ana’s way: The bus has gone."], [])


def test_words_whose_box_another_answer_takes_away_are_set_aside():
    table = Table.start(games.find("verge"), network="own")
    table.play("add-node", name="The vault")
    go_to(table, "remove", "edit")
    send(table, GoOn({"remove": "yes", "name": "The bank"}))
    assert aside(table) == ["The bank"]


def test_a_name_that_was_erased_stays_erased_through_undo_and_redo():
    table = start("quiet-night")
    table.play("begin-story", name_2="Osk")
    table.leave("Dee")
    table.play("write-a-character", player=BEN, character=0, name="")
    for travel in table.undo, table.redo:
        travel()
        assert table.state.audience[BEN].family[0].name == ""


@pytest.mark.parametrize(
    ("slug", "move", "answers"),
    [
        ("quiet-night", "write-a-character", {"player": 4, "name": "Osk"}),
        ("silent-sound", "write-a-protagonist", {"who": 4, "crime": "Osk"}),
    ],
)
def test_a_latecomers_words_are_set_aside_by_undo_and_restored_by_redo(slug, move, answers):
    table = start(slug)
    table.join("Eve")
    table.play(move, **answers)
    written = table.state
    table.undo()
    table = load(save(table))
    assert (len(table.state.names), aside(table)) == (4, ["Osk"])
    table.redo()
    assert (table.state, aside(table)) == (written, [])


def test_words_in_a_move_that_undo_leaves_are_set_aside_until_redo():
    table = Table.start(games.find("verge"), network="own")
    table.play("add-node", name="The vault")
    go_to(table, "name", "add-node")
    send(table, Enter({"name": "The bank"}))
    table.undo()
    table = load(save(table))
    assert aside(table) == ["The bank"]
    table.redo()
    assert (seen(table).beat.entering.typed["name"], aside(table)) == ("The bank", [])
    table.undo()
    table.play("add-node", name="The docks")
    assert aside(table).count("The bank") == 1


def test_a_typed_decision_keeps_the_lines_of_its_own_beats():
    table = start("misunderstood")
    go_to(table, "obstacle", "take-on-the-world")
    say(table, "The bus has gone.")
    table.play(TakeOnTheWorld(wager=2))
    assert (own_words(table), aside(table)) == (["The bus has gone."], [])


def test_a_line_that_is_in_the_story_cannot_be_put_back():
    table = start("ravens-hollow")
    slot = say(table, "In the orchard.")
    assert isinstance(table.apply(EVERYONE, PutBack(slot)), Refusal)
    assert in_the_box(table) == "In the orchard."


def test_words_for_a_beat_that_has_passed_are_set_aside():
    table = half_a_friendship_scene()
    send(table, SetAside("Too late."), BEN)
    assert [(said.author, said.words) for said in seen(table).set_aside] == [(BEN, "Too late.")]


def reworded(game, monkeypatch):
    """Every move's label, every part's label and every cue says the same thing."""
    beat = Form.beat

    def same_cue(form, actor, cue="", *rest, **options):
        beat(form, actor, cue and "Well?", *rest, **options)

    def waiting(state):
        was = game.waiting(state)
        beats = tuple(one._replace(cue="Well?") for one in was.beats)
        return was._replace(text="Well?", cue="Well?", beats=beats)

    monkeypatch.setattr(Form, "beat", same_cue)
    return replace(
        game,
        waiting=waiting,
        scripts=tuple(replace(one, label=Label("Undone")) for one in game.scripts),
        scene=tuple(replace(part, label="Story note") for part in game.scene),
    )


def meaning(table):
    view = seen(table)
    story = [(one.tag, [run.slot for run in one.runs if run.own]) for one in passages(table)]
    return view.state, view.beat.key, fields(view.beat), view.scene, view.set_aside, story


@pytest.mark.parametrize("slug", games.SLUGS)
def test_rewording_changes_no_saves_meaning_and_no_chronicles_structure(slug, monkeypatch):
    table, random = start(slug), Random(1)
    for number in range(90):
        if seen(table).beat.slot:
            say(table, f"Line {number}")
        if number % 20 == 19:
            table.note(f"Note {number}")
            table.apply(EVERYONE, Undo())
        table.apply(EVERYONE, random_tap(seen(table), random, awkward_words))

    def retitle(fields):
        return {**fields, "title": "Story note"} if "framed_by" in fields else fields

    file = json.dumps(json.loads(save(table), object_hook=retitle))
    meant = [meaning(table)]
    while seen(table).can_undo:
        table.undo()
        meant.append(meaning(table))
    opened = load(file)
    opened.parts.game = reworded(opened.game, monkeypatch)
    assert meaning(opened) == meant[0]
    for earlier in meant[1:]:
        opened.undo()
        assert meaning(opened) == earlier
    assert len(meant) > 3
