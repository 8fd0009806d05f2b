from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from pyrules.errors import OddsTooLarge
from tests.pyrules.silent_sound import oracle
from tests.support.aids import odds, resolve


def rolls(dice):
    """Sorted six-sided rolls, and how often each comes up."""
    every = product(range(1, 7), repeat=dice)
    return Counter(tuple(sorted(faces, reverse=True)) for faces in every)


def beats(mine, theirs, exhaustion):
    """None for a tie."""
    if mine and exhaustion == "reroll":
        mine, theirs = mine[: len(theirs)], theirs[: len(mine)]
    return None if mine == theirs else mine > theirs


def brute_force(gm, pools, exhaustion, ties):
    weights = Counter()
    for theirs, ways in rolls(gm).items():
        for own in product(*(rolls(dice).items() for dice in pools)):
            weight = ways
            for _, often in own:
                weight *= often
            weights[tuple(beats(mine, theirs, exhaustion) for mine, _ in own)] += weight
    settled = Counter()
    for results, weight in weights.items():
        tied = [dice for dice, won in zip(pools, results, strict=True) if won is None]
        if not tied or ties == "fails":
            settled[tuple(map(bool, results))] += Fraction(weight)
        elif ties == "pair" and len(tied) < len(pools):
            for later, share in brute_force(gm, tied, exhaustion, ties).items():
                again = iter(later)
                settled[tuple(next(again) if won is None else won for won in results)] += (
                    weight * share
                )
    return {results: weight / sum(settled.values()) for results, weight in settled.items()}


@pytest.mark.parametrize("exhaustion", ["wins", "reroll"])
@pytest.mark.parametrize(("player", "gm"), [(1, 1), (1, 4), (3, 2), (3, 3), (4, 1)])
def test_conflicts_equal_a_brute_force_count(player, gm, exhaustion):
    ours = odds(
        "silent-sound.conflict", player=player, gm=gm, die_size=6, pool_exhaustion=exhaustion
    )
    assert ours["player"] == brute_force(gm, [player], exhaustion, "pair")[True,]


@pytest.mark.parametrize("ties", ["pair", "all", "fails"])
@pytest.mark.parametrize("exhaustion", ["wins", "reroll"])
@pytest.mark.parametrize("sizes", [(2, 2, 2, 1), (2, 3, 1, 0), (1, 1, 1, 1), (2, 0, 2, 1)])
def test_the_finale_equals_a_brute_force_count(sizes, exhaustion, ties):
    fields = dict(zip(("gm", "exertion", "influence", "shadow"), sizes, strict=True))
    ours = odds(
        "silent-sound.finale", **fields, die_size=6, pool_exhaustion=exhaustion, final_tie=ties
    )
    for (exertion, influence, shadow), chance in brute_force(
        sizes[0], sizes[1:], exhaustion, ties
    ).items():
        ending = resolve(
            "silent-sound.epilogue", exertion=exertion, influence=influence, shadow=shadow
        )
        assert ours[ending["ending"]] == chance


@pytest.mark.parametrize(("player", "gm"), [(15, 12), (6, 6), (2, 9)])
def test_conflicts_equal_icepool(player, gm):
    assert odds("silent-sound.conflict", player=player, gm=gm)["player"] == oracle.conflict(
        player, gm
    )


def test_the_finale_equals_icepool():
    ours = odds("silent-sound.finale", gm=4, exertion=3, influence=5, shadow=2)
    assert ours == oracle.finale(4, 3, 5, 2)


def test_spending_changes_the_finales_odds_as_it_changes_the_pools():
    spends = {"pool": 1, "judgment_cut_influence": 1, "absolution_cut_shadow": 2}
    spent = odds("silent-sound.finale", gm=3, exertion=3, influence=3, shadow=2, **spends)
    assert spent == odds("silent-sound.finale", gm=4, exertion=3, influence=2, shadow=0)


def test_past_the_limit_the_odds_say_so_and_the_roll_still_works():
    with pytest.raises(OddsTooLarge, match="40 dice"):
        odds("silent-sound.conflict", player=41)
    assert resolve("silent-sound.conflict", player=41)["winner"] in {"player", "gm"}
