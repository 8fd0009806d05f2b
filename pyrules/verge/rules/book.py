"""Verge's numbers, the rules that code cites, and our rulings and house rules."""

from enum import StrEnum
from typing import Literal

from pyrules.rules.rulings import Ruling, Selectable

FEWEST_PLAYERS = 1
HOP_COST = 1
BRING_IN_COST = 1
KILLING_BLOW_FACTOR = 2

# Ours: the post that we worked from has no set-up, no smallest pool and no ending.
SMALLEST_POOL = 1
PLAYER_TOKENS = 4
GM_TOKENS_PER_PLAYER = 2
CHARACTER_POWER = 2
ASSET_POWER = 3
ASSET_EDGE_POWER = 1
ASSET_INTEREST = 1
CHARACTER_EDGES = (4, 4, 3)
REPLACEMENT_POWER = 1
USUAL_ROUNDS = 3
SHORT_GAME_SCENES = 7


class Rule(StrEnum):
    NODES_AND_EDGES = "nodes-and-edges"
    POWER = "power"
    CONTROL = "control"
    ZERO_POWER = "zero-power"
    FIRST_NETWORK = "first-network"
    CHARACTERS = "characters"
    COMING_AND_GOING = "coming-and-going"
    CHANGES = "changes"
    STAKES = "stakes"
    PATH = "path"
    SIGNAL = "signal"
    ROUNDS = "rounds"
    BRING_IN = "bring-in"
    BURN = "burn"
    WINNING = "winning"
    TIE = "tie"
    KNOCKED_OUT = "knocked-out"
    ENDING = "ending"


AGENT = Selectable[Literal["either", "nodes"]](
    "agent",
    "What a player can act through",
    {"either": "A node or an edge", "nodes": "Only a node"},
)
KILLING_BLOW = Selectable[Literal["usual", "double"]](
    "killing-blow",
    "What a killing blow costs",
    {"usual": "Costs nothing extra", "double": "Costs double"},
)
ZERO_EDGE_TRAVEL = Selectable[Literal["open", "blocked"]](
    "zero-edge-travel",
    "Whether a path can cross an edge at power 0",
    {"open": "Can be crossed", "blocked": "Cannot be crossed"},
)
PAYOUT = Selectable[Literal["bank", "refund"]](
    "payout", "Where the loser’s own tokens go", {"bank": "Go to the bank", "refund": "Come back"}
)
ZERO_POWER = Ruling("zero-power", "Power never falls below zero")
ZERO_TOKENS = Ruling("zero-tokens", "With no tokens, you roll for nothing")
CONTROL = Ruling("control", "The highest interest in a node or edge controls it")
SIGNAL_CHOICE = Ruling("signal-choice", "Your largest set of matching dice is your signal")
BURN_PERMISSION = Ruling("burn-permission", "Ask before burning another player’s edge")
TIE_PAYOUT = Ruling("tie-payout", "Who is paid after a tie")
NARRATOR_TIE = Ruling("narrator-tie", "On equal faces, the winner narrates")
BOTH_WIN_ORDER = Ruling("both-win-order", "When both win, the changes happen together")
MIN_POOL = Ruling("min-pool", "You always roll at least one die", house=True)
CREATE = Ruling("create", "Creating a node or an edge", house=True)
FIRST_NETWORK = Ruling("first-network", "Building the first network", house=True)
CHARACTERS = Ruling("characters", "Making a character", house=True)
TOKENS = Ruling("tokens", "How many tokens everyone starts with", house=True)
TURN_ORDER = Ruling("turn-order", "Whose scene comes next", house=True)
REPLACEMENT = Ruling("replacement", "Replacing a character who is knocked out", house=True)
ENDING = Ruling("ending", "The last scene and the epilogue", house=True)

RULINGS = (
    KILLING_BLOW,
    ZERO_EDGE_TRAVEL,
    PAYOUT,
    AGENT,
    ZERO_POWER,
    ZERO_TOKENS,
    CONTROL,
    SIGNAL_CHOICE,
    BURN_PERMISSION,
    TIE_PAYOUT,
    NARRATOR_TIE,
    BOTH_WIN_ORDER,
    MIN_POOL,
    CREATE,
    FIRST_NETWORK,
    CHARACTERS,
    TOKENS,
    TURN_ORDER,
    REPLACEMENT,
    ENDING,
)
