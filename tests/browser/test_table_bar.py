"""The bar above the stage, where it is at its fullest."""

from playwright.sync_api import expect

_LINES = """title => {
    const text = document.createRange();
    text.selectNodeContents(title);
    return new Set([...text.getClientRects()].map(({ top }) => top)).size;
}"""


def lines_of_the_title(table):
    expect(table.button("GM’s notes")).to_be_visible()
    table.page.evaluate("document.fonts.ready")
    return table.root.locator(".table-name").evaluate(_LINES)


def test_the_ready_made_title_takes_one_line_beside_the_gms_notes(small_phone):
    table = small_phone.table("silent-sound").start_ready_made().skip_the_opening()
    assert lines_of_the_title(table) == 1


def test_the_games_own_title_takes_one_line_with_redo_there_too(small_phone):
    table = small_phone.table("silent-sound").start(names=["Ana", "Ben", "Cy"]).correct(guilt=3)
    table.tap("Undo").tab("")
    expect(table.button("Redo")).to_be_visible()
    assert lines_of_the_title(table) == 1
