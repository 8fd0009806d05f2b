from collections import Counter
from fractions import Fraction
from itertools import product

import icepool
import pytest

from tests.support.aids import odds

PRIORITY = {"world": ["world", "actor", "subverter"], "actor": ["actor", "subverter", "world"]}


def brute_force(pools, tie):
    """Every roll, one by one. A tie among all is left out, since it only starts again."""
    chances = Counter()
    each = [[sum(faces) for faces in product(range(1, 7), repeat=dice)] for dice in pools.values()]
    outcomes = Counter(
        tuple(side for side, total in zip(pools, totals, strict=True) if total == max(totals))
        for totals in product(*each)
    )
    for leaders, ways in outcomes.items():
        if len(leaders) == 1:
            chances[leaders[0]] += ways
        elif tie != "reroll":
            chances[min(leaders, key=PRIORITY[tie].index)] += ways
        elif len(leaders) < len(pools):
            for side, share in brute_force({side: pools[side] for side in leaders}, tie).items():
                chances[side] += ways * share
    return {side: Fraction(chances[side]) / sum(chances.values()) for side in pools}


@pytest.mark.parametrize("tie", ["reroll", "world", "actor"])
@pytest.mark.parametrize(
    "pools",
    [
        {"actor": 1, "world": 1},
        {"actor": 3, "world": 2},
        {"actor": 1, "subverter": 1, "world": 1},
        {"actor": 2, "subverter": 1, "world": 3},
    ],
)
def test_odds_equal_a_brute_force_count(pools, tie):
    assert odds("misunderstood.friendship", roll_tie=tie, **pools) == brute_force(pools, tie)


def test_odds_equal_icepools_on_large_pools():
    lead = (20 @ icepool.d6) - (22 @ icepool.d6)
    wins, losses = lead.quantity(">", 0), lead.quantity("<", 0)
    assert odds("misunderstood.world", actor=20, world=22)["actor"] == Fraction(wins, wins + losses)
