import json

from widgets.cli import main


def test_bots_report_lengths_and_endings(capsys):
    command = ["simulate", "ravens-hollow", "--players", "3", "--games", "20", "--seed", "1"]
    assert main([*command, "--json"]) == 0
    answer = json.loads(capsys.readouterr().out)
    assert (answer["players"], sum(answer["endings"].values())) == (3, 20)
    assert answer["endings"].keys() <= {"child", "adults", "ravens", "unfinished"}
    # Two children must go before the last one's turn.
    assert answer["measures"]["turns"]["least"] >= 3
    assert main(command) == 0
    assert "Bots played 20 games of Raven’s Hollow" in capsys.readouterr().out


def test_too_few_players_are_refused(capsys):
    assert main(["simulate", "misunderstood", "--players", "2"]) == 2
    assert capsys.readouterr().err.startswith("tableside: players: ")


def test_no_games_at_all_are_refused(capsys):
    assert main(["simulate", "verge", "--games", "0"]) == 2
    assert capsys.readouterr().err == "tableside: games: Enter a whole number from 1 up, not 0.\n"
