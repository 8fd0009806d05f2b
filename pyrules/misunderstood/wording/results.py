"""Each event, in words."""

from collections.abc import Callable, Sequence

from pyrules.misunderstood.rules import events
from pyrules.misunderstood.rules.events import Telling
from pyrules.misunderstood.rules.outreach import CHART
from pyrules.misunderstood.rules.state import Mode, Stat
from pyrules.misunderstood.wording.names import MODE_NAMES, STAT_NAMES
from pyrules.rules.events import Narrates
from pyrules.rules.people import Who
from pyrules.wording.report import Report
from pyrules.wording.shared import SHARED
from pyrules.wording.teller import Teller
from pyrules.words import dice_count, listed, mid_sentence

TELLER = Teller(SHARED)
Names = Sequence[str]

# The headline, and then the prompt. `who` is the narrator's character.
_OUTCOMES: dict[str, tuple[str, str]] = {
    Telling.SUCCESS: ("{who} gets {who.their} way.", "tell us how it goes right."),
    Telling.SHARED_SUCCESS: (
        "{who} and {other} pull it off.",
        "tell us how, and let your friend add a part.",
    ),
    Telling.SUBVERSION: ("{who} steals the scene.", "tell us how the scene is stolen."),
    Telling.FAILURE: ("The World does not get it.", "tell us how badly it goes down."),
    Telling.SHARED_FAILURE: ("The World beats the friends.", "tell us how they fail together."),
    Telling.CROSS_PURPOSES: (
        "The friends clash, and the World wins.",
        "tell us how they fail at cross purposes.",
    ),
    Telling.VENTING: ("{who} takes {other} aside.", "have your say."),
    Telling.EXITS: ("", "tell us how you leave. Then your friend does."),
}
_EPILOGUES: dict[str, str] = {
    Telling.RECOGNITION: (
        "{Teller} narrates how {they_are} recognised at last within {their} interest."
    ),
    Telling.FOLLOWING: (
        "{Teller} narrates an epilogue, and has enough Friendship to give up {their} interest "
        "for {leaders}."
    ),
    Telling.STILL_MISUNDERSTOOD: (
        "{Teller} narrates an epilogue, still misunderstood: "
        "too little Friendship to join a winner."
    ),
    Telling.BREAK_UP: "{Teller} narrates how the break-up is {their} doing.",
    Telling.MOVING_ON: "{Teller} narrates an epilogue, and may abandon {their} interest.",
    Telling.ALONE: "{Teller} narrates an epilogue, probably alone and misunderstood.",
}
_SOUGHT = {Mode.SAVE_ME: "A cry for help", Mode.HATE_ME: "An attempt to pick a fight"}
_MET_WITH = {Stat.PAIN: "real sympathy", Stat.GET: "a grudging hearing", Stat.WTF: "a blank stare"}


def narration(event: Narrates, who_is: Callable[[int], Who]) -> str:
    """Who tells an epilogue, and what it may hold."""
    is_away = isinstance(event, events.ToldInAbsence)
    who = who_is(event.player if isinstance(event, events.ToldInAbsence) else int(event.actor))
    teller = who.player if who.player == who.name else f"{who.player}, as {who},"
    leaders = event.leaders if isinstance(event, events.MayFollow | events.ToldInAbsence) else ()
    return _EPILOGUES[event.about].format(
        Teller=f"The table, speaking for {who}," if is_away else teller,
        they_are=who.they_verb("is", "are"),
        their=who.their,
        leaders=listed((f"{who_is(leader)}’s" for leader in leaders), "or"),
    )


def gains_or_loses(*, rose: bool) -> str:
    return f"{'gains' if rose else 'loses'} 1 Friendship"


@TELLER.tells(events.MayFollow)
@TELLER.tells(Narrates)
def _narrates(event: Narrates, report: Report, names: Names) -> None:
    if event.about in _EPILOGUES:
        report.narrate(narration(event, lambda seat: report.who(seat, names)))
        return
    news, prompt = _OUTCOMES[event.about]
    who = report.who(int(event.actor), names)
    other = who if event.other is None else report.who(int(event.other), names)
    if news:
        report.headline(news.format(who=who, other=mid_sentence(other.name)))
    report.narrate(f"{who.player}, {prompt}")


@TELLER.tells(events.ToldInAbsence)
def _told_in_absence(event: events.ToldInAbsence, report: Report, names: Names) -> None:
    report.narrate(narration(event, lambda seat: report.who(seat, names)))


@TELLER.tells(events.BidWon)
def _bid_won(event: events.BidWon, report: Report, names: Names) -> None:
    report.headline(f"{names[event.player]} opens the story.")
    report.changed(f"The first wager is at least {dice_count(event.bid)}.")


