"""Story notes, and an Undo that leaves them alone."""

import pytest
from playwright.sync_api import expect

from pyrules import load
from pyrules.ravens_hollow import Refuse, RiskYourself

GAME = "ravens-hollow"


@pytest.fixture
def table(small_phone):
    return small_phone.table(GAME).start(names=["Ada", "Basil"])


def notes(table):
    journal = load(table.export()).view().journal
    return [str(entry) for entry in journal if entry.title == "Story note"]


def test_undo_mends_a_die_and_keeps_the_note_that_came_after(phone, table):
    table.play(RiskYourself, child_faces="6 5 1").note("Rain.")
    expect(table.status).to_have_text("Saved.")
    expect(table.tab("").status).to_contain_text("Ada survives")
    expect(table.tap("Undo").status).to_have_text("Undone: Dare it, at your own risk.")

    table = phone.table(GAME)
    expect(table.button("Undo")).to_have_attribute("aria-disabled", "true")
    expect(table.field("child-faces")).to_have_value("6 5 1")
    expect(table.tap("Redo").status).to_contain_text("Ada survives")
    assert notes(table) == ["Rain."]


def test_a_note_is_edited_and_deleted_for_good(phone, table):
    table.note("Rain.").note("A secret.").tab("").play(Refuse)
    table = phone.table(GAME).tab("Journal").tap("Edit: Rain")
    expect(table.field("text")).to_be_focused()
    expect(table.button("Save the note")).to_be_in_viewport(ratio=1)
    expect(table.fill(text="Hail.").submit().status).to_be_in_viewport()
    expect(table.status).to_have_text("Saved.")
    expect(table.field("text")).to_have_value("")

    table.tap("Delete: A secret")
    expect(table.button("Keep it")).to_be_focused()
    expect(table.tap("Keep it").button("Edit: A secret")).to_be_focused()
    table.tap("Delete: A secret").tap("Delete it")

    table = phone.table(GAME)
    assert notes(table) == ["Hail."]
    assert "A secret" not in table.export()


def test_a_key_in_a_line_is_saved_and_redraws_nothing(phone):
    table = phone.table("quiet-night").start_ready_made().skip_the_opening()
    while not (box := table.root.locator("[data-line]")).count():
        table.go_on()
    box.press("a")
    # The last tap's shield goes by itself, which is no drawing.
    expect(table.page.locator(".tap-shield")).to_have_count(0)
    table.settle().page.evaluate("""() => {
        window.changes = [];
        new MutationObserver(seen => changes.push(...seen))
            .observe(document, { childList: true, subtree: true });
    }""")
    box.press("b")
    assert table.settle().page.evaluate("changes.length") == 0
    table.page.reload()
    expect(box).to_have_value("ab")
