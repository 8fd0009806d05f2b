"""What it costs a guest to join a table."""

from urllib.request import Request, urlopen

from pyrules import games
from tests.bench.either_release import until_it_answers
from tests.bench.hosted_room import HostedRoom
from tests.bench.rig import HERE, at_most, in_turn, ratio
from tests.support.maps import DrawnMap

_STRAGGLERS_MS = 500


def first_visit(rig):
    def visit(host, address):
        phone = rig.phone(host)
        with phone.context:
            phone.context.add_init_script(path=HERE / "guest.js")
            phone.page.wait_for_timeout(_STRAGGLERS_MS)  # A browser that has finished starting.
            return until_it_answers(phone, address)

    with HostedRoom(rig) as room:
        link = room.open("misunderstood").link.removeprefix(rig.ours.url).replace("#", "?connect#")
        times = in_turn(5, lambda: visit(rig.ours, link), lambda: visit(rig.baseline, ""))
    yield ratio("A guest’s first visit, until it can pick a seat", *times, 0.15)


def served_size(host, path):
    request = Request(f"http://127.0.0.1:{host.port}{path}", headers={"Accept-Encoding": "gzip"})
    with urlopen(request) as answer:
        return len(answer.read())


def bytes_to_join(room, host):
    """Counted at the server, which also sees what workers and the browser itself ask for."""
    already = len(host.asked)
    guest = room.let_in(0).guests[-1]
    DrawnMap(guest).settle()
    guest.page.evaluate("document.fonts.ready")
    guest.page.wait_for_timeout(_STRAGGLERS_MS)
    files = sum(served_size(host, path) for path in host.asked[already:])
    return files + sum(room.traffic[-1].received)


def download(rig):
    with HostedRoom(rig) as room:
        sizes = {slug: bytes_to_join(room.open(slug), rig.ours) for slug in games.SLUGS}
    slug = max(sizes, key=sizes.get)
    measure = f"What a guest downloads until its table is drawn, gzipped (most: {slug})"
    yield at_most(measure, sizes[slug], 400e3, lambda size: f"{size / 1e3:.0f} KB")
