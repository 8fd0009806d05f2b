"""The present beat as plain values, with no more than one device may know."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any, NamedTuple

from pyrules.play.answering import place_before
from pyrules.play.explaining import explanation_of
from pyrules.play.flow import Flow, Stage
from pyrules.play.opening import OpeningBeat, Topic, opening_beats
from pyrules.play.present import Occasion
from pyrules.play.speakers import Speakers
from pyrules.play.volunteering import as_offered_to
from pyrules.rules.state import Actor, Role
from pyrules.script.cards import Card
from pyrules.script.fields import Choice, Number
from pyrules.script.filled import Filled, filled
from pyrules.script.offers import Offer, Spoken
from pyrules.script.parts import Asked
from pyrules.wording.report import Entry
from pyrules.wording.scene_parts import Invitation, Slot
from pyrules.wording.shared import player_of
from pyrules.words import mid_sentence

_LONGEST_NAME_OF_A_BEAT = 18
_ANSWERS_RECALLED = 2
_NEXT_TOPICS = {
    Topic.LEAVE_OUT: "Next: what to leave out",
    Topic.A_TURN: "Next: how a turn goes",
    Topic.WHO_IS_HERE: "Next: who is here",
}


class Entering(NamedTuple):
    """The move that is open. `typed` is what its fields hold, and `given` those that were answered.

    Neither has its `sealed` fields. A move that `opened_by_itself` was the only one. `one_tap`
    names the field, if any, whose answer goes on by itself. `so_far` recalls the last few answers.
    While an undone roll is mended, it `holds_dice` that the app rolled.
    """

    offer: Offer
    typed: Mapping[str, str] = MappingProxyType({})
    given: frozenset[str] = frozenset()
    sealed: frozenset[str] = frozenset()
    is_first_card: bool = False
    is_one_form: bool = False
    continues: bool = False
    opened_by_itself: bool = False
    one_tap: str = ""
    so_far: tuple[str, ...] = ()
    holds_dice: bool = False


class Beat(NamedTuple):
    """One person is asked one thing. `key` tells it from every other beat of the game.

    `actor` is who is named, and any of the `answerers` may answer: the beat `is_yours` if the view
    speaks for one of them. `form` is what it asks, and `way_on` what its button says. What is said
    aloud may be typed into its `slot`, after a `lead`, with these decks of `ideas` to help.
    `result` is the last result, whether that is this beat or is only told in passing. `offers` are
    the moves of play. The beat `explains` a rule, if this is where newcomers first need it.
    """

    stage: Stage
    key: str
    actor: Actor
    answerers: tuple[Actor, ...]
    is_yours: bool
    cue: str = ""
    form: Filled = Filled()
    way_on: str = ""
    slot: Slot | None = None
    ideas: str = ""
    is_sealed: bool = False
    can_go_back: bool = False
    result: Entry | None = None
    offers: tuple[Offer, ...] = ()
    spoken: Spoken | None = None
    entering: Entering | None = None
    lead: str = ""
    opening: OpeningBeat | None = None
    explains: str = ""


def beat_of(flow: Flow[Any], by: Speakers) -> Beat:
    if beats := opening_beats(flow):
        return _opening(flow, by, *beats[:2])
    explanation = explanation_of(flow)
    card, prompt, last = flow.card_for(by), flow.prompt, flow.told.entry
    beat = Beat(
        flow.stage,
        f"{last.id}/{flow.stage}/{flow.place.move if card else ''}/{card.key if card else ''}",
        card.actor if card else flow.answerers[0],
        tuple(dict.fromkeys(flow.answerers)),
        flow.asks(by),
        can_go_back=place_before(flow) is not None,
        result=last if flow.place.result_up and last.lines else None,
        offers=flow.offers,
        explains=explanation.text if explanation else "",
    )
    if flow.stage is Stage.RESULT:
        next_up = prompt.beats[0].actor if prompt.beats else prompt.actor
        way_on = "Next: the ending" if flow.state.over else _over_to(flow, next_up)
        lead, ideas = flow.invitation(last.told_in) or Invitation()
        return beat._replace(way_on=way_on, slot=last.told_in, lead=lead, ideas=ideas)
    if card is None:
        outcome = flow.game.outcome(flow.state)
        return beat._replace(cue=str(outcome) if outcome else prompt.cue or prompt.waiting)
    slot = flow.slots_of(flow.cards).get(card.key)
    beat = beat._replace(
        cue=card.start.cue, slot=slot, ideas=card.start.ideas, lead=card.start.lead
    )
    if flow.stage is Stage.LEAD_IN:
        return _leading_in(flow, beat)
    return _in_a_move(flow, beat, as_offered_to(card, by) if beat.is_yours else card)


def _opening(
    flow: Flow[Any], by: Speakers, now: OpeningBeat, following: OpeningBeat | None = None
) -> Beat:
    way_on = "Carry on" if now.occasion is Occasion.RETURN else "Begin"
    if following:
        way_on = _NEXT_TOPICS.get(following.topic) or _over_to(flow, following.actor)
    return Beat(
        Stage.OPENING,
        f"{Stage.OPENING}/{now.occasion}/{now.key}",
        now.actor,
        tuple(dict.fromkeys([now.actor, Role.TABLE])),
        is_yours=bool(by),
        cue=now.cue,
        way_on=way_on,
        can_go_back=now.number > 1,
        opening=now,
    )


def _leading_in(flow: Flow[Any], beat: Beat) -> Beat:
    spoken, following = flow.spoken_beats[flow.index], flow.cards[flow.index + 1 :]
    if following:
        way_on = _over_to(flow, following[0].actor)
    else:
        way_on = "The end" if flow.state.over else spoken.then or _over_to(flow, flow.prompt.actor)
    return beat._replace(way_on=way_on, spoken=spoken)


def _in_a_move(flow: Flow[Any], beat: Beat, card: Card) -> Beat:
    offer, draft = flow.offer, flow.draft
    assert offer is not None
    sealed = flow.sealed_fields
    answered = (one for earlier in flow.cards[: flow.index] for one in earlier.asked)
    is_the_only_one = flow.index == 0 and offer is flow.only_offer
    entering = Entering(
        offer,
        {
            one.field.name: one.typed
            for one in flow.form.layout.asked
            if one.field.name not in sealed
        },
        frozenset(draft.answers) - sealed,
        sealed,
        is_first_card=flow.index == 0,
        is_one_form=flow.is_one_form,
        continues=card.continues,
        opened_by_itself=is_the_only_one,
        one_tap=card.choice.field.name if card.choice and not flow.is_one_form else "",
        so_far=_so_far([one for one in answered if one.field.name not in sealed]),
        holds_dice=draft.mending and bool(draft.held) and bool(flow.is_one_form or card.real_dice),
    )
    return beat._replace(
        cue=card.start.cue or (flow.prompt.waiting if is_the_only_one else offer.label),
        form=filled(flow.form, card.parts if beat.is_yours or not card.start.sealed else ()),
        way_on=_way_on(flow, offer, card),
        is_sealed=card.start.sealed,
        entering=entering,
    )


def _so_far(answered: list[Asked]) -> tuple[str, ...]:
    said = []
    for asked in answered:
        field = asked.field
        if isinstance(field, Choice):
            picked = (one for one in field.options if one.key == asked.typed)
            label = field.label if field.label.endswith("?") else f"{field.label}:"
            said += [f"{label} {one.label}" for one in picked if isinstance(one.value, str)]
        elif isinstance(field, Number) and asked.typed != "0":
            said.append(f"{field.label} {asked.typed}")
    return tuple(said[-_ANSWERS_RECALLED:])


def _way_on(flow: Flow[Any], offer: Offer, card: Card) -> str:
    if card.start.button:
        return card.start.button
    later = flow.cards[flow.index + 1 :]
    if flow.sealed:
        later = [one for one in flow.sealed if one is not card]
        later += [one for one in flow.cards[flow.index :] if not one.start.sealed]
    if later:
        return _on_to(flow, card, later[0])
    if named := flow.form.layout.button or offer.button:
        return named
    if card.real_dice or card.rolls:
        return "Read the dice" if card.real_dice else "Roll"
    return "Confirm" if card.start.cue or card.asked else offer.label


def _on_to(flow: Flow[Any], card: Card, following: Card) -> str:
    if following.real_dice:
        return "Next: the other dice" if card.real_dice else "Next: enter the dice"
    if following.rolls:
        return "Next: the roll"
    if following.start.called and following.actor in {card.actor, Role.TABLE}:
        return f"Next: {following.start.called}"
    if following.actor != card.actor:
        return _over_to(flow, following.actor)
    label = following.asked[0].field.label if following.asked else ""
    if 0 < len(label) <= _LONGEST_NAME_OF_A_BEAT and not following.choice and label[-1] != "…":
        return f"Next: {label}"
    return "Next: a choice" if following.choice else "Next question"


def _over_to(flow: Flow[Any], actor: Actor) -> str:
    name = mid_sentence(player_of(actor, flow.state, flow.game.gm))
    return "Next: everyone" if actor is Role.TABLE else f"Next: {name}"
