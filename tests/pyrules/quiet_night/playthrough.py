"""Two stories, in which Jo loses all four, and the cup is just enough."""

from pyrules.quiet_night import (
    AcceptFailure,
    BeginStory,
    BringInTheNext,
    Communicate,
    EndStory,
    Heal,
    Highlight,
    ImportantChallenge,
    LethalChallenge,
    MinorChallenge,
    MoveTheSpotlight,
    NewScene,
    Rescue,
    RollTheCup,
    Sacrifice,
    SayNo,
    Trigger,
    WriteACharacter,
)
from tests.support.scripts import Script, move

KIT, JO = range(2)

SCRIPT = Script(
    set_up={"names": ["Kit", "Jo"]},
    moves=[
        move(WriteACharacter, name="Marit", relation="Aunt", skills="Snares, skies, engines"),
        move(BeginStory, tale="the seed corn", name_2="Osk", deal_2="213"),
        move(Highlight, who=KIT, problem="she went through the ice", stat="power"),
        # Cup 1.
        move(ImportantChallenge, who=KIT, stat="power", dice=2, helper=JO, roller_faces="642"),
        move(NewScene, monsters="near"),
        move(Communicate, who=KIT, dice=1, roller_faces="3"),
        move(MinorChallenge, who=KIT, stat="clever", dice=1, roller_faces="2"),
        move(Rescue, who=KIT, dice=1, roller_faces="5"),
        move(ImportantChallenge, who=JO, stat="clever", roller_successes=0),
        # Cup 4.
        move(Sacrifice, who=JO, stat="power", roller_faces="66431"),
        move(BringInTheNext, name="Una"),
        move(LethalChallenge, stat="power", roller_faces="1"),
        # Cup 5, and 7 with the goal.
        move(Trigger, problem=0),
        move(EndStory),
        move(Heal),
        move(BeginStory, tale="the silent bell", spotlight=JO),
        move(SayNo, who=KIT),
        move(LethalChallenge, stat="power", dice=1, bonus=True, roller_faces="12"),
        move(AcceptFailure),
        move(BringInTheNext, name="Pell"),
        move(MoveTheSpotlight, spotlight=KIT),
        move(NewScene, monsters="far"),
        move(MinorChallenge, who=KIT, stat="clever", dice=1, roller_faces="1"),
        # Cup 8.
        move(Sacrifice, who=JO, stat="clever", roller_successes=1),
        move(BringInTheNext, name="Wren"),
        move(ImportantChallenge, who=KIT, stat="clever", roller_faces="2"),
        # Cup 10.
        move(Sacrifice, who=JO, stat="power", roller_successes=2),
        move(ImportantChallenge, stat="power", dice=1, roller_faces="3"),
        move(AcceptFailure),
        move(LethalChallenge, stat="power", roller_faces="41"),
        move(EndStory),
        move(RollTheCup, handfuls=True, handful_size=6, successes_1=3, successes_2=1),
    ],
    ending="saved",
)
