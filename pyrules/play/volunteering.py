"""Who may answer a card. Where it asks who will do something, a player picks only themselves."""

from dataclasses import replace
from typing import Any

from pyrules.play.speakers import Speakers, covers
from pyrules.rules.state import Actor
from pyrules.script.cards import Card
from pyrules.script.fields import Choice, Option
from pyrules.script.parts import WhoRolls


def answerers_of(card: Card) -> tuple[Actor, ...]:
    seats = (one.value for one in _options(card) if isinstance(one.value, int) and not one.closed)
    return *_deciders(card), *seats


def asks(card: Card, by: Speakers) -> bool:
    """Not if it asks for volunteers, and they can neither be one nor name one."""
    if options := [one for one in _options(card) if not one.closed]:
        return any(may_answer(card, by, one.key) for one in options)
    return _decides(card, by)


def may_answer(card: Card, by: Speakers, answer: str) -> bool:
    """Whoever the card asks may pick anyone. What is asked of the table, only its device may."""
    seat = next((one.value for one in _options(card) if one.key == answer), None)
    return seat in by or card.actor in by if isinstance(seat, int) else _decides(card, by)


def as_offered_to(card: Card, by: Speakers) -> Card:
    """With only the answers that they may give, each in the words of a volunteer."""
    asked = card.choice
    if not (asked and isinstance(asked.field, Choice) and _options(card)) or card.actor in by:
        return card
    own = (_worded(card, one) for one in _options(card) if may_answer(card, by, one.key))
    offered = asked._replace(field=replace(asked.field, options=tuple(own)))
    parts = (
        (section, offered if part is asked else part)
        for section, part in card.parts
        if not isinstance(part, WhoRolls) or _decides(card, by)
    )
    return card._replace(parts=tuple(parts))


def _deciders(card: Card) -> tuple[Actor, ...]:
    return card.start.among or (card.actor,)


def _decides(card: Card, by: Speakers) -> bool:
    """The device that runs the table may answer whatever is asked of the table."""
    return card.actor in by or covers(by, _deciders(card))


def _worded(card: Card, option: Option[Any]) -> Option[Any]:
    if not isinstance(option.value, int):
        return option
    hint = " · ".join(filter(None, [option.label, option.hint]))
    return replace(option, label=card.start.volunteers, hint=hint)


def _options(card: Card) -> tuple[Option[Any], ...]:
    field = card.choice.field if card.start.volunteers and card.choice else None
    return field.options if isinstance(field, Choice) else ()
