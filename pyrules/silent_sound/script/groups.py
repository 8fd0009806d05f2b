"""The workbook by protagonist: one crime, and the four people around it."""

from dataclasses import replace

from pyrules.rules.state import Role
from pyrules.script.asking import seat_options
from pyrules.script.form import Form
from pyrules.silent_sound.rules.groups import PrepareAGroup
from pyrules.silent_sound.rules.situation import MajorRole, Monster
from pyrules.silent_sound.rules.state import State
from pyrules.silent_sound.script import workbook
from pyrules.silent_sound.wording.cast import Cast
from pyrules.words import as_sentences

_MIRRORS = {
    MajorRole.PERPETUATOR: "They have done something like it, and someone is suffering.",
    MajorRole.REJECTOR: "They refuse to do anything like it, and someone is suffering for that.",
}


def ask_a_group(state: State, form: Form) -> PrepareAGroup:
    cast, move = Cast(state), PrepareAGroup()
    form.beat(Role.GM, "GM, whose crime does the town mirror?")
    seat = form.choice("who", "Whose group?", seat_options(state.names), subject=True)
    form.remark(cast.crime(seat), pinned=True)
    for key in cast.members(seat):
        with form.section(cast.in_full(key), folded=True):
            move = _ask_a_person(cast, form, key, move)
    return move


def _ask_a_person(cast: Cast, form: Form, key: str, move: PrepareAGroup) -> PrepareAGroup:
    if public := cast.public(key):
        if said := as_sentences(public.about, public.tie):
            form.remark(f"Their player says: {said}")
    else:
        form.remark(_MIRRORS[cast.majors[key].role])
    move = replace(move, sketches=(*move.sketches, workbook.ask_sketch(cast, form, key)))
    if not public:
        harm = workbook.ask_harm(cast, form, key, f"{key}-victim")
        move = replace(move, harms=(*move.harms, harm))
    move = replace(move, wants=(*move.wants, workbook.ask_want(cast, form, key)))
    if not (public and public.shadow_form):
        shadow = workbook.ask_shadow_form(cast, form, key, f"{key}-form", "In the shadow I am…")
        move = replace(move, forms=(*move.forms, shadow))
    if not public:
        move = replace(move, monsters=(*move.monsters, _ask_monster(cast, form, key)))
    return move


def _ask_monster(cast: Cast, form: Form, key: str) -> Monster:
    was = next(iter(cast.monsters_of(key)), Monster(key, "", ""))
    thing = form.text(
        f"{key}-monster",
        "Their monster, in town",
        was.in_town,
        hint="An object, an idea or a person.",
    )
    label, field = "Their monster, in the shadow world", f"{key}-monster-form"
    shape = form.text(
        field, label, was.shadow_form, required=bool(thing), long=True, ideas="monsters"
    )
    if thing or not shape:
        return Monster(key, thing, shape)
    # An idea gives both, with a colon between.
    thing, _, living = shape.partition(": ")
    return Monster(key, thing, living) if thing and living else Monster(key, "Something", shape)
