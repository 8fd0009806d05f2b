"""The town across the lake, which fades with its Influence."""

from htpy import Node

from pyrules.silent_sound import State
from widgets.ui.drawings import picture, wobble

_HOUSES, _SHORE = 15, 50
_FULLY_THERE = 4


def centrepiece(state: State) -> Node:
    there = min(state.town, _FULLY_THERE) / _FULLY_THERE
    houses = "".join(map(_house, range(_HOUSES)))
    # A window for each point of Influence, spread along the shore.
    lit = (place * 4 % _HOUSES for place in range(1, min(state.town, _HOUSES) + 1))
    windows = "".join(f"M{place * 26 + 11} {_SHORE - 13}h5v6h-5z" for place in lit)
    return picture(
        "town",
        f'<g opacity="{0.3 + 0.7 * there}"><path d="{houses}"/>',
        f'<path class="reflection" d="{houses}" transform="matrix(1 0 0 -.4 0 {_SHORE * 1.4})"/>',
        f'</g><path class="windows" d="{windows}"/>',
    )


def _house(place: int) -> str:
    wall, roof = 21 + wobble(place, 6), 9 + wobble(place * 2, 3)
    if place == _HOUSES // 2:
        wall, roof = 26, 21  # The church.
    return f"M{place * 26 + 2} {_SHORE}v{-wall}l11 {-roof}l11 {roof}v{wall}z"
