"""The scene, the question, its box and the way on share a small phone, and then its keyboard."""

import pytest

from pyrules import Dice, Stage, games, save
from pyrules.misunderstood import TakeOnTheWorld
from pyrules.play.commands import GoOn
from tests.support import devices, stories
from tests.support.phone import SMALL_PHONE, WAY_ON
from tests.support.sweeps import sample

LINE = "at the far end of the old pier, where the lamps have not been lit since the flood"
WITH_THE_KEYBOARD = {"width": 390, "height": 340}
# Those of the parts that are cut off, or lie under something else.
HIDDEN = """selectors => selectors.filter(selector => {
    const part = document.querySelector(`play-table :is(${selector})`);
    if (!part) return false;
    const { x, top, bottom, width } = part.getBoundingClientRect();
    const seen = y => part.contains(document.elementFromPoint(x + width / 2, y));
    return !(seen(top + 6) && seen(bottom - 6));
})"""


@pytest.mark.parametrize("slug", sample(games.SLUGS, "quiet-night"))
def test_a_turn_with_a_line_in_every_box_stays_in_view(small_phone, slug):
    table = small_phone.table(slug).start_ready_made()
    page, boxes = small_phone.page, 0
    while table.root.locator("[data-opening]").count():
        table.go_on()
    box, parts = table.root.locator("[data-line]"), ["[data-line]", WAY_ON]
    for _ in range(24):
        cut_off = page.evaluate(HIDDEN, ["[data-scene]", ".step", "[data-headline]", *parts])
        assert cut_off == [], table.text
        if box.count():
            boxes += 1
            box.fill(LINE)
            page.set_viewport_size(WITH_THE_KEYBOARD)
            box.press("x")
            table.settle()
            page.wait_for_function(f"parts => !({HIDDEN})(parts).length", arg=parts)
            assert not table.root.locator(".tabs").is_visible()
            page.set_viewport_size(SMALL_PHONE)
        table.go_on()
    assert boxes > 1


def test_a_death_with_a_ruling_leaves_room_for_a_long_scene(small_phone):
    table = small_phone.table("ravens-hollow").start_ready_made().skip_the_opening()
    while not table.root.locator(".pool").count():
        if (box := table.root.locator("[data-line]")).count():
            box.fill(LINE)
        table.settle().go_on()
    if (box := table.root.locator("[data-line]")).count():
        box.fill(LINE)
    table.settle().fill(child_dice="real").go_on().fill(child_faces=[3, 3, 4]).go_on()
    assert "dies" in table.text
    parts = ["[data-scene]", "[data-headline]", "[data-line]", WAY_ON]
    assert small_phone.page.evaluate(HIDDEN, parts) == []


def test_a_tie_that_is_rolled_again_leaves_room_for_a_long_scene(small_phone):
    game = stories.ready_made("misunderstood", 1)
    # Five dice and three come to 12 each, and then to 30 and 3.
    game.parts.dice = Dice(loaded=[2, 2, 2, 3, 3, 4, 4, 4, 6, 6, 6, 6, 6, 1, 1, 1])
    devices.go_to(game, "want", TakeOnTheWorld.slug())
    while (beat := devices.seen(game).beat).stage is not Stage.RESULT:
        if beat.slot:
            devices.say(game, LINE)
        devices.send(game, GoOn())
    table = small_phone.table("misunderstood").import_text(save(game))
    assert "The World, rolling again" in table.text
    assert small_phone.page.evaluate(HIDDEN, ["[data-scene]", "[data-headline]", WAY_ON]) == []


def test_the_dice_that_are_noted_above_a_card_share_their_lines(small_phone):
    game = stories.ready_made("ravens-hollow", 1)
    devices.go_to(game, "dare")
    rolls = small_phone.table("ravens-hollow").import_text(save(game)).root.locator(".rolls li")
    first, second = (rolls.nth(number).bounding_box() for number in (0, 1))
    assert first["y"] == second["y"]


def test_the_ways_out_of_a_failure_leave_room_for_a_long_scene(small_phone):
    table = small_phone.table("quiet-night").start_ready_made().skip_the_opening()
    while not table.field("roller-faces").count():
        if (box := table.root.locator("[data-line]")).count():
            box.fill(LINE)
        if table.settle().field("roller-dice").count():
            table.fill(roller_dice="real")
        table.go_on()
    table.fill(roller_successes=0).go_on()
    for _ in range(2):
        parts = ["[data-scene]", ".step", WAY_ON]
        assert small_phone.page.evaluate(HIDDEN, parts) == [], table.text
        if "a way out?" in table.cue.inner_text():
            break
        table.go_on()
    assert "a way out?" in table.cue.inner_text()
