"""A tap or a keystroke belongs to the revision that was on screen when it was made."""

import pytest
from playwright.sync_api import expect

from pyrules.ravens_hollow import Refuse, RiskYourself

GAME = "ravens-hollow"
# Each runs within one task of the page, so no answer from Python can come in between.
TAP_TWICE = "button => { button.click(); button.click(); }"
ROLL_AND_TYPE_ON = """box => {
    box.form.requestSubmit();
    box.value = "17";
    box.dispatchEvent(new Event("input", { bubbles: true }));
}"""


@pytest.fixture
def table(phone):
    return phone.table(GAME).start(names=["Ada", "Basil"])


def test_two_taps_on_one_move_play_one_turn(table):
    before = table.revision
    table.button("Refuse").evaluate(TAP_TWICE)
    expect(table.settle().status).to_contain_text("Ada refuses")
    assert table.revision == table.tab("Journal").revision == before + 1
    assert table.text.count("refuses") == 1
    table.tab("More").tap("All games")
    assert table.root.get_attribute("data-revision") is None


def test_undo_and_redo_may_be_tapped_quickly(table):
    before = table.play(Refuse).play(Refuse).revision
    table.button("Undo").evaluate(TAP_TWICE)
    expect(table.settle().button("Undo")).to_have_attribute("aria-disabled", "true")
    table.button("Redo").evaluate(TAP_TWICE)
    expect(table.settle().status).to_contain_text("Basil refuses")
    assert table.revision == before + 4


def test_typing_that_comes_too_late_stays_out_of_the_next_players_form(table):
    table.open(RiskYourself).fill(child_total=12).field("child-total").evaluate(ROLL_AND_TYPE_ON)
    expect(table.settle().carry_on().lit_seat).to_have_text("Basil")
    expect(table.open(RiskYourself).field("child-total")).to_have_value("")


def test_a_lesson_ignores_typing_that_comes_too_late(phone):
    lesson = phone.aid("ravens-hollow.lesson", "learn").submit()
    while "how do the dice fall" not in lesson.cue.inner_text():
        lesson.take_the_lessons_step()
    before = lesson.fill(child_dice="real").submit().fill(child_total=9).revision
    lesson.field("child-total").evaluate(ROLL_AND_TYPE_ON)
    assert lesson.settle().revision == before + 1
    expect(lesson.carry_on().root.locator(".coach")).to_contain_text("Ada dares Clara")
    expect(lesson.go_to("what do the dice show").field("child-total")).to_have_value("")
