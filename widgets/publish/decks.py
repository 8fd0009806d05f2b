"""Checks the idea decks, which anyone may add a line to."""

import re
from collections import Counter

from pyrules import games
from pyrules.errors import quoted
from pyrules.wording import ideas
from widgets.publish.errors import BuildError

_LONGEST = 110


def check_decks() -> None:
    for slug in games.SLUGS:
        for name in games.find(slug).decks:
            where = f"pyrules/{games.package(slug)}/ideas/{name}.txt"
            try:
                check_deck(ideas.deck(slug, name), where)
            except (OSError, UnicodeDecodeError) as error:
                raise BuildError(f"{where} must be a text file in UTF-8: {error}") from None


def check_deck(deck: tuple[str, ...], where: str) -> None:
    if not deck:
        raise BuildError(f"{where} has no ideas in it.")
    times = Counter(idea.casefold() for idea in deck)
    for idea in deck:
        if times[idea.casefold()] > 1:
            raise BuildError(f"{where} has {quoted(idea)} twice.")
        if len(idea) > _LONGEST:
            raise BuildError(f"{where}: {quoted(idea)} is longer than {_LONGEST} characters.")
        if re.search("[{}]", ideas.with_names(idea, "", "")):
            raise BuildError(
                f"{where}: {quoted(idea)} may hold only {ideas.NAME} and {ideas.OTHER}."
            )
