"""Going through the beats: choosing a move, answering its cards, and going on or back."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from pyrules.errors import BadInput, IllegalMove, quoted
from pyrules.play import making
from pyrules.play.commands import (
    Aim,
    Change,
    Enter,
    GoBack,
    GoOn,
    Happened,
    Open,
    Refusal,
    changed,
)
from pyrules.play.flow import Flow, Stage
from pyrules.play.parts import TableParts
from pyrules.play.present import Place
from pyrules.play.speakers import Speakers, covers, require_the_table
from pyrules.play.volunteering import asks, may_answer
from pyrules.rules.dice import Dice
from pyrules.rules.state import Actor, Role
from pyrules.script.cards import Card, asks_nothing, deal, first_at_fault
from pyrules.script.draft import OVERRIDE, Answers
from pyrules.script.editing import edited
from pyrules.script.filled import asked_in, filled, typed_into
from pyrules.script.form import Form
from pyrules.script.moving import make
from pyrules.wording.shared import name_of
from pyrules.words import listed, mid_sentence

_MOVED = changed(Change.BEAT)


def enter(table: TableParts[Any], by: Speakers, command: Enter) -> Happened:
    flow = table.flow
    if flow.stage is not Stage.MOVE:
        raise IllegalMove("No move is being entered.")
    if flow.sealed_fields & command.answers.keys():
        raise IllegalMove("A sealed answer is given whole, as its player goes on.")
    table.go_to(_with_answers(flow, by, command.answers).place)
    return Happened()


def go_on(table: TableParts[Any], by: Speakers, command: GoOn) -> Happened | Refusal:
    return _and_whatever_is_automatic(table, _leave_the_beat(table, by, command))


def _and_whatever_is_automatic(
    table: TableParts[Any], outcome: Happened | Refusal
) -> Happened | Refusal:
    flow = table.flow
    if isinstance(outcome, Refusal) or outcome.mistakes or outcome.tied or not flow.is_automatic:
        return outcome
    made = _make(table, flow)
    return made if isinstance(made, Happened) else outcome


def _leave_the_beat(table: TableParts[Any], by: Speakers, command: GoOn) -> Happened | Refusal:
    flow, place = table.flow, table.present.place
    _require_asked(flow, by)
    if flow.stage is Stage.MOVE:
        return _leave_the_card(table, by, command.answers)
    if flow.stage is Stage.RESULT:
        table.go_to(replace(place, result_up=False))
    elif flow.stage is Stage.LEAD_IN:
        following = next((card.key for card in flow.cards[flow.index + 1 :]), "")
        table.go_to(replace(place, result_up=False, past_lead_in=not following, card=following))
    else:
        raise IllegalMove("The game is over." if flow.state.over else "Choose a move to go on.")
    return _MOVED


def go_back(table: TableParts[Any], by: Speakers, _: GoBack) -> Happened:
    flow, place = table.flow, place_before(table.flow)
    if place is None:
        raise IllegalMove("Only Undo can go back from here.")
    if not flow.at(place).asks(by):
        _require_asked(flow, by)
    table.go_to(place)
    return _MOVED


def place_before(flow: Flow[Any]) -> Place | None:
    """The beat before this one, unless only Undo can go there.

    A sealed answer stands: whoever went back to it could read it, or replace it.
    """
    place = replace(flow.place, result_up=False)
    sealed = (card for card in flow.cards if card.start.sealed)
    if flow.stage is Stage.RESULT or any(map(flow.is_answered, sealed)):
        return None
    if flow.index:
        return replace(place, card=flow.cards[flow.index - 1].key)
    if flow.stage is Stage.MOVE:
        place = place.entering(flow.move, replace(flow.draft, overriding=False))
        place = replace(place, move="", card="")
        if flow.offer is not flow.only_offer:
            return place
    if flow.stage is not Stage.LEAD_IN and flow.lead_in:
        return replace(place, past_lead_in=False, card=flow.lead_in[-1].key)
    return replace(place, result_up=True) if flow.result else None


def open_move(table: TableParts[Any], by: Speakers, command: Open) -> Happened | Refusal:
    flow = _opened(table, by, command.move, override=command.override)
    if asks_nothing(flow.form):
        return _and_whatever_is_automatic(table, _make(table, flow))
    table.go_to(flow.place)
    return _and_whatever_is_automatic(table, _MOVED)


def aim(table: TableParts[Any], by: Speakers, command: Aim) -> Happened:
    flow = _opened(table, by, command.move, override=False)
    for answers in command.answers:
        flow = _with_answers(flow, by, answers, anywhere=True)
    if flow.sealed_fields & flow.draft.answers.keys():
        raise IllegalMove("A sealed answer is given whole, as its player goes on.")
    at = _card_that_asks(flow, command.then, past=command.past)
    for card in flow.dealt[:at]:
        if card.asked and not flow.is_answered(card) and not asks(card, by):
            raise IllegalMove(
                f"{_named(flow, card.start.among or [card.actor])} must answer first."
            )
    table.go_to(replace(flow.place, card=flow.dealt[at].key))
    return _MOVED


def _opened(table: TableParts[Any], by: Speakers, move: str, *, override: bool) -> Flow[Any]:
    flow, offer = table.flow, table.offer(move)
    if offer.group:
        raise IllegalMove(f"“{offer.label}” is made from the side, and has no beats.")
    if not covers(by, [offer.actor]):
        raise IllegalMove(f"“{offer.label}” is for {mid_sentence(_named(flow, [offer.actor]))}.")
    if override:
        require_the_table(by, "override a rule")
    draft = replace(flow.place.draft(move), overriding=override)
    Form(draft).reader.permit(offer.closed)
    return flow.at(replace(flow.place.entering(move, draft), card=""))


def _card_that_asks(flow: Flow[Any], field: str, *, past: bool) -> int:
    """A question with only one answer has no card, and is passed over."""
    asked, last = list(typed_into(flow.form)), len(flow.dealt) - 1
    if field not in asked:
        return last
    if past:
        earlier = set(asked[: asked.index(field) + 1])
        passed = [at for at, card in enumerate(flow.dealt) if card.fields & earlier]
        return min(max(passed, default=-1) + 1, last)
    later = set(asked[asked.index(field) :])
    return next((at for at, card in enumerate(flow.dealt) if card.fields & later), last)


def _with_answers(
    flow: Flow[Any], by: Speakers, answers: Answers, *, anywhere: bool = False
) -> Flow[Any]:
    """Each answer must be theirs to give, on the present card or else `anywhere` in the move."""
    if not anywhere:
        _require_asked(flow, by)
    if OVERRIDE in answers:
        require_the_table(by, "override a rule")
    # Words stay words, even if an answer that comes with them takes their box away.
    draft = replace(flow.draft, words=flow.form.kept().words)
    draft = edited(draft, answers, flow.fill) if answers else draft
    after = flow.at(flow.place.entering(flow.move, draft))
    if not anywhere:
        after = _on_the_same_card(flow, after)
    if not by.issuperset([*flow.state.present, Role.GM, Role.TABLE]):
        for name in answers.keys() & draft.answers.keys():
            _require_theirs(after, by, name, anywhere=anywhere)
    return after


def _on_the_same_card(before: Flow[Any], after: Flow[Any]) -> Flow[Any]:
    """An answer may change its own card's key, as saying who won takes the dice away."""
    card = before.cards[before.index]
    if any(one.key == card.key for one in after.cards):
        return after
    heir = next((one for one in after.cards if one.fields & card.fields), None)
    return after.at(replace(after.place, card=heir.key)) if heir else after


