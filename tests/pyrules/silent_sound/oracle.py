"""Silent Sound's odds by way of icepool, which shares no code with ours."""

from fractions import Fraction

import icepool


class _AgainstTheGm(icepool.MultisetEvaluator):
    """For each pool after the first: 1 if it beats the first, -1 if it loses, 0 if identical."""

    def initial_state(self, order, _outcomes, _gm, *pools):
        if order != icepool.Order.Descending:
            raise icepool.UnsupportedOrder
        return (0,) * len(pools)

    def next_state(self, state, _order, _face, gm, *counts):
        return tuple(
            decided or (count > gm) - (count < gm)
            for decided, count in zip(state, counts, strict=True)
        )


def one_roll(gm, *pools):
    d10 = icepool.d(10)
    results = _AgainstTheGm().evaluate(*(d10.pool(dice) for dice in (gm, *pools)))
    return {key: Fraction(ways, results.denominator()) for key, ways in results.items()}


def conflict(player, gm):
    chances = one_roll(gm, player)
    return chances[1,] / (1 - chances.get((0,), 0))


def finale(gm, exertion, influence, shadow):
    """For pools that differ in size from the GM's, and so cannot tie."""
    names = {(1, 1): "both", (1, -1): "exertion", (-1, 1): "influence", (-1, -1): "neither"}
    return {
        f"{'damnation' if results[2] > 0 else 'atonement'}-{names[results[:2]]}": chance
        for results, chance in one_roll(gm, exertion, influence, shadow).items()
    }
