"""Playing on Verge's map, and keeping its nodes in place."""

import json
import re
from math import dist

import pytest

from pyrules import BadInput, Table, load, save
from pyrules.play.commands import Arrange
from pyrules.play.speakers import EVERYONE
from pyrules.verge import GAME, AddEdge, AddNode, Edit, Element, Marks, SetStake, State
from pyrules.verge.rules.elements import split_marks
from pyrules.verge.rules.first_network import whose_go
from pyrules.verge.rules.state import Player
from tests.support.maps import built_by_hand, city, crossings
from tests.support.screens import StoredTable


def flatline():
    table = Table.start(GAME, names=["Adam"])
    nodes = table.state.network.nodes
    spots = {
        node.key: (1_000 + at % 3 * 100, 1_000 + at // 3 * 100) for at, node in enumerate(nodes)
    }
    table.apply(EVERYONE, Arrange(spots))
    return table


def tap(page, key="", **more):
    return page.send("point", key=key, **more)


def forked():
    """From a to d: weakly in two hops, well in two, and best in three. Four is too long a way."""
    edges = {"ab": 3, "bd": 1, "ac": 2, "cd": 4, "bc": 2, "ae": 9, "ef": 9, "fg": 9, "gd": 9}
    elements = [Element(key, key.upper(), Marks(2)) for key in "abcdefg"]
    elements += [Element(key, key, Marks(power), tuple(key)) for key, power in edges.items()]
    return Table(GAME, State((Player("Adam", 4, "a"),), 2, tuple(elements)))


def test_a_tapped_target_gets_the_most_dice_within_a_hop_of_the_shortest_way():
    page = tap(StoredTable(forked()), "d").submit(change="weaken")
    assert " 2 + ab 3 + bc 2 + cd 4, less 3 hops, gives 8 dice" in page.text


@pytest.mark.parametrize(("edge", "way"), [("bd", "ab bd"), ("ac", "ac cd"), ("fg", "ae ef fg gd")])
def test_a_tapped_edge_reroutes_the_path(edge, way):
    page = tap(tap(StoredTable(forked()), "d").submit(change="weaken"), edge).go_on()
    assert page.stored().state.sides[0].path == tuple(way.split())


def test_a_tap_on_a_dead_end_or_an_older_screen_changes_nothing():
    page = tap(StoredTable(flatline()), "security").submit(change="weaken")
    stale = page.request("point", key="auditor")
    assert "No path to the target crosses that" in tap(page, "mastered").text
    assert "Knows 4 + Is In 1 + Controls 1, less" in page.text
    page.go_on().deliver(stale)
    assert page.cue == "GM, what if you win?"


def test_the_gm_taps_who_acts_and_then_the_target_which_may_be_the_same():
    table = flatline()
    table.play(SetStake, target="security")
    page = tap(StoredTable(table), "auditor")
    assert page.cue == "GM, what if you win?"
    gm = tap(page, "auditor").submit(change="strengthen").go_on().stored().state.sides[1]
    assert (gm.origin, gm.stake.target) == ("auditor", "auditor")


def test_the_gms_way_is_lit_on_the_card_that_chooses_it():
    table = flatline()
    table.play(SetStake, target="security")
    page = tap(tap(StoredTable(table), "auditor"), "brainframe")
    assert page.cue == "GM, what if you win?"
    lights = json.loads(re.search("data-lights='([^']*)'", page.html)[1])
    assert (lights["target"], lights["opposed"]) == ("brainframe", ["auditor", "guards"])


def test_the_gm_changes_who_acts_by_tapping_another_twice():
    table = flatline()
    table.play(SetStake, target="security")
    page = tap(StoredTable(table), "auditor")
    assert "or twice who acts" in page.text
    for key in "brainframe", "brainframe", "auditor":
        tap(page, key)
    gm = page.submit(change="strengthen").go_on().stored().state.sides[1]
    assert (gm.origin, gm.stake.target) == ("brainframe", "auditor")


def test_an_edge_that_is_tapped_first_is_the_target():
    page = tap(StoredTable(flatline()).go_to("what if you win?"), "guards").submit(change="weaken")
    assert page.go_on().stored().state.sides[0].stake.target == "guards"


def test_a_line_is_kept_when_the_map_is_tapped():
    page = StoredTable(flatline()).say("In the vents.")
    assert "In the vents." in save(tap(page, "security").stored())


def test_a_new_node_stands_free_beside_what_it_joins_and_nothing_else_moves():
    table = flatline()
    page = StoredTable(table).tab("Map").tap("Add a node").submit(name="Kiosk", to="hacking")
    spots = dict(page.stored().view().writing.spots)
    new = spots.pop("node-1")
    assert spots == table.view().writing.spots
    assert (
        90 <= min(dist(new, other) for other in spots.values()) <= dist(new, spots["hacking"]) < 150
    )


def test_a_node_goes_where_the_map_was_tapped_joined_to_the_nearest():
    page = tap(StoredTable(flatline()).tab("Map"), spot=[1_400, 1_000]).submit(name="Kiosk")
    table = page.stored()
    assert table.view().writing.spots["node-1"] == (1_401, 1_000)
    assert table.state.network["edge-1"].ends == ("node-1", "auditor")


def test_a_node_that_is_rubbed_out_comes_back_to_its_place_and_undo_moves_nothing():
    page = StoredTable(flatline()).tab("Map")
    tap(tap(page, "ice"), "ice", verb="remove").submit()
    page.send("arrange", spots={"deck": [700, 700]})
    table = page.tap("Undo").stored()
    assert "ice" in table.state.network
    assert table.view().writing.spots == {**flatline().view().writing.spots, "deck": (700, 700)}


def test_a_node_dropped_on_another_stands_beside_it():
    spots = (
        StoredTable(flatline())
        .send("arrange", spots={"deck": [1_000, 1_000]})
        .stored()
        .view()
        .writing.spots
    )
    assert min(dist(spots["deck"], spot) for key, spot in spots.items() if key != "deck") >= 90


def test_spots_go_into_a_save():
    assert load(save(flatline())).view().writing.spots == flatline().view().writing.spots


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("Megasoft!!!!", ("Megasoft", Marks(4))),
        ("Hates !!！?", ("Hates", Marks(3, 1))),
        ("Who?", ("Who?", None)),
        ("!!!", ("!!!", None)),
        ("Panic! Room", ("Panic! Room", None)),
    ],
)
def test_the_games_own_notation_gives_a_power(written, read):
    assert split_marks(written) == read


