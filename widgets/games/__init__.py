"""Each game's aids, charts and table. A game is imported only when it is shown."""

from collections.abc import Callable, Iterator
from importlib import import_module

from htpy import Node

from pyrules.errors import BadInput, quoted
from pyrules.games import SLUGS, package
from pyrules.words import listed
from widgets.kit import Aid, Kit, StepAid


def kit(slug: str) -> Kit:
    found: Kit = import_module(f"widgets.games.{package(slug)}").KIT
    return found


def game_of(name: str) -> str:
    return name.partition(".")[0]


def find_aid(name: str) -> Aid | StepAid:
    aids = {aid.name: aid for aid in kit(game_of(name)).aids}
    if name not in aids:
        raise BadInput(f"There is no aid {quoted(name)}. That game has {listed(aids)}.")
    return aids[name]


def all_aids() -> Iterator[Aid | StepAid]:
    for slug in SLUGS:
        yield from kit(slug).aids


def find_chart(name: str) -> Callable[[], Node]:
    """Charts are drawn by the build alone, so they are left out of a game's kit."""
    module = import_module(f"widgets.games.{package(game_of(name))}.charts")
    charts: dict[str, Callable[[], Node]] = module.CHARTS
    if name not in charts:
        raise BadInput(f"There is no chart {quoted(name)}. That game has {listed(charts)}.")
    return charts[name]
