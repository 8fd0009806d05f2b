"""Silent Sound's odds by way of icepool, which shares no code with ours.

It is the benchmark's peer too. A cached recursion over faces beat both icepool's own `leximax` and
a `MultisetEvaluator`.
"""

from functools import cache

import icepool


@cache
def _showing(dice, face):
    """How many show this face, of dice known to show nothing higher."""
    return dice @ (icepool.d(face) == face)


@cache
def _against(gm, pools, face=10):
    """For each pool: 1 if it beats the GM, -1 if it loses, 0 if the rolls are identical."""
    if not pools or face == 0:
        return icepool.Die([(0,) * len(pools)])

    def given(theirs):
        def onward(*signs):
            def merged(later):
                undecided = iter(later)
                return tuple(sign or next(undecided) for sign in signs)

            level = tuple(n - theirs for n, sign in zip(pools, signs, strict=True) if not sign)
            return _against(gm - theirs, level, face - 1).map(merged, star=False)

        leads = ((_showing(dice, face) - theirs).sign() for dice in pools)
        return icepool.map(onward, *leads, star=False)

    return _showing(gm, face).map(given).simplify()


def conflict(player, gm):
    chance = _against(gm, (player,)).probability
    return chance((1,)) / (1 - chance((0,)))


def finale(gm, exertion, influence, shadow):
    """For pools that differ in size from the GM's, and so cannot tie."""
    names = {(1, 1): "both", (1, -1): "exertion", (-1, 1): "influence", (-1, -1): "neither"}
    results = _against(gm, (exertion, influence, shadow))
    return {
        f"{'damnation' if signs[2] > 0 else 'atonement'}-{names[signs[:2]]}": chance
        for signs, chance in zip(results.outcomes(), results.probabilities(), strict=True)
    }
