"""The library is typed, and what it returns reads well."""

import subprocess
import sys

import pytest

from pyrules import BadInput, Table, games
from pyrules.ravens_hollow import GAME
from widgets.publish.cache import PROJECT

PROGRAM = """
from pyrules import Table
from pyrules.ravens_hollow import GAME, Borrowed, RiskYourself
from pyrules.ravens_hollow.rules.book import EXACTLY_TEN

table = Table.start(GAME, names=["Ada", "Basil"])
table.play(RiskYourself(borrowed=Borrowed.ADULT), child_faces=[1, 2, 3, 4])
print(table.view().state.children[0].dice, table.state.rulings[EXACTLY_TEN] == "reroll")
table.play(RiskYourself(borowed=Borrowed.ADULT))
table.play(RiskYourself(borrowed=2))
print(table.state.rulings[EXACTLY_TEN] == "rerol")
"""


def test_mypy_catches_a_wrong_field_and_a_misspelt_ruling(tmp_path):
    (tmp_path / "program.py").write_text(PROGRAM)
    command = [sys.executable, "-m", "mypy", tmp_path / "program.py"]
    said = subprocess.run(command, cwd=PROJECT, capture_output=True, text=True, check=False).stdout
    errors = [line for line in said.splitlines() if "program.py" in line and ": error" in line]
    assert [int(error.split(":")[1]) for error in errors] == [9, 10, 11]


def test_a_table_and_its_view_print_as_the_game_stands():
    table = Table.start(GAME, names=["Ada", "Basil"], name="Friday")
    assert repr(table).startswith("<Table: Friday. Ada’s turn.")
    assert "- Attack: A fight (closed: Only Orphans may attack.)" in str(table.view("Basil"))


def test_a_move_lists_its_questions_before_any_is_answered():
    table = Table.start(games.find("verge"), network="own")
    assert [question.name for question in table.questions("add-node")] == ["name", "power"]
    with pytest.raises(BadInput, match="whole number"):
        table.questions("add-node", power="lots")


def test_a_mistake_names_what_would_have_been_right():
    table = Table.start(GAME, names=["Ada", "Basil"])
    with pytest.raises(BadInput, match="borrowed, won and child-faces"):
        table.play("risk-yourself", child_face=[1, 2, 3])
    with pytest.raises(BadInput, match="This takes no fields"):
        table.play("refuse", politely=True)
    with pytest.raises(BadInput, match="Enter Ada or Basil, or a seat from 0 to 1, not “Zed”"):
        table.leave("Zed")
    with pytest.raises(BadInput, match="the field name"):
        table.join("")
    table.leave("Basil")
    assert "it takes 2" in table.prompt.waiting
    with pytest.raises(BadInput, match="Basil has a seat waiting"):
        table.join("basil")


def test_undo_names_the_change_of_seats_that_it_took_back():
    table = Table.start(GAME, names=["Ada", "Basil"])
    table.join("Eve")
    assert str(table.undo()) == "Undone: Eve joins the game."
