"""Each game's colours, without a browser. The access checks look at only some of the worlds."""

import re
from itertools import product

import pytest

from pyrules.games import SLUGS
from widgets.publish.boxes import read_box
from widgets.publish.cache import PROJECT, WIDGETS

# WCAG 2.2 AA, for text of the usual size.
LEAST_CONTRAST = 4.5


def colours_of(slug, time):
    styles = (WIDGETS / "web/styles/worlds.css").read_text(encoding="utf-8")
    world = styles.partition(f':root[data-world="{slug}"]')[2].partition("}")[0]
    return dict(re.findall(rf"--{time}-([\w-]+): (#\w+);", world))


def luminance(colour):
    digits = colour.removeprefix("#")
    pairs = [digit * 2 for digit in digits] if len(digits) == 3 else re.findall("..", digits)
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
        for part in (int(pair, 16) / 255 for pair in pairs)
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(*colours):
    darker, lighter = sorted(map(luminance, colours))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize(("time", "theme"), [("day", "light"), ("night", "dark")])
@pytest.mark.parametrize("slug", SLUGS)
def test_every_ink_can_be_read_on_the_paper_and_on_a_card(slug, time, theme):
    colours = colours_of(slug, time) | {"accent": read_box(PROJECT / "docs", slug).colour[theme]}
    for ink, ground in product(("ink", "soft-ink", "accent"), ("paper", "card")):
        assert contrast(colours[ink], colours[ground]) >= LEAST_CONTRAST, (ink, ground)
