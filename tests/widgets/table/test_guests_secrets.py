"""Over whole games, a secret reaches its owner's phone and no other guest's, nor a TV.

Words carry a marker. A value cannot, so the game is forked, and each twin is given another.
"""

import re
from collections import defaultdict
from dataclasses import replace
from itertools import count

import pytest

from pyrules import Table, games
from tests.support.own_phones import seeded_dice, short_game
from tests.support.watched_room import TV, WatchedRoom
from widgets.screens.ideas import IdeaDecks

pytestmark = pytest.mark.slow

_FIRST_VISIT, _STEPS_BETWEEN_VISITS = 30, 120
# A sentence may change a first letter.
_MARKER = re.compile(r"xyzzy\d+", re.IGNORECASE)


def pytest_generate_tests(metafunc):
    seeds = range(1, 4 if metafunc.config.getoption("--thorough") else 2)
    metafunc.parametrize("dice", seeds, indirect=True)


@pytest.fixture(autouse=True)
def dice(request):
    with seeded_dice(request.param):
        yield


class Markers:
    def __init__(self):
        self.owners, self._numbers = {}, count()

    def new(self, owner):
        marker = f"xyzzy{next(self._numbers)}"
        self.owners[marker] = {owner}
        return marker

    def readers(self, room):
        found = defaultdict(set)
        for seat, frames in room.received().items():
            for marker in _MARKER.findall("".join(frames)):
                found[marker.lower()].add(seat)
        return dict(found)


@pytest.fixture
def markers(monkeypatch):
    """Whatever its source, each idea that is drawn ends with the newest."""
    made, another = Markers(), IdeaDecks.another

    def marked(*arguments, **options):
        drawn = another(*arguments, **options)
        return replace(drawn, idea=f"{drawn.idea} {list(made.owners)[-1]}")

    monkeypatch.setattr(IdeaDecks, "another", marked)
    return made


def play(room, markers, at_each_step=lambda: None):
    """Everyone takes ideas and uses none. Each marker must then have reached just its owner."""
    takers = set()
    for step in room.steps():
        for phone in room.players:
            if 'data-do="idea"' in phone.html and (phone.seat not in takers or step % 3 == 0):
                markers.new(phone.seat)
                button = re.search(r'<button[^>]* data-do="idea"[^>]*>', phone.html)[0]
                phone.send(**dict(re.findall(r'data-(\w+)="([^"]*)"', button)))
                takers.add(phone.seat)
        at_each_step()
        if step % _STEPS_BETWEEN_VISITS == _FIRST_VISIT:
            room.visit_every_page()
    room.visit_every_page()
    assert room.host.stored().outcome
    assert all(len(phone.take_exports()) >= 2 for phone in room.players)
    assert takers == set(room.phones) - {TV}
    assert markers.readers(room) == markers.owners


def who_can_tell(room, seat, choices, is_secret=lambda _twin: False, steps_to_reveal=0):
    """The seats whose frames depend on the choice: while it is secret, and once it is revealed."""
    meanwhile, afterwards = [], []
    for choose in choices:
        with seeded_dice(0):
            twin = room.twin()
            choose(twin.phones[seat])
            twin.visit_every_page()
            received = twin.received()
            while is_secret(twin):
                received = twin.received()
                twin.step()
            for _ in range(steps_to_reveal):
                twin.step()
        meanwhile.append(received)
        afterwards.append(twin.received())
    return [
        {key for key in one if one[key] != other[key]} for one, other in (meanwhile, afterwards)
    ]


@pytest.mark.parametrize("slug", ["ravens-hollow", "quiet-night"])
def test_unused_ideas(slug, markers):
    play(WatchedRoom(short_game(slug)), markers)