def _require_theirs(flow: Flow[Any], by: Speakers, field: str, *, anywhere: bool) -> None:
    cards = flow.dealt if anywhere or flow.is_one_form else [flow.cards[flow.index]]
    if cards[0].start.sealed and not anywhere:
        cards = [card for card in flow.dealt if card.start.sealed]
    card = next((card for card in cards if field in card.fields), None)
    if card is None:
        if anywhere and all(field not in card.fields for card in flow.dealt):
            return  # Its question has only one answer, or does not come up.
        raise BadInput(f"This beat does not ask for {quoted(field)}.", field=field)
    if not may_answer(card, by, flow.draft.answers[field]):
        raise IllegalMove("That answer is somebody else’s to give.")


def _leave_the_card(table: TableParts[Any], by: Speakers, answers: Answers) -> Happened | Refusal:
    card = table.flow.card_for(by)
    assert card is not None
    awaited = {name for one in table.flow.sealed or [card] for name in one.fields}
    if (table.flow.sealed_fields - awaited) & answers.keys():
        raise IllegalMove("A sealed answer is given once, on its own card.")
    if table.flow.sealed:
        card = next((one for one in table.flow.sealed if one.fields & answers.keys()), card)
    if table.flow.sealed or card.start.volunteers:
        # The usual answer is then given outright, and so is checked like any other.
        answers = {**{one.field.name: one.typed for one in asked_in(card.parts)}, **answers}
    flow = _with_answers(table.flow, by, answers)
    if card.start.sealed:
        following = [one for one in flow.cards[flow.index :] if not one.start.sealed]
    else:
        following = flow.cards[flow.index + 1 :]
    if not following and not flow.sealed:
        return _make(table, flow)
    # Dice are checked only on being submitted, so they are tried with app dice of no account.
    form = flow.fill(flow.draft, dice=Dice()) if card.real_dice else flow.form
    if card.fields & form.errors.keys():
        return _refusal(form, card)
    if flow.sealed:
        table.go_to(flow.place)
        return Happened(frozenset([Change.SEALED_ANSWER]), sealed_by=card.actor)
    table.go_to(replace(flow.place, card=following[0].key))
    return _MOVED


