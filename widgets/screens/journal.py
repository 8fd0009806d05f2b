"""Reading a page of the journal, most of which only the browser holds."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any, NamedTuple

from pyrules.play.table import Table
from pyrules.saves.salvage import entry_or_gap
from pyrules.wording.report import Entry
from widgets.screens.request import Needs, Request
from widgets.screens.sight import Sight

PAGE = 10
# One more says whether there is an older page, and another makes up for a deleted note.
_READ_AHEAD = PAGE + 2


class Numbered(NamedTuple):
    number: int
    entry: Entry


# Newest first. It holds only what may be shown, so a secret leaves no gap.
Page = tuple[Numbered, ...]


def read_page(sight: Sight, request: Request, before: int | None) -> Page:
    stored = sight.table.earlier_entries
    stop = stored if before is None else min(before, stored)
    return tuple(islice(_shown(sight, _stored(sight, request, stop)), _READ_AHEAD))


def read_all(table: Table[Any], request: Request) -> list[Entry]:
    """Every entry that is stored, oldest first."""
    if "journal" not in request.given:
        raise Needs({"what": "journal", "start": 0, "stop": table.earlier_entries})
    return [entry_or_gap(table.game, data) for data in request.given["journal"]]


def up_to_date(page: Page, sight: Sight, *, newest: bool) -> Page:
    """With what this request has added or rewritten, which is not stored yet."""
    table = sight.table
    added = [Numbered(*one) for one in enumerate(table.journal, table.earlier_entries) if newest]
    older = [Numbered(number, table.rewritten.get(number, entry)) for number, entry in page]
    return tuple(_shown(sight, [*reversed(added), *older]))


def _shown(sight: Sight, entries: Iterable[Numbered]) -> Iterator[Numbered]:
    return (one for one in entries if sight.view.shows(one.entry) and not one.entry.strikes)


def _stored(sight: Sight, request: Request, stop: int) -> Iterator[Numbered]:
    """Backwards from `stop`, asking the shell for more whenever what it gave runs out."""
    given = request.given.get("journal", [])
    for number, data in zip(reversed(range(stop)), reversed(given), strict=False):
        yield Numbered(number, entry_or_gap(sight.table.game, data))
    if len(given) < stop:
        start = max(0, stop - 2 * max(len(given), _READ_AHEAD))
        raise Needs({"what": "journal", "start": start, "stop": stop})
