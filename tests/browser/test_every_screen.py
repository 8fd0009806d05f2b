"""Every kind of beat on five screens, and the stage in forced colours, large text and by keys."""

from random import Random

import pytest
from playwright.sync_api import expect

from pyrules import games
from pyrules.saves import write_link
from tests.support import devices, stories
from tests.support.phone import SMALL_PHONE
from tests.support.sweeps import sample
from widgets.games import kit
from widgets.screens.lobby import ready_made

SCREENS = [(320, 568), (740, 340), (820, 1180), (1280, 720), (390, 664)]
LAPTOP = {"width": 1280, "height": 720}
NAMES = ["Desmond", "Cordelia", "Barnaby", "دينا"]
FAULTS = """async () => {
    await new Promise(painted => requestAnimationFrame(() => setTimeout(painted)));
    const stage = document.querySelector(".stage"), faults = [];
    const parts = {
        question: ".beat .step",
        headline: ".telling [data-headline]",
        "way on": ".beat :is([data-primary], [data-choice])",
    };
    for (const [name, selector] of Object.entries(parts)) {
        const part = stage.querySelector(selector);
        if (!part && name === "headline") continue;
        const { left, right, top, bottom } = part.getBoundingClientRect();
        const seen = y => part.contains(document.elementFromPoint((left + right) / 2, y));
        const inset = Math.min(14, (bottom - top) / 3);
        if (!seen(top + inset) || !seen(bottom - inset)) faults.push(`${name} is out of view`);
    }
    const card = ".beat, .asking, .answering";
    for (const part of document.querySelectorAll(`html, .stage, .boards, ${card}`)) {
        if (part.scrollWidth > part.clientWidth + 1) faults.push(`${part.className} is too wide`);
    }
    const around = ".table-bar, .tabs, .seats, .scene-so-far, .centrepiece, .board, rule-beside";
    const boxes = [...stage.querySelectorAll(`${around}, ${card}`)]
        .map(part => [part, part.getBoundingClientRect()])
        .filter(([, box]) => box.width && box.height);
    for (const [one, a] of boxes) for (const [other, b] of boxes) {
        const scrolls = one.closest(".boards") !== other.closest(".boards");
        const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
        const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
        if (!scrolls && !one.contains(other) && !other.contains(one) && across > 2 && down > 2) {
            faults.push(`${one.className} overlaps ${other.className}`);
        }
    }
    return faults;
}"""
CUT_OFF = """() => [...document.querySelectorAll(".stage *:not(svg *)")].filter(part => {
    const { overflowX, overflowY } = getComputedStyle(part);
    return part.checkVisibility() && part.clientWidth > 1 && part.textContent.trim()
        && ((overflowX === "hidden" && part.scrollWidth > part.clientWidth + 1)
            || (overflowY === "hidden" && part.scrollHeight > part.clientHeight + 3));
}).map(part => part.className || part.textContent)"""
LINES_SHOWN_AND_IN_ALL = """scene => [scene.clientHeight, scene.scrollHeight]
    .map(height => height / parseFloat(getComputedStyle(scene).lineHeight))"""


def kind_of(view):
    beat, result = view.beat, view.beat.result
    if beat.opening:
        return beat.opening.topic
    if beat.stage == "result":
        return "result", result.move, result.grave
    move = beat.entering.offer.move.slug() if beat.entering else ""
    # A card's key ends in its actor, its subject and a count.
    card = (
        beat.key.split("/")[-2].rstrip("-0123456789") if beat.stage in {"move", "lead-in"} else ""
    )
    return beat.stage, move, card


def each_kind_of_beat(slug):
    """A link to a game for four, at the first beat of each kind that a whole game comes to."""
    players = min(4, games.find(slug).ready_made.players[-1])
    table, random, links = ready_made.start(kit(slug), players, set()), Random(slug), {}
    table.parts.dice = stories.Dice(1)
    for view in stories.beats_of(table, random, taps=250):
        if view.beat.slot and not view.words(view.beat.slot):
            stories.type_an_idea(table, random)
        if kind_of(view) not in links:
            links[kind_of(view)] = write_link(table)
    while not table.outcome:
        table.play(stories.bots_move(table, random))
    for view in stories.beats_of(table, random):
        if kind_of(view) not in links:
            links[kind_of(view)] = write_link(table)
    return links | {"end": write_link(table)}


def opened(table, link):
    table.page.evaluate("link => { location.hash = link }", link)
    # Turning to a page puts away the news of the import.
    return table.tap("Import this game").press(table.root.locator('.tabs [data-tab=""]'))


def faults_on_each_screen(phone, slug, links):
    table, page, found = phone.table(slug), phone.page, {}
    page.emulate_media(reduced_motion="reduce")
    for kind, link in links.items():
        opened(table, link)
        for width, height in SCREENS:
            page.set_viewport_size({"width": width, "height": height})
            if faults := page.evaluate(FAULTS):
                found[kind, width] = faults
    return found


@pytest.mark.parametrize("slug", sample(games.SLUGS, "verge"))
def test_every_kind_of_beat_is_in_view_on_every_screen(small_phone, slug):
    links = each_kind_of_beat(slug)
    assert len(links) > 15
    assert faults_on_each_screen(small_phone, slug, links) == {}


