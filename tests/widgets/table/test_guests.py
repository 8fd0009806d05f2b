"""What each device of a room is shown, and may do."""

import re
from random import Random

import pytest

from pyrules import Dice, Table, games
from pyrules.play.boundaries import Boundaries
from pyrules.play.commands import Agree, OpenTheEvening
from pyrules.play.present import Occasion
from pyrules.play.speakers import EVERYONE
from pyrules.script.evening import BRIEF
from pyrules.verge import RollPools, SetStake
from tests.support.rooms import HostsDevice
from tests.support.screens import with_real_dice
from widgets.screens.form_names import BOUNDARIES

NAMES = ["Ana", "Ben", "Cy"]
_PAGES = ("", "Table", "Journal", "Chronicle", "Rules", "In brief")


def room_for(slug, **set_up):
    host = HostsDevice(Table.start(games.find(slug), names=NAMES, dice=Dice(seed=1), **set_up))
    return host, host.one_phone_each()


def _at_the_opening():
    game = games.find("quiet-night")
    table = Table(game, game.ready_made.start(3))
    table.apply(EVERYONE, OpenTheEvening(Occasion.FIRST))
    host = HostsDevice(table)
    return host, host.one_phone_each()


def play_to_the_end(phones, *, gm_first):
    """Gives the seats that answered. With `gm_first`, nobody interrupts the GM."""
    answered, order, chance = set(), list(phones), Random(3)
    for _ in range(1_000):
        order.sort(key=lambda key: gm_first and key != "gm")
        key = next((key for key in order if phones[key].look().ways_on()), None)
        assert key, f"No phone has a way on: {phones[order[0]].text}"
        if 'class="the-end"' in phones[key].html:
            return answered
        phone, before = phones[key], phones[key].revision
        phone.go_on(chance.randrange(min(2, len(phone.ways_on()))))
        assert phone.revision > before, f"A way on led nowhere: {phone.text}"
        answered.add(key)
        order.sort(key=lambda other: other != key)
    raise AssertionError("The game did not end.")


@pytest.mark.slow
@pytest.mark.parametrize("slug", games.SLUGS)
def test_a_game_is_played_to_its_end_from_one_phone_for_each_seat(slug):
    host, phones = room_for(slug, **({} if slug == "ravens-hollow" else {"length": "short"}))
    assert play_to_the_end(phones, gm_first=slug != "silent-sound") == set(phones)
    assert host.stored().outcome
    for phone in phones.values():
        assert "The end" in phone.look().text
        assert "Back up" not in phone.text
        for what in "chronicle", "chronicle-text":
            assert "Ana" in phone.send("export", what=what).frame["file"]["text"]


def test_only_the_phone_that_is_asked_has_a_way_on():
    host, phones = room_for("misunderstood")
    assert [key for key, one in phones.items() if one.look().ways_on()] == ["0"]
    assert not host.send("draw").ways_on()
    assert (phones["1"].cue, phones["1"].frame["asked"]) == ("Over to Ana", "")
    before = host.document()
    phones["1"].send("next").send("open", move="take-on-the-world")
    assert host.document() == before
    host.seated.remove("0")
    assert host.send("draw").ways_on()


@pytest.mark.parametrize(
    ("do", "data"),
    [
        ("undo", {}),
        ("export", {"what": "save"}),
        ("export", {"what": "journal"}),
        ("play-again", {}),
        ("display", {}),
        ("pace", {"quick": True}),
        ("correct-seat", {"seat": 0}),
        ("curtain", {"up": True}),
        ("drawer", {"open": True}),
        ("tab", {"tab": BRIEF}),
        ("tab", {"tab": "More"}),
        ("open", {"move": "conflict", "override": True}),
    ],
)
def test_a_player_cannot_do_what_is_the_hosts_or_the_gms(do, data):
    _, phones = room_for("silent-sound")
    assert phones["0"].look().refusal(do, **data).startswith("Only the device that runs")


def test_a_volunteer_is_offered_only_themselves():
    _, phones = room_for("misunderstood")
    phones["0"].look().go_to("who volunteers")
    assert phones["0"].labels_of_ways() == ["Ben", "Cy"]
    assert phones["2"].look().labels_of_ways() == ["I’ll be the Adversary Cy"]
    assert phones["2"].go_on().cue.startswith("Cy, what stands")