def test_the_notation_works_wherever_something_is_named():
    table = flatline()
    table.play(AddNode, name="Halcyon!!!!", label="Fears!!")
    table.play(AddEdge("ice", "deck", "Hunts!!!"))
    table.play(Edit, element="deck", name="Deck!")
    table.play(SetStake, change="new-node", target="deck", name="Worm!!")
    network, stake = table.state.network, table.state.sides[0].stake
    named = [
        (network[key].name, network[key].power) for key in ("node-1", "edge-1", "edge-2", "deck")
    ]
    assert named == [("Halcyon", 4), ("Fears", 2), ("Hunts", 3), ("Deck", 1)]
    assert (stake.name, stake.marks) == ("Worm", 2)


def test_twins_are_told_apart_in_every_list():
    table = flatline()
    table.play(AddNode, name="megasoft", to="ice")
    table.play(AddEdge, start="flatline", to="cyberspace")
    text = StoredTable(table).tab("Map").tap("Change a node").text
    for label in (
        "megasoft (2) (power 2)",
        "megasoft (2) Knows Black ICE",
        "Flatline Knows Cyberspace (2)",
    ):
        assert label in text


def test_with_no_tokens_nothing_is_created_and_no_name_is_asked():
    table = Table.start(GAME, names=["Adam"], tokens=0)
    page = tap(StoredTable(table), "deck").submit(change="new-node")
    assert 'name="name"' not in page.html
    assert "empty stake" in page.go_on().text
    with pytest.raises(BadInput, match="Fill this in"):
        flatline().play(SetStake, change="new-node")


def test_the_first_network_goes_round_from_the_gm():
    table, goes = Table.start(GAME, names=["Adam"], network="own"), []
    while go := whose_go(table.state):
        goes.append((str(go.actor), go.power))
        if go.power:
            table.play(AddNode, name=f"Node {len(goes)}")
        else:
            table.play(AddEdge)
    assert goes == [(who, power) for power in (3, 2, 1, None) for who in ("gm", "0")]