def test_a_choice_and_a_result_with_no_map_are_in_view_on_every_screen(small_phone):
    """Once play begins, Verge has layouts of its own."""
    table = stories.ready_made("ravens-hollow", 1)
    devices.say(table, "in the vestry, behind the robes that nobody has worn since the flood")
    devices.go_to(table, "dare")
    devices.say(table, "collect the goblin’s rent")
    devices.go_to(table, "choice")
    links = {"choice": write_link(table)}
    devices.go_to(table, "result", "risk-yourself")
    links["result"] = write_link(table)
    assert faults_on_each_screen(small_phone, "ravens-hollow", links) == {}

    small_phone.page.set_viewport_size({"width": 740, "height": 340})
    headline, way_on = (
        small_phone.page.locator(f".beat {part}").bounding_box()
        for part in ("[data-headline]", "[data-primary]")
    )
    assert headline["x"] + headline["width"] <= way_on["x"]


def test_a_laptop_has_the_rule_beside_the_card_and_keys_play_a_turn(phone):
    phone.page.set_viewport_size(LAPTOP)
    table = phone.table("ravens-hollow").start_guided(names=NAMES[:2])
    for part in ("[data-scene]", ".seats", "rule-beside h3"):
        expect(table.root.locator(part)).to_be_in_viewport()
    for key in ("Enter", "Enter", "1", "1", "Enter"):
        phone.page.keyboard.press(key)
        table.settle()
    expect(table.root.locator(".telling .rolls")).to_be_visible()


def test_an_upright_tablet_shows_the_numbers_and_the_story_in_large_type(phone):
    phone.page.set_viewport_size({"width": 820, "height": 1180})
    table = phone.table("ravens-hollow").start_ready_made().skip_the_opening()
    for part in ("[data-scene]", ".board .card >> nth=3", ".story-so-far li >> nth=0"):
        expect(table.root.locator(part)).to_be_in_viewport()
    assert table.cue.evaluate("cue => parseFloat(getComputedStyle(cue).fontSize)") > 32


def test_with_forced_colours_the_turn_and_the_page_still_show(small_phone):
    table = small_phone.table("ravens-hollow").start_guided(names=NAMES)
    small_phone.page.emulate_media(forced_colors="active")
    try:
        edges = "all => all.map(one => parseInt(getComputedStyle(one).borderBottomWidth))"
        assert table.root.locator(".seat").evaluate_all(edges) == [4, 1, 1, 1]
        assert table.root.locator(".tab").evaluate_all(edges) == [4, 0, 0, 0, 0]
    finally:
        small_phone.page.emulate_media(forced_colors="null")


@pytest.mark.parametrize("slug", sample(games.SLUGS, "misunderstood", "silent-sound"))
def test_nothing_is_cut_off_at_the_usual_text_size_or_at_twice_that(small_phone, slug):
    table, page = small_phone.table(slug).start_guided(names=NAMES), small_phone.page
    assert page.viewport_size == SMALL_PHONE
    for _ in range(8):
        for size in ("200%", ""):
            page.evaluate("size => document.documentElement.style.fontSize = size", size)
            cut_off = page.evaluate(CUT_OFF)
            page.evaluate("document.documentElement.style.fontSize = ''")
            assert cut_off == []
        table.go_on()


def test_a_box_comes_before_the_choices_unless_large_text_would_push_them_away(small_phone):
    table = small_phone.table("misunderstood").start_guided(names=NAMES).go_to("how do you cope")
    page, parts = small_phone.page, ("[data-line]", "[data-choice]")

    def from_the_top():
        return sorted(parts, key=lambda part: table.root.locator(part).first.bounding_box()["y"])

    assert from_the_top() == ["[data-line]", "[data-choice]"]
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    in_large_text = from_the_top()
    page.evaluate("document.documentElement.style.fontSize = ''")
    assert in_large_text == ["[data-choice]", "[data-line]"]


def test_a_button_keeps_the_space_before_a_right_to_left_name(small_phone):
    table = small_phone.table("ravens-hollow").start(names=NAMES).tap(NAMES[3])
    assert table.root.locator("[data-do=come-or-go]").inner_text() == f"Mark {NAMES[3]} away"


def test_one_tap_gives_the_map_the_screen_and_the_question_stays(small_phone):
    table = small_phone.table("verge").start_guided(names=NAMES).go_to("what if you win")
    frame = table.root.locator("net-diagram")
    table.tap("Give the map the screen")
    assert frame.bounding_box()["height"] > 430
    expect(table.cue).to_be_in_viewport(ratio=1)
    table.tap("Back to the card")
    assert frame.bounding_box()["height"] > 150
    expect(table.root.locator("[data-choice]").first).to_be_in_viewport(ratio=1)


def test_beside_a_map_the_scene_shows_whole_lines_and_large_text_is_not_cut_off(small_phone):
    table, page = small_phone.table("verge").start_guided(names=NAMES), small_phone.page
    table.root.locator("[data-line]").fill("on the sea wall, waiting for the last ferry, " * 4)
    table.settle().go_to("what if you win")
    shown, whole = table.root.locator("[data-scene]").evaluate(LINES_SHOWN_AND_IN_ALL)
    assert shown == pytest.approx(round(shown), abs=0.05)
    assert 1 <= round(shown) < whole
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    cut_off = page.evaluate(CUT_OFF)
    page.evaluate("document.documentElement.style.fontSize = ''")
    assert cut_off == []
