"""How soon a tap is answered: in each aid, and at each table beside an earlier release."""

from statistics import median

from pyrules import games
from tests.bench import earlier_release, either_release
from tests.bench.playing import tap
from tests.bench.rig import at_most, ms, p95, ratio
from widgets.games import kit
from widgets.kit import Aid


def in_aids(rig):
    phone, times = rig.phone(rig.ours), []
    with phone.context:
        phone.visit().wait_until_ready_offline()
        for slug in games.SLUGS:
            for aid in (aid for aid in kit(slug).aids if isinstance(aid, Aid)):
                phone.aid(aid.name).root.scroll_into_view_if_needed()
                times += [tap(phone, f'[name="{aid.name}"] [type=submit]') for _ in range(7)]
    yield at_most("Tap to result in every one-shot aid, median", median(times), 16)
    yield at_most("The same, 95th percentile", p95(times), 50)


def at_tables(rig):
    ours, theirs = [], []
    with (
        earlier_release.timer("table_taps") as play_theirs,
        either_release.table_taps(rig) as play_ours,
    ):
        sides = [(ours, play_ours), (theirs, play_theirs)]
        for slug in games.SLUGS * 2:
            sides.reverse()
            for times, play in sides:
                times.extend(play(slug))
    row = at_most("A tap at the table until it is drawn, median", median(ours), 16)
    yield earlier_release.beside(row, ms(median(theirs)))
    measure = f"The same, 95th percentile, beside {earlier_release.COMMIT}"
    yield ratio(measure, p95(ours), p95(theirs), 0.75)
