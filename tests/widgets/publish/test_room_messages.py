"""Whole games through the real relay, on a network that drops, repeats, delays and reorders."""

import json
import zlib
from base64 import b64decode, b64encode
from collections import Counter
from contextlib import suppress
from itertools import count
from random import Random

import pytest

from pyrules import games
from tests.support.own_phones import NAMES, can_go_on, go_on, is_over, short_game
from tests.support.relayed_room import STRANGER, RelayedPhone, RelayedRoom, bundled
from tests.support.spoilt_evening import SpoiltEvening

pytestmark = pytest.mark.slow

# Past a guest's id, a nonce and a length.
_LONGEST_HEAD = 64
_A_HEARTBEAT_MS, _LONG_ENOUGH_TO_GIVE_UP_MS = 2_000, 8_000
_MOST_GUESTS, _KNOCKS_A_SECOND, _A_KNOCK_MS = 32, 20, 100


def pytest_generate_tests(metafunc):
    if "evening" in metafunc.fixturenames:
        every = [(slug, seed) for slug in games.SLUGS for seed in (1, 2, 3)]
        runs = every if metafunc.config.getoption("--thorough") else [("ravens-hollow", 1)]
        ids = [f"{slug}-{seed}" for slug, seed in runs]
        metafunc.parametrize("evening", runs, ids=ids, indirect=True, scope="module")


@pytest.fixture(scope="module")
def bundle(tmp_path_factory):
    return bundled(tmp_path_factory.mktemp("room"))


@pytest.fixture(scope="module")
def evening(bundle, request):
    slug, seed = request.param
    with RelayedRoom(bundle, short_game(slug), seed) as room:
        yield SpoiltEvening(room, seed).play()


@pytest.fixture
def room(bundle):
    with RelayedRoom(bundle, short_game("misunderstood")) as calm:
        yield calm


def test_the_game_reaches_its_end_through_every_mishap(evening):
    assert evening.room.host.stored().outcome
    assert all(map(is_over, evening.players))
    assert len(evening.mishaps) == len(evening.MISHAPS)
    assert min(evening.room.order("spoilt").values()) > 50


def test_a_tap_applies_once_for_its_own_seat_or_is_said_to_be_lost(evening):
    applied = Counter(evening.room.applied)
    done = {tap for phone in evening.players for tap in phone.done}
    lost = {tap for phone in evening.players for tap in phone.lost}
    assert set(applied.values()) == {1}
    assert done <= set(applied)
    assert lost
    assert not lost & set(applied)


def test_no_typed_word_is_lost_and_no_note_is_kept_twice(evening):
    host = evening.room.host
    story = " ".join(said.words for said in host.stored().view().writing.lines)
    assert len(evening.lines) > 3
    assert [line for line in evening.lines if line not in story] == []
    journal = list(map(json.dumps, host.document()["journal"]))
    assert {sum(note in entry for entry in journal) for note in evening.notes} == {1}


def test_after_each_calm_and_at_the_end_every_phone_has_its_seats_screen(evening):
    for shown, due in evening.screens:
        assert set(due) == set(evening.room.phones) - {STRANGER}
        assert shown == due


def test_someone_with_the_link_who_was_not_let_in_sees_no_game(evening):
    heard = evening.room.phones[STRANGER].heard
    assert {message["showing"]["is"] for message in heard if "showing" in message} == {"lobby"}
    assert not any(line in json.dumps(heard) for line in evening.lines + evening.notes)


def readable(words, messages, heads=_LONGEST_HEAD):
    """Those that any of them holds, as it is or inflated from any of its first bytes."""
    texts = []
    for message in map(b64decode, messages):
        texts.append(message)
        for start in range(heads):
            with suppress(zlib.error):
                texts.append(zlib.decompressobj(-zlib.MAX_WBITS).decompress(message[start:]))
    everything = b"".join(texts)
    return {word for word in words if word.encode() in everything}


def test_no_name_or_word_can_be_read_at_the_relay(evening):
    names, overheard = NAMES[:2], evening.room.order("overheard")
    words = {*NAMES, *evening.lines, *evening.notes}
    assert readable({*words, "tableside/"}, overheard["stream"]) == {"tableside/"}
    assert readable(words, overheard["messages"]) == set()
    assert readable(words, overheard["decrypted"], heads=8) >= {*names, evening.notes[0]}


