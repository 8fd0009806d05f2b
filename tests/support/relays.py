"""Real relays on loopback, and what they will carry."""

import json
import socket
import subprocess
from contextlib import ExitStack
from pathlib import Path

from widgets.publish import node
from widgets.publish.relays import embedded_relay

# The last of the sizes in sealing.ts, with its nonce and tag.
LARGEST_SEALED = 262_144 + 40
_PROBE = Path(__file__).with_name("relay-probe.mjs")
_FAULTY_CLIENT = Path(__file__).with_name("faulty-client.mjs")


class Relay(ExitStack):
    """The embedded one. Once closed, it starts again on the same port."""

    port = 0

    def start(self):
        self.listing = self.enter_context(embedded_relay("127.0.0.1", self.port))
        self.port = json.loads(self.listing)["own"]["port"]
        self.address = f"ws://127.0.0.1:{self.port}"
        return self


def carries(address, **message):
    """Whether a reader of `filter` gets what is sent to `topic`. A `late` one comes afterwards."""
    command = ["node", _PROBE, node.packages(), address, json.dumps(message)]
    return json.loads(subprocess.check_output(command, timeout=30))


def drops(address, fault):
    """Whether it hangs up on a client with one of the faults in faulty-client.mjs."""
    command = ["node", _FAULTY_CLIENT, node.packages(), address, fault]
    return json.loads(subprocess.check_output(command, timeout=20))


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
