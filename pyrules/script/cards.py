"""Deals a script's parts into cards: one person, one question."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import dropwhile, takewhile
from typing import NamedTuple

from pyrules.rules.state import Actor, Role
from pyrules.script.fields import Choice, Number
from pyrules.script.filled import asked_in
from pyrules.script.form import Form
from pyrules.script.offers import Spoken
from pyrules.script.parts import (
    Asked,
    AskedPool,
    BeatStart,
    Placed,
    RealDice,
    Remark,
    Section,
    WhoRolls,
    fields_of,
)

_PLAIN = Section()


class Card(NamedTuple):
    """A card that `continues` a beat repeats its cue, and asks its next question.

    Its `key` tells it from the others that it was dealt with, and holds no name and no sentence.
    """

    start: BeatStart
    parts: tuple[Placed, ...] = ()
    continues: bool = False
    key: str = ""

    @property
    def actor(self) -> Actor:
        return self.start.actor

    @property
    def asked(self) -> list[Asked]:
        """The fields in plain sight."""
        return asked_in(one for one in self.parts if not one[0].folded)

    @property
    def choice(self) -> Asked | None:
        """Its one question, if a tap on an answer can go on by itself."""
        return next((one for one in self.asked if _is_one_tap(one)), None)

    @property
    def rolls(self) -> bool:
        return any(isinstance(part, AskedPool | WhoRolls) for _, part in self.parts)

    @property
    def real_dice(self) -> AskedPool | None:
        return next((part.asked for _, part in self.parts if isinstance(part, RealDice)), None)

    @property
    def fields(self) -> set[str]:
        return {name for _, part in self.parts for name in fields_of(part)}

    @property
    def is_empty(self) -> bool:
        return not (self.start.cue or self.asked or self.rolls)

    def with_parts(self, *parts: Placed) -> "Card":
        return self._replace(parts=(*self.parts, *parts))


def deal(form: Form) -> list[Card]:
    """At least one card, however little the form asks."""
    parts = list(_in_sight(form))
    *earlier, last = _questions(list(takewhile(_is_not_a_pool, parts)))
    cards = [card for card in earlier if not _offers_no_choice(card)]
    return _with_keys(cards + _dice(last, list(dropwhile(_is_not_a_pool, parts))))


def deal_spoken(beats: Iterable[Spoken]) -> list[Card]:
    def card(beat: Spoken) -> Card:
        start = BeatStart(beat.actor, beat.cue, part=beat.part, ideas=beat.ideas, lead=beat.lead)
        return Card(start, ((_PLAIN, Remark(beat.about)),) if beat.about else ())

    return _with_keys(map(card, beats))


def as_one(form: Form) -> Card:
    """For quick play, in which a move's beats are one form."""
    starts = (part for _, part in form.layout.parts if isinstance(part, BeatStart))
    parts = (one for one in form.layout.parts if not isinstance(one[1], BeatStart))
    return Card(BeatStart(next((start.actor for start in starts), Role.TABLE)), tuple(parts))


def asks_nothing(form: Form) -> bool:
    """Whether a move has only cues, with no field and no line to keep, and so needs no card."""
    return all(isinstance(part, BeatStart) and not part.part for _, part in form.layout.parts)


def first_at_fault(cards: list[Card], form: Form) -> int | None:
    return next((at for at, card in enumerate(cards) if card.fields & form.errors.keys()), None)


def _with_keys(cards: Iterable[Card]) -> list[Card]:
    def about(card: Card) -> str:
        if pool := card.real_dice:
            return f"dice:{pool.pool.name}"
        if card.rolls:
            return "roll"
        if card.start.part and not card.continues:
            return f"part:{card.start.part.key}"
        return f"field:{card.asked[0].field.name}" if card.asked else "cue"

    keyed, seen = [], Counter[str]()
    for card in cards:
        key = f"{card.actor}/{about(card)}"
        keyed.append(card._replace(key=f"{key}/{seen[key]}"))
        seen[key] += 1
    return keyed


def _in_sight(form: Form) -> Iterator[Placed]:
    """A fold that holds a beat is there only to keep one long form short."""
    parts = form.layout.parts
    beats = {section for section, part in parts if isinstance(part, BeatStart) and section.folded}
    for section, part in parts:
        if not section.hidden:
            yield _PLAIN if section in beats else section, part


def _is_not_a_pool(placed: Placed) -> bool:
    return not isinstance(placed[1], AskedPool)


def _is_one_tap(asked: Asked) -> bool:
    field = asked.field
    return isinstance(field, Choice) and not asked.small and (field.commits or field.is_short)


def _questions(parts: list[Placed]) -> list[Card]:
    """A remark with no question of its own goes on the next card."""
    cards = [Card(BeatStart(Role.TABLE))]
    for section, part in parts:
        card = cards[-1]
        if isinstance(part, BeatStart):
            cards.append(Card(part, cards.pop().parts if card.is_empty else ()))
        elif isinstance(part, Asked) and _needs_its_own_card(card, section, part):
            beat = card.start
            start = BeatStart(beat.actor, beat.cue, sealed=beat.sealed, among=beat.among)
            cards.append(Card(start, ((section, part),), continues=True))
        else:
            cards[-1] = card.with_parts((section, part))
    return cards


def _needs_its_own_card(card: Card, section: Section, asked: Asked) -> bool:
    if section.folded or asked.small or all(one.small for one in card.asked):
        return False
    return _is_one_tap(asked) or card.choice is not None


def _offers_no_choice(card: Card) -> bool:
    warns = any(isinstance(part, Remark) and part.warning for _, part in card.parts)
    has_more = warns or card.start.part is not None
    return bool(card.asked) and not has_more and all(map(_has_one_answer, card.asked))


def _has_one_answer(asked: Asked) -> bool:
    field = asked.field
    if isinstance(field, Number):
        return field.low == field.high and asked.typed == asked.default
    return isinstance(field, Choice) and len(field.options) == 1


def _dice(roll: Card, parts: list[Placed]) -> list[Card]:
    """The card that says who rolls, and then a card for each handful of real dice."""
    entries: list[Card] = []
    waiting: tuple[Placed, ...] = ()
    for section, part in parts:
        if isinstance(part, AskedPool):
            if not part.again:
                roll = roll.with_parts((section, WhoRolls(part)))
            if part.real:
                cue = f"{part.pool.label}: what do the dice show{' now' if part.again else ''}?"
                owner = roll.actor if part.pool.owner is None else part.pool.owner
                entries.append(Card(BeatStart(owner, cue), (*waiting, (section, RealDice(part)))))
                waiting = ()
        elif not isinstance(part, BeatStart):
            waiting += ((section, part),)
    *cards, last = roll, *entries
    return [*cards, last.with_parts(*waiting)]
