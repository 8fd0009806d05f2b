"""A whole game, written down once: it is played in Python and again through the screen."""

from importlib import import_module
from typing import NamedTuple

from pyrules import Table, games


class Script(NamedTuple):
    """Every die is a real one and every choice is given by key, so that a screen can follow."""

    set_up: dict
    moves: list
    ending: str


def move(kind, **answers):
    return kind, answers


def script_of(slug):
    return import_module(f"tests.pyrules.{games.package(slug)}.playthrough").SCRIPT


def play_script(slug, stop=None):
    script = script_of(slug)
    table = Table.start(games.find(slug), **script.set_up)
    for kind, answers in script.moves[:stop]:
        table.play(kind, **answers)
    return table


def said(entry):
    return " ".join(line.text for line in entry.lines)
