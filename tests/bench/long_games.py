"""Whether opening, telling and exporting a game grow only in step with its length."""

from dataclasses import replace
from functools import partial
from random import Random

from pyrules import Dice, Said, Table, games, load, save
from pyrules.bots.simulation import bot_of
from pyrules.play.chronicle import as_text, chronicle_of
from pyrules.play.journal_text import as_markdown
from pyrules.play.writing import Scene
from tests.bench import earlier_release
from tests.bench.either_release import cpu_time
from tests.bench.rig import in_turn, ratio


def long_game(entries):
    """Misunderstood, begun again whenever it ends, with a line and a note for each move."""
    game, random = games.find("misunderstood"), Random(1)
    table, bot = Table(game, game.ready_made.start(4), dice=Dice(1)), bot_of(game.slug)
    ledger, start, scenes = table.parts.ledger, table.state, {}
    while len(table.journal) < entries:
        if table.outcome:
            ledger.state = start
        entry = table.play(
            bot.decide(game.position(table.state, game.acts_next(table.state)), random)
        )
        for slot in entry.slots[-1:]:
            said = Said(slot, entry.actor, f"What was said in turn {slot.turn}.", played=True)
            scenes.setdefault(slot.scene, []).append(said)
        table.note("It is still raining.")
    written = {key: Scene(*key, tuple(lines)) for key, lines in scenes.items()}
    table.parts.writing = replace(table.parts.writing, scenes=written)
    return table


def growth(_rig):
    lengths = 30_000, 3_000
    tables = [long_game(entries) for entries in lengths]
    jobs = {
        "open": ("Opening", load, [save(table) for table in tables]),
        "tell": ("Telling", lambda table: as_text(chronicle_of(table.view())), tables),
        "export": ("Exporting the journal of", lambda table: as_markdown(table.view()), tables),
        "save": ("Saving", save, tables),
    }
    with earlier_release.timer("long_games") as theirs:
        for job, (name, work, given) in jobs.items():
            long, short, their_long, their_short = in_turn(
                3,
                *(partial(cpu_time, work, one) for one in given),
                *(partial(theirs, job, entries) for entries in lengths),
            )
            row = ratio(f"{name} 30,000 entries, beside 3,000 (CPU time)", long, short, 12)
            yield earlier_release.beside(row, f"{their_long / their_short:.2f}")
