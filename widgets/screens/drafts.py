"""What has been typed into each move's form. Nothing is lost by looking at something else."""

from collections.abc import Mapping

from pyrules.script.fields import Choice, Text
from pyrules.script.form import Form
from pyrules.script.offers import Offer
from pyrules.script.parts import Asked
from widgets.screens.actions import Type, Typed
from widgets.screens.sight import Sight

# By move. One that is put aside is under "move/whose" or "move/when".
Drafts = Mapping[str, Typed]


def move_of(key: str) -> str:
    return key.partition("/")[0]


def subjects(form: Form) -> dict[str, str]:
    """The answers that say who or what the rest of a form is about."""
    return {one.field.name: one.typed for one in _asked(form) if one.subject}


def whose(form: Form) -> str:
    """The same, in words."""
    picked = (one for one in _asked(form) if one.subject)
    labels = (
        option.label
        for one in picked
        if isinstance(one.field, Choice)
        for option in one.field.options
        if option.key == one.typed
    )
    return ": ".join(labels)


def put_aside(drafts: Drafts, move: str) -> list[Typed]:
    return [draft for key, draft in drafts.items() if key.startswith(f"{move}/")]


def with_typing(drafts: Drafts, offer: Offer, typing: Type, sight: Sight) -> Drafts:
    move = offer.move.slug()
    draft = drafts.get(move, {})
    earlier = {name: text for name, text in typing.values.items() if name != typing.changed}
    before = sight.drafted(offer, {**draft, **earlier})
    # A new answer may clear those that follow from it. The same one again clears nothing.
    was = {one.field.name: one.typed for one in _asked(before)}.get(typing.changed)
    changed = "" if was == typing.values[typing.changed] else typing.changed
    form = sight.form(offer, {**draft, **typing.values}, changed)
    if changed not in subjects(form):
        return {**drafts, move: form.kept()}
    if not offer.group:
        return {**drafts, move: words_in(before) | form.kept()}
    others = {key: one for key, one in drafts.items() if key != _key_for(move, before)}
    if before.kept().keys() - subjects(before).keys():
        others[_key_for(move, before)] = before.kept() | subjects(before)
    waiting = others.pop(_key_for(move, form), form.kept())
    return others | {move: waiting}


def across_an_undo(drafts: Drafts, moves: set[str], left: int, reached: int) -> Drafts:
    """A half-entered move belongs to its own step of the game, and is there again on return."""
    kept = {f"{key}/{left}" if key in moves else key: draft for key, draft in drafts.items()}
    back = {key for key in kept if key.endswith(f"/{reached}") and "=" not in key}
    return {move_of(key) if key in back else key: draft for key, draft in kept.items()}


def _asked(form: Form) -> list[Asked]:
    return [part for _, part in form.parts if isinstance(part, Asked)]


def words_in(form: Form) -> dict[str, str]:
    texts = (one.field.name for one in _asked(form) if isinstance(one.field, Text))
    return {name: form.answers[name] for name in texts if name in form.answers}


def _key_for(move: str, form: Form) -> str:
    return f"{move}/" + "&".join(f"{name}={answer}" for name, answer in subjects(form).items())
