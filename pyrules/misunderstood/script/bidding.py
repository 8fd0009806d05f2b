"""The beats of a bid to go first."""

from pyrules.misunderstood.rules.bidding import Bid, bid_limits
from pyrules.misunderstood.rules.book import USUAL_WAGER
from pyrules.misunderstood.rules.characters import could_start
from pyrules.misunderstood.rules.state import State
from pyrules.misunderstood.wording.results import who_bid_what
from pyrules.rules.state import Role
from pyrules.script.form import Form


def bid(state: State, form: Form) -> Bid:
    (least, most), bids = bid_limits(state), []
    for seat in could_start(state):
        name, field = state.who(seat).player, f"bid-{seat + 1}"
        form.beat(seat, f"{name}, how many World dice do you dare face?", sealed=True)
        form.remark("Bid where nobody can see. The boldest goes first, and must face that many.")
        bids.append(form.number(field, f"{name} bids", USUAL_WAGER, low=least, high=most))
    # The same card and button whether or not a roll follows, or they would give a tie away.
    form.beat(Role.TABLE, "The bids are in. Is everyone looking?", button="Reveal the bids")
    return Bid(tuple(bids))


def if_level(state: State, bids: Bid, form: Form) -> None:
    if len(level := tuple(bids.boldest(state).values())) > 1:
        cue = f"The top bids are level, at {bids.top_bid(state):,}. Roll a die each."
        form.beat(Role.TABLE, cue, among=level)
        if shown := bids.by_seat(state):
            form.remark(who_bid_what(shown, state.names))
