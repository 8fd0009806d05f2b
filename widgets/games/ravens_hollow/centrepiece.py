"""The adults dwindle, and ravens gather on a branch."""

from htpy import Node

from pyrules.ravens_hollow import State
from widgets.ui.drawings import picture, wobble

_MOST_ADULTS, _MOST_RAVENS, _ON_A_BRANCH = 6, 20, 10
_ADULT = "M-5 0h10v9h4v2h-18v-2h4zM0 12a5 5 0 1 0 .1 0zM0 21l11 37h-22z"
_GRAVE = "M-9 58v-16a9 9 0 0 1 18 0v16z"
_RAVEN = (
    "M-15 -4l8-5q2-8 10-9q1-5 5-5q3 0 4 2l6 2l-6 2q0 9-8 12l1 5h-1.500l-1.500-4h-2l.500 4h-1.500"
    "l-1-4l-5-1z"
)
_RAIN = "".join(f"M{x * 13 + wobble(x, 5)} {14 + wobble(x * 3, 12)}l16-8" for x in range(30))


def centrepiece(state: State) -> Node:
    adults = [_adult(place) for place in range(min(state.adults, _MOST_ADULTS))]
    ravens = [_raven(place) for place in range(min(state.ravens, _MOST_RAVENS))]
    branches = "M390 62q-60 5-110 1t-112 3M300 64l-16 10M226 63l-13 9"
    if state.ravens > _ON_A_BRANCH:
        branches += "M390 30q-60 4-110 1t-104 2"
    return picture(
        "hollow",
        f'<path class="rain" d="{_RAIN}"/><path class="branch" d="{branches}"/>',
        *(adults or [f'<path d="{_GRAVE}" transform="translate(30 12)"/>']),
        *ravens,
    )


def _adult(place: int) -> str:
    return f'<path d="{_ADULT}" transform="translate({28 + place * 24} {12 + place % 2 * 2})"/>'


def _raven(place: int) -> str:
    branch, along = divmod(place, _ON_A_BRANCH)
    x, y = 368 - along * 20.5, 63 - branch * 32
    return f'<path d="{_RAVEN}" transform="translate({x} {y}) rotate({wobble(place, 6)})"/>'
