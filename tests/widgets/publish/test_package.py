"""What the package declares, and what its command says about itself."""

import ast
import re
import sys
import tomllib
from importlib.metadata import packages_distributions

import pytest
import yaml

from widgets.cli import main, tableside
from widgets.publish import python_archive
from widgets.publish.cache import PROJECT

OURS = {"pyrules", "widgets"}


def canonical(name):
    return re.sub(r"[-_.]+", "-", name).lower()


def imported_by(node):
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
    elif isinstance(node, ast.ImportFrom) and not node.level:
        yield node.module
    only_for_mypy = isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"
    for child in node.orelse if only_for_mypy else ast.iter_child_nodes(node):
        yield from imported_by(child)


def imported():
    for path in (path for package in OURS for path in (PROJECT / package).rglob("*.py")):
        yield from imported_by(ast.parse(path.read_bytes()))


def markdown_extensions():
    """Those named with a dot are modules. The rest come with Markdown."""
    config = yaml.load((PROJECT / "mkdocs.yml").read_bytes(), yaml.BaseLoader)
    return [name for name in config["markdown_extensions"] if "." in name]


def test_every_library_that_we_use_directly_is_declared():
    project = tomllib.loads((PROJECT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    declared = {canonical(re.match(r"[\w.-]+", line)[0]) for line in project["dependencies"]}
    modules = {name.partition(".")[0] for name in (*imported(), *markdown_extensions())}
    providers = packages_distributions()
    used = {
        canonical(providers.get(module, [module])[0])
        for module in modules - OURS - sys.stdlib_module_names
    }
    assert {"click", "pymdown-extensions"} <= used
    assert used - declared == set()


def test_it_says_its_version(capsys):
    assert main(["--version"]) == 0
    assert re.fullmatch(r"tableside 2\.\d+\.\d+\n", capsys.readouterr().out)


@pytest.mark.parametrize("command", ["", *tableside.commands])
def test_every_command_has_short_help(capsys, command):
    assert main([*command.split(), "-h"]) == 0
    assert capsys.readouterr().out.startswith(f"Usage: tableside {command}")


def test_pyodide_build_is_run_as_a_module_since_its_script_may_be_elsewhere(monkeypatch, tmp_path):
    """`make test-pyodide-build` runs the real one, which needs Python 3.14."""
    commands = []
    monkeypatch.setattr(python_archive, "compiler", lambda: "pyodide-build")
    monkeypatch.setattr("widgets.publish.node.run", lambda *command: commands.append(command))
    python_archive._compile({"one.py": b"ONE = 1"}, tmp_path)
    (command,) = commands
    assert (command[0], command[-4:-1]) == (sys.executable, ("-m", "pyodide_cli", "py-compile"))
