from fractions import Fraction
from itertools import product

import icepool
import pytest

from tests.support.aids import odds


@pytest.mark.parametrize("hurt", [False, True])
@pytest.mark.parametrize("dice", range(6))
def test_a_challenge_equals_a_brute_force_count(dice, hurt):
    rolls = list(product(range(1, 7), repeat=dice))
    wins = sum(sum(face > 3 for face in faces) - hurt > 0 for faces in rolls)
    assert odds("quiet-night.challenge", roller=dice, hurt=hurt) == {
        "success": Fraction(wins, len(rolls))
    }


def test_a_sacrifice_is_certain_unless_it_needs_a_success():
    assert odds("quiet-night.challenge", roller=3, sacrifice=True, hurt=True)["success"] == 1
    assert odds("quiet-night.sacrifice", stat=0, sacrifice_result="rolled")["success"] == Fraction(
        7, 8
    )


@pytest.mark.parametrize(("cup", "stories"), [(3, 1), (11, 3), (60, 25)])
def test_the_cup_equals_icepool(cup, stories):
    expected = (cup @ (icepool.d6 >= 4)).probability(">=", 3 + stories)
    assert odds("quiet-night.endgame", cup=cup, players=3, stories=stories)["success"] == expected
