"""The cache that spares a table from working out the same thing at every tap."""

from dataclasses import replace

from pyrules import games
from pyrules.memo import memoised


def counting():
    calls = []

    @memoised
    def work(*arguments, **named):
        calls.append((arguments, named))
        return len(calls)

    return work


def test_equal_arguments_are_worked_on_once_until_two_others_have_come():
    work = counting()
    given = [{"a": 1}, {"a": 1}, {"a": 2}, {"a": 1}, {"a": 3}, {"a": 1}]
    assert [work(one) for one in given] == [1, 1, 2, 1, 3, 4]


def test_named_arguments_count():
    work = counting()
    assert [work(asked=seat) for seat in (0, 0, 1)] == [1, 1, 2]


def test_a_state_that_is_only_equal_is_worked_on_again():
    work, state = counting(), games.find("silent-sound").ready_made.start(3)
    other = replace(state)
    assert other == state
    assert [work(state), work(state), work(other)] == [1, 1, 2]
