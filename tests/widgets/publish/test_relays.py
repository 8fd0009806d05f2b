"""The relays that a built site names, and the one that `tableside serve` starts."""

import json
import signal
import socket
import subprocess
import sys
import time
from urllib.parse import quote
from urllib.request import urlopen

import pytest

from tests.support.hosting import free_port, wait_for_line
from tests.support.relays import LARGEST_SEALED, Relay, carries, drops, is_listening
from widgets.cli import main
from widgets.publish.relays import embedded_relay

pytestmark = pytest.mark.slow

# A job in the background would inherit a deafness to Ctrl+C.
_TABLESIDE = """
import signal, sys
from widgets.cli import main
signal.signal(signal.SIGINT, signal.default_int_handler)
main(sys.argv[1:])
"""
# The relay listens on loopback, and is told that it is on a laptop with two networks.
_A_LAPTOP = """
    import { syncBuiltinESMExports } from "node:module";
    import { Server } from "node:net";
    import os from "node:os";
    const card = (address, family = "IPv4", internal = false) => ({ address, family, internal });
    os.hostname = () => "anas-laptop.home";
    os.networkInterfaces = () => ({
        lo: [card("127.0.0.1", "IPv4", true)],
        wifi: [card("192.0.2.7"), card("2001:db8::7", "IPv6")],
        cable: [card("198.51.100.7")],
    });
    syncBuiltinESMExports();
    const { address } = Server.prototype;
    Server.prototype.address = function () {
        return { ...address.call(this), address: process.env.AS_IF_ON };
    };
"""


def build(out, *relays):
    return main(["build", "--out", str(out), *(f"--relay={relay}" for relay in relays)])


def test_a_build_names_each_of_its_relays_once(tmp_path):
    relays = ["wss://example.org/mqtt", "wss://example.net:8884"]
    assert build(tmp_path, *relays, relays[0]) == 0
    assert json.loads((tmp_path / "relays.json").read_text()) == {"relays": relays}


@pytest.mark.parametrize(
    "relay", ["example.org", "https://example.org", "wss://", "wss://[", "wss://a:b", "wss://a b"]
)
def test_a_relay_must_be_a_websockets_address(tmp_path, capsys, relay):
    assert build(tmp_path, relay) == 2
    assert f"such as wss://example.org/mqtt, not {relay!r}" in capsys.readouterr().err


def test_a_build_refuses_more_relays_than_an_invitation_holds(tmp_path, capsys):
    assert build(tmp_path, *(f"wss://{name}.example.org" for name in "abcde")) == 2
    assert "up to 4 relays, not 5" in capsys.readouterr().err


def test_a_site_on_https_refuses_a_relay_that_it_could_not_reach(tmp_path, capsys):
    options = ["--url=https://example.org/", "--relay=ws://example.org"]
    assert main(["build", "--out", str(tmp_path), *options]) == 2
    assert "begins wss://" in capsys.readouterr().err


def test_serve_starts_a_relay_that_ends_with_it_however_it_is_stopped():
    command = [sys.executable, "-c", _TABLESIDE, "serve", "--port", str(free_port())]
    for stop in signal.SIGINT, signal.SIGKILL:
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                url = wait_for_line(server, "Tableside is at").split()[3]
                with urlopen(f"{url}relays.json") as listing:
                    own = json.load(listing)["own"]
                assert own["addresses"] == []
                assert carries(f"ws://127.0.0.1:{own['port']}")
                server.send_signal(stop)
                server.wait(20)
            finally:
                server.kill()
        deadline = time.monotonic() + 20
        while is_listening(own["port"]):
            assert time.monotonic() < deadline, f"The relay outlived {stop.name}."
            time.sleep(0.05)


def test_the_relay_takes_another_port_if_its_own_is_taken():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with embedded_relay("127.0.0.1", port) as listing:
            assert carries(f"ws://127.0.0.1:{json.loads(listing)['own']['port']}")


@pytest.mark.parametrize(
    ("interface", "addresses"),
    [
        ("0.0.0.0", ["192.0.2.7", "198.51.100.7", "anas-laptop.local"]),
        ("198.51.100.7", ["198.51.100.7"]),
        ("127.0.0.1", []),
    ],
)
def test_the_relay_lists_the_addresses_that_phones_can_reach(monkeypatch, interface, addresses):
    monkeypatch.setenv("NODE_OPTIONS", f"--import=data:text/javascript,{quote(_A_LAPTOP)}")
    monkeypatch.setenv("AS_IF_ON", interface)
    with Relay().start() as relay:
        assert json.loads(relay.listing)["own"]["addresses"] == addresses


@pytest.fixture(scope="module")
def relay():
    with Relay().start() as running:
        yield running


@pytest.mark.parametrize(
    ("message", "is_carried"),
    [
        ({"size": LARGEST_SEALED}, True),
        ({"size": 300_001}, False),
        ({"topic": "elsewhere/a/b"}, False),
        ({"filter": "#"}, False),
        ({"filter": "tableside/+/host"}, False),
        ({"retain": True, "late": True}, False),
    ],
    ids=str,
)
def test_the_relay_carries_what_a_room_needs_and_nothing_else(relay, message, is_carried):
    assert carries(relay.address, **message) is is_carried


@pytest.mark.parametrize("fault", ["stalledReader", "endlessPacket"])
def test_the_relay_drops_a_client_that_would_hold_it_up(relay, fault):
    assert drops(relay.address, fault)
    assert carries(relay.address)
