from fractions import Fraction
from itertools import product

import pytest

from tests.support.aids import odds


def totals(dice):
    return [sum(faces) for faces in product(range(1, 7), repeat=dice)]


def share(outcomes):
    outcomes = list(outcomes)
    return Fraction(sum(outcomes), len(outcomes))


@pytest.mark.parametrize("dice", range(1, 6))
def test_a_dare_under_each_reading_of_ten(dice):
    rolls = totals(dice)
    counted = {
        "fails": share(total > 10 for total in rolls),
        "survives": share(total >= 10 for total in rolls),
        "reroll": share(total > 10 for total in rolls if total != 10),
    }
    for reading, chance in counted.items():
        assert odds("ravens-hollow.dare", child=dice, exactly_ten=reading) == {"success": chance}


@pytest.mark.parametrize(("mine", "theirs"), [(1, 1), (3, 2), (2, 4), (0, 2), (2, 0)])
def test_opposed_rolls(mine, theirs):
    pairs = list(product(totals(mine), totals(theirs)))
    beats = {"success": share(a > b for a, b in pairs)}
    assert odds("ravens-hollow.endgame", child=mine, opposition=theirs) == beats
    if mine and theirs:
        assert odds("ravens-hollow.adults", child=mine, adults=theirs) == beats
    fight = odds("ravens-hollow.fight", attacker=mine, defender=theirs)
    assert fight["attacker"] == share(a > b for a, b in pairs if a != b)
