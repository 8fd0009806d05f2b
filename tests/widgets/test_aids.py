"""What every aid must do, whichever game it belongs to."""

import json
import random
from fractions import Fraction
from pathlib import Path

import pytest

from pyrules import Dice, games
from pyrules.form import Form, answers_from
from pyrules.report import Report
from tests.support.aids import odds, resolve
from tests.support.bot import BotForm, make_move, new_table, pick_offer
from widgets.games import all_aids, game_of
from widgets.kit import Aid
from widgets.ui.form import odds_of

# Worked out independently of this project's code.
KNOWN_ODDS = Path(__file__).parent.parent / "fixtures/known-odds.jsonl"
KNOWN = [json.loads(line) for line in KNOWN_ODDS.read_text(encoding="utf-8").splitlines()]
ONE_SHOT = [aid for aid in all_aids() if isinstance(aid, Aid)]


def named(aid):
    return aid.name


def questions(aid):
    return (lambda form: aid.ask(form, Report())) if isinstance(aid, Aid) else aid.start


@pytest.mark.parametrize("known", KNOWN, ids=lambda known: known["aid"])
def test_odds_equal_the_known_ones(known):
    chances = odds(known["aid"], **known["fields"])
    for outcome, chance in known["odds"].items():
        assert chances[outcome] == Fraction(chance)


@pytest.mark.parametrize("aid", ONE_SHOT, ids=named)
def test_an_aid_answers_at_once_and_a_seed_repeats_it(aid):
    answer = resolve(aid.name, seed=7)
    assert answer["text"]
    assert answer == resolve(aid.name, seed=7)


@pytest.mark.parametrize("aid", ONE_SHOT, ids=named)
def test_whatever_an_aid_accepts_gets_words_and_sound_odds(aid):
    for seed in range(60):
        form, report = BotForm(random.Random(seed)), Report()
        if form.run(lambda form, report=report: aid.ask(form, report)) is None:
            assert form.errors
            continue
        assert report.entry("").lines
        if asked := odds_of(form):
            chances = asked.chances()
            assert chances.keys() == asked.labels.keys()
            assert all(0 <= chance <= 1 for chance in chances.values())
            assert len(chances) == 1 or sum(chances.values()) == 1


@pytest.mark.parametrize("aid", [aid for aid in all_aids() if aid.from_game], ids=named)
def test_an_aid_accepts_the_numbers_of_a_game_at_any_step(aid):
    chance = random.Random(3)
    table = new_table(games.find(game_of(aid.name)), chance)
    for _ in range(60):
        form = Form(answers_from(aid.from_game(table.state)), dice=Dice(1))
        assert form.run(questions(aid)) is not None, form.errors
        make_move(table, pick_offer(table, chance), chance)
