"""An earlier release, built and driven by its own code in a process of its own."""

import json
import os
import subprocess
import sys
from contextlib import contextmanager

from tests.bench.rig import HERE
from tests.support.hosting import wait_for_line
from widgets.publish.cache import PROJECT, cached

COMMIT = "f5bac69"


def _export(folder):
    archive = subprocess.run(
        ["git", "archive", COMMIT], cwd=PROJECT, stdout=subprocess.PIPE, check=True
    )
    subprocess.run(["tar", "-x"], cwd=folder, input=archive.stdout, check=True)


def _python_for(source):
    """Ours, for as long as both releases lock the same packages."""
    lock = source / "requirements.lock"
    if lock.read_bytes() == (PROJECT / lock.name).read_bytes():
        return sys.executable

    def install(folder):
        subprocess.run([sys.executable, "-m", "venv", folder], check=True)
        pip = [folder / "bin/python", "-m", "pip", "install", "--quiet", "--requirement", lock]
        subprocess.run(pip, check=True)

    return cached("release-venv", [sys.version, lock], install) / "bin/python"


@contextmanager
def timer(name):
    """One of `either_release.py`'s, or `long_games`."""
    source, pipe = cached("release", [COMMIT], _export), subprocess.PIPE
    with subprocess.Popen(
        [_python_for(source), HERE / "inside_f5bac69.py", name],
        cwd=source,
        env=os.environ | {"PYTHONPATH": str(source)},
        stdin=pipe,
        stdout=pipe,
        encoding="utf-8",
    ) as earlier:

        def measure(*arguments):
            print(json.dumps(arguments), file=earlier.stdin, flush=True)
            return json.loads(wait_for_line(earlier, "["))[0]

        wait_for_line(earlier, "ready")
        yield measure


def beside(row, figure):
    """The row, with that release's figure after its own."""
    return row._replace(result=f"{row.result} ({COMMIT}: {figure})".strip())