def test_whoever_rolled_real_dice_mends_them_and_undoes_nothing_more():
    def menders():
        return [one for one in (ana, ben, cy) if "Mend dice" in one.look().text]

    table = Table.start(games.find("ravens-hollow"), names=NAMES, dice=Dice(seed=1))
    host = HostsDevice(with_real_dice(table, 0, 1, 2))
    ana, ben, cy = host.one_phone_each().values()
    ana.look().go_on().go_on()
    ben.look().submit(seat2_faces="1 3 4")
    cy.look().submit(seat3_faces="6 3 4")
    assert ben.look().say("Cross the ice").cue.startswith("Ben, you come upon Ana")
    assert menders() == [ben, cy]

    assert cy.tap("Mend dice").typed("seat3-faces") == "6 3 4"
    assert cy.refusal("undo")
    assert cy.submit(seat3_faces="1 1 4").cue.startswith("Cy, you come upon Ana")
    assert "Cross the ice" in ben.send("tab", tab="Journal").text
    cy.go_on()
    ana.look().go_on().go_on()
    assert menders() == []


def test_a_player_who_may_only_interrupt_is_not_called_on():
    _, phones = room_for("quiet-night")
    while "what happened next" not in phones["gm"].look().cue:
        next(one for one in phones.values() if one.look().ways_on()).go_on()
    ana = phones["0"].look()
    assert any(label.startswith("Say no") for label in ana.labels_of_ways())
    assert (ana.frame["asked"], "resting" in ana.html) == ("", True)
    assert phones["gm"].frame["asked"]


def test_a_listener_keeps_a_line_even_if_they_are_asked_meanwhile():
    host, phones = room_for("misunderstood")
    ben = phones["1"].look().fill(text="A bell")
    phones["0"].look().go_to("who volunteers")
    assert ben.look().ways_on()
    assert ben.typed("text") == "A bell"
    ben.send("submit", {"text": "A bell rings"}, form="listening")
    assert [(said.author, said.words) for said in host.stored().view().scene] == [
        (1, "A bell rings")
    ]
    assert 'name="text"' not in ben.html
    assert ben.ways_on()


@pytest.mark.parametrize("is_the_host", [False, True])
def test_the_notes_stay_open_on_a_device_that_only_the_gm_holds(is_the_host):
    host, phones = room_for("silent-sound")
    if is_the_host:
        host.seated.remove("gm")
    gm = (host if is_the_host else phones["gm"]).send("draw").tap("GM’s notes")
    notes = gm.go_on().send("tab", tab="Table").send("tab", tab="").html
    assert 'class="drawer"' in notes
    assert "I am the GM" not in notes
    assert 'class="drawer"' not in gm.tap("Close").html


def test_a_gm_whose_notes_are_open_writes_in_the_workbook():
    host, phones = room_for("silent-sound")
    gm = phones["gm"].look().tap("GM’s notes").send("tab", tab="GM")
    gm.tap("6. Monsters").submit(in_town="A logbook", form="A wet thing")
    assert [one.in_town for one in host.stored().state.situation.monsters] == ["A logbook"]


def test_a_guest_reads_the_story_from_its_beginning():
    host, phones = room_for("misunderstood")
    host.note("A bell rings").tab("")
    story = phones["1"].send("tab", tab="Journal").text
    assert "A bell rings" in story
    assert "The game begins" in story


def test_a_guest_is_not_sent_the_board_that_a_phone_has_no_room_for():
    host, phones = room_for("misunderstood")
    assert 'class="board"' in host.send("draw").html
    assert 'class="board"' not in phones["0"].look().html


def test_the_opening_offers_the_host_alone_to_invite_phones():
    host, phones = _at_the_opening()
    assert 'data-do="invite"' in host.send("draw").html.partition("data-opening")[2]
    assert 'data-do="invite"' not in phones["0"].look().html


def test_a_tv_has_the_shared_screen_and_can_do_nothing():
    host, _ = room_for("ravens-hollow")
    tv = host.let_in("tv")
    assert "stage display" in tv.screen()
    assert not re.search("<(button|a|input) ", tv.screen())
    assert tv.refusal("pause")