def test_misunderstoods_bids_and_venting_modes(markers, thorough):
    table = short_game("misunderstood", pain=[4, 4, 4], get=[3, 3, 3])
    for seat in range(3):
        table.correct(sheet=seat, last_scene="world")  # So whoever starts must reach out.
    if not thorough:
        table.correct(world=12)
    room = WatchedRoom(table)
    everyone, bidders, venters = set(room.phones), set(), []

    def check_a_bid(phone, box):
        # The usual bid ties with the others', and the bold one wins.
        bids = [
            lambda one, bid=bid: one.fill(**{box: bid}).submit() for bid in (phone.typed(box), 9)
        ]
        told = who_can_tell(room, phone.seat, bids, _are_bids_sealed, steps_to_reveal=1)
        assert told[0] == {phone.seat}
        assert told[1] >= everyone - {TV}
        bidders.add(phone.seat)

    def check_a_mode(phone):
        modes = [lambda one, way=way: one.go_on(way) for way in (0, 1)]
        told = who_can_tell(room, phone.seat, modes, lambda twin: twin.host.stored().state.venting)
        assert (told[0] - {phone.seat}, told[1]) == (set(), everyone)
        venters.append(phone.seat)

    def check():
        for phone in room.players:
            box = re.search(r'<input[^>]* name="(bid-\d)"', phone.html)
            if box and phone.seat not in bidders and (thorough or not bidders):
                check_a_bid(phone, box[1])
            if "secretly want" in phone.cue and phone.ways_on() and (thorough or not venters):
                check_a_mode(phone)

    play(room, markers, check)
    assert bidders
    assert venters


def test_silent_sounds_workbook_and_the_gms_notes(markers, thorough):
    def marked(entry, *texts):
        written = (text for text in texts if getattr(entry, text))
        return replace(entry, **{one: markers.new("gm") for one in written})

    game = games.find("silent-sound")
    web = game.ready_made.start(3).situation
    texts = "name", "about", "want", "obstacle", "shadow_form"
    web = replace(
        web,
        characters={key: marked(one, *texts) for key, one in web.characters.items()},
        links=tuple(marked(one, "note") for one in web.links),
        monsters=tuple(marked(one, "in_town", "shadow_form") for one in web.monsters),
    )
    state = replace(short_game(game.slug).state, situation=web)
    room = WatchedRoom(Table(game, state))
    gm, steps = room.phones["gm"], count()

    def write_and_keep_the_notes_open():
        step = next(steps)
        if step == (300 if thorough else 50):  # Random play can put the finale off for ever.
            _bring_the_finale_on(room)
        if step == 10:
            gm.send("tab", tab="GM").send("open", move="write-a-minor")
            gm.submit(name=markers.new("gm"), want=markers.new("gm")).send("tab", tab="")
            assert list(markers.owners)[-1] in str(room.host.stored().state.situation)
            room.refresh()
        if 'data-do="drawer"' in gm.html and gm.ways_on():
            assert _MARKER.search(gm.send("drawer", open=True).html)

    play(room, markers, write_and_keep_the_notes_open)


def test_verges_unconfirmed_plans(markers):
    """A TV follows the plan on its map, as the shared screen does."""
    room, planned = WatchedRoom(short_game("verge")), set()

    def check():
        for phone in room.players:
            for field in {"origin", "target"} - planned:
                if len(values := _values_of(field, phone.html)) < 2:
                    continue
                plans = [lambda one, plan={field: v}: one.send("draw", plan) for v in values[-2:]]
                assert who_can_tell(room, phone.seat, plans)[0] - {TV} == {phone.seat}
                planned.add(field)

    play(room, markers, check)
    assert planned == {"origin", "target"}


def _bring_the_finale_on(room):
    room.host.tab("Correct").fill(town=0)
    for seat in range(3):
        room.host.fill(sheet=seat, in_shadow=True)
    room.host.submit()
    room.refresh()


def _are_bids_sealed(room):
    return any(re.search("do you dare face|The bids are in", one.cue) for one in room.players)


def _values_of(field, html):
    listed = re.search(rf'<select[^>]* name="{field}".*?</select>', html)
    radios = rf'name="{field}" value="([^"]*)" type="radio"'
    return re.findall(r'value="([^"]+)"', listed[0]) if listed else re.findall(radios, html)
