"""A room through what goes wrong in an evening: sleep, a lost relay, an absent host or guest."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.guests import close_the_invitation, invite, join
from tests.support.phone import WAY_ON, TableWidget
from tests.support.relays import Relay

NAMES = ["Ana", "Ben", "Cy"]
# Well short of the 22 s in which a dead socket would be found out anyway.
SOON_MS = 8_000
# As after sleep, a dead socket claims to be open, and nothing passes either way.
SOCKETS_THAT_CAN_DIE = """
    window.sockets = [];
    window.WebSocket = class extends WebSocket {
        constructor(...given) {
            super(...given);
            sockets.push(this);
            this.addEventListener("message", (it) => this.isDead && it.stopImmediatePropagation());
        }
        send(data) { if (!this.isDead) super.send(data); }
        close() { if (!this.isDead) super.close(); }
    };
"""
FALL_ASLEEP = """() => {
    for (const socket of sockets) socket.isDead = true;
    Object.defineProperty(document, "hidden", { value: true, configurable: true });
}"""
WAKINGS = (
    "document.dispatchEvent(new Event('visibilitychange'))",
    "dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }))",
    "dispatchEvent(new Event('online'))",
)
NOTE_TROUBLES = """() => {
    window.troubles = [];
    const note = () => troubles.push(
        ...[...document.querySelectorAll("[data-trouble]:not([hidden]), dialog[open]")]
            .map((one) => one.textContent),
    );
    new MutationObserver(note).observe(document, { subtree: true, attributes: true });
}"""
NOTE_WHAT_IS_SAID = """table => {
    window.said = [];
    navigator.vibrate = () => said.push("a buzz");
    table.addEventListener("focusin", ({ target }) => said.push(target.outerHTML));
    new MutationObserver((changes) => {
        for (const { target } of changes) {
            const live = (target.closest ? target : target.parentElement)
                ?.closest("[role=status], [role=alert], [aria-live]");
            if (live) said.push(live.textContent);
        }
    }).observe(table, { subtree: true, childList: true, characterData: true });
}"""
NOTE_WAKE_LOCKS = """
    window.locks = [];
    navigator.wakeLock.request = async () => {
        const lock = { released: false, release: async () => { lock.released = true; } };
        locks.push(lock);
        return lock;
    };
"""
IS_KEPT_AWAKE = "locks.some((lock) => !lock.released)"
A_CLOCK_THAT_CAN_BE_PUT_ON = """
    const { now } = Date;
    window.putOn = (hours) => sessionStorage.setItem("hours", hours);
    Date.now = () => now() + sessionStorage.getItem("hours") * 3_600_000;