def _make(table: TableParts[Any], flow: Flow[Any]) -> Happened | Refusal:
    offer = flow.offer
    assert offer is not None
    form = Form(flow.draft, flow.cup(table.dice), on_screen=True)
    form.reader.permit(offer.closed)
    made = form.run(lambda form: make(table.game.script(offer.move), table.state, form))
    if made is None:
        return _not_yet(table, flow, form)
    return making.record(table, offer, made, form, flow.place)


def _not_yet(table: TableParts[Any], flow: Flow[Any], form: Form) -> Happened | Refusal:
    """The form has a mistake, perhaps on an earlier card, or its dice must be rolled again."""
    card, cards = flow.cards[flow.index], deal(form)
    if not form.errors:
        pool = form.roller.awaited
        rerolls = (one for one in cards if one.real_dice and one.real_dice.pool == pool)
        place = flow.place.entering(flow.move, form.kept())
        table.go_to(replace(place, card=next(rerolls, cards[-1]).key))
        return Happened(frozenset([Change.BEAT]), tied=True)
    at_fault = None if flow.is_one_form else first_at_fault(cards, form)
    if at_fault is None or cards[at_fault].key == card.key:
        return _refusal(form, None if flow.is_one_form else card)
    card = cards[at_fault]
    draft = flow.draft.without(card.fields if card.start.sealed else ())
    table.go_to(replace(flow.place.entering(flow.move, draft), card=card.key))
    return Happened(frozenset([Change.BEAT]), mistakes=filled(form, card.parts).errors)


def _refusal(form: Form, card: Card | None) -> Refusal:
    mistakes = filled(form, card and card.parts, insist=True).errors
    return Refusal(form.errors[next(iter(mistakes or form.errors))], mistakes)


def _require_asked(flow: Flow[Any], by: Speakers) -> None:
    if not flow.asks(by):
        raise IllegalMove(f"This is for {mid_sentence(_named(flow, flow.answerers))} to answer.")


def _named(flow: Flow[Any], actors: Iterable[Actor]) -> str:
    names = (name_of(actor, flow.state.names, flow.game.gm) for actor in dict.fromkeys(actors))
    return listed(names, "or")
