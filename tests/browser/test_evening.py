"""The parts of hosting an evening that need a browser: what fits, the clock, and the rulebook."""

import pytest
from playwright.sync_api import expect

from pyrules import games
from tests.support.phone import WAY_ON

SCROLLS_BY = "boards => boards.scrollHeight - boards.clientHeight"


@pytest.mark.parametrize("slug", games.SLUGS)
def test_the_opening_and_the_rules_in_brief_each_fit_one_screen(small_phone, slug):
    table = small_phone.table(slug).start_ready_made()
    boards = table.root.locator(".boards")
    while table.root.locator("[data-opening]").count():
        assert boards.evaluate(SCROLLS_BY) <= 1, table.text
        expect(table.root.locator(WAY_ON)).to_be_in_viewport(ratio=1)
        if table.button("Open the GM’s brief").count():
            table.tap("Open the GM’s brief").tap("I am the GM")
            assert boards.evaluate(SCROLLS_BY) <= 1, table.text
            table.go_on()
        table.go_on()
    table.tab("Rules").tap("The rules in brief")
    assert boards.evaluate(SCROLLS_BY) <= 1, table.text


def test_the_box_for_what_to_leave_out_grows_with_its_list(small_phone):
    table = small_phone.table("ravens-hollow").start_ready_made().go_on()
    box = table.root.locator(".opening.leave-out [name=leave-out]")
    box.fill("spiders\ndrowning\nrats\nwasps\nfire")
    table.settle()
    assert box.evaluate(SCROLLS_BY) <= 1


@pytest.mark.parametrize("width", [360, 390])
def test_a_games_tabs_are_one_row(phone, width):
    phone.follow_link("quiet-night/reference/").page.set_viewport_size(
        {"width": width, "height": 664}
    )
    tops = phone.page.locator(".section-nav a").evaluate_all("all => all.map(a => a.offsetTop)")
    assert (len(tops), len(set(tops))) == (7, 1)


def test_a_house_rule_shows_under_its_rule_while_its_game_is_open(phone):
    table = phone.table("ravens-hollow").start(names=["Ada", "Basil"])
    table.tab("More").tap("Make the game our own").unfold("Change a rule").tap("Bully")
    table.fill(text="The <i>youngest</i> wins.").submit()
    box = phone.page.locator("#bully + .our-house-rule")
    phone.follow_link("ravens-hollow/rules/")
    expect(box).to_contain_text("The <i>youngest</i> wins.")
    phone.table("ravens-hollow").tab("More").tap("All games")
    phone.follow_link("ravens-hollow/rules/")
    expect(box).to_have_count(0)


def test_a_week_later_the_table_says_what_happened(new_phone):
    phone = new_phone()
    phone.page.clock.set_fixed_time("2027-01-05T19:00:00")
    table = phone.table("ravens-hollow").start_guided(names=["Ada", "Basil"])
    table.root.locator("[data-line]").fill("in the belfry")
    table.go_on().go_on().press(table.root.locator("[data-move=refuse]"))
    phone.page.clock.set_fixed_time("2027-01-12T19:00:00")
    table = phone.table("ravens-hollow")
    expect(table.cue).to_have_text("Last time…")
    assert "Ada was in the belfry" in table.text
