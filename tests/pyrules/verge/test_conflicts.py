"""What a stake may be, what a side may push with, and what a conflict leaves behind."""

from fractions import Fraction

import pytest

from pyrules import Dice, IllegalMove, Narrates, Role, Table
from pyrules.verge import (
    GAME,
    AddNode,
    BeginPlay,
    BothWin,
    BringIn,
    Burn,
    Change,
    Edit,
    MakeCharacter,
    Pass,
    RollOffTheTie,
    RollPools,
    SetStake,
    Stop,
    events,
)

ADAM, BEN = range(2)


@pytest.fixture
def table():
    return Table.start(GAME, names=["Adam", "Ben"], dice=Dice(1))


def roll(table, mine=None, *, player="14456", gm="122255"):
    """As in Flatline's run, but the GM has 2 tokens left and aims at half his power."""
    table.correct(gm_tokens=3)
    table.play(mine or SetStake("security", marks=2))
    table.play(SetStake("flatline", origin="auditor", hops=("guards", "is-in", "knows")))
    return table.play(RollPools, player_faces=player, gm_faces=gm)


def win(table, stake):
    table.play(stake)
    table.play(SetStake("flatline"))
    table.play(RollPools)
    table.correct(player_signal=3, gm_signal=1)
    table.play(Stop())
    return table.state.network


def tokens(table):
    return table.state.players[ADAM].tokens, table.state.gm_tokens


@pytest.mark.parametrize(
    ("stake", "reason"),
    [
        (SetStake("nowhere"), "no node or edge"),
        (SetStake("security", marks=0), "from 1 to 3"),
        (SetStake("security", marks=4), "from 1 to 3"),
        (SetStake("security", Change.STRENGTHEN, marks=5), "from 1 to 4"),
        (SetStake("deck", Change.LOOSEN, marks=3, holder=BEN), "from 1 to 2"),
        (SetStake("deck", Change.LOOSEN, holder=ADAM), "Name a rival"),
        (SetStake("security", Change.LOOSEN, holder=BEN), "No rival"),
        (SetStake("security", holder=BEN), "Only loosening"),
        (SetStake("ice"), "power 0 already"),
        (SetStake("flatline", Change.BUY), "buy a character"),
        (SetStake("knows", Change.NEW_NODE, name="Rumour"), "from a node"),
        (SetStake("megasoft", Change.NEW_NODE), "needs a name"),
        (SetStake("megasoft", name="Rumour"), "Only something new"),
        (SetStake("megasoft", Change.NEW_EDGE, name="Owns"), "two different"),
        (SetStake("megasoft", Change.NEW_EDGE, name="Owns", other="megasoft"), "two different"),
        (SetStake("megasoft", other="auditor"), "Only a new edge"),
        (SetStake("megasoft", origin="auditor"), "cannot act through"),
        (SetStake("megasoft", start="cyberspace"), "Only an edge has a start"),
        (SetStake("megasoft", hops=()), "does not reach"),
        (SetStake("megasoft", hops=("hates", "runs")), "cannot cross “runs”"),
    ],
)
def test_no_override_allows_a_senseless_stake(table, stake, reason):
    table.play(Edit("deck", interests=(3, 2)))
    table.play(Edit("ice", down=1))
    with pytest.raises(IllegalMove, match=reason):
        table.play(stake, override=True)


def test_the_gm_never_buys_in(table):
    table.play(SetStake("security"))
    with pytest.raises(IllegalMove, match="GM has whatever"):
        table.play(SetStake("deck", Change.BUY), override=True)


def test_something_dead_can_be_strengthened(table):
    table.play(Edit("ice", down=1))
    assert win(table, SetStake("ice", Change.STRENGTHEN, marks=2))["ice"].power == 2


def test_a_new_node_has_a_point_for_each_token_and_no_edges(table):
    network = win(table, SetStake("megasoft", Change.NEW_NODE, marks=2, name="Rumour"))
    new = network.nodes[-1]
    assert (new.name, new.power, network.edges_at[new.key]) == ("Rumour", 2, [])


