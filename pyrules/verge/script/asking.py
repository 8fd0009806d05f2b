"""What several of Verge's scripts ask in the same way."""

from collections.abc import Iterable

from pyrules.rules.state import Actor
from pyrules.script.fields import Option
from pyrules.verge.rules.elements import Element
from pyrules.verge.rules.state import State


def options(state: State, elements: Iterable[Element]) -> list[Option[str]]:
    network = state.network
    return [Option(one.key, network.label(one), f"power {one.power:,}") for one in elements]


def addressed(state: State, actor: Actor | None = None) -> str:
    """As a cue begins. By default, whoever acts now."""
    actor = state.actor if actor is None else actor
    return state.names[actor] if isinstance(actor, int) else "GM"
