"""Quiet Night's numbers, the rules that code cites, and our rulings."""

from enum import StrEnum
from typing import Literal

from pyrules.rules.rulings import Ruling, Selectable

FEWEST_PLAYERS = 2
CHARACTERS = 4
SPREAD = (3, 2, 1)
MOST_PROBLEMS = 3
SUCCESS_FACE = 4
SUCCESSES = tuple(range(SUCCESS_FACE, 7))
HURT_PENALTY = 1
SACRIFICE_DICE = 3
CUP_FOR_A_PROBLEM = 1
CUP_FOR_A_STORY = 2
CHALLENGES_PER_PLAYER = 2
MIDGAME_PLAYERS = 2
MIDGAME_DEATHS = 2
# Ours. After one story the cup usually fails, and after three it hardly can.
RECOMMENDED_STORIES = 2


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
    COMING_AND_GOING = "coming-and-going"


DICE_SPENT = Selectable[Literal["spent", "ratings", "help"]](
    "dice-spent",
    "Whether a stat’s dice are used up",
    {"spent": "Are used up", "ratings": "Are never used up", "help": "Only help is used up"},
)
PLAYER_COUNT = Selectable[Literal["audience", "bard"]](
    "player-count",
    "Whether the count of players includes the Bard",
    {"audience": "Leaves out the Bard", "bard": "Counts the Bard"},
)
BUDGET_FORMULA = Selectable[Literal["growing", "flat"]](
    "budget-formula",
    "Whether later stories grow longer",
    {"growing": "Grow longer", "flat": "Stay the same length"},
)
BUDGET_ROUNDING = Selectable[Literal["down", "up"]](
    "budget-rounding",
    "How a story’s count of challenges is rounded",
    {"down": "Rounds down", "up": "Rounds up"},
)
SPOTLIGHT_SLOT = Selectable[Literal["counted", "extra"]](
    "spotlight-slot",
    "Whether the spotlight’s challenge is an extra",
    {"counted": "Is one of the lethal ones", "extra": "Is an extra"},
)
MAJORITY = Selectable[Literal["more", "half"]](
    "majority",
    "What counts as winning most of the challenges",
    {"more": "Is more than half", "half": "Is at least half"},
)
FAILURE_LETHALITY = Selectable[Literal["lethal", "any"]](
    "failure-lethality",
    "Failing with no problem to trigger",
    {"lethal": "Kills on lethal challenges", "any": "Always kills"},
)
TRIGGER_OPTIONAL = Selectable[Literal["choice", "always"]](
    "trigger-optional",
    "Whether you must trigger a problem",
    {"choice": "Is a choice, except to stay alive", "always": "Is required"},
)
SACRIFICE_RESULT = Selectable[Literal["works", "rolled"]](
    "sacrifice-result",
    "Whether a sacrifice always works",
    {"works": "Always works", "rolled": "Needs a success"},
)
HEALING = Selectable[Literal["any", "rested"]](
    "healing",
    "Who can heal between stories",
    {"any": "Is for any living character", "rested": "Needs a story’s rest"},
)
REPLACEMENT = Selectable[Literal["now", "later"]](
    "replacement",
    "When your next character joins",
    {"now": "Joins at once", "later": "Waits for the next story"},
)
ENDGAME_TIMING = Selectable[Literal["after", "now"]](
    "endgame-timing",
    "Whether a fourth death stops the story",
    {"after": "We finish the story", "now": "The story stops"},
)
COMMUNICATION = Selectable[Literal["asked", "all"]](
    "communication",
    "Which help needs a signal near monsters",
    {"asked": "Only help that is asked for", "all": "All help, and another’s rescue"},
)
ZERO_DICE = Ruling("zero-dice", "With no dice, you fail the roll")
SPOTLIGHT_DIES_EARLY = Ruling(
    "spotlight-dies-early", "If the spotlight character dies early, the spotlight moves"
)
SPOTLIGHT_CHOICE = Ruling("spotlight-choice", "In a shared spotlight, only the roller is at risk")
REMEDY_ORDER = Ruling("remedy-order", "Take the ways out of a failure in any order")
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
    SPOTLIGHT_CHOICE,
    REMEDY_ORDER,
    STORY_LIMIT,
)
