"""Serves a built site on a free port, and really stops."""

import socket
import threading
import time
from contextlib import contextmanager

from widgets.publish.server import Handler, SiteServer


class _Link:
    """One slow link that all connections share. A browser's own throttle misses its workers."""

    PACKET = 16_384

    def __init__(self, bytes_a_second):
        self.rate, self.free_at, self.turn = bytes_a_second, 0, threading.Lock()

    def slow(self, write):
        def send(data):
            for start in range(0, len(data), self.PACKET):
                packet = data[start : start + self.PACKET]
                with self.turn:
                    self.free_at = due = (
                        max(self.free_at, time.monotonic()) + len(packet) / self.rate
                    )
                time.sleep(max(0, due - time.monotonic()))
                write(packet)

        return send


class _Watched(Handler):
    def do_GET(self):  # noqa: N802
        host = self.server.host
        host.asked.append(self.path)
        if host.link:
            self.wfile.write = host.link.slow(self.wfile.write)
        if host.held and host.held in self.path:
            host.released.wait()
        if host.broken and host.broken in self.path:
            self.send_error(503)
        else:
            super().do_GET()


class Host:
    """Paths containing `broken` fail, and those containing `held` wait until `released`."""

    def __init__(self, prefix="/", port=0):
        self.asked, self.broken, self.held, self.released = [], "", "", threading.Event()
        self.link = None
        self.server = SiteServer("127.0.0.1", port, prefix)
        self.server.RequestHandlerClass, self.server.host = _Watched, self
        self.url, self.port = self.server.url, self.server.server_address[1]
        self.thread = threading.Thread(target=self.server.serve_forever, args=(0.05,), daemon=True)

    def serve(self, site):
        self.server.site = site
        if not self.thread.is_alive():
            self.thread.start()
        return self

    @contextmanager
    def limited_to(self, bytes_a_second):
        self.link = _Link(bytes_a_second)
        try:
            yield
        finally:
            self.link = None

    def stop(self):
        self.released.set()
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
