"""Every move, in the order in which they are offered."""

from typing import Any

from pyrules.misunderstood.rules.bidding import Bid
from pyrules.misunderstood.rules.book import Rule
from pyrules.misunderstood.rules.outreach import ReachOut, Reply, ShowTheCoin
from pyrules.misunderstood.rules.scenes import BringAFriend, TakeOnTheWorld
from pyrules.misunderstood.rules.state import Scene, State
from pyrules.misunderstood.rules.turns import BreakUp
from pyrules.misunderstood.script.bidding import bid, if_level
from pyrules.misunderstood.script.outreach import reach_out, reply, show_the_coin
from pyrules.misunderstood.script.scenes import at_the_roll, bring_a_friend, take_on_the_world
from pyrules.misunderstood.wording.names import SCENE_NAMES
from pyrules.script.offers import Label, Script

_WORLD = Label(SCENE_NAMES[Scene.WORLD], Rule.WORLD_SCENE, "Your interest, faced alone")
_FRIENDSHIP = Label(
    SCENE_NAMES[Scene.FRIENDSHIP], Rule.FRIENDSHIP_SCENE, "The rest of life, with a friend"
)
_OUTREACH = Label(SCENE_NAMES[Scene.OUTREACH], Rule.OUTREACH_SCENE, "Vent about your last scene")

SCRIPTS: tuple[Script[State, Any], ...] = (
    Script(Bid, Label("Bid to go first"), bid, if_level),
    Script(TakeOnTheWorld, _WORLD, take_on_the_world, at_the_roll),
    Script(BringAFriend, _FRIENDSHIP, bring_a_friend, at_the_roll),
    Script(ReachOut, _OUTREACH, reach_out),
    Script(Reply, Label("Outreach: the reply"), reply),
    Script(ShowTheCoin, Label("Outreach: the coin"), show_the_coin),
    Script(BreakUp, Label("Break up the group", Rule.DISBAND, "This ends the game.")),
)
