"""Verge's acceptance story, diagram and tap count."""

import re
from itertools import combinations

import pytest
from playwright.sync_api import expect

from pyrules import Table, save
from pyrules.verge import GAME, BringIn, Burn, Element, Marks, Pass, RollPools, SetStake, Stop


@pytest.fixture
def table(phone):
    return phone.table("verge").start(names=["Adam"])


def power(widget, name):
    return (
        widget.root.locator("tr")
        .filter(has=widget.page.locator("th", has_text=re.compile(rf"^{name}\s[!?]*$")))
        .locator("td")
        .first
    )


def check_flatline_won(widget):
    expect(widget.status).to_contain_text("5 × 4 beats 4 × 2")
    expect(widget.status).to_contain_text("The GM receives 5 tokens")
    expect(widget.status).to_contain_text("narrates, having the higher face")
    expect(widget.status).not_to_contain_text("The GM narrates")
    after = {
        "Security System": "0",
        "Flatline Knows Cyberspace": "3",
        "Auditor Guards Brainframe": "0",
        "Megasoft Employs Auditor": "0",
    }
    assert {name: power(widget, name).text_content() for name in after} == after


def test_flatlines_run_from_lists(table):
    table.play(SetStake, target="security", marks=3)
    table.play(SetStake, origin="auditor", target="flatline", marks=2, hop_1="guards")
    expect(table.carry_on().root.locator(".pool legend")).to_have_text(
        ["Adam 5 dice", "The GM 6 dice"]
    )
    table.play(RollPools, player_faces="14456", gm_faces="122255")
    table.play(BringIn, new_faces="144")
    table.play(Burn, edge="guards", new_faces="266")
    table.play(Burn, edge="knows", new_faces="1345")
    table.play(Burn, edge="employs", new_faces="56")
    check_flatline_won(table.play(Stop))
    expect(table.score("GM’s tokens")).to_have_text("5")


def test_stepping_through_the_example_reaches_the_same_end(phone):
    aid = phone.aid("verge.flatline").submit()
    while "narrates" not in aid.status.inner_text():
        expect(aid.root.locator("net-diagram svg")).to_be_visible()
        aid.take_the_lessons_step()
    check_flatline_won(aid)


def test_tapping_the_diagram_chooses_a_target_and_a_path(table):
    picture = table.root.locator("net-diagram")
    picture.get_by_text("Brainframe").click()
    expect(table.field("target")).to_have_value("brainframe")
    picture.get_by_text("Hates 4").click()
    expect(table.root).to_contain_text("2 + 4 + 1 + 1, less 3 hops, gives 5 dice")
    lit = picture.locator(".link.lit")
    expect(lit).to_have_text(["Hates 4", "Guards 1", "Employs 1"])


def test_thirty_nodes_are_laid_out_without_overlap_and_can_be_zoomed(phone):
    state = Table.start(GAME, names=["Adam"]).state
    for n in range(21):
        joined = [one for one in state.elements if not one.ends][n // 2].key
        state = state.with_element(Element(f"n{n}", f"District {n}", Marks(2)))
        state = state.with_element(Element(f"e{n}", "Owes", Marks(1), (f"n{n}", joined)))
    table = phone.table("verge").import_text(save(Table(GAME, state, name="City")))
    boxes = table.tab("Map").root.locator(".leaf net-diagram .box rect")
    expect(boxes).to_have_count(30)
    places = boxes.evaluate_all("all => all.map(box => box.getBoundingClientRect().toJSON())")
    for a, b in combinations(places, 2):
        apart = a["right"] <= b["left"] or b["right"] <= a["left"]
        assert apart or a["bottom"] <= b["top"] or b["bottom"] <= a["top"]
    table.tap("Zoom in")
    assert boxes.first.bounding_box()["width"] > places[0]["width"] * 1.2


def test_the_diagrams_code_is_fetched_only_when_one_is_shown(new_phone):
    phone, fetched = new_phone(service_workers="block"), []
    phone.page.on("request", lambda request: fetched.append(request.url))
    table = phone.table("verge")
    assert not [url for url in fetched if "picture" in url]
    expect(table.start().root.locator("net-diagram svg")).to_be_visible()
    assert [url for url in fetched if "picture" in url]


def test_taps_for_a_conflict_with_one_push(table):
    table.taps = 0
    table.play(SetStake, target="auditor").play(SetStake, target="deck").play(RollPools)
    table.play(BringIn).play(Pass)
    table.carry_on().press(table.root.locator(".offer:enabled", has_text="Stop").last)
    expect(table.score("Round")).to_have_text("2 of 3")
    assert table.taps <= 12
