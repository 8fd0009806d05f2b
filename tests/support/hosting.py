"""Serves a built site on a free port, and really stops."""

import socket
import threading

from widgets.publish.server import SiteServer


class Host:
    def __init__(self, prefix="/", port=0):
        self.server = SiteServer("127.0.0.1", port, prefix)
        self.url, self.port = self.server.url, self.server.server_address[1]
        self.thread = threading.Thread(target=self.server.serve_forever, args=(0.05,), daemon=True)

    def serve(self, site):
        self.server.site = site
        if not self.thread.is_alive():
            self.thread.start()
        return self

    def stop(self):
        if self.thread.is_alive():
            self.server.shutdown()
        self.server.server_close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def wait_for_line(process, words):
    said = []
    for line in process.stdout:
        if words in line:
            return line
        said.append(line)
    raise AssertionError(f"It stopped without saying “{words}”:\n{''.join(said)}")
