"""Undo and Redo, which take the present with them and leave all writing as it is."""

from dataclasses import replace
from typing import Any

from pyrules.play import places, scenes
from pyrules.play.commands import Change, Happened, Redo, Undo, changed
from pyrules.play.flow import Flow
from pyrules.play.history import Step
from pyrules.play.parts import TableParts
from pyrules.play.present import Place
from pyrules.play.speakers import Speakers, covers, require_the_table
from pyrules.script.asking import WHO_WON
from pyrules.script.cards import asks_nothing
from pyrules.wording.report import Kind


def can_mend(table: TableParts[Any], by: Speakers) -> bool:
    """Whoever entered real dice for the last step may undo it, until the next is being answered."""
    ledger, step = table.ledger, table.ledger.step
    if any(draft.answers for draft in table.present.place.drafts.values()):
        return False
    is_the_last = ledger.can_undo and not ledger.can_redo and step.entry.replaces is None
    return is_the_last and covers(by, step.rollers)


def undo(table: TableParts[Any], by: Speakers, _: Undo) -> Happened:
    if not can_mend(table, by):
        require_the_table(by, "undo")
    before, step = table.flow, table.ledger.step
    entry, unseated_words = table.ledger.undo()
    if step.entry.replaces is None:
        table.writing = table.writing.marked(step.entry.slots, played=False)
    left = before.place
    if step.entry.replaces is not None:
        place = Place(result_up=True)
    elif step.entry.turn:
        place = _reopened(table.flow, step, by)
    elif (kept := places.carried(before, table.flow)) is not None:
        # The move goes on from here, so Redo has only the result to bring back.
        place = replace(kept, result_up=left.result_up and step.entry.kind is Kind.RULING)
        left = Place(result_up=left.result_up)
    else:
        place = Place()
    aside = [scenes.set_aside(table, words) for words in unseated_words]
    left = replace(left, set_aside=(*aside, *places.keep_the_words(table, left)))
    undone_from = (*table.present.undone_from, left)
    table.present = replace(table.present, place=place, undone_from=undone_from)
    return changed(Change.STEP, Change.BEAT, entry=entry)


def redo(table: TableParts[Any], by: Speakers, _: Redo) -> Happened:
    require_the_table(by, "redo")
    before, entry = table.flow, table.ledger.redo()
    step = table.ledger.step
    table.writing = table.writing.marked(step.entry.slots, played=True)
    *undone_from, left = table.present.undone_from or [Place(result_up=True)]
    table.present = replace(table.present, undone_from=tuple(undone_from))
    scenes.take_back(table, left.set_aside)
    left = replace(left, set_aside=())
    if not step.entry.turn and left == Place(result_up=left.result_up):
        happened = places.carry_on(table, before, result_up=left.result_up)
        return changed(Change.STEP, Change.BEAT, entry=entry, dropped=happened.dropped)
    places.keep_the_words(table, before.place, step)
    table.go_to(left)
    return changed(Change.STEP, Change.BEAT, entry=entry)


def _reopened(flow: Flow[Any], step: Step, by: Speakers) -> Place:
    """An undone move, with its answers. A mistyped die is the usual reason, so it is at its dice.

    The app's dice then stay as they fell. Sealed answers are not brought back.
    """
    move, at_the_choice = step.entry.move, Place(past_lead_in=True)
    is_mending = any(shown.roll.real for shown in step.entry.rolls)
    draft = replace(step.draft, held=step.draft.held if is_mending else {}, mending=is_mending)
    flow = flow.at(at_the_choice.entering(move, draft.without([WHO_WON])))
    if flow.offer is None or flow.move != move or step.typed:
        return at_the_choice
    if asks_nothing(flow.form):
        return at_the_choice
    sealed = flow.sealed_fields
    flow = flow.at(
        at_the_choice.entering(move, flow.form.kept().without([*sealed, *flow.form.unused]))
    )
    dice = [card for card in flow.dealt if card.real_dice]
    dice = [card for card in dice if covers(by, [card.actor])] or dice
    stops = (card for card in flow.dealt if card.start.sealed or card in dice)
    return replace(flow.place, card=next(stops, flow.dealt[-1]).key)
