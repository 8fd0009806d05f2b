"""A phone that has played on the first release keeps its games in every later one.

The fixture is that release's own storage, so it is also what is expected. Never regenerate it.
"""

import json
from collections.abc import Mapping
from enum import Enum
from pathlib import Path

import pytest
from playwright.sync_api import expect

from pyrules import load
from tests.support.fixtures import lasting_phone

FIXTURE = Path(__file__).parent.parent / "fixtures/browser/v1"
DATABASE = json.loads((FIXTURE / "indexed-db.json").read_bytes())
LOCAL = json.loads((FIXTURE / "local-storage.json").read_bytes())

FILL_STORAGE = """async ([{ name, version, stores }, local]) => {
    for (const key in local) localStorage.setItem(key, local[key]);
    const opening = indexedDB.open(name, version);
    opening.onupgradeneeded = () => {
        for (const store in stores) {
            const made = opening.result.createObjectStore(store);
            for (const [key, value] of stores[store]) made.put(value, key);
        }
    };
    await new Promise((onsuccess, onerror) => Object.assign(opening, { onsuccess, onerror }));
    opening.result.close();
}"""

# The game of each title that was left open, and a move that it is waiting for.
OPEN_GAMES = {
    "misunderstood": ("A sealed choice", "reply", {"response": "get"}),
    "ravens-hollow": ("A redo pending", "refuse", {}),
    "silent-sound": ("A GM’s workbook", "roll-exertion", {"won": "gm"}),
    "quiet-night": (
        "A half-entered move",
        "important-challenge",
        {"dice": 2, "helper": 1, "roller_faces": "642"},
    ),
    "verge": ("शुक्रवार की रात", "bring-in", {"new_faces": "245"}),
}


class Released:
    """One game, as the release stored it."""

    def __init__(self, name):
        stores = DATABASE["stores"]
        ((game_id, record),) = (row for row in stores["games"] if row[1]["summary"]["name"] == name)
        self.name, self.step = name, record["cover"]["head"]["step"]
        self.journal = [entry for (owner, _), entry in stores["journal"] if owner == game_id]
        self.states = [step["state"] for (owner, _), step in stores["undo"] if owner == game_id]
        self.state = self.states[self.step]


def seen_as(stored, value):
    """A value of today's, read by the names that the release stored. Later fields are left out."""
    if isinstance(value, Enum):
        return value.value
    if isinstance(stored, dict) and value is not None:
        read = value.get if isinstance(value, Mapping) else lambda name: getattr(value, name)
        return {name: seen_as(part, read(name)) for name, part in stored.items()}
    if isinstance(stored, list) and value is not None and len(value) == len(stored):
        return list(map(seen_as, stored, value))
    return value


def assert_same(stored, value):
    assert seen_as(stored, value) == stored


def assert_whole(released, game):
    """Its name, its journal, and its state at every step that can be undone or redone."""
    assert game.name == released.name
    assert_same(released.journal, game.journal)
    assert_same(released.state, game.state)
    for state in reversed(released.states[: released.step]):
        game.undo()
        assert_same(state, game.state)
    assert not game.can_undo
    for state in released.states[1:]:
        game.redo()
        assert_same(state, game.state)
    assert not game.can_redo


class Screen:
    """All that these tests know of a table's screens. When those change, change only this."""

    def __init__(self, phone, slug):
        self.table = phone.table(slug)

    def game(self):
        return load(self.table.export())

    def undo(self):
        self.table.tap("Undo")

    def redo(self):
        self.table.tap("Redo")

    def play(self, move, answers):
        game = self.game()
        self.table.tap("Quick").follow(game, game.offer(move).move, answers)

    def typed(self, field):
        return self.table.field(field)

    def switch_to(self, name, *, deleted=False):
        self.table.tab("More").tap("All games")
        if deleted:
            expect(self.table.button(name)).to_have_count(0)
            self.table.tap(f"Restore: {name}")
        self.table.tap(name)


def with_released_storage(phone):
    """Filled from a file of the site's that runs no script, so today's site finds it as it was."""
    phone.visit("licences.txt").page.evaluate(FILL_STORAGE, [DATABASE, LOCAL])
    return phone.visit()


@pytest.fixture(scope="module")
def old_phone(browser, host):
    """Shared, since each title's test touches only that title's game."""
    with lasting_phone(browser, host) as phone:
        yield with_released_storage(phone)
    assert phone.problems == []


@pytest.mark.parametrize("slug", OPEN_GAMES)
def test_the_open_game_is_whole_and_plays_on(old_phone, slug):
    name, move, answers = OPEN_GAMES[slug]
    released, screen = Released(name), Screen(old_phone, slug)
    assert_whole(released, screen.game())

    screen.undo()
    assert_same(released.states[released.step - 1], screen.game().state)
    for state in released.states[released.step :]:
        screen.redo()
        assert_same(state, screen.game().state)

    screen.play(move, answers)
    old_phone.follow_link("")
    game = Screen(old_phone, slug).game()
    assert_same(released.journal, game.journal[: len(released.journal)])
    assert seen_as(released.states[-1], game.state) != released.states[-1]
    game.undo()
    assert_same(released.states[-1], game.state)


def test_the_veil_a_half_entered_move_and_games_put_away_are_kept(new_phone):
    phone = with_released_storage(new_phone())
    expect(phone.page.locator("html")).to_have_attribute("data-veil", "on")
    expect(Screen(phone, "quiet-night").typed("roller-faces")).to_have_value("64")

    screen = Screen(phone, "ravens-hollow")
    screen.switch_to("Last winter")
    assert_whole(Released("Last winter"), screen.game())
    screen.switch_to("Thrown away", deleted=True)
    assert_whole(Released("Thrown away"), screen.game())
