"""The story beside a beat: an idea when a player is stuck, and a line to remember it by."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import TypeVar

from pyrules.errors import RulesError
from pyrules.limits import MAX_NUMBER
from pyrules.script.fields import Text
from pyrules.wording import ideas
from widgets.screens.beats import Entering, LeadIn, Moment, Result
from widgets.screens.cards import Card
from widgets.screens.notes import NotesScreen
from widgets.screens.play import with_notice
from widgets.screens.sight import Sight

# What the line's form and its field are called.
LINE = "story-line"
_LINES_KEPT = 12


@dataclass(frozen=True)
class Muse:
    """How many ideas have been `seen` from each deck, and the one on show for a `beat`."""

    seen: Mapping[str, int] = field(default_factory=dict)
    beat: str = ""
    idea: str = ""
    seed: int = 0

    def another(self, slug: str, card: Card, names: Sequence[str]) -> "Muse":
        """It is about the first of `names`."""
        number = self.seen.get(card.ideas, 0)
        seed = self.seed or Random().randint(1, MAX_NUMBER)
        others = names[1:] or ["someone"]
        idea = ideas.drawn(ideas.deck(slug, card.ideas), seed, number)
        idea = ideas.with_names(idea, names[0], others[number % len(others)])
        return Muse({**self.seen, card.ideas: number + 1}, card.cue, idea, seed)

    def about(self, card: Card) -> str:
        return self.idea if self.beat == card.cue else ""


@dataclass(frozen=True)
class Draft:
    """A line as it is typed, and as it is `kept` in the journal, if it has a `number` there."""

    text: str = ""
    kept: str = ""
    number: int | None = None


@dataclass(frozen=True, kw_only=True)
class StoryScreen(NotesScreen):
    muse: Muse = field(default_factory=Muse)
    lines: Mapping[str, Draft] = field(default_factory=dict)


T = TypeVar("T", bound=StoryScreen)


def card_of(now: Moment | None) -> Card | None:
    return now.cards[now.at] if isinstance(now, LeadIn | Entering) else None


def box_for_an_idea(card: Card) -> str:
    """The field that an idea could be taken into."""
    return next((one.field.name for one in card.asked if isinstance(one.field, Text)), "")


def line_key(now: Moment, sight: Sight) -> str:
    """Empty for a beat that has no line: one with something else to enter, or nothing to tell."""
    if isinstance(now, Result):
        tells = sight.has_ended_a_turn or any(line.narration for line in now.entry.lines)
        return f"{sight.stands_at}/" if tells else ""
    card = card_of(now)
    if card is None or card.rolls or card.real_dice or box_for_an_idea(card):
        return ""
    is_spoken = bool(card.ideas or sight.view.outcome) and not card.asked
    return f"{sight.stands_at}/{card.cue}" if is_spoken else ""


def with_line(screen: T, key: str, text: str) -> T:
    return _with_draft(screen, key, replace(screen.lines.get(key, Draft()), text=text))


def _with_draft(screen: T, key: str, draft: Draft) -> T:
    others = [(other, one) for other, one in screen.lines.items() if other != key]
    return replace(screen, lines=dict([*others[1 - _LINES_KEPT :], (key, draft)]))


def has_lines_to_keep(screen: StoryScreen) -> bool:
    return any(draft.text.strip() != draft.kept for draft in screen.lines.values())


def keep_line(screen: T, now: Moment, sight: Sight) -> T:
    """On leaving its beat. It is a story note from then on."""
    key, table = line_key(now, sight), sight.table
    draft, of_the_result = screen.lines.get(key, Draft()), isinstance(now, Result)
    if draft.text.strip() == draft.kept:
        return screen
    try:
        text = Text(LINE, "The line").read(draft.text)
        if draft.number is None or not draft.kept:
            number = table.entries
            table.add_note(table.story_line(text, of_the_result=of_the_result))
        else:
            number, was = draft.number, table.story_line(draft.kept, of_the_result=of_the_result)
            table.rewrite_note(number, was, text)
    except RulesError as error:
        return with_notice(screen, str(error))
    return _with_draft(screen, key, Draft(text, text, number))
