"""Playing on a map: what a tap on it does to the move that is being entered."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from math import dist
from typing import Any, TypeVar

from pyrules.rules.decisions import Closed
from pyrules.script.parts import Asked
from widgets.kit import Draft, Gesture, Map, Pick
from widgets.screens import beats, play
from widgets.screens.actions import Open, Point, Submit, Type
from widgets.screens.beats import BeatsScreen, Choosing, Entering, Moment
from widgets.screens.play import PLAY
from widgets.screens.sight import Sight
from widgets.screens.story import StoryScreen
from widgets.ui.form import typed_into
from widgets.ui.spots import Spot, Spots

# The verb of the button that lets go of what was picked.
DROP = "drop"


@dataclass(frozen=True, kw_only=True)
class MapScreen(StoryScreen):
    """`spot` is where the next node was asked for. `untidy` is how things stood before tidying."""

    picked: str = ""
    spot: Spot = ()
    untidy: Spots = field(default_factory=dict)


M = TypeVar("M", bound=MapScreen)


def draft_at(now: Moment, screen: BeatsScreen, sight: Sight) -> Draft:
    """On the Play tab."""
    if not isinstance(now, Choosing | Entering):
        return Draft()
    offered = [offer.move for offer in play.offers_on_show(screen, sight) if not offer.closed]
    if isinstance(now, Choosing):
        return Draft(offered=offered)
    asking = [part.field.name for _, part in now.cards[now.at].parts if isinstance(part, Asked)]
    return Draft(
        now.offer.move,
        typed_into(now.form),
        now.form.answers.keys(),
        asking,
        offered,
        quick=screen.quick,
    )


def draft_of(screen: MapScreen, sight: Sight, chart: Map[Any], now: Moment | None) -> Draft:
    if now is not None:
        return draft_at(now, screen, sight)._replace(picked=screen.picked, spot=screen.spot)
    if screen.tab != chart.tab:
        return Draft()
    # While the first network is drawn, drawing is the game itself, and is on the Play tab.
    offers = play.offers_on_show(screen, sight) or sight.offers
    draft = Draft(
        offered=[one.move for one in offers if not one.closed],
        picked=screen.picked,
        spot=screen.spot,
    )
    offer = play.open_offer(screen, sight)
    if offer is None or screen.tab not in screen.opened:
        return draft
    form = sight.drafted(offer, screen.draft(offer))
    typed = typed_into(form)
    return draft._replace(move=offer.move, typed=typed, given=form.answers.keys(), asking=typed)


def point(screen: M, tap: Point, sight: Sight, chart: Map[Any]) -> M:
    if tap.verb == DROP:
        return replace(screen, picked="", focus="step")
    now, state = beats.moment(screen, sight) if screen.tab == PLAY else None, sight.view.state
    nearest = _nearest(tap.spot, chart.joins(state), sight.table.spots)
    match chart.point(state, draft_of(screen, sight, chart, now), tap.key, tap.verb, nearest):
        case Pick(picked):
            return replace(screen, picked=picked, notice="", focus="step")
        case Closed(reason):
            return play.with_notice(screen, reason)
        case Gesture() as gesture:
            picked = screen.picked if gesture.at_once else ""
            return _follow(
                replace(screen, picked=picked, spot=tap.spot or screen.spot), gesture, sight
            )
    return screen


def _nearest(spot: Spot, nodes: Iterable[str], spots: Spots) -> str:
    placed = (key for key in nodes if key in spots and spot)
    return min(placed, key=lambda key: dist(spots[key], spot), default="")


def _follow(screen: M, gesture: Gesture, sight: Sight) -> M:
    move = gesture.move.slug()
    offer = sight.offer(move)
    if offer is None or offer.closed:
        return screen
    screen = play.update(replace(screen, tab=offer.group), Open(move), sight)
    for answers in gesture.answers:
        screen = play.update(screen, Type(move, answers), sight)
    screen = replace(screen, notice="", confirmation="")
    if screen.tab == PLAY:
        screen = beats.at_the_question(
            replace(screen, told=True), sight, gesture.then, skip=gesture.skip
        )
    if gesture.at_once:
        return beats.update(screen, Submit(move), sight)
    return replace(screen, turned=screen.turned + 1)
