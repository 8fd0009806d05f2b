"""A guided start to a story of Quiet Night."""

from pyrules.form import Form
from pyrules.quiet_night import (
    GAME,
    BeginStory,
    Highlight,
    ImportantChallenge,
    LethalChallenge,
    Rescue,
    Trigger,
)
from pyrules.quiet_night.state import State
from pyrules.table import Table
from widgets.kit import Cue, StepAid


def _start(form: Form) -> State:
    form.remark("Kit, Jo and Sam face two challenges with fixed dice. Nothing is saved.")
    table = Table.start(GAME, names=["Kit", "Jo", "Sam"])
    table.play(BeginStory, tale="the seed corn", name_1="Marit", name_2="Osk", name_3="Bo")
    return table.state


LESSON = StepAid(
    "quiet-night.lesson",
    "A guided story",
    _start,
    cues=(
        Cue(
            "Kit remembers something that happened to Aunt Marit. For now it is only a "
            "possibility, and it is worth an extra die.",
            Highlight,
            {"who": 0, "problem": "she went through the ice", "stat": "power"},
        ),
        Cue(
            "The mill door is barred. Marit spends 2 power dice, and Osk lends one. One 4, 5 or 6 "
            "is enough, and any more go in the cup.",
            ImportantChallenge,
            {"who": 0, "stat": "power", "dice": 2, "helper": 1},
            (6, 4, 2),
        ),
        Cue(
            "Something follows her over the river. This one is lethal, and she tries to be clever.",
            LethalChallenge,
            {"who": 0, "stat": "clever", "dice": 2},
            (3, 1),
        ),
        Cue(
            "A failure is not the end. Anyone may try the other stat, once. Bo runs at it.",
            Rescue,
            {"who": 2, "dice": 1},
            (2,),
        ),
        Cue("Somebody could give their life for her. Or her problem can come true.", Trigger),
    ),
    farewell="Marit is hurt, but alive. When one of you has lost all four, you roll the whole cup.",
)
