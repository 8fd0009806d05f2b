"""Verge's map and Silent Sound's web, measured on the screen."""

import gzip
import json
from dataclasses import replace
from math import cos, dist, sin, tau
from pathlib import Path

import pytest
from playwright.sync_api import expect

from pyrules import Table, load, save
from pyrules.play.commands import Arrange
from pyrules.play.speakers import EVERYONE
from pyrules.verge import GAME, Marks
from tests.support.maps import (
    DrawnMap,
    built_by_hand,
    city,
    lines_behind_nodes,
    twins_that_touch,
    words_that_overlap,
)
from tests.support.phone import WAY_ON
from tests.support.screens import StoredTable
from tests.support.sweeps import sample
from widgets.ui.spots import settled

FOUR = ["Adam", "Ben", "Cy", "Dee"]
SIZES = [(5, 12), (15, 24), (22, 60), (30, 45), (30, 110)]


def opened(phone, table):
    return DrawnMap(phone.table("verge").import_text(save(table)))


def places(drawn):
    return {
        key: [round(axis) for axis in node["at"]] for key, node in drawn.geometry()["nodes"].items()
    }


def spots_of(widget):
    spots = json.loads(widget.export())["head"]["spots"]
    widget.tab("")
    return spots


def grown(table):
    """As if each node had been added in its turn."""
    network, spots = table.state.network, {}
    for count in range(1, len(network.nodes) + 1):
        so_far = [node.key for node in network.nodes[:count]]
        joins = {key: [edge.beyond(key) for edge in network.edges_at[key]] for key in so_far}
        spots = settled(joins, spots)
    table.apply(EVERYONE, Arrange(spots))
    assert table.view().writing.spots == spots
    return table


@pytest.mark.parametrize("growing", [False, True], ids=["laid out", "grown"])
@pytest.mark.parametrize(("nodes", "edges"), sample(SIZES, (5, 12), (30, 110)))
def test_no_line_passes_behind_a_node_and_parallel_edges_stay_apart(
    small_phone, nodes, edges, growing
):
    table = city(nodes, edges, seed=edges)
    drawn = opened(small_phone, grown(table) if growing else table).geometry()
    assert (len(drawn["nodes"]), len(drawn["lines"])) == (nodes, edges)
    assert lines_behind_nodes(drawn) == []
    assert twins_that_touch(drawn) == []


def test_all_of_a_fifteen_node_map_can_be_read_on_a_phone(small_phone):
    table = small_phone.table("verge").start_guided(names=FOUR)
    state = load(table.export()).state
    drawn = DrawnMap(table.tab("")).geometry()
    assert len(drawn["nodes"]) == 15
    for one in state.elements:
        written = " ".join(word["text"] for word in drawn["words"] if word["id"] == one.key)
        assert written == (f"{one.name} {one.power}" if one.ends else one.name)
    frame = drawn["frame"]
    for word in drawn["words"]:
        assert word["size"] >= 12
        assert frame["left"] <= word["box"]["left"] < word["box"]["right"] <= frame["right"]
        assert frame["top"] - 2 <= word["box"]["top"] < word["box"]["bottom"] <= frame["bottom"] + 2
    assert words_that_overlap(drawn) == []
    assert drawn["nodes"]["auditor"]["radius"] > drawn["nodes"]["flatline"]["radius"]


def test_a_large_map_opens_on_the_player_and_can_be_searched_and_seen_whole(small_phone):
    drawn = opened(small_phone, city(100, 150)).settle()
    expect(drawn.root.locator('.box[data-id="n0"]')).to_be_in_viewport()
    drawn.root.get_by_label("Find on the map").fill("block 77")
    expect(drawn.root.locator('.box.target[data-id="n77"]')).to_be_in_viewport()
    drawn.root.get_by_label("Find on the map").fill("Atlantis")
    expect(drawn.root.get_by_text("Nothing on the map has that name.")).to_be_visible()
    drawn.widget.tap("Show all")
    whole = drawn.geometry()
    assert len(whole["nodes"]) == 100
    assert {word["size"] for word in whole["words"]} <= {12}


def test_a_dragged_node_stays_and_tidying_can_be_taken_back(small_phone):
    table = small_phone.table("verge").start_guided(names=["Adam"])
    drawn, mouse = DrawnMap(table).settle(), small_phone.page.mouse
    revision, laid_out = table.revision, spots_of(table)
    x, y = drawn.place_of("auditor")
    mouse.move(x, y)
    mouse.down()
    mouse.move(x + 9, y + 7, steps=4)
    mouse.up()
    drawn.settle()
    assert (table.revision, table.cue.inner_text()[:11]) == (revision, "Adam, where")
    table = small_phone.table("verge")
    drawn, dragged = DrawnMap(table), spots_of(table)
    assert [key for key in laid_out if dragged[key] != laid_out[key]] == ["auditor"]
    table.tap("Map").tap("Tidy up")
    expect(table.button("Put back")).to_be_visible()
    assert spots_of(table) == laid_out
    table.tap("Map").tap("Put back")
    assert spots_of(table) == dragged


