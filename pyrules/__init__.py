"""The rules of Tableside's games. Only what `__all__` names, here and in each game, is public."""

from pyrules.dice import Dice
from pyrules.errors import BadInput, IllegalMove, RulesError, UnreadableSave
from pyrules.saves import load, save
from pyrules.table import Table

__all__ = [
    "BadInput",
    "Dice",
    "IllegalMove",
    "RulesError",
    "Table",
    "UnreadableSave",
    "load",
    "save",
]
