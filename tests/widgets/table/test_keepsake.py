"""The keepsake picture, as the HTML that the shell is given to draw."""

from xml.etree import ElementTree

import pytest

from pyrules import Table, games
from tests.support.screens import StoredTable

NAMES = ["<img src=x>", "Ben & Co", "</svg><i>", "Dee"]
DESIGNERS = {"quiet-night": "Threeforged", "verge": "Adam Dray"}


@pytest.mark.parametrize("slug", games.SLUGS)
def test_the_picture_credits_the_designer_and_keeps_names_as_text(slug):
    table = Table.start(games.find(slug), names=NAMES)
    screen = StoredTable(table).tab("Journal").tap("Read the chronicle")
    file = screen.tap("Save the picture").frame["file"]
    assert (file["type"], file["name"][-4:]) == ("image/png", ".png")

    picture = ElementTree.fromstring(file["text"])
    said = "".join(picture.itertext())
    assert "<img src=x>, Ben & Co, </svg><i> and Dee" in said
    assert DESIGNERS.get(slug, "Jesse Burneko") in said
    assert not {"img", "i"} & {one.tag for one in picture.iter()}


def test_each_verse_of_the_alphabet_ends_with_a_full_stop():
    table = Table.start(games.find("ravens-hollow"), names=["Ada", "Basil"])
    file = StoredTable(table).tab("Chronicle").tap("Save the picture").frame["file"]
    verses = ElementTree.fromstring(file["text"]).iterfind(".//{*}li/{*}span")
    assert ["".join(verse.itertext()) for verse in verses] == [
        "is for Ada, who is still at large.",
        "is for Basil, who is still at large.",
    ]
