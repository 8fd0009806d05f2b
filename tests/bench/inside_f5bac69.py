"""A script that is run with that release's packages on the path, and so speaks its interface.

It opens the timer that it is named, and answers each line of JSON arguments with a line of JSON.
"""

import json
import sys
from contextlib import contextmanager
from functools import cache
from random import Random

import either_release

from pyrules import Dice, Table, games, load, save
from pyrules.bots.simulation import bot_of
from pyrules.play.chronicle import as_text, chronicle_of
from pyrules.play.journal import as_markdown
from tests.bench.rig import Rig


@cache
def long_game(entries):
    """As in `long_games.py`, but a typed line was a note then."""
    game, random = games.find("misunderstood"), Random(1)
    table, bot = Table(game, game.ready_made.start(4), dice=Dice(1)), bot_of(game.slug)
    start = table.state
    while table.entries < entries:
        if table.outcome:
            table.state = start
        table.play(bot.decide(game.view(table.state, game.acts_next(table.state)), random))
        table.note("It is still raining.")
    return table


@contextmanager
def long_games(_rig):
    jobs = {
        "open": load,
        "tell": lambda table: as_text(chronicle_of(table)),
        "export": as_markdown,
        "save": save,
    }

    def time(job, entries):
        table = long_game(entries)
        return either_release.cpu_time(jobs[job], save(table) if job == "open" else table)

    yield time


if __name__ == "__main__":
    timer = long_games if sys.argv[1] == "long_games" else getattr(either_release, sys.argv[1])
    with Rig() as rig, timer(rig) as measure:
        print("ready", flush=True)
        for line in sys.stdin:
            print(json.dumps([measure(*json.loads(line))]), flush=True)
