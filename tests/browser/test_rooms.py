"""Each player on their own phone, through a real relay on loopback."""

from functools import partial

import pytest
from playwright.sync_api import expect

from tests.support.guests import invite, join
from tests.support.phone import WAY_ON
from tests.support.sweeps import sample

NAMES = ["Ana", "Ben", "Cy"]


def test_two_guests_play_a_turn_through_reloads_and_an_outage(device, relay):
    laptop, sockets, sent = device(), [], []
    laptop.page.on("websocket", partial(list.append, sockets))
    host = laptop.table("misunderstood").start_guided(names=NAMES)
    assert sockets == []
    link = invite(host)
    for socket in sockets:
        socket.on("framesent", sent.append)
        socket.on("framereceived", sent.append)
    expect(laptop.page.get_by_text("Only this computer can join")).to_be_visible()
    ana, ben = join(device(), link, host, 0), join(device(), link, host, 1)
    assert "#" not in ana.page.url
    expect(ben.cue).to_have_text("Over to Ana")
    expect(host.root.locator(WAY_ON)).to_have_count(0)

    for _ in range(3):
        if not ana.root.locator("[data-line]").count():
            ana.go_on()
    ana.root.locator("[data-line]").press_sequentially("behind the gym --> <b>late</b>")
    ana.settle().go_on()
    for one in ben, host:
        expect(one.root.locator("[data-scene]")).to_contain_text("behind the gym --> <b>late</b>")
    assert sent
    assert not any(word in frame for frame in sent for word in (b"Ana", b"gym"))

    laptop.page.get_by_role("button", name="Done").click()
    host = laptop.table("misunderstood")
    ben.page.reload()
    expect(ben.cue).to_have_text("Over to Ana")
    ben.tap("Pause")
    for one in ana, host:
        expect(one.root.locator(".pause-screen")).to_be_visible()
    ana.tap("Carry on")
    expect(ben.root.locator(".pause-screen")).to_be_hidden()

    ben.tab("Journal")
    relay.close()
    ben.field("text").fill("A bell rings")
    ben.root.locator("form > .actions > [type=submit]").click()
    expect(ben.page.get_by_text("cannot reach the relay")).to_be_visible()
    relay.start()
    expect(ben.page.get_by_text("Your last tap did not reach the host")).to_be_visible()
    ben.settle()
    expect(ben.field("text")).to_have_value("A bell rings")

    relay.close()
    ben.field("text").fill("A bell rings twice")
    ben.page.reload()
    relay.start()
    expect(ben.field("text")).to_have_value("A bell rings twice")
    ben.submit()
    expect(host.tab("Journal").root.get_by_text("A bell rings")).to_have_count(1)


def test_a_listener_is_asked_mid_line_and_is_later_given_their_seat_again(device):
    host = device().table("misunderstood").start_guided(names=NAMES)
    ben = join(device(), invite(host), host, 1)
    host.page.get_by_role("button", name="Take back").click()
    why = ben.page.get_by_text("The host has taken back this phone’s seat: Ben.")
    expect(why).to_be_visible()
    notice, heading = why.bounding_box(), ben.page.locator("h1").bounding_box()
    assert notice["y"] + notice["height"] <= heading["y"]
    ben.page.locator('.seats-on-offer [data-seat="1"]').click()
    host.page.get_by_role("button", name="Let in").click()
    expect(why).to_be_hidden()
    host.page.get_by_role("button", name="Done").click()

    box = ben.root.get_by_label("Keep a line for the story")
    box.press_sequentially("A bell --> <b>")
    host.go_to("who volunteers")
    expect(ben.cue).to_contain_text("who volunteers")
    ben.page.keyboard.type(" rings\n")
    expect(host.root.locator("[data-scene]")).to_contain_text("A bell --> <b> rings")

    ben.cue.focus()
    host.fill(adversary=2)
    expect(ben.cue).to_have_text("Over to Cy")
    page = ben.tab("Journal").tap("Read the chronicle").download("Save as a page")
    assert "A bell --&gt; &lt;b&gt; rings" in page
    assert "data:font/woff2" in page


def test_a_seat_moves_to_a_new_phone_and_the_room_closes(device):
    laptop = device()
    host = laptop.table("silent-sound").start_guided(names=NAMES)
    link = invite(host)
    old, tv = join(device(), link, host, "gm"), join(device(), link, host, "tv")
    expect(tv.root.locator(".stage.display")).to_be_visible()
    new = join(device(), link, host, "gm")
    expect(old.page.locator("[data-seat=gm]")).to_contain_text("On another phone")
    expect(old.root.locator(".stage")).to_have_count(0)
    new.tap("GM’s notes")
    expect(new.root.locator(".drawer")).not_to_contain_text("Lift the curtain")

    laptop.page.evaluate("document.documentElement.dataset.veil = 'on'")
    for guest in new, tv:
        expect(guest.page.locator("html")).to_have_attribute("data-veil", "on")

    second = laptop.another_tab().table("silent-sound")
    expect(laptop.page.get_by_text("Another tab is hosting")).to_be_visible()
    new.tap("Close").go_on()
    assert invite(second) == link
    second.page.get_by_role("button", name="Close the room").click()
    expect(new.page.get_by_text("The host has closed the room")).to_be_visible()


@pytest.mark.parametrize("slug", sample(["quiet-night", "ravens-hollow", "verge"], "verge"))
def test_one_phone_holds_every_seat_and_cleaning_leaves_its_screens_whole(device, slug):
    host, phone, warnings = device().table(slug).start_guided(names=NAMES), device(), []
    phone.page.on("console", lambda said: warnings.append(said.text))
    seats = [0, 1, 2, *["gm"] * (slug != "ravens-hollow")]
    guest = join(phone, invite(host), host, *seats)
    first = guest.revision
    for _ in range(12):
        guest.go_on()
    assert guest.revision >= first + 12
    expect(host.root).to_have_attribute("data-revision", str(guest.revision))
    with guest.page.expect_download() as caught:
        guest.tab("Journal").tap("Read the chronicle").tap("Save the picture")
    assert caught.value.path().read_bytes().startswith(b"\x89PNG")
    assert [said for said in warnings if "Left out" in said] == []


def test_markup_in_a_hosts_screen_runs_nothing_on_a_guest(device):
    # Cleaning must be enough, without the security policy behind it.
    laptop, phone = device(), device(bypass_csp=True)
    hostile = """<b id="sent">Sent</b><script>localStorage.ran = 1</script>
        <svg onload="localStorage.ran = 1"></svg><a href="javascript:localStorage.ran = 1">Link</a>
        <button data-setting="visit">Setting</button><svg><g id="--><b>"></g></svg>"""
    host = laptop.table("ravens-hollow").start_guided(names=NAMES)
    link = invite(host)
    host.root.evaluate(
        """(table, hostile) => {
            table.runFor = async () => ({ frame: { html: `<div>${hostile}</div>` } });
        }""",
        hostile,
    )
    guest = join(phone, link, host, 0)
    expect(guest.root.locator("#sent")).to_be_visible()
    expect(guest.root.locator("script, [onload], [href]")).to_have_count(0)
    expect(guest.root.locator("svg > g:not([id])")).to_have_count(1)
    visit = "localStorage['tableside:/games/visit']"
    guest.tap("Setting")
    assert "invitation" in phone.page.evaluate(visit)
    assert phone.page.evaluate("localStorage.ran") is None
