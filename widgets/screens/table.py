"""A saved table's state, and what each action does to it."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from pyrules.play.boundaries import ask_boundaries
from pyrules.rules.dice import Dice
from pyrules.rules.seats import Change
from pyrules.script.every_table import CORRECT, JOURNAL, SEATS
from pyrules.script.form import Form
from widgets.kit import Map, TableView
from widgets.screens import beats, notes, play, story
from widgets.screens.actions import (
    BOUNDARIES,
    Action,
    Arrange,
    Back,
    ComeOrGo,
    CorrectSeat,
    Curtain,
    Draw,
    Drawer,
    Idea,
    Navigation,
    Next,
    NoteAction,
    Open,
    Pace,
    Point,
    PutBack,
    Redo,
    Resume,
    SeatALatecomer,
    ShowDice,
    ShowSeat,
    ShowTab,
    Submit,
    TurnPage,
    Type,
    Typed,
    Undo,
)
from widgets.screens.arranging import arrange, place_newcomers
from widgets.screens.journal import Page
from widgets.screens.messages import Focus
from widgets.screens.play import PLAY
from widgets.screens.pointing import MapScreen, point
from widgets.screens.sight import Sight

TABLE, SEAT, CHRONICLE, RULES, MORE = "Table", "Seat", "Chronicle", "Rules", "More"
# What the form under More is called, in place of a move.
RENAME = "rename-game"
_ASIDES = {story.LINE, BOUNDARIES}


@dataclass(frozen=True, kw_only=True)
class TableScreen(MapScreen):
    # The table's revision when this was drawn. The first release did not keep it.
    revision: int | None = None
    # And the step of play that it stood at.
    stood_at: str = ""
    # For each older page of the journal that has been turned to, the entry that it comes before.
    pages: tuple[int, ...] = ()
    recap: bool = False
    seat: int = 0
    chronicle_has_dice: bool = False
    # The side tab on which the last thing was done, if any. Only Play always shows a result.
    acted_on: str = PLAY
    new_name: Typed = field(default_factory=dict)
    boundaries: Typed = field(default_factory=dict)
    drawer: bool = False

    @property
    def page_before(self) -> int | None:
        return self.pages[-1] if self.pages else None


def side_tabs(sight: Sight, shown: TableView) -> list[str]:
    """Those that the Table page leads to."""
    groups = [offer.group for offer in sight.offers]
    own = [group for group in groups if group not in {PLAY, SEATS, CORRECT, JOURNAL}]
    seats = [SEATS] if SEATS in groups else []
    return list(dict.fromkeys([*own, *shown.panels, CORRECT, *seats]))


def tabs(sight: Sight, shown: TableView) -> list[str]:
    return [PLAY, TABLE, JOURNAL, CHRONICLE, RULES, MORE, SEAT, *side_tabs(sight, shown)]


def caught_up(screen: TableScreen, sight: Sight) -> TableScreen:
    """With another tab. If play has moved on, only what was typed beside it is still of use."""
    screen = replace(screen, pages=(), notice="", confirmation="")
    if screen.stood_at == sight.stands_at:
        return screen
    return replace(play.without_moves_of_play(screen, sight), told=False, lead=0, card=0, picked="")


def comes_back(screen: TableScreen, sight: Sight) -> bool:
    """Whether a reload returns to this screen, which may then be shown before Python is up."""
    is_private = screen.drawer or sight.is_curtained(screen.tab)
    return not (is_private or screen.tab == MORE or screen.picked)


def renaming(screen: TableScreen, sight: Sight, dice: Dice | None = None) -> tuple[Form, str]:
    form = Form(screen.new_name, dice=dice)
    return form, form.text("title", "Name of this game", sight.table.name, required=True)


def update(
    screen: TableScreen, action: Action, sight: Sight, page: Page, chart: Map[Any] | None = None
) -> TableScreen:
    """`page` is the journal's, while that tab is showing. `chart` is the game's map."""
    if chart is None:
        return _keeping_words(screen, action, sight, partial(_update, page=page))
    table, before = sight.table, chart.joins(sight.table.state)
    if isinstance(action, Arrange | PutBack):
        return arrange(screen, action, table, chart)
    act = partial(_point, chart=chart) if isinstance(action, Point) else partial(_update, page=page)
    screen = _keeping_words(screen, action, sight, act)
    if isinstance(action, Open | ShowTab | ShowSeat | Undo | Redo | Resume):
        screen = replace(screen, picked="", spot=())
    if isinstance(action, Undo | Redo):
        before = chart.joins(table.state)  # What comes back goes where it was.
    return place_newcomers(screen, table, chart, before)


def _point(screen: TableScreen, action: Point, sight: Sight, chart: Map[Any]) -> TableScreen:
    revision = sight.table.revision
    screen = replace(point(screen, action, sight, chart), recap=False)
    return replace(screen, acted_on=PLAY if sight.table.revision == revision else screen.tab)


def _keeping_words(
    screen: TableScreen, action: Action, sight: Sight, act: Callable[..., TableScreen]
) -> TableScreen:
    """Whatever was typed beside a beat is kept before the beat is left."""
    if not isinstance(action, Draw | Type | Idea):
        screen = replace(screen, drawer=False)
    is_aside = isinstance(action, Submit) and action.move in _ASIDES
    leaves = isinstance(action, Next | Back | Submit | Point | ShowTab | ShowSeat) and not is_aside
    if not (leaves and screen.tab == PLAY and story.has_words_to_keep(screen)):
        return act(screen, action, sight)
    table, revision = sight.table, sight.table.revision
    kept = story.keep_words(screen, sight)
    if kept.notice != screen.notice:
        return kept
    after = act(kept, action, sight)
    if table.revision == revision:
        return after
    # Keeping the words and going on are one action, so they are one revision.
    table.revision = revision + 1
    return replace(after, turned=screen.turned)


def _update(screen: TableScreen, action: Action, sight: Sight, page: Page) -> TableScreen:
    match action:
        case ShowDice():
            return replace(screen, chronicle_has_dice=not screen.chronicle_has_dice)
        case Drawer(is_open):
            return replace(screen, drawer=is_open, focus="drawer" if is_open else "step")
        case Idea():
            return story.with_an_idea(screen, action, sight)
        case Type(move) | Submit(move) if move in _ASIDES:
            return _aside(screen, action, sight)
    if isinstance(action, Navigation):
        return navigate(screen, action, sight)
    return _act(screen, action, sight, page)


def _aside(screen: TableScreen, action: Type | Submit, sight: Sight) -> TableScreen:
    """These forms stand beside the beat, and never move it on."""
    if action.move == story.LINE:
        if isinstance(action, Type) and screen.tab == PLAY:
            return story.with_typing(screen, action.values, sight)
        return screen
    if isinstance(action, Type):
        return replace(screen, boundaries={**screen.boundaries, **action.values})
    form = Form(screen.boundaries)
    agreed = ask_boundaries(form, sight.table.boundaries)
    if form.errors:
        return screen
    if agreed != sight.table.boundaries:
        sight.table.agree(agreed)
    return replace(screen, boundaries={})


def _act(screen: TableScreen, action: Action, sight: Sight, page: Page) -> TableScreen:
    revision = sight.table.revision
    form = action.move if isinstance(action, Type | Submit) else ""
    if isinstance(action, NoteAction) or form == notes.EDIT_NOTE:
        screen = notes.update(screen, action, sight, page)
    elif form == RENAME:
        screen = _rename(screen, action, sight)
    elif isinstance(action, ComeOrGo):
        screen = _come_or_go(screen, action.seat, sight)
    else:
        turned = screen.turned
        screen = beats.update(screen, action, sight)
        screen = replace(screen, recap=screen.recap and screen.turned == turned)
    if sight.table.revision != revision:
        return replace(screen, recap=False, acted_on=screen.tab)
    if screen.focus == "note":
        return replace(screen, acted_on=PLAY, confirmation="")  # That was about another note.
    return replace(screen, acted_on=screen.tab) if screen.focus == "result" else screen


def on_a_real_tab(screen: TableScreen, sight: Sight, shown: TableView) -> TableScreen:
    """Tabs come and go with the game, and the curtain falls as soon as its own is left."""
    no_such_seat = screen.tab == SEAT and screen.seat >= len(sight.view.state.names)
    if no_such_seat or screen.tab not in tabs(sight, shown):
        screen = replace(screen, tab=PLAY)
    return replace(screen, curtain_up=screen.curtain_up and sight.is_curtained(screen.tab))


def navigate(screen: TableScreen, action: Navigation, sight: Sight) -> TableScreen:
    match action:
        case ShowTab(tab):
            return replace(screen, tab=tab, pages=(), acted_on=PLAY, confirmation="", focus="step")
        case ShowSeat(seat):
            return replace(screen, tab=SEAT, seat=seat, acted_on=PLAY, focus="step")
        case CorrectSeat(seat):
            screen = play.update(screen, Type("correct", {"sheet": str(seat)}), sight)
            return replace(screen, tab=CORRECT, focus="step")
        case SeatALatecomer():
            joining = Type(sight.table.game.seating.slug(), {"change": Change.JOIN})
            return replace(play.update(screen, joining, sight), tab=SEATS, focus="step")
        case Pace(quick):
            return replace(screen, quick=quick)
        case TurnPage(before):
            if before is None:
                return replace(screen, pages=())
            return replace(screen, pages=(*(one for one in screen.pages if one > before), before))
        case Curtain(up):
            return replace(screen, curtain_up=up, confirmation="", focus="step")
        case Resume(notice):
            tab = PLAY if screen.tab == MORE or sight.is_curtained(screen.tab) else screen.tab
            acted_on, recap = tab if notice else PLAY, sight.can_undo_play
            screen = replace(screen, tab=tab, recap=recap, acted_on=acted_on)
            # One that is catching up with another tab leaves the focus with whoever is typing.
            focus: Focus = "" if notice else "step"
            return replace(screen, notice=notice, confirmation="", focus=focus)


def _come_or_go(screen: TableScreen, seat: int, sight: Sight) -> TableScreen:
    change = Change.REJOIN if seat in sight.view.state.away else Change.LEAVE
    move = sight.table.game.seating.slug()
    drafts = {**screen.drafts, move: {"change": change, "who": str(seat)}}
    return beats.update(replace(screen, tab=SEATS, drafts=drafts), Submit(move), sight)


def _rename(screen: TableScreen, action: Action, sight: Sight) -> TableScreen:
    if isinstance(action, Type):
        return replace(screen, new_name=action.values)
    if screen.tab != MORE:
        return screen
    form, name = renaming(screen, sight, sight.table.dice)
    if form.errors:
        return replace(screen, submitted=form, focus="error")
    sight.table.rename(name)
    confirmation = f"This game is now called {name}."
    return replace(screen, new_name={}, notice="", confirmation=confirmation, focus="result")
