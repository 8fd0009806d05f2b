"""Until sealed answers are shown, every screen is the same whatever they were."""

import pytest

from pyrules import Dice, Table, games
from tests.support.rooms import HostsDevice
from tests.support.screens import with_real_dice

NAMES = ["Ana", "Ben", "Cy"]
_PAGES = ("Table", "Journal", "Chronicle", "")


class Watched:
    """`seen` has every device's pages, and the shared screen, after each answer."""

    def __init__(self, table, way):
        self.host, self.seen = HostsDevice(with_real_dice(table, 0)), []
        self.host.send("pace", quick=way == "quick")
        self.guests = list(self.host.one_phone_each().values()) if way == "room" else []

    def phone(self, seat):
        return (self.guests[seat] if self.guests else self.host).send("draw")

    def look(self, but_for=None):
        devices = [one for seat, one in enumerate(self.guests) if seat != but_for]
        for device in self.host, *devices:
            self.seen += [device.send("tab", tab=tab).html for tab in _PAGES]
        self.seen.append(self.host.display)


def misunderstood(**set_up):
    return Table.start(games.find("misunderstood"), names=NAMES, dice=Dice(seed=1), **set_up)


def with_bids(bids, way):
    table = Watched(misunderstood(pain=[4, 4, 4], get=[3, 3, 3]), way)
    for seat, bid in enumerate(bids):
        table.phone(seat).submit(**{f"bid_{seat + 1}": bid})
        table.look()
    return table


@pytest.mark.parametrize("way", ["guided", "quick", "room"])
def test_a_tie_is_told_only_with_the_bids(way):
    clear, level = with_bids([9, 3, 4], way), with_bids([9, 3, 9], way)
    assert clear.seen == level.seen
    assert level.phone(2).labels_of_ways() == ["Reveal the bids"]
    assert "Ana bid 9, Ben bid 3 and Cy bid 9." in level.phone(2).go_on().text


@pytest.mark.parametrize("way", ["guided", "quick", "room"])
def test_a_venting_mode_is_told_only_with_the_reply(way):
    def seen(mode):
        table = misunderstood()
        table.correct(sheet=0, last_scene="world")
        table = Watched(table, way)
        venter = table.phone(0)
        while 'name="mode"' not in venter.html:
            venter.go_on()
        venter.submit(mode=mode)
        while 'name="response"' not in table.phone(1).html:
            table.look(but_for=0)
            table.phone(0).go_on()
        table.look(but_for=0)
        return table.seen

    assert seen("save-me") == seen("hate-me")
