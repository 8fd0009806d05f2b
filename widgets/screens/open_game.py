"""Answering one request to a saved table: update it, draw it, and say what to store."""

from dataclasses import replace
from typing import Any

from pyrules.play.chronicle import chronicle_of
from pyrules.play.table import Table
from pyrules.script.every_table import JOURNAL
from widgets.kit import TableView
from widgets.screens import journal, storing
from widgets.screens.acting import update
from widgets.screens.actions import CountOdds, DrawDisplay, Export, Navigation
from widgets.screens.aid import odds_reply
from widgets.screens.beats import at_the_dice
from widgets.screens.draw_display import draw_display
from widgets.screens.draw_table import draw
from widgets.screens.exporting import export
from widgets.screens.messages import Reply
from widgets.screens.play import open_form, with_notice
from widgets.screens.request import Request
from widgets.screens.sight import Sight, look
from widgets.screens.table import (
    CHRONICLE,
    TableScreen,
    caught_up,
    comes_back,
    navigate,
    on_a_real_tab,
)


def answer(table: Table[Any], shown: TableView, request: Request) -> Reply:
    revision, screen = table.revision, TableScreen.restore(request.screen)
    sight, spots = look(table, curtain_up=screen.curtain_up), table.spots
    if screen.revision is None:
        screen = at_the_dice(screen, sight)  # The first release had a move as one form.
    elif screen.revision != revision:
        screen = caught_up(screen, sight)
    if isinstance(request.tapped, CountOdds):
        return odds_reply(open_form(screen, sight))

    if isinstance(request.tapped, DrawDisplay):
        public = look(table) if screen.curtain_up else sight
        return {"display": str(draw_display(request.place, screen, public, shown))}
    # Storage can only be asked before the game changes, so the page is read first.
    bound_for = screen
    if isinstance(request.tapped, Navigation):
        bound_for = navigate(screen, request.tapped, sight)
    page = _page(bound_for, sight, request)
    stored = journal.read_all(table, request) if bound_for.tab == CHRONICLE else None
    for action in request.actions(_as_seen(screen, revision)):
        screen = update(screen, action, sight, page, shown.map)
    file = None
    if isinstance(request.tapped, Export):
        file, notice = export(table, shown, request.tapped, request, dice=screen.chronicle_has_dice)
        acted_on = screen.tab if notice else screen.acted_on
        screen = replace(with_notice(screen, notice), acted_on=acted_on)

    screen, sight = _look_again(screen, sight, shown, changed=table.revision != revision)
    page = journal.up_to_date(page, sight, newest=not screen.pages)
    story = None
    if stored is not None and screen.tab == CHRONICLE:
        earlier = [table.rewritten.get(number, entry) for number, entry in enumerate(stored)]
        story = chronicle_of(table, earlier)
    return {
        "html": str(draw(request.place, screen, sight, shown, page, story)),
        "lasts": comes_back(screen, sight),
        "screen": replace(screen, revision=table.revision, stood_at=sight.stands_at).kept(),
        "revision": _as_seen(screen, table.revision),
        "focus": screen.focus,
        "file": file,
        "write": storing.changes(table)
        if (table.revision, table.spots) != (revision, spots)
        else None,
    }


def _as_seen(screen: TableScreen, revision: int) -> int:
    """The revision that a tap must have been made on. A change of beat counts as one too."""
    return revision + screen.turned


def _page(screen: TableScreen, sight: Sight, request: Request) -> journal.Page:
    """The journal is the whole table's, even if it is reached from behind the curtain."""
    if screen.tab != JOURNAL:
        return ()
    return journal.read_page(look(sight.table), request, screen.page_before)


def _look_again(
    screen: TableScreen, sight: Sight, shown: TableView, *, changed: bool
) -> tuple[TableScreen, Sight]:
    if changed:
        sight = look(sight.table, curtain_up=sight.curtain_up)
    screen = on_a_real_tab(screen, sight, shown)
    if screen.curtain_up != sight.curtain_up:
        sight = look(sight.table, curtain_up=screen.curtain_up)
    return screen, sight
