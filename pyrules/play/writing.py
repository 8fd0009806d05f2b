"""Carrying what was written back past a move that is being undone."""

from pyrules.errors import IllegalMove
from pyrules.play.codec import Json

_ABSENT = object()


def rests_on_that_move() -> IllegalMove:
    return IllegalMove(
        "Something written since depends on that move, such as notes about someone whom it "
        "brought in, so it cannot be undone. Put the numbers right, or mark them away, instead."
    )


def carry(played: Json, written: Json, earlier: Json) -> Json:
    """Make the changes from `played` to `written` on `earlier`. All three are states, as JSON.

    Items are matched by their place, so play may only add to the end of a list that holds writing.
    """
    if written == played:
        return earlier
    if earlier == played:
        return written
    if earlier is _ABSENT or (earlier is None and isinstance(written, dict | list)):
        raise rests_on_that_move()
    if all(isinstance(part, dict) for part in (played, written, earlier)):
        return _carry_each(played, written, earlier)
    if all(isinstance(part, list) for part in (played, written, earlier)):
        places = (dict(enumerate(items)) for items in (played, written, earlier))
        return list(_carry_each(*places).values())
    return written


def _carry_each(played: Json, written: Json, earlier: Json) -> Json:
    carried = {
        key: carry(*(part.get(key, _ABSENT) for part in (played, written, earlier)))
        for key in earlier | written
    }
    return {key: value for key, value in carried.items() if value is not _ABSENT}
