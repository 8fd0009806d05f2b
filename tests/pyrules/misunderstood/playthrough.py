"""Three friends wear the World down from 45 dice, by every kind of scene."""

from pyrules.misunderstood import Bid, BringAFriend, ReachOut, Reply, ShowTheCoin, TakeOnTheWorld
from tests.support.scripts import Script, move

ANA, BEN, CY = range(3)

SCRIPT = Script(
    set_up={"names": ["Ana", "Ben", "Cy"], "pain": [5, 5, 2], "get": [3, 3, 6]},
    moves=[
        move(Bid, bid_1=6, bid_2=4),
        # World 39.
        move(TakeOnTheWorld, wager=6, stat="pain", actor_faces="66554", world_faces="112346"),
        # World 41, and Ben has 2 Friendship with Cy.
        move(
            BringAFriend,
            wager=5,
            friend=CY,
            stat="pain",
            side="subvert",
            subverter_stat="get",
            spend=1,
            actor_total=19,
            subverter_total=18,
            world_total=22,
        ),
        # World 30, after a tie.
        move(
            BringAFriend,
            wager=11,
            friend=ANA,
            stat="get",
            actor_total=35,
            world_total=35,
            actor_2_total=40,
            world_2_total=33,
        ),
        move(ReachOut, friend=BEN, mode="hate-me"),
        move(Reply, response="get"),
        move(ReachOut, friend=ANA, mode=None),
        move(Reply, response="wtf"),
        move(ShowTheCoin, mode="hate-me"),
        # World 31.
        move(TakeOnTheWorld, wager=2, stat="pain", won="world"),
        # World 16.
        move(BringAFriend, wager=15, friend=BEN, stat="pain", actor_total=48, world_total=44),
        move(BringAFriend, wager=16, friend=ANA, stat="pain", actor_total=46, world_total=45),
    ],
    ending="world",
)
