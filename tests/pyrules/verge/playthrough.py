"""Ren draws a small city, and loses Juno in taking on Halcyon."""

from pyrules.verge import (
    AddEdge,
    AddNode,
    BeginPlay,
    BothWin,
    BringIn,
    Burn,
    Edit,
    MakeCharacter,
    Pass,
    ReplaceCharacter,
    RollOffTheTie,
    RollPools,
    SetStake,
    Stop,
)
from tests.support.scripts import Script, move

HALCYON, VAULT, BROKER, JUNO, BIKE = (f"node-{number}" for number in range(1, 6))

SCRIPT = Script(
    set_up={"names": ["Ren"], "network": "own", "rounds": 3},
    moves=[
        move(AddNode, name="Halcyon", power=3),
        move(AddNode, name="Gene Vault", power=3, label="Belongs to", edge_power=2),
        move(AddNode, name="The Broker", power=1, to=None),
        move(AddEdge, start=BROKER, to=VAULT, label="Supplies"),
        move(MakeCharacter, name="Juno", asset="Ghost Bike", to_1=BROKER, to_2=HALCYON),
        move(BeginPlay),
        move(SetStake, target=VAULT, marks=2, hop_1="edge-5"),
        move(SetStake, origin=HALCYON, change="new-node", target=VAULT, name="A bounty"),
        move(RollPools, player_faces="122556", gm_faces="3334"),
        move(BringIn, new_faces="245"),
        move(Pass),
        move(Burn, edge="edge-5", new_successes=2),
        move(Burn, edge="edge-1", new_faces="6"),
        # The GM has 1 + 5 tokens, and Ren 1.
        move(Stop),
        move(SetStake, change="buy", target=BROKER),
        move(SetStake, origin=HALCYON, target=JUNO, marks=2),
        move(RollPools, player_faces="11345", gm_faces="22456"),
        move(BothWin),
        move(ReplaceCharacter, character=BIKE),
        move(Edit, element=BIKE, name="The Ghost"),
        move(SetStake, change="strengthen", target=BIKE),
        move(SetStake, origin=HALCYON, change="new-edge", target=HALCYON, other=BIKE, name="Hunts"),
        move(RollPools, player_faces="445", gm_faces="442"),
        move(RollOffTheTie, player_total=3, gm_total=3, player_2_total=1, gm_2_total=6),
    ],
    ending="epilogue",
)
