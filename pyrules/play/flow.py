"""The run of beats from one step of play to the next, and which of them the table is on."""

from collections.abc import Iterable
from dataclasses import replace
from enum import StrEnum
from functools import cached_property
from typing import Generic

from pyrules.memo import memoised
from pyrules.play.game import Game
from pyrules.play.history import Step
from pyrules.play.present import Place, Present
from pyrules.play.speakers import Speakers, covers
from pyrules.play.volunteering import answerers_of, asks
from pyrules.play.writing import SceneKey
from pyrules.rules.dice import Dice
from pyrules.rules.state import Actor, Role, S
from pyrules.script.cards import Card, as_one, deal, deal_spoken
from pyrules.script.draft import Draft
from pyrules.script.form import Form
from pyrules.script.offers import Offer, Prompt, Spoken
from pyrules.script.rolling import Cup
from pyrules.wording.report import Entry
from pyrules.wording.scene_parts import Invitation, Slot

_MOST_LINES_IN_PASSING = 2
_DEBRIEF = "Step out of the story. How was that?"


class Stage(StrEnum):
    """The kinds of beat, in the order in which they come. Epilogues lead in to the end.

    An opening stands before whichever of the others the table is on: see `opening.py`.
    """

    OPENING = "opening"
    RESULT = "result"
    LEAD_IN = "lead-in"
    CHOICE = "choice"
    MOVE = "move"
    END = "end"


