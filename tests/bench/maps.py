"""Verge's map at 30, 300 and 500 nodes: how soon it is drawn, and whether it holds the page up."""

from functools import partial
from time import perf_counter

from pyrules import save
from pyrules.verge import Edit
from tests.bench import earlier_release
from tests.bench.either_release import NOTE_LONG_TASKS, import_freezes
from tests.bench.rig import Row, at_most, in_turn, ms, ratio
from tests.support.maps import DrawnMap, city

SIZES = {30: 45, 300: 1_200, 500: 2_000}


def freeze(rig):
    size = 300, SIZES[300]
    with import_freezes(rig) as ours, earlier_release.timer("import_freezes") as theirs:
        now, earlier = in_turn(5, partial(ours, *size), partial(theirs, *size))
    measure = "Longest freeze on importing 300 nodes and 1,200 edges as soon as the page is ready"
    yield earlier_release.beside(at_most(measure, now, 200), ms(earlier))


def with_a_map(rig, nodes):
    """And how long it took, from choosing a file that has no spots until the map was drawn."""
    phone = rig.phone(rig.ours)
    phone.context.add_init_script(NOTE_LONG_TASKS)
    phone.visit().wait_until_ready_offline()
    table, file = phone.table("verge"), save(city(nodes, SIZES[nodes]))
    phone.page.evaluate("longTasks.length = 0")
    start = perf_counter()
    DrawnMap(table.import_text(file)).settle()
    return phone, table, (perf_counter() - start) * 1_000


def use_every_part(table):
    """Each step's longest task. The browser reports none that is under 50 ms."""
    drawn, longest = DrawnMap(table), {}

    steps = {
        "laying out": lambda: None,
        "the list of targets": lambda: table.go_to("what if you win?"),
        "a stake": lambda: table.go_to("GM, what if you win?"),
        "showing all": lambda: table.tap("Show all"),
        "the map's own tab": lambda: table.tap("Map"),
        "a search": lambda: drawn.root.get_by_label("Find on the map").fill("Block 29"),
        "tidying": lambda: table.tap("Tidy up"),
        "the editor": lambda: table.open(Edit),
        "the lists": lambda: table.tab("Table"),
        "coming back": lambda: table.tab("More").tap("All games").tap("City of").tab(""),
    }
    for name, step in steps.items():
        step()
        drawn.settle()
        longest[name] = table.page.evaluate("Math.max(0, ...longTasks.splice(0))")
    return longest


def a_move(table):
    """A stake, which is then taken back."""
    table.go_to("how much to")
    DrawnMap(table).settle()
    time = table.page.evaluate("stopwatch.timeTap('[data-primary]')")
    table.settle().tap("Undo")
    return time


def maps(rig):
    for nodes, edges in SIZES.items():
        phone, table, drawing = with_a_map(rig, nodes)
        with phone.context:
            longest = use_every_part(table)
        yield Row(
            f"Importing {nodes} nodes and {edges:,} edges, until drawn",
            ms(drawing),
            "",
            "",
            "",
            True,
        )
        step = max(longest, key=longest.get)
        yield at_most(f"Its longest main-thread task ({step})", longest[step], 200)
    (large, its_table, _), (small, small_table, _) = with_a_map(rig, 300), with_a_map(rig, 30)
    with large.context, small.context:
        times = in_turn(11, partial(a_move, its_table), partial(a_move, small_table))
    yield ratio("A move with 300 nodes, beside 30", *times, 2)
