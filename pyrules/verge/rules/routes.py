"""Finding a path for someone who has only pointed at the map."""

from dataclasses import replace

from pyrules.verge.rules.elements import Element
from pyrules.verge.rules.paths import Path

# A longer way nearly always has more dice, but it has to be narrated.
_MOST_EXTRA_HOPS = 1
_MOST_PATHS_TRIED = 2_000


def best_way(start: Path) -> Path:
    """The most dice, by a way that is nearly the shortest. Of equals, the shorter."""
    best = start.the_shortest_way()
    if start.has_arrived:
        return best
    most_hops = len(best.edges) + _MOST_EXTRA_HOPS
    to_go = start.network.distances(start.goals, start.impassable)
    waiting = [start]
    for _ in range(_MOST_PATHS_TRIED):
        if not waiting:
            break
        path = waiting.pop()
        if path.has_arrived:
            best = max(best, path, key=_worth)
            continue
        hops_left = most_hops - len(path.edges)
        exits = sorted(path.exits(), key=lambda edge: edge.power)
        in_time = (one for one in exits if to_go.get(one.beyond(path.here), hops_left) < hops_left)
        waiting += map(path.across, in_time)
    return best


def _worth(path: Path) -> tuple[int, int]:
    return path.count.dice, -len(path.edges)


def by_way_of(path: Path, edge: Element) -> Path | None:
    """A path to the same target that crosses this edge, keeping what it can of the old one."""
    ways = (_crossing(path, edge, near) for near in edge.ends)
    arriving = [way for way in ways if way and way.has_arrived]
    return min(arriving, key=lambda way: len(way.edges), default=None)


def _crossing(path: Path, edge: Element, near: str) -> Path | None:
    far, start = edge.beyond(near), replace(path, nodes=path.nodes[:1], edges=())
    hops = path.nodes.index(near) if near in path.nodes else 0
    if far in path.nodes[: hops + 1]:
        hops = 0
    # On the way there, it keeps clear of the far end and of the target.
    clear_of = path.impassable | (path.goals | {far}) - {near}
    heading = replace(start.along(path.hops[:hops]), goals=frozenset({near}), impassable=clear_of)
    there = replace(heading.the_shortest_way(), goals=path.goals, impassable=path.impassable)
    if there.here != near or edge not in there.exits():
        return None
    return there.across(edge).the_shortest_way()
