"""The cup filling by the fire, and the fallen."""

from htpy import Node, p

from pyrules.quiet_night import State
from pyrules.words import listed
from widgets.ui.drawings import heap, picture, wobble
from widgets.ui.text import words

_MOST_DICE = 22
_CUP = "M148 52h94q-3 26-39 30v7h16v5h-48v-5h16v-7q-36-4-39-30z"
_STARS = "".join(f"M{x * 23 + wobble(x, 9)} {20 + wobble(x * 5, 17)}h0" for x in range(17))


def centrepiece(state: State) -> Node:
    fallen = [name for member in state.audience for name in member.fallen]
    return [cup(state), bool(fallen) and p(".fallen")[words(f"We remember {listed(fallen)}.")]]


def cup(state: State) -> Node:
    dice = heap(min(state.cup, _MOST_DICE), centre=195, floor=55, base=7, size=12)
    stars, bowl = f'<path class="stars" d="{_STARS}"/>', f'<path class="bowl" d="{_CUP}"/>'
    return picture("cup", stars, dice, bowl)