class Flow(Generic[S]):
    """Nothing here changes, and each thing is worked out once. It holds secrets: see `view.py`.

    `step` is the present step, and `told` the latest that has a result.
    """

    def __init__(self, game: Game[S], state: S, step: Step, told: Step, present: Present) -> None:
        self.game, self.state, self.step, self.told = game, state, step, told
        self.present, self.place = present, present.place

    def at(self, place: Place) -> "Flow[S]":
        return Flow(self.game, self.state, self.step, self.told, replace(self.present, place=place))

    @cached_property
    def prompt(self) -> Prompt:
        return self.game.position(self.state, Role.TABLE).prompt

    @cached_property
    def stage(self) -> Stage:
        if self.place.result_up and self.result:
            return Stage.RESULT
        if self.lead_in and not self.place.past_lead_in:
            return Stage.LEAD_IN
        if self.offer:
            return Stage.MOVE
        return Stage.END if self.state.over else Stage.CHOICE

    @cached_property
    def result(self) -> Entry | None:
        """The last result, unless it is a small step within a turn, which needs no beat."""
        entry = self.told.entry
        is_small = len(entry.lines) <= _MOST_LINES_IN_PASSING and not (
            entry.rolls or entry.grave or any(line.narration for line in entry.lines)
        )
        scripts = (one for one in self.game.scripts if one.in_passing and not entry.grave)
        is_small = is_small or any(one.move.slug() == entry.move for one in scripts)
        has_a_beat = not is_small or self.state.over or self.told.ends_a_turn
        return entry if entry.lines and has_a_beat else None

    @cached_property
    def spoken_beats(self) -> tuple[Spoken, ...]:
        """The game's own and, after its epilogues, the debrief."""
        if not self.state.over:
            return self.prompt.beats
        questions = self.game.evening.debrief
        return *self.prompt.beats, Spoken(Role.TABLE, _DEBRIEF, questions, title="Our debrief")

    @cached_property
    def spoken(self) -> list[Card]:
        return deal_spoken(self.spoken_beats)

    @property
    def lead_in(self) -> list[Card]:
        """Quick play skips these, unless they are the epilogues."""
        return [] if self.present.quick and not self.state.over else self.spoken

    @cached_property
    def offers(self) -> tuple[Offer, ...]:
        """The moves that advance play."""
        return tuple(offer for offer in self.prompt.offers if not offer.group)

    @cached_property
    def only_offer(self) -> Offer | None:
        live = [offer for offer in self.offers if not offer.closed]
        return live[0] if len(live) == 1 else None

    @cached_property
    def offer(self) -> Offer | None:
        """The move that is being entered. If only one can be made, it opens by itself."""
        overriding = self.place.draft(self.place.move).overriding
        for offer in self.offers:
            is_allowed = not offer.closed or (overriding and not offer.closed.firm)
            if offer.move.slug() == self.place.move and is_allowed:
                return offer
        return self.only_offer

    @property
    def move(self) -> str:
        return self.offer.move.slug() if self.offer else ""

    @property
    def draft(self) -> Draft:
        return self.place.draft(self.move)

    def cup(self, dice: Dice | None = None) -> Cup:
        return Cup(dice, frozenset(self.present.real_dice))

    def fill(self, draft: Draft, changed: str = "", dice: Dice | None = None) -> Form:
        assert self.offer is not None
        return self.game.form(self.offer, self.state, draft, self.cup(dice), changed)

    @cached_property
    def form(self) -> Form:
        assert self.offer is not None
        return _unrolled_form(self.game, self.offer, self.state, self.draft, self.cup())

    @cached_property
    def dealt(self) -> list[Card]:
        """The open move's cards, as guided play has them."""
        return deal(self.form) if self.offer else []

    @property
    def is_one_form(self) -> bool:
        """Sealed answers from several people never share a form."""
        sealed = sum(card.start.sealed for card in self.dealt)
        return self.stage is Stage.MOVE and self.present.quick and sealed <= 1

    @property
    def is_automatic(self) -> bool:
        """Whether the table is on a move that leaves nobody anything to choose or to say."""
        if self.stage is not Stage.MOVE or self.offer is None:
            return False
        is_bare = not any(one.asked or one.real_dice or one.start.part for one in self.dealt)
        return self.game.script(self.offer.move).automatic and is_bare

    @cached_property
    def cards(self) -> list[Card]:
        """Those of the present stage."""
        if self.stage is Stage.MOVE:
            return [as_one(self.form)] if self.is_one_form else self.dealt
        return self.lead_in if self.stage is Stage.LEAD_IN else []

    @cached_property
    def index(self) -> int:
        return next((at for at, card in enumerate(self.cards) if card.key == self.place.card), 0)

    @cached_property
    def sealed(self) -> list[Card]:
        """The cards of a sealed beat that are still to be answered, in any order."""
        if not (self.cards and self.cards[self.index].start.sealed):
            return []
        return [card for card in self.cards if card.start.sealed and not self.is_answered(card)]

    @property
    def sealed_fields(self) -> frozenset[str]:
        return frozenset(name for card in self.dealt if card.start.sealed for name in card.fields)

    def is_answered(self, card: Card) -> bool:
        return card.fields <= self.draft.answers.keys()

    def card_for(self, by: Speakers) -> Card | None:
        """The present card. In a sealed beat, that is the first which is theirs, if any is."""
        own = (card for card in self.sealed if card.actor in by)
        return next(own, next(iter(self.sealed or self.cards[self.index :]), None))

    @cached_property
    def answerers(self) -> tuple[Actor, ...]:
        """Who may answer the present beat, whoever is named first. The table stands for anyone."""
        if self.stage is Stage.RESULT:
            entry = self.told.entry
            return entry.actor, *entry.narrators
        if self.sealed:
            return tuple(card.actor for card in self.sealed)
        if self.cards:
            return answerers_of(self.cards[self.index])
        return self.prompt.actor, *(offer.actor for offer in self.offers)

    def asks(self, by: Speakers) -> bool:
        if self.cards and not self.sealed:
            return asks(self.cards[self.index], by)
        return covers(by, self.answerers)

    # The scene

    @property
    def scene(self) -> SceneKey:
        """The scene that the next move will belong to."""
        return (0, None) if self.state.over else (self.turn, self.game.whose_scene(self.state))

    @property
    def scene_on_show(self) -> SceneKey:
        """A result is still part of the scene that it ends."""
        result = self.told.entry
        is_told = self.stage is Stage.RESULT and result.turn
        return (result.turn, result.whose) if is_told else self.scene

    @property
    def turn(self) -> int:
        return self.step.next_turn

    def slots_of(self, cards: Iterable[Card]) -> dict[str, Slot]:
        """For each card that takes a part of the scene, by the card's key."""
        slots: dict[str, Slot] = {}
        for card in cards:
            if part := card.start.part:
                slot = Slot(*self.scene, part.key, card.actor)
                earlier = [*slots.values(), *(self.step.slots if part.repeats else ())]
                slots[card.key] = next_of(slot, earlier)
        return slots

    def invitation(self, slot: Slot | None) -> Invitation | None:
        """How the box for a slot begins, if the slot is one of the present beats'."""
        if slot is not None and slot == self.told.entry.told_in:
            return self.game.invitation(self.state, self.told.entry)
        for cards in (self.spoken, self.dealt):
            slots = self.slots_of(cards)
            for card in cards:
                if slot is not None and slots.get(card.key) == slot:
                    return Invitation(card.start.lead, card.start.ideas)
        return None

    @cached_property
    def open_slots(self) -> tuple[Slot, ...]:
        """Those of the beats that have been reached since the last step, or are about to be."""
        cards = self.dealt if self.place.move or self.stage is Stage.MOVE else []
        return tuple({**self.slots_of(self.spoken), **self.slots_of(cards)}.values())


@memoised
def _unrolled_form(game: Game[S], offer: Offer, state: S, draft: Draft, cup: Cup) -> Form:
    """Most taps only go from one of a move's cards to the next."""
    return game.form(offer, state, draft, cup)


def next_of(slot: Slot, earlier: Iterable[Slot]) -> Slot:
    """The slot that follows any that are like it."""
    return replace(slot, nth=sum(replace(other, nth=0) == slot for other in earlier))
