"""Printing, checked as PDFs."""

import re
from io import BytesIO

import pytest
from pypdf import PdfReader

from pyrules import games, save
from tests.support.scripts import play_script, script_of
from tests.support.sweeps import sample
from widgets.games import kit

SHEETS = {"misunderstood": 2, "ravens-hollow": 1, "silent-sound": 2, "quiet-night": 2, "verge": 2}


def printed(page, paper="A4"):
    """The text of each sheet, with no spaces, since a PDF does not keep them faithfully."""
    sheets = PdfReader(BytesIO(page.pdf(format=paper, prefer_css_page_size=True))).pages
    return [squeezed(sheet.extract_text()) for sheet in sheets]


def squeezed(text):
    return re.sub(r"\s", "", text).replace("ﬁ", "fi").replace("ﬂ", "fl").replace("ﬀ", "ff")


@pytest.fixture
def dark_phone(phone):
    set_theme = "theme => document.documentElement.dataset.theme = theme"
    phone.follow_link("").page.evaluate(set_theme, "dark")
    yield phone
    phone.page.evaluate(set_theme, "light")


# Silent Sound has secrets, and Quiet Night has a figure that stands above its name on screen.
@pytest.mark.parametrize("slug", sample(games.SLUGS, "silent-sound", "quiet-night"))
def test_a_game_on_paper(dark_phone, slug):
    phone = dark_phone
    page = phone.follow_link(f"{slug}/reference/").page
    assert [len(printed(page, paper)) for paper in ("A4", "Letter")] == [1, 1]
    phone.follow_link(f"{slug}/sheets/")
    assert [len(printed(page, paper)) for paper in ("A4", "Letter")] == [SHEETS[slug]] * 2

    rulebook = "".join(printed(phone.follow_link(f"{slug}/rules/").page))
    assert all(
        squeezed(title) in rulebook for title in page.locator("main h3[id]").all_inner_texts()
    )
    assert "Approlls" not in rulebook
    page.emulate_media(media="print")
    assert page.evaluate("getComputedStyle(document.querySelector('h1')).color") == "rgb(0, 0, 0)"
    page.emulate_media(media="null")

    played = play_script(slug, len(script_of(slug).moves) // 2)
    table = phone.table(slug).import_text(save(played)).tab("More")
    (numbers,) = printed(page, "Letter")
    for label, value in kit(slug).view.glance(played.state):
        assert squeezed(f"{label}{value}") in numbers
    assert all(
        squeezed(name) in numbers for name in table.root.locator(".card h3").all_text_contents()
    )
    assert "logbook" not in numbers
