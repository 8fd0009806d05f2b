"""The shared screen and the chronicle, in a browser."""

import pytest
from playwright.sync_api import expect

from pyrules import games

NAMES = ["Ana", "Ben", "Cy", "Dee"]
MARKUP = "<img src=x> & **the vicar**"


def open_the_shared_screen(phone, table):
    with phone.page.context.expect_page() as opened:
        table.tab("More").root.get_by_role("link", name="Open the shared screen").click()
    # Chromium draws a tab in the background only once a second.
    phone.page.bring_to_front()
    table.tab("")
    return opened.value.locator("play-display")


@pytest.mark.parametrize("slug", games.SLUGS)
def test_the_shared_screen_follows_the_table_and_pause(new_phone, slug):
    phone = new_phone()
    table = phone.table(slug).start_guided(names=NAMES)
    display = open_the_shared_screen(phone, table)
    for _ in range(2):
        expect(display.locator(".step")).to_have_text(table.root.locator(".step").inner_text())
        table.go_on()
    expect(display.locator("input, textarea, select, [data-do]")).to_have_count(0)

    expect(display.locator(".paused")).to_be_hidden()
    table.tap("Fade to black" if slug == "quiet-night" else "Pause")
    expect(display.locator(".paused")).to_be_visible()
    phone.page.keyboard.press("Escape")
    expect(display.locator(".paused")).to_be_hidden()


def test_a_line_stays_text_in_the_chronicle_and_in_a_page_that_stands_alone(phone, new_phone):
    table = phone.table("misunderstood").start_guided(names=NAMES)
    table.go_to("how do the dice fall").go_on()
    table.root.get_by_label("What happened?").fill(MARKUP)
    table.go_on()
    table.tab("Journal").tap("Read the chronicle")
    expect(table.root.locator(".chronicle .own")).to_have_text(MARKUP)

    saved = table.download("Save as a page")
    elsewhere, fetched = new_phone().page, []
    elsewhere.on("request", lambda request: fetched.append(request.url))
    elsewhere.set_content(saved)
    expect(elsewhere.locator(".own")).to_have_text(MARKUP)
    expect(elsewhere.locator("img, script, link")).to_have_count(0)
    assert [url for url in fetched if not url.startswith("data:")] == []
