"""A set-up of our own, with its cast, for a table that wants to begin at once."""

from collections.abc import Callable
from typing import Generic, NamedTuple

from pyrules.rules.state import S


class ReadyMade(NamedTuple, Generic[S]):
    """`start` makes the game for any of the numbers of `players`, counted `besides` any GM.

    The `premise` is read aloud. The `advice` says what else to know before beginning.
    """

    title: str
    premise: str
    advice: str
    players: range
    start: Callable[[int], S]
    besides: str = ""
