"""Two tabs, and storage that is full, blocked, wiped or damaged."""

import json
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from pyrules import load
from pyrules.ravens_hollow import Refuse

GAME = "ravens-hollow"
EDIT_STORE = """async ([store, change]) => {
    const done = asked => new Promise(resolve => asked.onsuccess = () => resolve(asked.result));
    const database = await done(indexedDB.open("tableside:/games/"));
    const opened = database.transaction(store, "readwrite").objectStore(store);
    const [keys, values] = [await done(opened.getAllKeys()), await done(opened.getAll())];
    const edit = new Function("value", change);
    const edited = values.map(value => edit(value) ?? value);
    for (const [place, key] of keys.entries()) await done(opened.put(edited[place], key));
    database.close();
    return edited;
}"""


@pytest.fixture
def phone(new_phone):
    return new_phone()


def start(phone, **answers):
    return phone.table(GAME).start(names=["Ada", "Basil"], **answers)


def dice(table):
    return table.root.locator(".card dd")


def edit_store(phone, store, change=""):
    return phone.page.evaluate(EDIT_STORE, [store, change])


def origin(phone):
    return urljoin(phone.url, "/").rstrip("/")


def check_play_goes_on_with_a_notice_and_an_export(table):
    table.play(Refuse)
    expect(dice(table)).to_have_text(["2", "4"])
    table.tab("Journal")
    expect(table.root.get_by_role("alert")).to_contain_text("This game is not being saved")
    assert [child.dice for child in load(table.download("Export now")).state.children] == [2, 4]


def test_a_second_tab_follows_the_first(phone):
    first, second = start(phone), phone.another_tab().table(GAME)
    first.play(Refuse)
    expect(dice(second)).to_have_text(["2", "4"])
    second.settle().play(Refuse)
    expect(dice(first)).to_have_text(["3", "3"])


def test_a_tab_that_missed_the_news_says_it_is_behind_and_overwrites_nothing(phone):
    first, deaf = start(phone), phone.another_tab()
    deaf.page.add_init_script("BroadcastChannel.prototype.addEventListener = () => {}")
    second = deaf.table(GAME)
    first.correct(ravens=7)
    second.play(Refuse)
    expect(second.status).to_contain_text("This tab was behind another, so that step was not made")
    expect(second.score("Ravens")).to_have_text("7")
    expect(dice(phone.table(GAME))).to_have_text(["3", "3"])


def test_full_storage_and_catching_up_once_there_is_room(phone):
    phone.visit().devtools("Storage.overrideQuotaForOrigin", origin=origin(phone), quotaSize=1)
    table = start(phone)
    check_play_goes_on_with_a_notice_and_an_export(table)
    phone.devtools("Storage.overrideQuotaForOrigin", origin=origin(phone))
    table.correct(ravens=7)
    expect(table.root.get_by_role("alert")).to_have_count(0)
    assert len(load(phone.table(GAME).export()).journal) == 3


def test_blocked_storage(restart_browser, tmp_path):
    preferences = tmp_path / "profile/Default/Preferences"
    preferences.parent.mkdir(parents=True)
    no_site_data = {"profile": {"default_content_setting_values": {"cookies": 2}}}
    preferences.write_text(json.dumps(no_site_data))
    phone = restart_browser(service_workers="allow")
    check_play_goes_on_with_a_notice_and_an_export(start(phone))
    expect(phone.page.get_by_text("Not saved for offline")).to_be_visible()
    # PyScript logs that it cannot open a store of its own, which we do not use.
    phone.problems[:] = [problem for problem in phone.problems if "Event" not in problem]


def test_an_open_game_is_written_again_whole_after_storage_is_wiped(phone):
    start(phone).play(Refuse)
    table = phone.table(GAME)
    phone.devtools("Storage.clearDataForOrigin", origin=origin(phone), storageTypes="indexeddb")
    table.play(Refuse)
    reopened = load(phone.table(GAME).export())
    assert (len(reopened.journal), reopened.history.at) == (3, 2)


def test_it_asks_for_lasting_storage_and_warns_a_safari_tab_first(phone):
    phone.page.add_init_script(
        "navigator.standalone = false; navigator.storage.persist = async () => window.asked = true"
    )
    table = phone.table("quiet-night")
    expect(phone.page.get_by_text("Safari erases")).to_be_visible()
    table.start()
    assert phone.page.evaluate("window.asked")


def test_a_damaged_save_is_kept_and_falls_back_to_its_last_good_state(phone):
    start(phone, title="Friday").play(Refuse)
    edit_store(phone, "games", "value.cover.head.state.children = 'gnawed'")
    table = phone.table(GAME)
    expect(table.status).to_contain_text("this is a copy of its last good state")
    expect(dice(table)).to_have_text(["2", "4"])
    table.tab("More").tap("All games")
    assert "gnawed" in table.download("Friday Damaged")


@pytest.mark.parametrize("rubbish", ["return 7", "value.cover = value.summary = null"])
def test_a_hopeless_save_does_not_take_the_list_down(phone, rubbish):
    start(phone, title="Friday").tab("More").tap("All games").start(title="Saturday")
    edit_store(phone, "undo", "if (value.state.children[0].name !== 'Ada') return 'gnawed'")
    edit_store(phone, "games", f"if (value.summary.name === 'Saturday') {{ {rubbish} }}")
    expect(phone.visit().page.get_by_role("link", name="Continue Friday")).to_be_visible()
    table = phone.table(GAME)
    assert "Damaged, and kept as it is" in table.text
    expect(dice(table.tap("Friday"))).to_have_text(["3", "3"])


def test_a_save_from_a_newer_version_is_refused_and_left_untouched(phone):
    start(phone)
    stored = edit_store(phone, "games", "value.cover.version = 2")
    expect(phone.table(GAME).status).to_contain_text("newer")
    assert edit_store(phone, "games") == stored
