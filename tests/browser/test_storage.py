"""Two tabs, and storage that is full, blocked, wiped or damaged."""

import json
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from pyrules import load, save, saves
from pyrules.ravens_hollow import Refuse
from tests.support.scripts import play_script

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

# Lets a test drop connections as iOS does, or make reads fail.
FAULTY_STORAGE = """
    window.connections = new Set();
    window.failing = {};
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (stores, mode) {
        connections.add(this);
        return transaction.call(this, stores, mode);
    };
    for (const method of ["get", "getAll"]) {
        const read = IDBObjectStore.prototype[method];
        IDBObjectStore.prototype[method] = function (keys) {
            const part = keys?.lower?.[0].endsWith("/scenes") ? "scenes" : this.name;
            if (failing[part]-- > 0) throw new DOMException("Connection lost", "UnknownError");
            return read.call(this, keys);
        };
    }
"""
DROP_CONNECTIONS = "connections.forEach(connection => connection.close())"
# Python raises at a request with no `root`, on every worker that is given this one game.
SATURDAY_STOPS_THE_ENGINE = """
    const { stringify } = JSON;
    JSON.stringify = (value, ...rest) => {
        const stops = value?.given?.game?.head?.name === "Saturday";
        return stringify(stops ? { ...value, root: undefined } : value, ...rest);
    };
"""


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


def test_a_tab_that_missed_the_news_catches_up_and_overwrites_nothing(phone):
    first, deaf = start(phone), phone.another_tab()
    deaf.page.add_init_script("BroadcastChannel.prototype.addEventListener = () => {}")
    second = deaf.table(GAME)
    first.correct(ravens=7)
    expect(second.play(Refuse).score("Ravens")).to_have_text("7")
    expect(dice(first)).to_have_text(["2", "4"])

    first.settle().play(Refuse)
    second.tap("Undo")
    expect(dice(second)).to_have_text(["3", "3"])
    assert len(load(phone.table(GAME).export()).journal) == 4


def test_full_storage_and_catching_up_once_there_is_room(new_phone):
    phone = new_phone()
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
    phone = restart_browser(full_browser=True, service_workers="allow")
    # With cookies blocked, Firefox refuses this too.
    phone.page.add_init_script(
        "BroadcastChannel = function () { throw new DOMException('Insecure', 'SecurityError') }"
    )
    check_play_goes_on_with_a_notice_and_an_export(table := start(phone))
    table.tab("More")
    expect(phone.page.get_by_text("Not saved for offline")).to_be_visible()
    # PyScript logs that it cannot open a store of its own, which we do not use.
    phone.problems[:] = [problem for problem in phone.problems if "Event" not in problem]


def test_an_open_game_is_written_again_whole_after_storage_is_wiped(phone):
    start(phone).play(Refuse)
    table = phone.table(GAME)
    phone.devtools("Storage.clearDataForOrigin", origin=origin(phone), storageTypes="indexeddb")
    table.play(Refuse)
    reopened = load(phone.table(GAME).export())
    assert (len(reopened.journal), reopened.parts.ledger.history.at) == (3, 2)


def test_it_asks_for_lasting_storage_and_warns_a_safari_tab_first(new_phone):
    phone = new_phone()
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
    assert "gnawed" in table.download("Friday Ada and Basil Damaged")


@pytest.mark.parametrize("rubbish", ["return 7", "value.cover = value.summary = null"])
def test_a_hopeless_save_does_not_take_the_list_down(phone, rubbish):
    start(phone, title="Friday").tab("More").tap("All games").start(title="Saturday")
    edit_store(phone, "undo", "if (value.state.children[0].name !== 'Ada') return 'gnawed'")
    edit_store(phone, "games", f"if (value.summary.name === 'Saturday') {{ {rubbish} }}")
    expect(phone.visit().page.get_by_role("link", name="Continue Friday")).to_be_visible()
    table = phone.table(GAME)
    assert "Damaged, and kept as it is" in table.text
    expect(dice(table.tap("Friday"))).to_have_text(["3", "3"])


def test_a_game_that_stops_the_engine_gives_way_to_the_list_and_is_kept(new_phone):
    phone = new_phone()
    start(phone, title="Friday").tab("More").tap("All games").start(title="Saturday")
    stored = edit_store(phone, "games")
    phone.page.add_init_script(SATURDAY_STOPS_THE_ENGINE)
    expect(phone.table(GAME).status).to_contain_text("That game could not be opened")
    table = phone.table(GAME)
    assert "could not be opened" not in table.text
    expect(table.button("Saturday")).to_be_visible()
    expect(dice(table.tap("Friday"))).to_have_text(["3", "3"])
    assert edit_store(phone, "games") == stored


