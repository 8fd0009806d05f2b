"""The story beside a beat: an idea when a player is stuck, and words to remember it by."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import TypeVar

from pyrules.rules.state import Role
from pyrules.script.fields import Text
from pyrules.script.offers import Spoken
from pyrules.wording.report import Entry
from widgets.screens import beats, play
from widgets.screens.actions import Idea, Type, Typed
from widgets.screens.beats import Entering, LeadIn, Moment, Result
from widgets.screens.cards import Card
from widgets.screens.muse import Muse
from widgets.screens.notes import NotesScreen
from widgets.screens.play import PLAY
from widgets.screens.sight import Sight

# What the line's form and its field are called.
LINE = "story-line"
_LINES_KEPT = 12


@dataclass(frozen=True)
class Line:
    """A line as it is typed, and as it is `kept` in the journal, if it has a `number` there."""

    text: str = ""
    kept: str = ""
    number: int | None = None


@dataclass(frozen=True, kw_only=True)
class StoryScreen(NotesScreen):
    """`lines` and `blanks` go by the key of their beat, so that nobody is handed another's."""

    muse: Muse = field(default_factory=Muse)
    lines: Mapping[str, Line] = field(default_factory=dict)
    blanks: Mapping[str, Typed] = field(default_factory=dict)


T = TypeVar("T", bound=StoryScreen)


def card_of(now: Moment | None) -> Card | None:
    return now.cards[now.at] if isinstance(now, LeadIn | Entering) else None


def spoken_now(now: Moment, sight: Sight) -> Spoken | None:
    return sight.view.prompt.beats[now.at] if isinstance(now, LeadIn) else None


def beat_key(now: Moment, sight: Sight) -> str:
    card = card_of(now)
    return f"{sight.stands_at}/{card.cue if card else ''}"


def has_a_line(now: Moment, sight: Sight) -> bool:
    """Not if there is something else to enter, or nothing to tell."""
    if isinstance(now, Result):
        return sight.has_ended_a_turn or any(line.narration for line in now.entry.lines)
    card = card_of(now)
    if card is None or card.rolls or card.real_dice or card.asked:
        return False
    return bool(card.ideas or sight.view.outcome)


def with_typing(screen: T, values: Typed, sight: Sight) -> T:
    """Into the line, or a blank."""
    now = beats.moment(screen, sight)
    key, spoken = beat_key(now, sight), spoken_now(now, sight)
    if LINE in values and has_a_line(now, sight):
        screen = _with_line(screen, key, replace(screen.lines.get(key, Line()), text=values[LINE]))
    fields = [blank.field for blank in spoken.blanks] if spoken else []
    if filled := {name: text for name, text in values.items() if name in fields}:
        filled = {**screen.blanks.get(key, {}), **filled}
        screen = replace(screen, blanks={**screen.blanks, key: filled})
    return screen


def _with_line(screen: T, key: str, draft: Line) -> T:
    others = [(other, one) for other, one in screen.lines.items() if other != key]
    return replace(screen, lines=dict([*others[1 - _LINES_KEPT :], (key, draft)]))


def _where_ideas_are_for(screen: StoryScreen, sight: Sight) -> str:
    return beat_key(beats.moment(screen, sight), sight) if screen.tab == PLAY else screen.tab


def with_an_idea(screen: T, wanted: Idea, sight: Sight) -> T:
    beat = _where_ideas_are_for(screen, sight)
    if not wanted.use:
        muse = screen.muse.another(sight.table.game, beat, wanted, _names(screen, sight))
        return replace(screen, muse=muse, focus="idea")
    if not screen.muse.about(beat, wanted.box):
        return screen
    offer = play.open_offer(screen, sight)
    is_spoken = screen.tab == PLAY and isinstance(beats.moment(screen, sight), LeadIn)
    if offer and not is_spoken and wanted.box != LINE:
        muse, text = screen.muse.use(screen.draft(offer).get(wanted.box, ""))
        typing = Type(offer.move.slug(), {wanted.box: text})
        return play.update(replace(screen, muse=muse), typing, sight)
    typed = {**screen.blanks.get(beat, {}), LINE: screen.lines.get(beat, Line()).text}
    muse, text = screen.muse.use(typed.get(wanted.box, ""))
    return with_typing(replace(screen, muse=muse), {wanted.box: text}, sight)


def _names(screen: StoryScreen, sight: Sight) -> list[str]:
    state, card = sight.view.state, card_of(beats.moment(screen, sight))
    names = list(sight.table.game.in_the_scene(state))
    # Once the game is over there is no scene, and each tells their own ending.
    if sight.view.outcome and card and isinstance(teller := card.actor, int):
        names.sort(key=lambda name: name != state.names[teller])
    return names


def has_words_to_keep(screen: StoryScreen) -> bool:
    lines = screen.lines.values()
    return bool(screen.blanks) or any(draft.text.strip() != draft.kept for draft in lines)


def keep_words(screen: T, sight: Sight) -> T:
    """On leaving their beat."""
    now = beats.moment(screen, sight)
    return _keep_line(_keep_blanks(screen, now, sight), now, sight)


def with_a_note_rewritten(screen: T, number: int, sight: Sight) -> T:
    """A line follows its note, so that it neither overwrites an edit nor outlasts a deletion."""
    table = sight.table
    note = table.rewritten.get(number) or table.journal[number - table.earlier_entries]
    text = str(note) if note.lines else ""
    lines = {
        key: Line(text, text, number) if one.number == number else one
        for key, one in screen.lines.items()
    }
    return replace(screen, lines=lines)


def _keep_blanks(screen: T, now: Moment, sight: Sight) -> T:
    key, spoken = beat_key(now, sight), spoken_now(now, sight)
    if key not in screen.blanks or spoken is None or spoken.writes is None:
        return screen
    texts = {name: Text(name, name).read(text) for name, text in screen.blanks[key].items()}
    if (written := replace(spoken.writes, **texts)) != spoken.writes:
        sight.table.play(written)
    return replace(screen, blanks={at: one for at, one in screen.blanks.items() if at != key})


def _keep_line(screen: T, now: Moment, sight: Sight) -> T:
    """It is a story note from then on."""
    key, table = beat_key(now, sight), sight.table
    draft, of_the_result = screen.lines.get(key, Line()), isinstance(now, Result)
    if draft.text.strip() == draft.kept or not has_a_line(now, sight):
        return screen
    text = Text(LINE, "The line").read(draft.text)
    card = card_of(now)
    teller = card.actor if card and sight.view.outcome else Role.TABLE

    def note(words: str) -> Entry:
        return replace(table.story_line(words, of_the_result=of_the_result), actor=teller)

    if draft.number is None or not draft.kept:
        number = table.entries
        table.add_note(note(text))
    else:
        number = draft.number
        table.rewrite_note(number, note(draft.kept), text)
    return _with_line(screen, key, Line(text, text, number))
