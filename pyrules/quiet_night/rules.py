"""Quiet Night's numbers, the rules that code cites, and our rulings."""

from enum import StrEnum

from pyrules.rulings import Ruling

FEWEST_PLAYERS = 2
CHARACTERS = 4
SPREAD = (3, 2, 1)
MOST_PROBLEMS = 3
SUCCESS_FACE = 4
HURT_PENALTY = 1
SACRIFICE_DICE = 3
CUP_FOR_A_PROBLEM = 1
CUP_FOR_A_STORY = 2
CHALLENGES_PER_PLAYER = 2
MIDGAME_PLAYERS = 2
MIDGAME_DEATHS = 2


class Rule(StrEnum):
    CHECK_IN = "check-in"
    SAYING_NO = "saying-no"
    MAKE_CHARACTER = "make-character"
    STATS = "stats"
    PROBLEMS = "problems"
    RESCIND = "rescind"
    STORY_STEPS = "story-steps"
    TIERS = "tiers"
    SPOTLIGHT = "spotlight"
    STORY_RESULT = "story-result"
    HEALING = "healing"
    ROLL = "roll"
    HELP = "help"
    COMMUNICATION = "communication"
    FAILING = "failing"
    RESCUE = "rescue"
    SACRIFICE = "sacrifice"
    TRIGGER = "trigger"
    DEATH = "death"
    ENDGAME = "endgame"


DICE_SPENT = Ruling(
    "dice-spent",
    "A stat’s dice",
    {"spent": "Are used up", "ratings": "Are never used up", "help": "Only help is used up"},
)
PLAYER_COUNT = Ruling(
    "player-count",
    "The number of players",
    {"audience": "Leaves out the Bard", "bard": "Counts the Bard"},
)
BUDGET_FORMULA = Ruling(
    "budget-formula", "Stories", {"growing": "Grow longer", "flat": "Stay the same length"}
)
BUDGET_ROUNDING = Ruling(
    "budget-rounding", "Half a challenge", {"down": "Rounds down", "up": "Rounds up"}
)
SPOTLIGHT_SLOT = Ruling(
    "spotlight-slot",
    "The spotlight’s challenge",
    {"counted": "Is one of the lethal ones", "extra": "Is an extra"},
)
MAJORITY = Ruling(
    "majority", "Most of a tier", {"more": "Is more than half", "half": "Is at least half"}
)
FAILURE_LETHALITY = Ruling(
    "failure-lethality",
    "Failing with no problem to trigger",
    {"lethal": "Kills on lethal challenges", "any": "Always kills"},
)
TRIGGER_OPTIONAL = Ruling(
    "trigger-optional",
    "Triggering a problem",
    {"choice": "Is a choice, except to stay alive", "always": "Is required"},
)
SACRIFICE_RESULT = Ruling(
    "sacrifice-result", "A sacrifice", {"works": "Always works", "rolled": "Needs a success"}
)
HEALING = Ruling(
    "healing", "Healing", {"any": "Is for any living character", "rested": "Needs a story’s rest"}
)
REPLACEMENT = Ruling(
    "replacement",
    "Your next character",
    {"now": "Joins at once", "later": "Waits for the next story"},
)
ENDGAME_TIMING = Ruling(
    "endgame-timing",
    "After a fourth death",
    {"after": "We finish the story", "now": "The story stops"},
)
ZERO_DICE = Ruling("zero-dice", "With no dice, you fail the roll")
COMMUNICATION = Ruling("communication", "Asking takes a roll; offering does not")
SPOTLIGHT_DIES_EARLY = Ruling("spotlight-dies-early", "If the spotlight dies early, it moves")
REMEDY_ORDER = Ruling("remedy-order", "Rescue, then sacrifice, then a problem")
STORY_LIMIT = Ruling("story-limit", "Agree on a last story", house=True)

BUDGET_RULINGS = (PLAYER_COUNT, BUDGET_FORMULA, BUDGET_ROUNDING, SPOTLIGHT_SLOT)
RULINGS = (
    DICE_SPENT,
    *BUDGET_RULINGS,
    MAJORITY,
    FAILURE_LETHALITY,
    TRIGGER_OPTIONAL,
    SACRIFICE_RESULT,
    HEALING,
    REPLACEMENT,
    ENDGAME_TIMING,
    ZERO_DICE,
    COMMUNICATION,
    SPOTLIGHT_DIES_EARLY,
    REMEDY_ORDER,
    STORY_LIMIT,
)