def test_a_new_edge_has_a_point_for_each_token(table):
    network = win(table, SetStake("megasoft", Change.NEW_EDGE, 3, "Owns", other="ice"))
    new = network.edges[-1]
    assert (network.label(new), new.power) == ("Megasoft Owns Black ICE", 3)


def test_loosening_takes_a_point_of_interest_for_each_token(table):
    table.play(Edit("ice", interests=(0, 2)))
    ice = win(table, SetStake("ice", Change.LOOSEN, marks=2, holder=BEN))["ice"]
    assert (ice.interest(BEN), table.state.controller(ice)) == (0, Role.GM)


@pytest.mark.parametrize(("reading", "first_hop"), [("open", "knows"), ("blocked", "hates")])
def test_a_dead_edge_can_be_crossed_unless_the_table_rules_otherwise(table, reading, first_hop):
    table.choose("zero-edge-travel", reading)
    table.play(Edit("is-in", down=1))
    table.play(SetStake("brainframe"))
    assert table.state.sides[0].path[0] == first_hop


@pytest.mark.parametrize(("target", "marks"), [("flatline", 1), ("security", 3)])
def test_only_a_characters_last_point_can_cost_double(table, target, marks):
    table.choose("killing-blow", "double")
    table.play(SetStake(target, marks=marks))
    assert table.state.player.tokens == 4 - marks


def test_a_character_at_power_one_plays_on(table):
    table.play(Edit("flatline", down=1))
    table.play(SetStake("security"))
    assert table.state.sides[0].dice == 1 + 4 + 1 + 1 - 3


def test_a_node_comes_in_once_and_an_origin_never(table):
    roll(table)
    with pytest.raises(IllegalMove, match="cannot bring in"):
        table.play(BringIn("flatline"), override=True)
    table.play(BringIn("deck"))
    table.play(Pass())
    with pytest.raises(IllegalMove, match="No other node"):
        table.play(BringIn(), override=True)


def test_bringing_in_needs_a_token_and_burning_needs_noise(table):
    roll(table, SetStake("security", Change.STRENGTHEN, marks=4), player="44444")
    for move, reason in (BringIn(), "costs a token"), (Burn(), "no noise"):
        with pytest.raises(IllegalMove, match=reason):
            table.play(move, override=True)


def test_the_gm_brings_in_her_strongest_other_node_unless_she_says(table):
    roll(table)
    table.play(BringIn(), new_successes=2)
    assert table.play(BringIn()).rolls[0].roll.dice == 3
    assert (table.state.trays[0].signal, tokens(table)) == (2 + 2, (1, 1))


def test_a_gm_who_can_do_nothing_is_not_waited_for(table):
    roll(table, gm="222222")
    table.correct(gm_tokens=0)
    table.play(BringIn(), new_successes=0)
    assert table.prompt.who == "Adam"


def test_the_odds_of_a_push_count_from_how_far_that_side_is_behind(table):
    """Each side rolls three dice, one behind. Of 216 rolls, 125 have no match and 75 have one."""
    odds = {"ahead": Fraction(16, 216), "level": Fraction(75, 216), "behind": Fraction(125, 216)}
    roll(table)
    assert table.odds(BringIn()) == table.odds(Burn()) == odds
    table.play(BringIn(), new_faces="144")
    assert table.odds(Burn()) == odds


@pytest.mark.parametrize(
    ("player", "gm", "winner", "narrator"),
    [
        ("11123", "661234", ADAM, Role.GM),
        ("66123", "111234", Role.GM, ADAM),
        ("44412", "441235", ADAM, ADAM),
        ("44123", "444123", Role.GM, Role.GM),
    ],
)
def test_who_is_said_to_win_and_who_narrates(table, player, gm, winner, narrator):
    roll(table, player=player, gm=gm)
    happened = table.play(Stop()).events
    assert [one.winner for one in happened if isinstance(one, events.Won)] == [winner]
    assert [one.actor for one in happened if isinstance(one, Narrates)] == [narrator]