def test_a_new_node_moves_nothing_else(small_phone):
    table = small_phone.table("verge").start_guided(names=FOUR).tap("Map")
    drawn = DrawnMap(table)
    before = places(drawn)
    table.tap("Add a node").fill(name="Kiosk", to="ice").submit().tab("Journal").tab("Map")
    after = places(drawn)
    assert len(after) == 16
    assert {key: after[key] for key in before} == before


def test_the_first_network_is_drawn_by_tapping(small_phone):
    table = small_phone.table("verge").fill(names=["Adam"]).submit().fill(network="own")
    drawn = DrawnMap(table.go_on().skip_the_opening()).settle()
    expect(table.cue).to_have_text("GM, who or what is in this city?")
    drawn.tap_at(200, 250)
    table.fill(name="Megasoft!!!!").go_on().carry_on()
    expect(table.cue).to_have_text("Adam, add a node of power 3.")
    drawn.tap_at(50, 150)
    table.fill(name="Lowtown").go_to("What is Lowtown to Megasoft?").go_on().carry_on()
    drawn.tap("node-1").tap("node-2")
    table.fill(label="Owns").go_on().carry_on()
    drawn.tap("node-2")
    table.tap("Mark ?")
    expect(drawn.root.locator(".box .figure")).to_have_text(["2", "4"])
    table.tap("Rub out")
    expect(table.root.locator(".warning")).to_contain_text(
        "2 edges: Lowtown Knows Megasoft and Megasoft Owns Lowtown"
    )
    table.tap("Rub it out")
    assert list(drawn.geometry()["nodes"]) == ["node-1"]


def test_the_web_is_grouped_and_a_tap_dims_strangers(small_phone):
    table = small_phone.table("silent-sound").start_ready_made().skip_the_opening()
    web = DrawnMap(table.tab("GM").tap("I am the GM")).settle()
    drawn = web.geometry()
    assert len(drawn["nodes"]) == 20
    assert lines_behind_nodes(drawn) == []
    expect(web.root.locator(".band")).to_have_text(["Nora’s group", "Eli’s group", "Ruth’s group"])
    for look, links in (("strong", 6), ("double", 4), ("dashed", 4)):
        expect(web.root.locator(f".link.{look}")).to_have_count(links)
    web.root.locator('.box[data-id="lure-1"]').scroll_into_view_if_needed()
    web.tap("lure-1")
    expect(web.root.locator(".notes")).to_contain_text("to report Finch")
    bright = web.root.locator(".box:not(.dim)").evaluate_all(
        "all => all.map(one => one.dataset.id)"
    )
    assert {*bright} == {"lure-1", "perpetuator-1", "rejector-2", "minor-1"}


def thirty_nodes():
    saved = Path(__file__).parents[1] / "fixtures" / "verge-30-45.json.gz"
    return load(gzip.decompress(saved.read_bytes()).decode())


def flatline(**changes):
    """The ready-made network, with these changes to its elements, by key."""
    state = Table.start(GAME, names=["Adam"]).state
    elements = tuple(replace(one, **changes.get(one.key, {})) for one in state.elements)
    return Table(GAME, replace(state, elements=elements))


def hand_built():
    page = StoredTable(grown(city(1, 0))).tab("Map")
    return built_by_hand(page, city(15, 22).state.network)


def written(drawn, key):
    return " ".join(word["text"] for word in drawn["words"] if word["id"] == key)


@pytest.mark.parametrize("make", [hand_built, thirty_nodes])
def test_the_nodes_in_play_can_be_read_in_a_frame_of_any_height(small_phone, make):
    table = make()
    drawn, network = opened(small_phone, table).settle(), table.state.network
    assert words_that_overlap(drawn.geometry()) == []
    drawn.widget.go_to("what if you win?").fill(target=network.nodes[-1].key)
    expect(drawn.root.locator(f'.box.target[data-id="{network.nodes[-1].key}"]')).to_be_attached()
    lit = drawn.root.locator(".box.lit").evaluate_all("all => all.map(one => one.dataset.id)")
    assert len(lit) > 1
    for height in (150, 300, 190):
        seen = drawn.resize(height).geometry()
        frame = seen["frame"]
        assert frame["height"] <= height
        for key in lit:
            (x, y), radius = seen["nodes"][key]["at"], seen["nodes"][key]["radius"]
            assert frame["left"] + radius <= x <= frame["right"] - radius
            assert frame["top"] + radius <= y <= frame["bottom"] - radius
            assert written(seen, key) == network.label(network[key])
            expect(drawn.root.locator(f'.box[data-id="{key}"] .figure')).to_be_attached()
        for box in (word["box"] for word in seen["words"] if word["id"] in lit):
            assert frame["left"] <= box["left"] < box["right"] <= frame["right"]
            assert frame["top"] - 2 <= box["top"] < box["bottom"] <= frame["bottom"] + 2
        assert words_that_overlap(seen) == []


