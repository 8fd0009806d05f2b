"""What the table hands back: betrayals, the scene that is vented about, and the epilogues."""

import re
from dataclasses import replace
from random import Random

import pytest

from pyrules import Dice, Table
from pyrules.misunderstood import GAME, BringAFriend, Mode, ReachOut, TakeOnTheWorld, events
from pyrules.misunderstood.bot import BOT
from pyrules.misunderstood.rules.endings import world_falls
from pyrules.misunderstood.rules.outreach import Reply
from pyrules.misunderstood.script.ready_made import READY_MADE
from pyrules.misunderstood.wording.results import narration
from pyrules.play.chronicle import as_text, chronicle_of
from pyrules.play.commands import GoOn, Open, Say
from pyrules.play.flow import Stage
from pyrules.play.played import played_of
from pyrules.play.scene_so_far import scene_so_far
from pyrules.play.speakers import EVERYONE
from pyrules.rules.events import Grave
from pyrules.rules.people import Person, Pronouns
from pyrules.wording.chronicler import Style
from pyrules.wording.scene_now import Known
from tests.support.devices import go_to


def friends(**changes):
    """Juno (she, played by Priya), Ravi and Moth."""
    state = replace(READY_MADE.start(3), people=(Person("Priya", Pronouns.SHE),), **changes)
    return Table(GAME, state)


def go_past_the_result(table):
    if table.parts.flow.stage is Stage.RESULT:
        table.apply(EVERYONE, GoOn())


def climaxes(table):
    return [one.text for one in chronicle_of(table.view()).passages if one.style is Style.CLIMAX]


def test_the_player_is_asked_and_the_character_wins():
    news, *rest = friends().play(TakeOnTheWorld, won="actor").lines
    assert news.text == "Juno gets her way."
    assert [one.text for one in rest if one.narration] == ["Priya, tell us how it goes right."]


@pytest.mark.parametrize(
    ("won", "spend", "grave", "headline"),
    [
        ("subverter", 0, Grave.BETRAYAL, "Ravi steals the scene."),
        ("actor", 2, None, "Juno gets her way."),
        ("actor", 3, Grave.BETRAYAL, "Juno is done with Ravi."),
    ],
)
def test_a_stolen_scene_and_a_broken_friendship_are_betrayals(won, spend, grave, headline):
    entry = friends().play(BringAFriend, friend=1, side="subvert", spend=spend, won=won)
    assert (entry.grave, entry.lines[0].text) == (grave, headline)


@pytest.mark.parametrize("seed", range(4))
def test_every_betrayal_and_the_ending_is_a_climax(seed):
    table, chance = Table(GAME, READY_MADE.start(3), dice=Dice(seed)), Random(seed)
    turning_points = 1
    while not table.outcome:
        position = GAME.position(table.state, GAME.acts_next(table.state))
        happened = table.play(BOT.decide(position, chance)).events
        turning_points += any(getattr(one, "about", "") == "subversion" for one in happened)
        turning_points += any(
            isinstance(one, events.FriendshipChanged) and one.now == 0 for one in happened
        )
    assert len(climaxes(table)) == turning_points


@pytest.mark.parametrize("mode", Mode)
def test_the_scene_comes_back_when_they_vent_and_the_mode_does_not_show(mode):
    table = friends()
    table.apply(EVERYONE, Open(TakeOnTheWorld.slug()))
    table.apply(EVERYONE, Say(table.view().beat.slot, "an aerial on the gym"))
    table.play(TakeOnTheWorld, won="world")
    table.play(BringAFriend, won="world")
    table.play(BringAFriend, won="world")
    table.play(ReachOut(1, mode))
    assert scene_so_far(table.view()) == [
        Known("Earlier:", "Juno wanted an aerial on the gym."),
        Known("Last time:", "Juno faced 3 dice of the World alone, and lost."),
    ]
    story = as_text(chronicle_of(table.view()))
    assert not any(word in story for word in ("fight", "understood,", "Save Me", "Hate Me"))


@pytest.mark.parametrize(
    ("side", "won"),
    [("help", "actor"), ("help", "world"), ("subvert", "actor"), ("subvert", "world")],
)
def test_an_unwritten_friendship_scene_says_whose_it_was_and_of_what_kind(side, won):
    table = friends()
    table.play(BringAFriend, friend=1, side=side, won=won)
    told = as_text(chronicle_of(table.view())).strip().split("\n\n")[-1]
    assert re.match("Juno .*(everyday|ordinary)", told)
    assert "Ravi" in told


def test_a_vent_is_told_in_the_order_that_it_happened():
    table = friends()
    for move in TakeOnTheWorld, BringAFriend, BringAFriend:
        table.play(move, won="world")
    table.apply(EVERYONE, Open(ReachOut.slug()))
    go_to(table, "venting")
    table.apply(EVERYONE, Say(table.view().beat.slot, "about the aerial"))
    table.play(ReachOut(1, Mode.SAVE_ME))
    table.apply(EVERYONE, Say(table.view().beat.slot, "I know"))
    table.play(Reply, response="pain")
    story = as_text(chronicle_of(table.view()))
    in_order = "Juno went to Ravi.*about the aerial.*I know.*real sympathy"
    assert re.search(in_order, story, re.DOTALL), story


def test_a_friendship_at_nothing_is_not_told_as_ended_since_it_may_rise_again():
    table = friends()
    for friend in 1, 2, 0:
        table.play(BringAFriend, friend=friend, side="subvert", spend=3, won="actor")
    assert climaxes(table) == [
        "On Juno’s side, the friendship with Ravi hit bottom.",
        "For the time being, Ravi had no friendship left for Moth.",
        "Moth’s fondness for Juno sank as low as it could go.",
    ]


def test_an_epilogue_says_whose_it_is_in_the_chronicle_and_on_the_keepsake():
    table = friends(world=3)
    table.play(TakeOnTheWorld, won="actor")
    go_past_the_result(table)
    table.apply(EVERYONE, Say(table.view().beat.slot, "on the radio"))
    assert "Juno ended up on the radio." in as_text(chronicle_of(table.view()))
    played = played_of(table.view())
    juno, ravi, _ = GAME.chronicler.mementos(played.scenes, played.epilogues, table.state)
    text = "loved shortwave numbers stations, and ended up on the radio"
    assert (juno, ravi.mark) == (("Juno", text, "recognised"), "")


def test_everyone_who_had_a_turn_is_told_of():
    table = friends()
    for wager in (3, 5, 4):
        table.play(TakeOnTheWorld, wager=wager, won="actor")
    story = as_text(chronicle_of(table.view())).strip().split("\n\n")[-1]
    assert [story.count(name) for name in ("Juno", "Ravi", "Moth")] == [1, 1, 1]


def test_an_epilogue_names_the_winner_and_says_that_friendship_decides_who_may_follow():
    state = friends().state
    told = world_falls({0: 9, 1: 4, 2: 8}, [[0, 3, 3], [4, 0, 3], [3, 3, 0]])
    ravi, moth = (narration(one, state.who) for one in told[2:4])
    assert ravi.endswith("has enough Friendship to give up their interest for Juno’s.")
    assert moth.endswith("still misunderstood: too little Friendship to join a winner.")