def test_the_gms_secrets_reach_only_the_gms_phone():
    game = games.find("silent-sound")
    town = game.ready_made.start(3)
    secret = next(one.want for one in town.situation.characters.values() if one.want)
    host = HostsDevice(Table(game, town))
    phones = host.one_phone_each()
    assert secret in phones["gm"].look().send("tab", tab="GM").html
    assert secret not in host.send("tab", tab="GM").send("curtain", up=True).html
    for tab in _PAGES:
        assert secret not in phones["0"].send("tab", tab=tab).html


def test_a_venting_mode_shows_on_no_other_device():
    def others_screens(mode):
        table = Table.start(games.find("misunderstood"), names=NAMES)
        table.correct(sheet=0, last_scene="world")
        host = HostsDevice(table)
        phones = host.one_phone_each()
        phones["0"].look().go_to("secretly want").go_on(mode)
        pages = [phones[key].send("tab", tab=tab).html for key in "12" for tab in _PAGES]
        return [*pages, host.send("draw").html, host.let_in("tv").screen()]

    assert others_screens(0) == others_screens(1)


def test_sealed_bids_that_are_made_at_once_all_count():
    host, phones = room_for("misunderstood", pain=[4, 4, 4], get=[3, 3, 3])
    for phone in phones.values():
        assert "do you dare face?" in phone.look().cue
    phones["2"].submit(bid_3=9)
    phones["0"].submit(bid_1=17)
    assert "17" not in phones["2"].look().text
    phones["1"].submit(bid_2=13).go_on()
    assert "Ana bid 17, Ben bid 13 and Cy bid 9." in phones["2"].look().text
    assert (host.stored().state.turn, host.stored().state.bid) == (0, 17)


def test_a_guest_adds_to_what_is_left_out_but_takes_nothing_off():
    table = Table.start(games.find("quiet-night"), names=NAMES)
    table.apply(EVERYONE, Agree(Boundaries("spiders")))
    host = HostsDevice(table)
    guest = host.let_in(1).look().type_into(BOUNDARIES, leave_out="spiders\ndrowning")
    assert host.stored().view().writing.boundaries == Boundaries("drowning\nspiders")
    assert "may take something off the list" in guest.type_into(BOUNDARIES, leave_out="rats").text
    assert host.stored().view().writing.boundaries == Boundaries("drowning\nrats\nspiders")


def test_a_guest_finishes_what_they_were_adding_though_another_ends_the_pause():
    host, phones = room_for("misunderstood")
    phones["0"].look().send("pause")
    phones["1"].look().type_into(BOUNDARIES, leave_out="spiders", do="draw")
    phones["0"].send("end-pause")
    assert phones["1"].look().cue == "Finish what you were adding."
    assert phones["1"].go_on().cue == "Over to Ana"
    assert host.stored().view().writing.boundaries == Boundaries("spiders")


def test_a_guests_name_is_kept_though_another_goes_on_as_they_give_it():
    host, phones = _at_the_opening()
    host.send("draw").go_to("Sol, who of your family")
    phones["2"].look().fill(player_3="Priya")
    phones["0"].look().go_on()
    phones["2"].look()
    assert host.stored().state.who(2).player == "Priya"


def play_until(phones, is_there):
    """Gives the phone that it is true of."""
    while not is_there(phone := next(one for one in phones.values() if one.look().ways_on())):
        phone.go_on()
    return phone


def test_a_listener_is_told_who_narrates_a_result_and_not_who_rolled():
    _, phones = room_for("misunderstood")
    ana = play_until(phones, lambda one: 'name="won"' in one.html)
    ana.fill(won="world").go_on()
    assert phones["2"].look().cue == "Over to Ben"


def test_a_guest_who_has_rolled_already_just_says_who_won():
    host, phones = room_for("silent-sound")
    roller = play_until(phones, lambda one: 'name="won"' in one.html)
    assert roller.fill(won="player").cue == "Ana, how do the dice fall?"
    assert "gets what" in roller.go_on().text
    assert not any(one.roll.faces for one in host.stored().journal[-1].rolls)


