"""A network drawn as a picture. `<net-diagram>` lays it out, and knows no game."""

import json
from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from htpy import Element, Node

_net_diagram = Element("net-diagram")


class Look(StrEnum):
    """Told apart by shape and line, never by colour alone."""

    PLAIN = "plain"
    STRONG = "strong"
    FAINT = "faint"


class Pick(NamedTuple):
    """What a tap does: give this answer to a choice of the open form."""

    field: str
    answer: str


class Box(NamedTuple):
    """A node. `detail` is a short second line, and a `lit` one is on the path being shown."""

    id: str
    label: str
    detail: str = ""
    look: Look = Look.PLAIN
    lit: bool = False
    pick: Pick | None = None


class Link(NamedTuple):
    """An edge between the boxes with these ids. Several may join the same two."""

    start: str
    end: str
    label: str = ""
    look: Look = Look.PLAIN
    lit: bool = False
    pick: Pick | None = None
    arrow: bool = True


def diagram(title: str, boxes: Iterable[Box], links: Iterable[Link]) -> Node:
    """The caller must also list all that this shows: the list is its text equivalent."""
    graph = {
        "title": title,
        "boxes": [box._asdict() for box in boxes],
        "links": [link._asdict() for link in links],
    }
    return _net_diagram(data_graph=json.dumps(graph))
