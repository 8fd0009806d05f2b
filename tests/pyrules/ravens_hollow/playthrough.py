"""Four children use up the adults and then each other."""

from pyrules.ravens_hollow import (
    Attack,
    BeLost,
    Contribute,
    FaceTheEnd,
    Refuse,
    RiskTheAdults,
    RiskYourself,
    RollForBully,
    RollTheDice,
)
from tests.support.scripts import Script, move

SCRIPT = Script(
    set_up={"names": ["Ada", "Basil", "Clara", "Desmond"]},
    moves=[
        move(
            RollForBully,
            seat2_total=7,
            seat3_total=12,
            seat4_total=7,
            seat2_2_total=8,
            seat4_2_total=13,
        ),
        # Ada 1, adults 4, ravens 2.
        move(RiskYourself, borrowed="both", child_faces="12322"),
        # Basil dies. Ravens 5.
        move(RiskYourself, child_total=9),
        move(RiskTheAdults, borrowed="raven", ravens="contribute"),
        move(Contribute, to="adults"),
        move(Contribute, to="pass"),
        # Clara 4, adults 3.
        move(RollTheDice, child_total=19, adults_total=15),
        # Desmond 4, adults 2.
        move(RiskTheAdults, child_total=14, adults_total=13),
        move(RollForBully, seat3_total=20, seat4_total=11),
        # Ada 0, Desmond 5.
        move(Refuse),
        # Clara 5, adults 1.
        move(RiskTheAdults, won="yes"),
        # Desmond 6. Orphans.
        move(RiskTheAdults, child_total=17, adults_total=6),
        # Ravens 6.
        move(BeLost),
        move(Attack, attacker="bully", child_total=18, bully_total=18),
        move(Contribute, to="all-pass"),
        # Desmond dies. Ravens 12.
        move(RollTheDice, child_total=22, bully_total=19),
        move(FaceTheEnd, ravens="contribute"),
        move(Contribute, to="child"),
        move(Contribute, to="opposition"),
        move(Contribute, to="all-pass"),
        move(RollTheDice, child_total=24, opposition_total=24),
    ],
    ending="ravens",
)