def test_rerouting_while_naming_keeps_the_target_and_the_name():
    page = tap(StoredTable(flatline()), "security").submit(change="new-node").fill(name="Backdoor")
    assert tap(page, "hates").cue == "What is it called?"
    side = page.go_on().go_on().stored().state.sides[0]
    assert (side.stake.target, side.stake.name, side.path[0]) == ("security", "Backdoor", "hates")


def test_a_mark_commits_nothing_of_an_abandoned_edit():
    page = tap(tap(StoredTable(flatline()).tab("Map"), "ice"), "ice", verb="rename")
    page.fill(interest_1=7).tap("Back")
    ice = tap(tap(page, "ice"), "ice", verb="up").stored().state.network["ice"]
    assert (ice.power, ice.owner) == (2, None)


def with_a_kiosk():
    page = tap(StoredTable(flatline()).tab("Map"), spot=[1_400, 1_000])
    page.submit(name="Kiosk")
    return page, page.stored().state.network.nodes[-1].key


def test_undoing_a_node_closes_the_form_that_was_about_it():
    page, kiosk = with_a_kiosk()
    assert "Kiosk will go" in tap(tap(page, kiosk), kiosk, verb="remove").text
    assert "Rub it out" not in page.tap("Undo").text
    assert kiosk not in page.text


def test_undoing_a_node_keeps_the_words_of_one_that_was_to_join_it():
    page, kiosk = with_a_kiosk()
    page.tap("Add a node").fill(name="Awning", to=kiosk).tap("Undo")
    assert kiosk not in page.text
    assert page.submit().stored().state.network.nodes[-1].name == "Awning"


def test_the_button_says_what_will_be_drawn_below_the_fold():
    page = StoredTable(flatline()).tab("Map").tap("Add a node").fill(to="auditor")
    assert "Draw it, joined to Auditor" in page.text
    assert "Draw it as “Owns”" in page.tap("Back").tap("Add an edge").fill(label="Owns!!").text


def one_node():
    table = city(1, 0)
    table.apply(EVERYONE, Arrange({"n0": (100_000, 100_000)}))
    return StoredTable(table).tab("Map")


@pytest.mark.parametrize("seed", range(4))
def test_a_map_built_one_piece_at_a_time_stays_tidy(seed):
    table = built_by_hand(one_node(), city(15, 22, seed).state.network)
    assert len(table.state.elements) == 15 + 22
    assert crossings(table) <= 2


@pytest.mark.parametrize("dragged", ["", "abc", "abcd"])
def test_a_crossing_is_undone_without_moving_what_a_person_put_in_place(dragged):
    elements = [Element(key, key, Marks(2)) for key in "abcd"]
    elements.append(Element("ab", "ab", Marks(1), ("a", "b")))
    table = Table(GAME, State((Player("Adam", 4, "a"),), 2, tuple(elements)))
    spots = {"a": (1_000, 1_000), "b": (1_200, 1_200), "c": (1_200, 1_000), "d": (1_000, 1_200)}
    table.apply(EVERYONE, Arrange(spots))
    page = StoredTable(table).tab("Map")
    for key in dragged:
        page.send("arrange", spots={key: [*spots[key]]})
    before = page.stored().view().writing.spots
    table = tap(tap(page, "c"), "d").submit().stored()
    assert all(table.view().writing.spots[key] == before[key] for key in dragged)
    assert crossings(table) == (dragged == "abcd")


@pytest.mark.parametrize("first", ["guards", "security"])
@pytest.mark.parametrize("second", ["controls", "auditor"])
def test_one_more_tap_changes_the_target(first, second):
    page = tap(tap(StoredTable(flatline()), first), second).submit(change="weaken")
    assert page.go_on().stored().state.sides[0].stake.target == second


def test_one_more_tap_changes_a_new_edges_other_end():
    page = tap(StoredTable(flatline()), "security").submit(change="new-edge")
    page = tap(tap(page, "ice"), "deck").fill(name="Feeds").go_on().go_on()
    stake = page.stored().state.sides[0].stake
    assert (stake.target, stake.other) == ("security", "deck")
