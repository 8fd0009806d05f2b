"""How long a visit takes to get going, and how much it downloads."""

import re
import shutil
from functools import partial
from statistics import median

from pyrules import games
from tests.bench import earlier_release
from tests.bench.either_release import (
    A_TABLE,
    AN_AID,
    EARLIER_VISIT_MS,
    ITS_SCREEN,
    READING_MS,
    RULES,
    return_visits,
    until_it_answers,
)
from tests.bench.rig import Row, at_most, in_turn, ratio
from tests.support.editions import gzipped_size
from tests.support.phone import Widget
from widgets.publish.cache import PROJECT

TEN_MEGABITS = 10_000_000 / 8

PAINT = """async () => {
    const entries = type => new Promise(found => {
        new PerformanceObserver(list => found(list.getEntries())).observe({ type, buffered: true });
        requestIdleCallback(() => found([]));
    });
    await stopwatch.idle();
    const paints = await entries("paint");
    const scripts = (await entries("long-animation-frame")).flatMap(frame => frame.scripts);
    const ours = scripts.filter(script => /assets.(shell|runtime)|blob:/.test(script.sourceURL));
    return {
        paint: paints.find(paint => paint.name === "first-contentful-paint").startTime,
        shift: (await entries("layout-shift")).reduce((sum, shift) => sum + shift.value, 0),
        task: Math.max(0, ...ours.map(script => script.duration)),
    };
}"""


def warm(rig):
    rows = {
        ITS_SCREEN: ("Coming back, until the table is on screen", 0.12),
        AN_AID: ("A return visit, until an aid answers", 0.4),
        A_TABLE: ("A return visit, until a saved table takes a move", 0.4),
    }
    stock = rig.phone(rig.baseline)
    with (
        stock.context,
        return_visits(rig) as ours,
        earlier_release.timer("return_visits") as theirs,
    ):
        for _ in range(2):
            until_it_answers(stock, "", EARLIER_VISIT_MS)
        visits = [partial(visit, address) for address in rows for visit in (ours, theirs)]
        baseline, *times = in_turn(7, partial(until_it_answers, stock, ""), *visits)
    for (measure, most), now, earlier in zip(rows.values(), times[::2], times[1::2], strict=True):
        yield earlier_release.beside(
            ratio(measure, now, baseline, most), f"{earlier / baseline:.2f}"
        )


def first_visit(rig):
    def visit(host, address):
        phone = rig.phone(host)
        with phone.context, host.limited_to(TEN_MEGABITS):
            return until_it_answers(phone, address)

    times = in_turn(3, lambda: visit(rig.ours, AN_AID), lambda: visit(rig.baseline, ""))
    yield ratio("First visit at 10 Mbit/s until an aid answers", *times, 0.85)


def first_paint(rig):
    docs = shutil.copytree(PROJECT / "docs", rig.folder / "docs-without-aids")
    rules = docs / "misunderstood/rules.md"
    rules.write_text(re.sub(r"^::: aid .*$", "", rules.read_text(), flags=re.MULTILINE))
    plain, seen = rig.hosted("without-aids", docs=docs), []

    def paint(host):
        phone = rig.phone(host)
        with phone.context:
            phone.visit("manifest.webmanifest")  # A browser that has finished starting.
            measured = phone.visit(RULES).page.evaluate(PAINT)
        seen.extend([measured] * (host is rig.ours))
        return measured["paint"]

    yield ratio(
        "First paint of the rules",
        *in_turn(7, lambda: paint(rig.ours), lambda: paint(plain)),
        1.15,
    )
    yield at_most("Layout shift", median(one["shift"] for one in seen), 0.02, "{:.3f}".format)
    yield at_most("Longest main-thread script of ours", median(one["task"] for one in seen), 50)


def page_changes(rig):
    phone, started, first, again = rig.phone(rig.ours), [], [], []
    with phone.context:
        phone.visit().wait_until_ready_offline()
        phone.page.on("worker", lambda worker: started.append(worker.url))
        phone.visit().page.evaluate("stopwatch.idle()")
        phone.aid("misunderstood.world")

        def follow(selector):
            return phone.page.evaluate("link => stopwatch.timePageChange(link)", selector)[
                "waiting"
            ]

        started.clear()
        phone.page.wait_for_timeout(READING_MS)
        for slug in games.SLUGS[1:]:
            follow("a.wordmark")
            first.append(follow(f".shelf a[href$='{slug}/rules/']"))
            again += [follow(f".section-nav a[href$='/{page}/']") for page in ("learn", "rules")]
            Widget(phone.page, "play-aid >> nth=0").submit()
    yield at_most("Another page of a game, from drawn until its aids answer", median(again), 100)
    yield at_most("The same, for a game not yet shown on this visit", median(first), 20)
    yield Row("Engine restarts in those page changes", str(len(started)), "", "", "0", not started)


def size(rig):
    def megabytes(size):
        return f"{size / 1e6:.2f} MB"

    yield at_most(
        "The whole offline copy, gzipped", gzipped_size(rig.ours.server.site), 7.2e6, megabytes
    )
