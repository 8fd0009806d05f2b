"""Small pieces of our own art, as SVG text, for the games' centrepieces."""

from functools import lru_cache

from markupsafe import Markup

WIDTH, HEIGHT = 390, 96

_PIPS = {
    1: [(0, 0)],
    2: [(-1, 1), (1, -1)],
    3: [(-1, 1), (0, 0), (1, -1)],
    4: [(-1, -1), (-1, 1), (1, -1), (1, 1)],
    5: [(-1, -1), (-1, 1), (0, 0), (1, -1), (1, 1)],
    6: [(-1, -1), (-1, 0), (-1, 1), (1, -1), (1, 0), (1, 1)],
}


def picture(kind: str, *shapes: str) -> Markup:
    """The figures beside it say all that it shows. `shapes` must hold no player's words."""
    frame = f'viewBox="0 0 {WIDTH} {HEIGHT}" preserveAspectRatio="xMidYMax meet"'
    return Markup(f'<svg class="{kind}" {frame} aria-hidden="true">{"".join(shapes)}</svg>')


def wobble(place: int, most: float) -> float:
    """A little untidiness, the same every time, so that a redrawn picture holds still."""
    return round(most * ((place * 37 + 11) % 21 - 10) / 10, 1)


@lru_cache(maxsize=16)
def heap(dice: int, *, centre: float, floor: float, base: int, size: float = 14) -> str:
    """Stacked from the bottom row, which is `base` wide. Any that would not fit are left out."""
    places = [
        (row, column - (base - row - 1) / 2) for row in range(base) for column in range(base - row)
    ]
    # The middle of each row fills first, so that a few dice make a small heap.
    places.sort(key=lambda place: (place[0] * 1.1 + abs(place[1]), place[0]))
    return "".join(
        _die(number, centre + across * (size + 1), floor - (row + 0.5) * size, size)
        for number, (row, across) in enumerate(places[:dice])
    )


def _die(number: int, x: float, y: float, size: float) -> str:
    step, half = size / 4, size / 2
    pips = "".join(f"M{a * step} {b * step}h0" for a, b in _PIPS[number * 5 % len(_PIPS) + 1])
    return (
        f'<g class="heaped" transform="translate({x} {y}) rotate({wobble(number, 14)})">'
        f'<rect x="{-half}" y="{-half}" width="{size}" height="{size}" rx="{size / 5}"/>'
        f'<path d="{pips}" stroke-width="{size / 5}"/></g>'
    )
