"""A real table in Python, joined by a pipe to a real host, guests and relay under Node."""

import json
import os
import subprocess
from contextlib import ExitStack
from html import unescape
from pathlib import Path
from typing import NamedTuple

from tests.support.own_phones import seeded_dice
from tests.support.rooms import GuestsPhone, HostsDevice
from tests.support.screens import Shell, unmarked
from widgets.publish import node
from widgets.publish.relays import embedded_relay

STRANGER = "stranger"
TICK_MS = 500
_SCRIPT = Path(__file__).with_name("room-messages.ts")
_BUNDLE = """require("esbuild").buildSync({
    entryPoints: [process.argv[1]], outfile: process.argv[2], bundle: true, format: "esm",
    platform: "node", nodePaths: [process.env.NODE_PATH],
    banner: { js: "const require = (await import('node:module')).createRequire(import.meta.url);" },
})"""


def bundled(folder):
    environment = {**os.environ, "NODE_PATH": str(node.packages())}
    subprocess.run(
        ["node", "-e", _BUNDLE, _SCRIPT, folder / "room.mjs"], env=environment, check=True
    )
    return folder / "room.mjs"


class Tap(NamedTuple):
    seat: str
    id: int


class RelayedPhone(Shell):
    """It knows only what it has `heard`. `done` and `lost` are what it was told of its taps."""

    def __init__(self, room, seat, asks=None):
        super().__init__(room.host.name)
        self.room, self.seat = room, seat
        self.guest = room.order("knock", seat, asks or ["0" if seat == STRANGER else seat])
        self.heard, self.done, self.lost, self.showing = [], [], [], None
        self.is_busy = self.holds_words = self.was_tap_lost = False
        self._unsent = []

    def type(self, box, words):
        """They go with the next request."""
        self._unsent += self._edits({box: words})

    def deliver(self, request):
        self.room.order("tap", self.seat, request["action"], self._unsent + request["edits"])
        self._unsent, self.is_busy, self.was_tap_lost = [], True, False
        return self

    def reload(self):
        self.room.order("reload", self.seat)
        self.html, self.showing, self.is_busy = "", None, False

    def take(self, seen):
        self.is_busy, self.holds_words = seen["isBusy"], seen["holdsWords"]
        self.heard += seen["news"]
        for message in seen["news"]:
            if settled := message.get("settled"):
                told = self.lost if settled["lost"] else self.done
                told.append(Tap(self.seat, settled["tap"]["id"]))
                self.was_tap_lost |= settled["lost"]
            self.showing = message.get("showing", self.showing)
        if seen["news"] and self.showing and (frame := self.showing.get("frame")):
            self.html, self.revision = unescape(unmarked(frame["html"])), frame.get("revision")


class RelayedRoom(ExitStack):
    """A phone for each seat, a TV, and a stranger who has the link and asks for a seat in vain.

    `applied` holds the taps that the table has taken. `crashes_after` is asked after each that
    changed the game.
    """

    def __init__(self, bundle, table, seed=1):
        super().__init__()
        self.host, self._bundle, self._seed = HostsDevice(table), bundle, seed
        self.applied, self.phones, self.is_open = [], {}, False
        self.crashes_after = lambda _tap: False
        self._stored_taps, self._relay = {}, ExitStack()

    def __enter__(self):
        with ExitStack() as starting:
            starting.push(super().__exit__)
            self.enter_context(self._relay)
            self.enter_context(seeded_dice(self._seed))
            command, pipe = ["node", self._bundle, str(self._seed)], subprocess.PIPE
            running = subprocess.Popen(command, stdin=pipe, stdout=pipe, encoding="utf-8")
            self._node = self.enter_context(running)
            self.start_relay()
            self.open()
            self._seat_everyone()
            starting.pop_all()
        return self

    def _seat_everyone(self):
        seats = [key for key, _ in self.host.frame["seats"]]
        self.phones = {seat: RelayedPhone(self, seat) for seat in (*seats, STRANGER)}
        self.wait()
        for seat in seats:
            self.order("letIn", seat)
        self.host.seated += seats
        self.wait()

    def order(self, *order):
        """Until Node has carried it out, this does the host's errands."""
        said = order
        while True:
            print(json.dumps(said), file=self._node.stdin, flush=True)
            line = self._node.stdout.readline()
            assert line, f"Node ended during {order[0]!r}."
            if "answer" in (heard := json.loads(line)):
                return heard["answer"]
            said = self._run(heard["errand"])

    def wait(self, milliseconds=TICK_MS, *, spoilt=False, deaf=()):
        """By the room's own clock."""
        seen = self.order("wait", milliseconds, spoilt, list(deaf))
        self.is_open = seen["isOpen"]
        for seat, phone in self.phones.items():
            phone.take(seen["phones"][seat])

    def start_relay(self):
        listing = json.loads(self._relay.enter_context(embedded_relay("127.0.0.1", 0)))
        self.order("relay", listing["own"]["port"])

    def kill_relay(self):
        self.order("arrivals")
        self._relay.close()
        self.order("relay", 0)

    def open(self):
        """The host's tab, from its stored room and its stored game."""
        self.host.reload()
        self.order("open", self.host.name, self.host.frame["seats"], self._state)
        self.is_open = True

    def close_tab(self, *, crashes):
        self.order("close", crashes)
        self.is_open = False

    def current_screens(self):
        """What the table would draw now for each seat."""
        seated = (guest for guest in self.order("guests") if guest["seats"])
        return {guest["seats"][0]: self._ask(guest)["frame"]["html"] for guest in seated}

    @property
    def _state(self):
        return str(self.host.storage.writes)

    def _ask(self, errand, tap=None):
        phone = GuestsPhone(self.host, errand["seats"])
        request = phone.request("draw") | {"device": errand["device"], "root": errand["root"]}
        return phone.ask(
            request | ({"action": tap["action"], "edits": tap["edits"]} if tap else {})
        )

    def _run(self, errand):
        """As the page does, it stores a tap's number with whatever that tap changed."""
        tap, guest = errand.get("tap"), errand["guest"]
        is_new = tap and tap["id"] > self._stored_taps.get(guest, 0)
        reply, crashes = self._ask(errand, tap if is_new else None), False
        if is_new:
            self.applied.append(Tap(errand["seats"][0], tap["id"]))
            if reply.pop("commit", None):
                self._stored_taps[guest] = tap["id"]
                crashes = self.crashes_after(self.applied[-1])
        return {"reply": reply, "state": self._state, "crashes": crashes}
