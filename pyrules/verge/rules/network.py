"""The network's shape: what is on it, and what is joined to what."""

from collections.abc import Collection, Iterable, Mapping
from functools import cached_property
from typing import ClassVar

from pyrules.verge.rules.elements import Element


class Network:
    _latest: ClassVar["Network | None"] = None

    def __init__(self, elements: tuple[Element, ...]) -> None:
        self.elements = elements
        self.by_key = {element.key: element for element in elements}
        self.nodes = [element for element in elements if not element.ends]
        self.edges = [element for element in elements if element.ends]

    @classmethod
    def of(cls, elements: tuple[Element, ...]) -> "Network":
        """Every offer reads the network and few moves change it, so the latest is reused."""
        network = cls._latest
        if network is None or network.elements is not elements:
            network = cls._latest = cls(elements)
        return network

    def __getitem__(self, key: str) -> Element:
        return self.by_key[key]

    def __contains__(self, key: object) -> bool:
        return key in self.by_key

    def has_node(self, key: str) -> bool:
        return key in self and not self[key].ends

    def label(self, element: Element) -> str:
        """An edge is named with its ends, as in "Flatline Knows Cyberspace"."""
        if self.by_key.get(element.key) is element:
            return self._labels[element.key]
        return _read(element, self._labels)

    @cached_property
    def _labels(self) -> dict[str, str]:
        """Of two that would read alike, the later is numbered."""
        labels: dict[str, str] = {}
        taken: set[str] = set()
        for element in (*self.nodes, *self.edges):
            plain = _read(element, labels)
            label, number = plain, 1
            while label.casefold() in taken:
                number += 1
                label = f"{plain} ({number})"
            taken.add(label.casefold())
            labels[element.key] = label
        return labels

    @cached_property
    def edges_at(self) -> dict[str, list[Element]]:
        touching: dict[str, list[Element]] = {node.key: [] for node in self.nodes}
        for edge in self.edges:
            for end in edge.ends:
                touching[end].append(edge)
        return touching

    @cached_property
    def _hops_from(self) -> dict[str, list[tuple[str, str]]]:
        """Each edge's key, and the node that it leads to."""
        touching = self.edges_at.items()
        return {node: [(one.key, one.beyond(node)) for one in edges] for node, edges in touching}

    def distances(self, starts: Iterable[str], avoiding: Collection[str]) -> dict[str, int]:
        """The fewest hops to each node that can be reached, avoiding some nodes and edges."""
        hops = dict.fromkeys(starts, 0)
        queue = list(hops)
        for node in queue:
            for edge, onward in self._hops_from[node]:
                if onward not in hops and onward not in avoiding and edge not in avoiding:
                    hops[onward] = hops[node] + 1
                    queue.append(onward)
        return hops


def _read(element: Element, labels: Mapping[str, str]) -> str:
    if not element.ends:
        return element.name
    first, second = element.ends
    return f"{labels[first]} {element.name} {labels[second]}"