"""
HAS_A_ROOM = "Object.entries(localStorage).some(([key, kept]) => key.includes('room:') && kept)"
HAS_A_VISIT = "Boolean(localStorage['tableside:/games/visit'])"


def test_with_two_relays_either_may_fail_and_nothing_applies_twice(device, own_host, relay):
    with Relay().start() as other:
        own_host.server.relays = json.dumps({"relays": [relay.address, other.address]})
        laptop, phone = device(), device()
        host = laptop.table("ravens-hollow").start_guided(names=NAMES)
        guest = join(phone, invite(host), host, 1)
        close_the_invitation(laptop.page)
        phone.page.evaluate(NOTE_TROUBLES)
        guest.note("By both")
        relay.close()
        guest.note("By the second")
        assert phone.page.evaluate("troubles") == []
        relay.start()
    guest.note("By the first")
    host.tab("Journal")
    for line in "By both", "By the second", "By the first":
        expect(host.root.get_by_text(line)).to_have_count(1)


def test_a_woken_device_dials_afresh_and_says_nothing_of_it(device):
    laptop, phone, tv = device(), device(), device()
    phone.page.clock.install()
    for one in laptop, phone, tv:
        one.page.add_init_script(SOCKETS_THAT_CAN_DIE + NOTE_WAKE_LOCKS)
    host = laptop.table("ravens-hollow").start_guided(names=NAMES)
    link = invite(host)
    guest = join(phone, link, host, 1)
    join(tv, link, host, "tv")
    close_the_invitation(laptop.page)
    phone.page.evaluate(NOTE_TROUBLES)

    def wake(one, waking):
        dialled = one.page.evaluate("sockets.length")
        one.page.evaluate(f"() => {{ delete document.hidden; {waking} }}")
        assert one.page.evaluate("sockets.length") == dialled + 1

    def play_unseen():
        before = host.revision
        assert host.note("A crow lands").revision > guest.revision == before

    for waking in WAKINGS:
        phone.page.evaluate(FALL_ASLEEP)
        play_unseen()
        phone.page.clock.fast_forward(60_000)
        wake(phone, waking)
        expect(guest.root).to_have_attribute("data-revision", str(host.revision), timeout=SOON_MS)
    assert phone.page.evaluate("troubles") == []

    assert [one.page.evaluate(IS_KEPT_AWAKE) for one in (laptop, tv, phone)] == [True, True, False]
    laptop.page.evaluate(FALL_ASLEEP)
    play_unseen()
    laptop.page.evaluate("for (const lock of locks) lock.released = true")
    wake(laptop, WAKINGS[0])
    expect(guest.root).to_have_attribute("data-revision", str(host.revision), timeout=SOON_MS)
    assert laptop.page.evaluate(IS_KEPT_AWAKE)


def test_an_absent_host_is_named_and_its_repeated_screen_disturbs_nothing(device):
    laptop, phone = device(), device()
    phone.page.clock.install()
    host = laptop.table("ravens-hollow").start_guided(names=NAMES)
    guest = join(phone, invite(host), host, 1)
    close_the_invitation(laptop.page)
    box = guest.tab("Journal").field("text")
    box.press_sequentially("A rings")
    for _ in " rings":
        box.press("ArrowLeft")
    guest.settle().root.evaluate(NOTE_WHAT_IS_SAID)

    absence = phone.page.get_by_text("The host is not answering")
    for typed_meanwhile in "", " bell":
        laptop.follow_link("guide/credits/")
        phone.page.keyboard.type(typed_meanwhile)
        phone.page.clock.fast_forward(10_000)
        expect(absence).to_be_visible()
        laptop.table("ravens-hollow")
        expect(absence).to_be_hidden()
        guest.settle()
    expect(box).to_be_focused()
    phone.page.keyboard.type(" still")
    expect(box).to_have_value("A bell still rings")
    assert phone.page.evaluate("said") == []


def test_a_dropped_players_seat_waits_for_the_host_and_no_key_is_kept_after_its_use(device):
    laptop, dropped, other = device(), device(), device()
    host = laptop.table("misunderstood").start_guided(names=NAMES)
    link = invite(host)
    join(dropped, link, host, 0).page.close()

    other.page.goto(link)
    other.page.get_by_role("button", name="Connect").click()
    seat = other.page.locator('[data-seat="0"]')
    seat.click()
    expect(laptop.page.get_by_text("in place of its phone")).to_be_visible()
    expect(seat).to_contain_text("On another phone")
    expect(host.root.locator(WAY_ON)).to_have_count(0)

    laptop.page.get_by_role("button", name="Take back").click()
    expect(host.root.locator(WAY_ON).first).to_be_attached()
    expect(seat).not_to_contain_text("On another phone")
    expect(other.page.locator("play-table")).to_be_hidden()

    close_the_invitation(laptop.page)
    host.tab("More").tap("All games")
    assert laptop.page.evaluate(HAS_A_ROOM)
    host.tap("Delete: Misunderstood")
    laptop.page.wait_for_function(f"!{HAS_A_ROOM}")

    assert other.page.evaluate(HAS_A_VISIT)
    other.page.add_init_script(f"{A_CLOCK_THAT_CAN_BE_PUT_ON} putOn(12);")
    other.page.reload()
    expect(other.page.get_by_text("This page needs a whole invitation")).to_be_visible()
    assert not other.page.evaluate(HAS_A_VISIT)


@pytest.mark.parametrize("sign", ["a heartbeat", "waking", "a reload"])
def test_a_room_ends_with_its_evening_though_its_tab_stays_open(device, sign):
    laptop = device()
    laptop.page.add_init_script(A_CLOCK_THAT_CAN_BE_PUT_ON)
    host = laptop.table("ravens-hollow").start_guided(names=NAMES)
    link = invite(host)
    guest = sign == "a heartbeat" and join(device(), link, host, 1)
    close_the_invitation(laptop.page)
    laptop.page.evaluate("putOn(11)")
    laptop.page.evaluate(WAKINGS[0])
    assert laptop.page.evaluate(HAS_A_ROOM)

    laptop.page.evaluate("putOn(24)")
    if guest:
        expect(guest.page.get_by_text("The host has closed the room")).to_be_visible()
    elif sign == "waking":
        laptop.page.evaluate(WAKINGS[0])
    else:
        laptop.page.reload()
        host = TableWidget(laptop.page, "play-table")
    assert invite(host) != link
