"""Starting a campaign."""

from pyrules.quiet_night.rules.book import FEWEST_PLAYERS
from pyrules.quiet_night.rules.family import Character, Member
from pyrules.quiet_night.rules.state import State
from pyrules.rules.state import Role
from pyrules.script.form import Form


def set_up(form: Form) -> State:
    names = form.names(FEWEST_PLAYERS, 3)
    form.remark("Name the audience, and leave out the Bard.")
    audience = tuple(_ask_a_relative(form, seat, name) for seat, name in enumerate(names))
    with form.section("Our house rule: agree on a last story", folded=True):
        form.beat(Role.TABLE, "How many tales will you tell?")
        hint = "A limit is our house rule. 0 plays on until a family is gone."
        last = form.number("last-story", "Tales to tell", 0, hint=hint)
    return State(audience, last_story=last)


def _ask_a_relative(form: Form, seat: int, name: str) -> Member:
    """The first of four. The others are made as they are needed."""
    with form.section(f"{name}’s first relative", folded=True):
        form.beat(seat, f"{name}, who of your family fought the monsters?", ideas="relatives")
        called = form.text(f"relative-{seat + 1}", "Their name")
        relation = form.text(f"relation-{seat + 1}", f"What they were to {name}")
    return Member(name).with_character(0, Character(called, relation))
