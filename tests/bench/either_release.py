"""Timers that work on whichever release is on the path, so they import only what both have.

Each is opened on a rig, and gives a function whose arguments and result are plain JSON.
"""

import gc
from contextlib import contextmanager
from time import process_time
from urllib.parse import quote

from pyrules import save
from tests.support.maps import DrawnMap, city
from tests.support.phone import WAY_ON

RULES = "misunderstood/rules/"
AN_AID = f"{RULES}?press={quote('#aid-misunderstood-world [type=submit]')}"
# Whichever comes first: "Refuse", or the way on from its result.
A_TABLE = f"ravens-hollow/play/?press={quote('.offer[data-move=refuse], [data-do=next]')}"
ITS_SCREEN = f"ravens-hollow/play/?see={quote('.stage .seats')}"
TAPS_IN_EACH_GAME = 60
# A reader stays on a page for a while, and Python imports the other games meanwhile.
READING_MS = 5_000
# Chromium stores compiled WebAssembly only once it has been optimising none for a while.
EARLIER_VISIT_MS = 15_000
# So that one page's closing is not charged to the next.
_TEARDOWN_MS = 300
NOTE_LONG_TASKS = """
    window.longTasks = [];
    new PerformanceObserver(list => longTasks.push(...list.getEntries().map(task => task.duration)))
        .observe({ type: "longtask" });
"""


def until_it_answers(phone, address, stay_ms=0):
    phone.page.goto(phone.url + address, wait_until="commit", timeout=0)
    time = phone.page.evaluate("stopwatch.firstAnswer")
    phone.page.wait_for_timeout(stay_ms)
    phone.page.goto("about:blank")
    phone.page.wait_for_timeout(_TEARDOWN_MS)
    return time


def cpu_time(work, given):
    gc.collect()
    start = process_time()
    work(given)
    return (process_time() - start) * 1_000


@contextmanager
def return_visits(rig):
    """Times a visit to an address, on a phone that has the offline copy and a saved game."""
    phone = rig.phone(rig.ours)
    with phone.context:
        phone.table("ravens-hollow").start(names=["Ada", "Basil"])
        phone.wait_until_ready_offline()
        for address in AN_AID, A_TABLE:
            until_it_answers(phone, address, EARLIER_VISIT_MS)
        yield lambda address: until_it_answers(phone, address)


@contextmanager
def table_taps(rig):
    """Plays a ready-made game from its start, and times each tap."""
    phone, played = rig.phone(rig.ours), set()

    def play(slug):
        screen, times = phone.table(slug), []
        if slug in played:
            screen.tab("More").tap("All games")
        played.add(slug)
        screen.tap("Ready to play:").press(screen.root.locator("[data-do=start]").last)
        while len(times) < TAPS_IN_EACH_GAME and not screen.root.locator(".the-end").count():
            times.append(phone.page.evaluate("button => stopwatch.timeTap(button)", WAY_ON))
        return times

    with phone.context:
        phone.visit().wait_until_ready_offline().page.wait_for_timeout(READING_MS)
        yield play


@contextmanager
def import_freezes(rig):
    """The longest task in importing a map, while a first visit still stores its offline copy."""

    def on_arrival(nodes, edges):
        phone, file = rig.phone(rig.ours), save(city(nodes, edges))
        with phone.context:
            phone.context.add_init_script(NOTE_LONG_TASKS)
            table = phone.table("verge")
            phone.page.evaluate("longTasks.length = 0")
            DrawnMap(table.import_text(file)).settle()
            return phone.page.evaluate("Math.max(0, ...longTasks)")

    yield on_arrival
