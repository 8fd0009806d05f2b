"""The `tableside` command's answers and refusals."""

import json
from pathlib import Path

import pytest

from widgets.cli import main

SAVE = Path(__file__).parent.parent / "fixtures/saves/v1/misunderstood.json"


@pytest.fixture
def run(capsys):
    def command(line):
        status = main(line.split())
        return status, *capsys.readouterr()

    return command


def test_aids_lists_each_aid_with_its_fields(run):
    status, listing, _ = run("aids")
    assert status == 0
    assert "misunderstood.outreach: " in listing
    assert "  mode: save-me or hate-me" in listing


def test_resolve_answers_in_words_or_json(run):
    command = "resolve misunderstood.world actor-faces=6,5,3,1 world=3 world-total=9"
    assert "Acting Player: 6 5 3 1, total 15 (real dice)." in run(command)[1]
    answer = json.loads(run(f"{command} --json")[1])
    assert (answer["winner"], answer["world_change"]) == ("actor", -3)


def test_real_dice_that_tie_answer_tie(run):
    answer = json.loads(run("resolve misunderstood.world actor-faces=4 world-faces=4 --json")[1])
    assert (answer["winner"], answer["world_change"]) == ("tie", 0)


def test_choices_ignore_letter_case(run):
    answer = json.loads(run("resolve misunderstood.outreach mode=Hate-Me response=WTF --json")[1])
    assert (answer["active"], answer["second"]) == (1, -1)


def test_odds_are_exact(run):
    command = "odds misunderstood.world actor=1 world=1"
    assert json.loads(run(f"{command} --json")[1]) == {"actor": "1/2", "world": "1/2"}
    assert run(command)[1].count("50.0% (1/2)") == 2


def test_a_roll_still_works_past_the_limit_of_the_odds(run):
    assert run("resolve misunderstood.world actor=2000 world=2000")[0] == 0


def test_journal_prints_the_recap_and_every_entry(run):
    status, text, _ = run(f"journal {SAVE}")
    entries = json.loads(SAVE.read_bytes())["journal"]
    assert status == 0
    assert text.index("Recap") < text.index("Journal")
    assert f"{len(entries)} · {entries[-1]['title']}" in text


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("resolve chess.move", "There is no game “chess”"),
        ("resolve misunderstood.wrld", "There is no aid “misunderstood.wrld”"),
        ("resolve misunderstood.world actor=x", "actor: Enter a whole number from"),
        ("resolve misunderstood.world actor=2001", "to 2,000"),
        ("resolve misunderstood.world actor-faces=6,7", "actor-faces: A d6 cannot show “7”"),
        ("resolve misunderstood.world actor=2 actor-faces=1,2,3", "actor-faces: This pool has 2"),
        ("resolve misunderstood.world world=5 world-total=31", "world-total: Enter a total from 5"),
        ("resolve misunderstood.world actr=2", "actr: There is no field"),
        ("resolve misunderstood.world actor", "FIELD=VALUE"),
        ("resolve misunderstood.world actor=", "actor: Give a value"),
        ("resolve misunderstood.world actor=1 actor=2", "actor: Give this field once"),
        ("resolve misunderstood.world --seed x", "--seed"),
        ("resolve misunderstood.outreach mode=love", "mode: Enter save-me or hate-me"),
        ("resolve misunderstood.lesson", "only in the site"),
        ("odds misunderstood.outreach", "rolls no dice"),
        ("odds misunderstood.world actor=201", "more than 200 dice"),
        ("journal no-such-file.json", "No such file"),
        (f"journal {__file__}", "not a Tableside save"),
        ("serve --port 70000", "--port"),
    ],
    ids=range(19),
)
def test_bad_input_gets_one_line_and_status_2(run, command, cause):
    status, out, error = run(command)
    assert (status, out, error.count("\n")) == (2, "", 1)
    assert cause in error
