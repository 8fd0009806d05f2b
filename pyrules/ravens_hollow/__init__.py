"""The Extraordinarily Horrible Children of Raven's Hollow."""

from pyrules.game import Game
from pyrules.ravens_hollow.corrections import Correct
from pyrules.ravens_hollow.endgame import outcome
from pyrules.ravens_hollow.moves import (
    Attack,
    BeLost,
    FaceTheEnd,
    Refuse,
    RiskTheAdults,
    RiskYourself,
    RollForBully,
    RollTheDice,
)
from pyrules.ravens_hollow.prompts import prompt, recap
from pyrules.ravens_hollow.ravens import Contribute
from pyrules.ravens_hollow.rules import RULINGS
from pyrules.ravens_hollow.state import State, check
from pyrules.ravens_hollow.turns import set_up

GAME = Game(
    slug="ravens-hollow",
    title="Raven’s Hollow",
    state=State,
    set_up=set_up,
    prompt=prompt,
    outcome=outcome,
    recap=recap,
    check=check,
    correction=Correct,
    rulings=RULINGS,
)

__all__ = [
    "GAME",
    "Attack",
    "BeLost",
    "Contribute",
    "FaceTheEnd",
    "Refuse",
    "RiskTheAdults",
    "RiskYourself",
    "RollForBully",
    "RollTheDice",
]