def test_a_shared_win_pays_nobody_and_on_equal_faces_the_player_narrates(table):
    roll(table, player="44123", gm="441235")
    happened = table.play(BothWin()).events
    assert (tokens(table), events.AllBanked(2 + 1) in happened) == ((2, 2), True)
    assert [one.actor for one in happened if isinstance(one, Narrates)] == [ADAM]


@pytest.mark.parametrize(("die", "after", "security"), [(6, (2, 2 + 2), 1), (1, (2 + 1, 2), 3)])
def test_a_roll_off_pays_its_loser_what_the_winner_spent(table, die, after, security):
    roll(table, player="44123", gm="441235")
    assert table.odds(RollOffTheTie()) == dict.fromkeys(("player", "gm"), Fraction(1, 2))
    table.play(RollOffTheTie(), player_faces=[die], gm_faces=[3])
    assert (tokens(table), table.state.network["security"].power) == (after, security)


@pytest.mark.parametrize(
    ("player", "standing"),
    [("44412", (ADAM, 3, 2)), ("44123", (None, 2, 2)), ("12345", (Role.GM, 2, 1))],
)
def test_the_opening_roll_says_who_leads(table, player, standing):
    assert events.SignalsCompared(*standing) in roll(table, player=player, gm="221345").events


def test_a_loser_can_be_ruled_to_get_their_own_tokens_back(table):
    table.choose("payout", "refund")
    roll(table)
    table.play(Stop())
    # The 2 that he kept, the GM's 1, a margin of 1, and his own 2.
    assert tokens(table) == (2 + 1 + 1 + 2, 2)


def test_a_killing_blow_that_is_too_dear_leaves_every_lesser_blow(table):
    table.choose("killing-blow", "double")
    table.play(Edit("flatline", up=3))
    table.play(SetStake("security"))
    with pytest.raises(IllegalMove, match="from 1 to 2"):
        table.play(SetStake("flatline", marks=3))


def test_strengthening_a_knocked_out_character_does_not_give_them_back(table):
    roll(table)
    table.play(Edit("flatline", down=1))
    assert events.KnockedOut(ADAM) in table.play(Stop()).events
    table.play(Edit("flatline", up=5))
    assert table.state.players[ADAM].character is None


def test_a_gm_with_no_node_draws_one_to_act_through():
    table = Table.start(GAME, names=["Ren"], network="own")
    for move in AddNode("Ruin", 0), MakeCharacter(), BeginPlay():
        table.play(move)
    table.play(SetStake("node-1", Change.STRENGTHEN))
    with pytest.raises(IllegalMove):
        table.play(SetStake("node-2"))
    assert table.play(AddNode("Halcyon", to="node-1")).actor is Role.GM
    table.play(SetStake("node-2"))


def test_calling_a_conflict_off_returns_its_tokens_but_not_what_was_burned(table):
    roll(table)
    table.play(Burn("knows"))
    table.correct(call_off=True)
    assert (tokens(table), table.state.network["knows"].power) == ((4, 3), 3)
    assert table.play(SetStake("security")).actor == ADAM


def test_a_burn_takes_the_edge_that_is_named_or_else_the_first_at_the_origin(table):
    roll(table)
    before = {edge.key: edge.power for edge in table.state.network.edges_at["flatline"]}
    for move, burned in ((Burn(), next(iter(before))), (Burn("has"), "has")):
        table.play(move, new_successes=0)
        after = {key: table.state.network[key].power for key in before}
        assert after == {**before, burned: before[burned] - 1}
        table.undo()


@pytest.mark.parametrize("reading", ["open", "blocked"])
def test_a_path_never_crosses_the_edge_that_it_aims_at(table, reading):
    table.choose("zero-edge-travel", reading)
    with pytest.raises(IllegalMove, match="cannot cross"):
        table.play(SetStake("is-in", hops=("knows", "is-in")))
