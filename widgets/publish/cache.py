"""Slow build products, kept between builds under a hash of what they were made from."""

import hashlib
import os
import shutil
import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path

from platformdirs import user_cache_path

WIDGETS = Path(__file__).resolve().parent.parent
# A wheel carries the docs and the npm lock file inside the package.
PROJECT = WIDGETS / "_project" if (WIDGETS / "_project").is_dir() else WIDGETS.parent

_KEPT_OF_EACH_KIND = 12


def cache_root() -> Path:
    if chosen := os.environ.get("TABLESIDE_CACHE"):
        return Path(chosen).resolve()
    return user_cache_path("tableside", appauthor=False)


def files_in(folder: Path, pattern: str = "*") -> list[Path]:
    found = (path for path in folder.rglob(pattern) if "__pycache__" not in path.parts)
    return sorted(path for path in found if path.is_file())


def fingerprint(inputs: Iterable[Path | str]) -> str:
    """The same for any copy of the project, wherever it is."""
    digest = hashlib.sha256()
    for item in inputs:
        name = str(item).removeprefix(str(PROJECT)).removeprefix(str(WIDGETS.parent))
        digest.update(name.encode() + b"\0")
        if isinstance(item, Path):
            digest.update(item.read_bytes())
    return digest.hexdigest()[:16]


def cached(kind: str, inputs: Iterable[Path | str], make: Callable[[Path], None]) -> Path:
    """The folder that `make` fills. It appears whole or not at all, so builds can overlap."""
    folder = cache_root() / kind / fingerprint(inputs)
    if folder.is_dir():
        folder.touch()
        return folder
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=cache_root()) as scratch:
        made = Path(scratch, kind)
        made.mkdir()
        make(made)
        try:
            made.rename(folder)
        except OSError:
            if not folder.is_dir():
                raise
    by_age = sorted(folder.parent.iterdir(), key=lambda path: path.stat().st_mtime)
    for old in by_age[:-_KEPT_OF_EACH_KIND]:
        shutil.rmtree(old, ignore_errors=True)
    return folder
