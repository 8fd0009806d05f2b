"""WCAG 2.2 AA, as far as a machine can tell. Without --thorough, these take a sample."""

import pytest
from playwright.sync_api import expect

from pyrules import Table, games
from tests.support.access import check_access
from tests.support.editions import pages_of
from tests.support.scripts import script_of
from tests.support.sweeps import sample

THEMES = ("light", "dark")
SAMPLE_PAGES = {
    "light": ("", "ravens-hollow/rules/", "verge/reference/", "guide/saves/"),
    "dark": ("", "silent-sound/", "quiet-night/sheets/", "project/architecture/"),
}
SAMPLE_MOVES = 6
KIND_OF_CARD = """table => ["grave", "telling", "pool", "commit", "offer", "field", "beat"]
    .find(kind => table.querySelector(`.${kind}`))"""


@pytest.mark.parametrize("theme", THEMES)
def test_pages(new_phone, site, theme, thorough):
    phone = new_phone(color_scheme=theme)
    for address in pages_of(site) if thorough else SAMPLE_PAGES[theme]:
        check_access(phone.follow_link(address).page)
    phone.search("tie")
    check_access(phone.page)
    check_access(phone.visit("no-such-page/").page)


@pytest.mark.parametrize("slug", sample(games.SLUGS, "verge"))
def test_a_table_by_keyboard_alone(new_phone, slug, thorough):
    script = script_of(slug)
    for theme in THEMES if thorough else [THEMES[games.SLUGS.index(slug) % 2]]:
        screen = new_phone(color_scheme=theme).table(slug)
        screen.keyboard_only = True
        table = Table.start(games.find(slug), **script.set_up)
        screen.start(**script.set_up)
        for number, (kind, answers) in enumerate(
            script.moves[: None if thorough else SAMPLE_MOVES]
        ):
            screen.follow(table, kind, answers)
            expect(screen.root.locator(":focus")).to_have_count(1)
            if thorough or number == SAMPLE_MOVES - 1:
                check_access(screen.page)
            if thorough and screen.carry_on().root.locator(".offer:enabled").count():
                check_an_open_form(screen, table)
        doors = screen.tab("Table").root.locator("[data-tab]").all()
        tabs = [door.get_attribute("data-tab") for door in doors]
        for tab in tabs if thorough else ["Correct"]:
            check_access(screen.tab(tab).page)


@pytest.mark.parametrize("world", sample(games.SLUGS, "ravens-hollow", "silent-sound"))
def test_the_beats_of_each_world_by_keyboard(phone, world, thorough):
    """Each kind of card once, in one theme and then the other."""
    screen, kinds = phone.table(world).fill(names=["Ana", "Ben", "Cy", "Dee"]), set()
    screen.keyboard_only = True
    set_theme = "theme => document.documentElement.dataset.theme = theme"
    screen.submit().tap("Skip to the game")
    for _ in range(68 if thorough else 30):
        expect(screen.go_on().cue).to_be_focused()
        kind = screen.root.evaluate(KIND_OF_CARD)
        if kind not in kinds and (thorough or kind in {"grave", "telling", "commit", "opening"}):
            for theme in reversed(THEMES):
                phone.page.evaluate(set_theme, theme)
                check_access(phone.page)
        kinds.add(kind)
        if screen.root.locator(".the-end").count():
            break
    assert "commit" in kinds
    assert kinds & {"telling", "grave"}  # As the dice fall, every result may be a death.


def check_an_open_form(screen, table):
    """One of those on offer, in rotation. An offer with no questions would make its move."""
    offers = screen.root.locator(".offer:enabled").evaluate_all(
        "all => all.map(o => o.dataset.move)"
    )
    with_forms = [slug for slug in offers if has_questions(table, slug)]
    if with_forms:
        screen.open(table.parts.offer(with_forms[len(table.journal) % len(with_forms)]).move)
        check_access(screen.page)
        screen.tap("Back")


def has_questions(table, slug):
    return bool(table.questions(slug))


def test_focus_stays_put_and_a_result_is_announced_once(phone):
    aid = phone.aid("ravens-hollow.dare")
    aid.keyboard_only = True
    aid.tap("More: The child’s own dice")
    expect(aid.button("More: The child’s own dice")).to_be_focused()
    aid.status.evaluate(
        """status => {
            window.announced = 0;
            const options = { childList: true, subtree: true, characterData: true };
            new MutationObserver(() => window.announced += 1).observe(status, options);
        }"""
    )
    aid.submit().submit()
    expect(aid.button("Roll")).to_be_focused()
    assert phone.page.evaluate("window.announced") == 2
    expect(aid.root.locator("[role=status], [aria-live], [role=alert]")).to_have_count(1)


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_reduced_motion_is_respected(phone, motion, moves):
    phone.page.emulate_media(reduced_motion=motion)
    aid = phone.aid("ravens-hollow.dare").submit()
    animations = aid.root.locator("*").evaluate_all(
        "all => all.map(element => getComputedStyle(element).animationName)"
    )
    assert (set(animations) != {"none"}) == moves


def test_the_theme_follows_the_device_until_one_is_picked(new_phone):
    page = new_phone(color_scheme="light").visit().page
    page.emulate_media(color_scheme="dark")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    page.locator("[data-setting=theme]").click()
    page.reload()
    expect(page.locator("html")).to_have_attribute("data-theme", "light")
