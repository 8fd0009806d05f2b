"""What the group invents together, in the open. All of it is optional."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from pyrules.rules.by_hand import AtAnyTime
from pyrules.rules.decisions import Closed, Resolved
from pyrules.rules.pools import Roller
from pyrules.silent_sound.rules.book import Rule
from pyrules.silent_sound.rules.events import StoryWritten, TownWritten
from pyrules.silent_sound.rules.situation import Character, Monster
from pyrules.silent_sound.rules.state import Acquaintance, State, Story

Page = TypeVar("Page", State, Story, Acquaintance, Character, Monster)


def amended(was: Page, **texts: Any) -> Page:
    """A text that is None stays as it was."""
    return replace(was, **{name: text for name, text in texts.items() if text is not None})


@dataclass(frozen=True)
class WritingMove(AtAnyTime[State]):
    WRITING = True


@dataclass(frozen=True)
class WriteTheTown(WritingMove):
    """Write down what the group agrees on. Whatever is left out stays as it was.

    theme: what every crime has in common.
    look: that of the shadow world.
    """

    theme: str | None = None
    look: str | None = None

    def resolve(self, state: State, _dice: Roller) -> Resolved[State]:
        return amended(state, theme=self.theme, look=self.look), [TownWritten()]


@dataclass(frozen=True)
class WriteAProtagonist(WritingMove):
    """Write down one protagonist's story. Whatever is left out stays as it was.

    who: their seat.
    crime, concept, memory, lure: their own.
    memory_name, memory_about, memory_tie, memory_form: the person from their memory.
    lure_name, lure_about, lure_tie, lure_form: the person from their lure.
    """

    who: int
    crime: str | None = None
    concept: str | None = None
    memory: str | None = None
    lure: str | None = None
    memory_name: str | None = None
    memory_about: str | None = None
    memory_tie: str | None = None
    memory_form: str | None = None
    lure_name: str | None = None
    lure_about: str | None = None
    lure_tie: str | None = None
    lure_form: str | None = None

    def objections(self, state: State) -> Iterator[Closed]:
        if self.who >= len(state.protagonists):
            yield Closed("Nobody has that seat.", Rule.PROTAGONISTS, firm=True)

    def resolve(self, state: State, _dice: Roller) -> Resolved[State]:
        one = state.protagonists[self.who]
        story = amended(
            one.story,
            crime=self.crime,
            concept=self.concept,
            memory=self.memory,
            lure=self.lure,
            from_memory=amended(
                one.story.from_memory,
                name=self.memory_name,
                about=self.memory_about,
                tie=self.memory_tie,
                shadow_form=self.memory_form,
            ),
            from_lure=amended(
                one.story.from_lure,
                name=self.lure_name,
                about=self.lure_about,
                tie=self.lure_tie,
                shadow_form=self.lure_form,
            ),
        )
        return state.with_protagonist(self.who, replace(one, story=story)), [StoryWritten(self.who)]