def test_of_two_volunteers_who_type_at_once_the_one_who_helps_is_quoted():
    host, phones = room_for("quiet-night")
    play_until(phones, lambda one: "Who helped" in one.cue)
    first, second = (
        one for one in phones.values() if "I help" in " ".join(one.look().labels_of_ways())
    )
    first.say("held the lantern")
    second.say("shouted")
    first.look().go_on()
    view = host.stored().view()
    assert [said.words for said in view.scene] == ["held the lantern"]
    assert "shouted" in [said.words for said in view.set_aside]


def test_only_the_roller_or_the_host_says_that_nobody_helps():
    host, phones = room_for("quiet-night")
    play_until(phones, lambda one: "Who helped" in one.cue)
    ways = {
        key: [label.split()[0] for label in one.look().labels_of_ways()]
        for key, one in phones.items()
    }
    assert ways == {"gm": [], "0": ["I"], "1": ["Nobody"], "2": ["I"]}
    assert phones["gm"].cue == "Over to Ben, Ana or Cy"
    assert [key for key, one in phones.items() if "Real dice" in one.text] == ["1"]
    roller, before = phones["1"], host.document()
    for key in "gm", "0":
        phones[key].type_into(roller.form, helper=roller.ways_on()[0]["value"]).send("next")
    assert host.document() == before
    assert len(host.send("draw").ways_on()) == 3
    assert host.go_on().stored().journal[-1].rolls


def _at_an_attack():
    host, phones = room_for("ravens-hollow")
    host.tab("Correct").submit(adults=0).tab("")
    play_until(phones, lambda one: 'data-move="attack"' in one.html).tap("A fight")
    return host, phones, {"0", str(host.stored().state.bully)}


def _at_level_bids():
    host, phones = room_for("misunderstood", pain=[4, 4, 4], get=[3, 3, 3])
    for seat, bid in enumerate([9, 3, 9]):
        phones[str(seat)].look().submit(**{f"bid_{seat + 1}": bid})
    phones["1"].look().go_on()
    return host, phones, {"0", "2"}


def _at_the_opening_roll():
    host, phones = room_for("verge")
    play_until(phones, lambda one: "roll for signal" in one.cue)
    return host, phones, {"0", "gm"}


def _at_the_roll_off():
    table = Table.start(games.find("verge"), names=NAMES, dice=Dice(seed=1))
    table.correct(gm_tokens=3)
    table.play(SetStake("security", marks=2))
    table.play(SetStake("flatline", origin="auditor", hops=("guards", "is-in", "knows")))
    table.play(RollPools, player_faces="44123", gm_faces="441235")
    host = HostsDevice(table)
    phones = host.one_phone_each()
    assert phones["0"].look().tap("Stop: roll off").cue == "Ana and the GM, roll one die each."
    return host, phones, {"0", "gm"}


@pytest.mark.parametrize(
    "reach", [_at_an_attack, _at_level_bids, _at_the_opening_roll, _at_the_roll_off]
)
def test_what_is_between_two_sides_is_for_them_or_the_host(reach):
    host, phones, sides = reach()
    assert {key for key, one in phones.items() if one.look().ways_on()} == sides
    bystander, before = phones[min(phones.keys() - sides)], host.document()
    assert re.fullmatch("Over to Ana or .+", bystander.cue)
    bystander.send("submit", form=phones["0"].form)
    assert host.document() == before
    assert host.send("draw").revision < host.go_on().revision


def test_guests_are_told_of_an_undo():
    host, phones = room_for("misunderstood")
    while not host.stored().view().can_undo:
        next(one for one in phones.values() if one.look().ways_on()).go_on()
    assert "undone" not in phones["2"].look().status
    host.send("draw").send("undo")
    assert "undone" in phones["2"].look().status


def test_a_room_plays_one_question_at_a_time():
    host, _ = room_for("misunderstood")
    assert not host.send("pace", quick=True).stored().view().quick


def test_a_request_that_breaks_is_refused_and_stops_no_engine():
    _, phones = room_for("verge")
    assert phones["0"].look().refusal("change-line", key="no such line")
    assert phones["0"].look().ways_on()


def test_a_request_that_cannot_be_read_is_refused():
    _, phones = room_for("verge")
    request = phones["0"].request("draw") | {"edits": [[]]}
    assert phones["0"].ask(request)["refused"]
