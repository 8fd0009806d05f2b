"""Run by `make test-pyodide-build`, on Python 3.14."""

from tests.support.reading import roll_a_die
from widgets.publish.python_archive import compiler


def test_a_site_byte_compiled_by_pyodide_build_rolls_a_die(phone):
    assert compiler() == "pyodide-build"
    roll_a_die(phone)