def test_a_spent_node_keeps_its_name_and_mark_in_forced_colours_too(new_phone):
    phone = new_phone(forced_colors="active")
    drawn = opened(phone, flatline(deck={"marks": Marks(3, 3)})).settle()
    node, name = (drawn.root.locator(f'.{kind}[data-id="deck"]') for kind in ("box", "words"))
    expect(node.locator("text")).to_have_text(["0", "A"])
    expect(drawn.root.locator(".cross")).to_have_count(1)
    ink = phone.page.evaluate("getComputedStyle(document.body).color")
    expect(node.locator(".cross")).to_have_css("stroke", ink)
    expect(name.locator("text").first).to_have_css("fill", ink)
    expect(name.locator("text").first).to_have_css("text-decoration-line", "none")


def test_a_tap_within_22_pixels_is_on_the_node_and_its_name_is_boxed(small_phone):
    drawn = opened(small_phone, flatline()).settle()
    for turn in range(8):
        key = ("cyberspace", "brainframe")[turn % 2]
        x, y = drawn.place_of(key)
        drawn.tap_at(x + 20 * cos(turn * tau / 8), y + 20 * sin(turn * tau / 8))
        drawn.expect("target", [key])
        expect(drawn.root.locator(f'.words.target[data-id="{key}"] rect')).to_be_visible()


def test_the_box_round_a_chosen_edges_label_is_clear_of_its_letters(small_phone):
    drawn = opened(small_phone, flatline())
    drawn.widget.go_to("what if you win?")
    label = drawn.tap("guards").root.locator('.words.target[data-id="guards"]')
    box, letters = (
        label.locator(part).first.evaluate("part => part.getBBox().width")
        for part in ("rect", "text")
    )
    assert box - letters >= 4


def test_a_short_drag_is_no_tap_and_a_pinch_moves_no_node(new_phone):
    drawn = opened(new_phone(has_touch=True), flatline()).settle()
    before = spots_of(drawn.widget)
    x, y = drawn.place_of("guards")
    drawn.touch([(x, y)], [(x + 7, y)], [(x + 14, y)]).expect("target", [])
    drawn.touch([drawn.place_of("guards")]).expect("target", ["guards"])

    def gap():
        return dist(drawn.place_of("brainframe"), drawn.place_of("auditor"))

    (x, y), was = drawn.place_of("brainframe"), gap()
    way = 1 if x < 195 else -1
    spreading = ([(x, y + 20), (x + way * apart, y + 20)] for apart in (60, 80, 100, 120))
    drawn.touch([(x, y)], [(x, y + 20)], *spreading).expect("target", ["guards"])
    assert gap() == pytest.approx(2 * was, rel=0.05)
    assert spots_of(drawn.widget) == before


def test_the_keyboard_draws_and_tidies_while_the_first_network_is_drawn(small_phone):
    state = city(6, 7).state
    drawn = opened(small_phone, grown(Table(GAME, replace(state, drawing=True)))).settle()
    table = drawn.widget
    table.button("Add an edge").press("Enter")
    for _ in ("from", "to"):
        if "What is tied" in drawn.settle().widget.cue.inner_text():
            table.root.locator(WAY_ON).first.press("Enter")
    drawn.settle().widget.root.get_by_role("button", name="Draw it as").press("Enter")
    expect(drawn.root.locator(".link")).to_have_count(8)
    table.button("Tidy up").press("Enter")
    expect(table.button("Put back")).to_be_visible()


def test_names_are_plain_text_that_is_isolated_and_never_translated(small_phone):
    table = flatline(ice={"name": "<b>Ice</b>"}, guards={"name": "\u202eשומר"})
    drawn = opened(small_phone, table)
    seen = drawn.geometry()
    assert written(seen, "ice") == "<b>Ice</b>"
    assert written(seen, "guards").startswith("\u2068שומר\u2069 ")
    expect(drawn.root.locator('[translate="no"] > svg')).to_be_visible()