@TELLER.tells(events.BidsShown)
def _bids_shown(event: events.BidsShown, report: Report, names: Names) -> None:
    if event.bids:
        report.also(who_bid_what(event.bids, names))


def who_bid_what(bids: tuple[tuple[int, int], ...], names: Names) -> str:
    return f"{listed(f'{names[seat]} bid {bid:,}' for seat, bid in bids)}."


@TELLER.tells(events.Wagered)
def _wagered(event: events.Wagered, report: Report, names: Names) -> None:
    player, adversary = names[event.player], names[event.adversary]
    stat = STAT_NAMES[event.stat]
    report.record(f"{player} wagered {event.wager:,} on “{stat}”, against {adversary}.")


@TELLER.tells(events.Helped)
def _helped(event: events.Helped, report: Report, names: Names) -> None:
    report.record(f"{names[event.friend]} helped, with {dice_count(event.dice)}.")


@TELLER.tells(events.Subverted)
def _subverted(event: events.Subverted, report: Report, names: Names) -> None:
    report.record(f"{names[event.friend]} subverted, with “{STAT_NAMES[event.stat]}”.")


@TELLER.tells(events.Won)
def _won(_event: events.Won, _report: Report, _: Names) -> None:
    """The dice show the totals, and the news comes with whoever `Narrates` it."""


@TELLER.tells(events.WorldGrew)
def _world_grew(event: events.WorldGrew, report: Report, _: Names) -> None:
    report.changed(f"The wager goes back, and the World grows by {dice_count(event.dice)}.")


@TELLER.tells(events.WorldShrank)
def _world_shrank(event: events.WorldShrank, report: Report, _: Names) -> None:
    report.changed(f"The World loses {dice_count(event.dice)}.")


@TELLER.tells(events.WorldStands)
def _world_stands(event: events.WorldStands, report: Report, _: Names) -> None:
    report.say(f"The World now has {dice_count(event.dice)}.")


@TELLER.tells(events.Understood)
def _understood(event: events.Understood, report: Report, names: Names) -> None:
    report.say(f"{names[event.player]} gains {event.points:,} Understanding.")


@TELLER.tells(events.Spent)
def _spent(event: events.Spent, report: Report, names: Names) -> None:
    player, friend = names[event.player], names[event.friend]
    report.say(f"{player} spent {event.points}, and has {event.left} Friendship with {friend}.")
    if event.grave:
        report.headline(f"{player} is done with {friend}.")


@TELLER.tells(events.HighestStatBarred)
def _barred(event: events.HighestStatBarred, report: Report, names: Names) -> None:
    who = report.who(event.player, names)
    report.say(f"{who} cannot roll {who.their} highest stat next turn.")


@TELLER.tells(events.ReachedOut)
def _reached_out(event: events.ReachedOut, report: Report, _: Names) -> None:
    where = "sealed" if event.sealed else "a coin in a fist"
    report.changed(f"The Venting Mode is {where}.")


@TELLER.tells(events.Replied)
def _replied(event: events.Replied, report: Report, names: Names) -> None:
    report.say(f"{names[event.friend]} replies “{STAT_NAMES[event.reply]}”.")


@TELLER.tells(events.Revealed)
def _revealed(event: events.Revealed, report: Report, _: Names) -> None:
    report.headline(f"{_SOUGHT[event.mode]} meets {_MET_WITH[event.reply]}.")
    speaker, listener = (
        f"{points:+}".replace("-", "−") for points in CHART[event.mode, event.reply]
    )
    each = f"{speaker} for the speaker, {listener} for the listener"
    report.changed(f"Friendship: {f'{speaker} each way' if speaker == listener else each}.")
    report.say(f"{MODE_NAMES[event.mode]} meets “{STAT_NAMES[event.reply]}”.")


@TELLER.tells(events.FriendshipChanged)
def _friendship_changed(event: events.FriendshipChanged, report: Report, names: Names) -> None:
    player, friend = names[event.player], mid_sentence(names[event.friend])
    report.say(f"{player} {gains_or_loses(rose=event.rose)} with {friend}: now {event.now}.")
    if event.grave:
        report.headline(f"{player} is done with {friend}.")


@TELLER.tells(events.Welcomed)
def _welcomed(event: events.Welcomed, report: Report, names: Names) -> None:
    grows = f", and the World gains {dice_count(event.dice)}" if event.dice else ""
    name = names[event.player]
    report.say(f"{name} has {event.friendship} Friendship each way with everyone{grows}.")


@TELLER.tells(events.WorldFell)
def _world_fell(_event: events.WorldFell, report: Report, _: Names) -> None:
    report.headline("The Harsh Cruel World is wiped out.")


@TELLER.tells(events.Disbanded)
def _disbanded(event: events.Disbanded, report: Report, names: Names) -> None:
    report.headline(f"{names[event.culprit]} has nobody to reach out to. The group breaks up.")