def test_a_bad_message_is_dropped_and_the_game_goes_on(room):
    def forged(sealer="0", name="0", **more):
        return room.order("forge", name, sealer, {"do": "draw", **more})

    def applies(*messages):
        before = len(room.applied)
        for message in messages:
            room.order("publish", "0", message)
        return len(room.applied) - before

    def altered(message):
        bits = bytearray(b64decode(message))
        bits[99] ^= 1
        return b64encode(bits).decode()

    sound = forged()
    assert (applies(sound), applies(sound)) == (1, 0)
    assert applies(altered(forged())) == 0
    assert applies(forged(sealer="1")) == 0
    assert applies(forged(sealer=STRANGER, name=STRANGER)) == 0
    assert (applies(forged(more="a" * 50_000)), applies(forged(more="a" * 70_000))) == (1, 0)
    room.wait(1_000)
    assert applies(*(forged() for _ in range(80))) == 50
    room.wait(_A_HEARTBEAT_MS)
    before = room.phones["0"].revision
    room.phones["0"].go_on()
    room.wait()
    assert room.phones["0"].revision > before


def test_a_tap_that_was_saved_as_the_host_crashed_is_not_said_to_be_lost(room):
    phone = room.phones["0"]
    room.crashes_after = lambda _tap: True
    phone.go_on()
    room.wait()
    assert not room.is_open
    room.wait(_LONG_ENOUGH_TO_GIVE_UP_MS)
    room.open()
    room.wait(_A_HEARTBEAT_MS)
    assert (phone.done, phone.lost) == (room.applied, [])


def test_a_tap_that_was_passed_over_is_not_taken_late_by_a_host_that_has_crashed(room):
    late = room.order("forge", "0", "0", {"do": "pause"})
    room.wait(_A_HEARTBEAT_MS)
    room.close_tab(crashes=True)
    room.open()
    room.order("publish", "0", late)
    assert room.applied == []


def test_words_typed_over_a_line_that_a_phone_was_never_shown_do_not_wipe_it_out(room):
    random, players = Random(1), [room.phones[seat] for seat in "012"]
    while len(sharing := [one for one in players if 'name="story-line"' in one.html]) < 2:
        go_on(next(filter(can_go_on, players)), random)
        room.wait()
    first, second, *_ = sharing
    first.say("The first")
    room.wait(deaf=[second.seat])
    second.say("The second")
    room.wait()
    kept = {said.words for said in room.host.stored().view().writing.lines}
    assert kept == {"The first", "The second"}


def test_a_phone_is_told_which_seat_was_taken_back_until_it_next_taps(room):
    def told(phone):
        room.wait(_A_HEARTBEAT_MS)
        return phone.heard[-1].get("takenBack")

    both = room.phones["both"] = RelayedPhone(room, "both", asks=["0", "1"])
    room.wait()
    room.order("letIn", "both")
    assert (told(room.phones["1"]), told(room.phones["2"]), told(both)) == ([NAMES[1]], None, None)
    room.order("takeBack", "1")
    both.reload()
    assert (told(both), both.showing["is"]) == ([NAMES[1]], "table")
    both.go_on()
    assert told(both) is None


def test_in_a_full_lobby_only_someone_who_wants_no_seat_makes_way(room):
    def knock(*asks):
        guest = room.order("knock", f"newcomer {next(numbers)}", asks)
        room.wait(_A_KNOCK_MS)
        return guest

    def listed():
        return [one["guest"] for one in room.order("guests")]

    numbers = count()
    while len(listed()) < _MOST_GUESTS - 1:
        knock("0")
    staying, idle = listed(), knock()
    assert listed() == [*staying, idle]
    newcomer = knock("0")
    assert listed() == [*staying, newcomer]
    knock("0")
    assert listed() == [*staying, newcomer]


def test_scraps_too_short_to_be_a_knock_keep_nobody_from_the_lobby(room):
    for number in range(2 * _KNOCKS_A_SECOND):
        room.order("publish", STRANGER, b64encode(bytes([number]) * 40).decode())
    newcomer = room.order("knock", "newcomer", ["0"])
    room.wait(0)
    assert newcomer in [one["guest"] for one in room.order("guests")]


def test_a_usual_screen_is_padded_to_what_mosquitto_passes_on_in_one_piece(room):
    assert room.order("sealedLength", 3_000) < 4_000
