"""Which texts at a table are its users' own, for them to be marked wherever they are quoted."""

from collections.abc import Iterator
from typing import Any

from pyrules.memo import memoised
from pyrules.play.codec import each_text
from pyrules.play.view import View

_TURNS_QUOTED = 12
# Longer texts are drawn by themselves, and a large map's names would make a slow pattern.
_LONGEST, _MOST = 200, 150


def users_words(view: View[Any]) -> Iterator[str]:
    state = view.state
    yield from state.names
    yield from (person.player for person in state.people)
    yield from _on_the_sheets(state)
    for key in list(view.writing.scenes)[-_TURNS_QUOTED:]:
        lines = view.writing.lines_of(key)
        yield from (said.words for said in lines if len(said.words) <= _LONGEST)


@memoised
def _on_the_sheets(state: object) -> list[str]:
    """A state's own keys are single words in small letters. Most beats leave it as it was."""
    found: dict[str, None] = {}
    for text in (one.removesuffix(".") for one in each_text(state) if len(one) <= _LONGEST):
        if text and (" " in text or not text.islower()):
            found[text] = None
        if len(found) == _MOST:
            break
    return list(found)
