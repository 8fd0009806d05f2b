"""Verge's network, as a diagram and as lists."""

from collections.abc import Iterable, Mapping
from itertools import count, takewhile

from htpy import Node, span

from pyrules.verge import Edit, SetStake
from pyrules.verge.elements import Element
from pyrules.verge.network import Network
from pyrules.verge.state import State
from widgets.kit import Draft
from widgets.ui.board import grid
from widgets.ui.diagram import Box, Link, Look, Pick, diagram
from widgets.ui.text import words

_MOST_MARKS_DRAWN = 10


def _draw(network: Network, lit: Iterable[str], picks: Mapping[str, Pick]) -> Node:
    state, lit = network.state, set(lit)
    lit |= {end for edge in network.edges if edge.key in lit for end in edge.ends}

    def look(element: Element) -> Look:
        if not element.power:
            return Look.FAINT
        return Look.PLAIN if network.controller(element) is None else Look.STRONG

    def detail(node: Element) -> str:
        seat = network.controller(node)
        return f"power {node.power:,}" + ("" if seat is None else f" · {state.names[seat]}")

    boxes = (
        Box(node.key, node.name, detail(node), look(node), node.key in lit, picks.get(node.key))
        for node in network.nodes
    )
    links = (
        Link(e.ends[0], e.ends[1], f"{e.name} {e.power:,}", look(e), e.key in lit, picks.get(e.key))
        for e in network.edges
    )
    return bool(network.nodes) and diagram("The network", boxes, links)


def network_diagram(state: State) -> Node:
    """With the paths of the conflict under way lit."""
    lit = (key for side in state.sides for key in (side.origin, *side.path))
    return _draw(Network(state), lit, {})


def beside_form(state: State, draft: Draft) -> Node:
    """A tap on a node makes it the target, and a tap on an edge takes the path that way."""
    network, typed = Network(state), draft.typed
    if draft.move is Edit and not state.drawing:
        picks = {element.key: Pick("element", element.key) for element in state.elements}
        return _draw(network, [typed.get("element", "")], picks)
    if draft.move is not SetStake:
        return None
    picks = {node.key: Pick("target", node.key) for node in network.nodes}
    path = list(takewhile(bool, (typed.get(f"hop-{hop}", "") for hop in count(1))))
    here = typed.get("origin", "")
    for hop, taken in enumerate(path, 1):
        exits = {edge.key: edge for edge in network.edges_at.get(here, ())}
        for key in exits:
            picks.setdefault(key, Pick(f"hop-{hop}", key))
        here = exits[taken].beyond(here) if taken in exits else ""
    return _draw(network, [typed.get("origin", ""), typed.get("target", ""), *path], picks)


def _row(network: Network, element: Element) -> tuple[Node, int, str]:
    state, marks = network.state, element.marks
    scars = "!" * marks.up + "?" * marks.down if marks.up + marks.down <= _MOST_MARKS_DRAWN else ""
    held = (
        f"{name} {held:,}"
        for name, held in zip(state.names, element.interests, strict=False)
        if held
    )
    interests = ", ".join(held)
    controller = state.name_of(network.controller(element)) + (
        interests and f". Interest: {interests}"
    )
    name = [words(network.label(element)), "\N{NO-BREAK SPACE}", span(aria_hidden="true")[scars]]
    return name, element.power, controller


def network_lists(state: State) -> Node:
    network = Network(state)
    return [
        grid(title, ["Name", "Power", "Control"], (_row(network, one) for one in elements))
        for title, elements in (("Nodes", network.nodes), ("Edges", network.edges))
        if elements
    ]