def test_a_save_from_a_newer_version_is_refused_and_left_untouched(phone):
    start(phone)
    stored = edit_store(phone, "games", f"value.cover.version = {saves.VERSION + 1}")
    expect(phone.table(GAME).status).to_contain_text("newer")
    assert edit_store(phone, "games") == stored


def test_a_dropped_connection_is_opened_again(new_phone):
    phone = new_phone()
    phone.page.add_init_script(FAULTY_STORAGE)
    table = start(phone, title="Friday")
    phone.page.evaluate(DROP_CONNECTIONS)
    expect(table.play(Refuse).root.get_by_role("alert")).to_have_count(0)
    table.tab("More")
    phone.page.evaluate(DROP_CONNECTIONS)
    expect(table.tap("All games").button("Friday")).to_be_visible()
    phone.page.evaluate(DROP_CONNECTIONS)
    (backed_up,) = json.loads(table.download("Back up all games"))["games"]
    assert [child["dice"] for child in backed_up["head"]["state"]["children"]] == [2, 4]


def test_storage_that_cannot_be_read_is_never_an_empty_list(new_phone):
    phone = new_phone()
    phone.page.add_init_script(FAULTY_STORAGE)
    start(phone, title="Friday")
    phone.page.evaluate("failing.games = Infinity")
    expect(phone.follow_link("").page.get_by_text("cannot be listed")).to_be_visible()
    table = phone.table(GAME)
    assert "Your saved games cannot be listed" in table.text
    expect(table.tap("Back up all games").status).to_contain_text("No backup was made")
    phone.page.evaluate("window.failing = {}")
    expect(dice(table.tap("Look again"))).to_have_text(["3", "3"])


def test_an_export_is_whole_or_says_what_it_lacks(new_phone):
    phone = new_phone()
    start(phone).play(Refuse)
    phone.page.add_init_script(f"{FAULTY_STORAGE}; failing.journal = Infinity")
    table = phone.table(GAME)
    assert load(table.export()).view().can_undo
    expect(table.status).to_contain_text("It lacks 2 journal entries")
    phone.page.evaluate("failing.journal = 1")
    assert [entry.title for entry in load(table.export()).journal] == ["The game begins", "Refuse"]
    expect(table.status).not_to_contain_text("lacks")


def test_restoring_into_full_storage_says_so_and_keeps_saying_so(new_phone):
    phone = new_phone()
    phone.visit().devtools("Storage.overrideQuotaForOrigin", origin=origin(phone), quotaSize=1)
    backup = saves.write_backup([play_script(GAME, 2), play_script(GAME, 4)]).text
    table = phone.table(GAME).import_text(backup)
    expect(table.status).to_contain_text("not all of it could be saved")
    expect(table.root.get_by_text("Not saved: export it")).to_have_count(2)
    table.tap("Raven’s Hollow").tab("More").tap("All games")
    expect(table.root.get_by_role("alert")).to_contain_text("not being saved")
    expect(phone.follow_link("verge/").page.get_by_text("not being saved")).to_be_visible()

    phone.devtools("Storage.overrideQuotaForOrigin", origin=origin(phone))
    expect(phone.table(GAME).tap("Try saving again").root.get_by_role("alert")).to_have_count(0)
    expect(phone.table(GAME).root.locator(".saved .offer")).to_have_count(2)


def test_a_file_with_one_bad_entry_is_offered_recovery(phone):
    played = play_script(GAME, 4)
    data = json.loads(save(played))
    data["journal"][1]["lines"] = "gnawed"
    table = phone.table(GAME).import_text(json.dumps(data))
    expect(table.status).to_contain_text("journal entry 2")
    expect(table.tap("Recover what can be read").status).to_contain_text("lacks 1 journal entry")
    recovered = load(table.export())
    assert (recovered.state, recovered.journal[2:]) == (played.state, played.journal[2:])


def test_words_from_a_tab_that_is_behind_and_cannot_catch_up_go_on_in_a_copy(new_phone):
    phone = new_phone()
    first, deaf = start(phone), phone.another_tab()
    deaf.page.add_init_script("BroadcastChannel.prototype.addEventListener = () => {}")
    deaf.page.add_init_script(FAULTY_STORAGE)
    second = deaf.table(GAME).tab("Journal").fill(text="The well is deep.")
    first.play(Refuse)
    deaf.page.evaluate("failing.undo = 3")
    second.submit()
    assert str(load(deaf.table(GAME).export()).journal[-1]) == "The well is deep."
    assert len(edit_store(phone, "games")) == 2
