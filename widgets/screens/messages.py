"""The JSON that crosses the bridge. widgets/web/messages.ts is the other half, name for name."""

from typing import Literal, NotRequired, Required, TypedDict

from pyrules.play.codec import Json

Focus = Literal["", "moved", "step", "form", "note", "error", "reroll", "result", "drawer", "idea"]
Needed = Literal["games", "all", "record", "game", "whole", "journal"]


class Tap(TypedDict, total=False):
    """A button's data, and the revision that was on screen when it was tapped."""

    do: Required[str]
    revision: int | None
    move: str
    override: str
    ruling: str
    value: str
    again: str
    entry: str
    confirmed: str
    tab: str
    seat: str
    quick: str
    players: str
    decks: str
    box: str
    key: str
    verb: str
    spot: list[int]
    spots: dict[str, list[int]]
    before: str
    up: str
    notice: str
    what: str
    how: str
    pool: str
    dice: str
    id: str
    source: str
    text: str
    file: str


class Edits(TypedDict):
    """What has been entered since the last request, in which form and on which revision."""

    move: str
    revision: int | None
    values: dict[str, str]


class Given(TypedDict, total=False):
    """What the shell knows of the open game, and what it fetched for an earlier try's `Need`."""

    stamp: str
    journal_bytes: int
    veil: bool
    games: Json
    all: Json
    record: Json
    game: Json
    whole: Json
    journal: list[Json]


class Sent(TypedDict):
    """`screen` is whatever the last reply put there."""

    name: str
    key: str
    root: str
    action: Tap
    screen: Json
    edits: NotRequired[list[Edits]]
    given: Given


class Need(TypedDict):
    what: Needed
    start: NotRequired[int]
    stop: NotRequired[int]


class Summary(TypedDict):
    game: str
    title: str
    name: str
    players: NotRequired[str]
    waiting: str
    over: bool
    journal_bytes: NotRequired[int]


class Entries(TypedDict):
    start: int
    items: list[Json]


class Steps(TypedDict):
    """Any stored step outside `first` to `last` is dropped."""

    start: int
    items: list[Json]
    first: int
    last: int


class Write(TypedDict):
    cover: Json
    summary: Summary
    journal: Entries
    rewritten: list[tuple[int, Json]]
    undo: Steps


class Download(TypedDict):
    name: str
    type: str
    text: str
    how: str


class Reply(TypedDict, total=False):
    need: Need
    html: str
    odds: str
    display: str
    lasts: bool
    screen: Json
    revision: int
    focus: Focus
    write: Write | None
    create: list[Write]
    open: bool
    close: bool
    damaged: bool
    notice: str
    file: Download | None
