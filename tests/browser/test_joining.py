"""How a host comes by a relay, and how a guest comes to the table."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support import chromium
from tests.support.guests import close_the_invitation, invite, join, take_seats
from tests.support.phone import SMALL_PHONE, Phone, TableWidget

NAMES = ["Ana", "Ben", "Cy"]
LAPTOP = "laptop.test"
AS_IF_OPENED_BY_AN_OLDER_RELEASE = """() => {
    const key = Object.keys(localStorage).find((key) => key.includes("room:"));
    localStorage[key] = localStorage[key].replace(/#v=\\d+/, "#v=0.5");
}"""


def sockets_of(phone):
    dialled = []
    phone.page.on("websocket", lambda socket: dialled.append(socket.url))
    return dialled


@pytest.fixture
def phone_in_the_room(playwright, own_host):
    """It knows the laptop by a name that is not its own, so its pages are no secure context."""
    options = chromium.lightest_options(playwright)
    options["args"] += [f"--host-resolver-rules=MAP {LAPTOP} 127.0.0.1", "--no-proxy-server"]
    with playwright.chromium.launch(**options) as browser:
        url = own_host.url.replace("127.0.0.1", LAPTOP)
        phone = Phone(browser.new_context(viewport=SMALL_PHONE), url)
        yield phone
    assert phone.problems == []


def test_a_guest_on_plain_http_plays_at_the_laptops_address(
    device, own_host, relay, phone_in_the_room
):
    own = {"port": relay.port, "addresses": [LAPTOP, "cable.test"]}
    own_host.server.relays = json.dumps({"relays": [], "own": own})
    laptop, phone = device(), phone_in_the_room
    by_the_host, by_the_guest = sockets_of(laptop), sockets_of(phone)
    host = laptop.table("ravens-hollow").start_guided(names=NAMES)
    link = invite(host)
    assert link.startswith(f"{phone.url}join/#")
    assert "127.0.0.1" not in link
    expect(laptop.page.get_by_text("Only this computer can join")).to_be_hidden()
    expect(laptop.page.get_by_text("A VPN or a guest network")).to_be_visible()

    guest = join(phone, link, host, 0)
    assert phone.page.evaluate("[isSecureContext, crypto.subtle]") == [False, None]
    guest.note("A crow lands")
    assert by_the_host == [f"{relay.address}/"]
    assert by_the_guest == [f"ws://{LAPTOP}:{relay.port}/"]

    laptop.page.get_by_label("This computer’s address").select_option(index=1)
    expect(laptop.page.locator("[data-invitation]")).to_have_text(
        link.replace(LAPTOP, "cable.test")
    )
    close_the_invitation(laptop.page)
    expect(host.tab("Journal").root.get_by_text("A crow lands")).to_have_count(1)


def test_a_host_types_a_relay_and_a_guest_agrees_to_it_and_joins_only_once(device, own_host, relay):
    own_host.server.relays = ""
    laptop, phone = device(), device()
    by_the_host, by_the_guest = sockets_of(laptop), sockets_of(phone)
    host = laptop.table("ravens-hollow").start_guided(names=NAMES)
    host.tab("More").tap("Invite")
    expect(laptop.page.locator("[data-if=no-room] code")).to_contain_text("tableside serve")
    address, where = laptop.page.get_by_label("The relay’s address"), f"127.0.0.1:{relay.port}"
    for bad in where, f"http://{where}":
        address.fill(bad)
        address.press("Enter")
        assert "wss://" in address.evaluate("box => box.validationMessage")
    assert by_the_host == []
    # A browser forgives missing slashes and an escaped digit, which the library cannot read.
    address.fill(f" ws:127.0.0.%31:{relay.port} ")
    address.press("Enter")
    invitation = laptop.page.locator("[data-invitation]")
    expect(invitation).to_be_visible()
    link = invitation.inner_text()

    phone.page.goto(link)
    expect(phone.page.locator("[data-joining=consent]")).to_contain_text(f"relay at {where}.")
    scanned_again = phone.another_tab()
    scanned_again.page.goto(link)
    expect(scanned_again.page.get_by_role("button", name="Connect")).to_be_visible()
    assert by_the_guest == []
    phone.page.get_by_role("button", name="Connect").click()
    take_seats(phone, host, 0)
    assert by_the_host == by_the_guest == [f"{relay.address}/"]

    scanned_again.page.get_by_role("button", name="Connect").click()
    TableWidget(scanned_again.page, "play-table")
    with phone.page.expect_event("load"):
        phone.page.goto(link)
    TableWidget(phone.page, "play-table")
    expect(laptop.page.locator(".room-seats > li")).to_contain_text(
        ["Ana has joined", "Ben has not", "Cy has not"]
    )
    expect(laptop.page.get_by_role("button", name="Let in")).to_have_count(0)


def test_different_releases_say_who_must_update_and_updating_helps(device):
    laptop, phone = device(), device()
    dialled = sockets_of(phone)
    link = invite(laptop.table("ravens-hollow").start_guided(names=NAMES))
    for version, said in ("999", "This phone has an older"), ("0.5", "The host has an older"):
        phone.page.goto(re.sub(r"#v=\d+", f"#v={version}", link))
        expect(phone.page.locator("[data-joining]:visible")).to_contain_text(said)
    assert dialled == []

    close_the_invitation(laptop.page)
    laptop.follow_link("guide/credits/").page.evaluate(AS_IF_OPENED_BY_AN_OLDER_RELEASE)
    phone.page.goto(invite(laptop.table("ravens-hollow")))
    expect(phone.page.get_by_role("button", name="Connect")).to_be_visible()
