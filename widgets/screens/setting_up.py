"""Starting a game, as beats: names, what the game needs to start well, and whose dice."""

from typing import NamedTuple

from htpy import Node, div

from pyrules.play.boundaries import Boundaries, ask_boundaries
from pyrules.rules.state import GameState, Role
from pyrules.script.form import Form
from pyrules.script.parts import Asked
from widgets.kit import Kit
from widgets.screens import draw_stage
from widgets.screens.cards import Card, as_one, deal
from widgets.screens.draw_beat import eyebrow
from widgets.screens.draw_play import step_heading
from widgets.screens.draw_story import ideas_from
from widgets.screens.muse import Muse
from widgets.ui.buttons import action, back_button
from widgets.ui.form import draw_form
from widgets.ui.text import Place

SETTING_UP = "setting up"
_START = "Start the game"
_QUICK = "We know the game: show each move as one form"


class SetUp(NamedTuple):
    """There is no `state` while an answer is refused, or lots are still to be drawn."""

    form: Form
    cards: list[Card]
    state: GameState | None
    name: str
    quick: bool
    real_dice: set[str]
    boundaries: Boundaries


def ask(kit: Kit, form: Form) -> SetUp:
    state = form.run(kit.game.set_up)
    with form.section("Things to leave out, or keep off screen", folded=True):
        form.beat(Role.TABLE, "Is there anything that this story should not touch?")
        boundaries = ask_boundaries(form, Boundaries())
    form.beat(Role.TABLE, "Who rolls real dice?")
    form.remark("The app rolls for everyone else. Anyone can change at any roll.")
    rollers = {f"real-{seat}": name for seat, name in enumerate(form.named, 1)}
    if kit.view.has_gm:
        rollers["real-gm"] = kit.game.gm
    real_dice = {name for field, name in rollers.items() if form.toggle(field, name)}
    with form.section("Name this game", folded=True):
        name = form.text("title", "Name of this game", hint="To tell it from your other games.")
    quick = form.toggle("quick", _QUICK)
    section, pace = form.parts.pop()
    assert isinstance(pace, Asked)
    # That choice shapes the rest of the set-up too, so it goes on the first card.
    first, *rest = [as_one(form)] if quick else deal(form, form.named)
    cards = [first.with_parts((section, pace)), *rest]
    return SetUp(form, cards, state, name, quick, real_dice, boundaries)


def draw_first_card(place: Place, set_up: SetUp, muse: Muse, *, insist: bool) -> Node:
    """The names, on the game's own page."""
    label = _START if len(set_up.cards) == 1 else "Next"
    parts = set_up.cards[0].parts
    ideas = ideas_from(place, muse, SETTING_UP)
    return draw_form(place, set_up.form, label, only=parts, insist=insist, ideas=ideas)


def draw_later_card(
    place: Place, kit: Kit, set_up: SetUp, at: int, muse: Muse, *, insist: bool
) -> Node:
    card, is_last = set_up.cards[at], at + 1 == len(set_up.cards)
    who = set_up.form.named[card.actor] if isinstance(card.actor, int) else "Everyone"
    skip = not is_last and action("Skip to the game", "start", style="quiet")
    beat = div(".beat")[
        div(class_=["move", "guided", {"continues": card.continues}])[
            eyebrow(who, f"Setting up, {at + 1} of {len(set_up.cards)}", link=skip),
            step_heading(place, card.cue),
            draw_form(
                place.within(str(at)),
                set_up.form,
                _START if is_last else "Next",
                only=card.with_one_tap_choice(set_up.form),
                insist=insist,
                ideas=ideas_from(place, muse, SETTING_UP),
                beside_submit=back_button(closes=True),
            ),
        ]
    ]
    scenery = set_up.state is not None and draw_stage.scene(
        place, set_up.state, kit.view._replace(turn=lambda _: None), asked=card.actor
    )
    return draw_stage.stage(
        kit.view.usual_mood,
        draw_stage.top(kit.game.title),
        draw_stage.boards(scenery, beat),
        mapped=bool(scenery and kit.view.map),
    )
