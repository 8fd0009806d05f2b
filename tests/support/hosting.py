"""Serves a built site on a free port, and really stops."""

import socket
import threading

from widgets.publish.server import Handler, SiteServer


class _Watched(Handler):
    def do_GET(self):
        host = self.server.host
        host.asked.append(self.path)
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
        self.server = SiteServer("127.0.0.1", port, prefix)
        self.server.RequestHandlerClass, self.server.host = _Watched, self
        self.url, self.port = self.server.url, self.server.server_address[1]
        self.thread = threading.Thread(target=self.server.serve_forever, args=(0.05,), daemon=True)

    def serve(self, site):
        self.server.site = site
        if not self.thread.is_alive():
            self.thread.start()
        return self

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
