"""The licence texts of the software that a built site ships."""

import json
from collections.abc import Iterator
from importlib.metadata import files
from pathlib import Path

from widgets.publish import node

_PYTHON_PACKAGES = ("htpy", "markupsafe", "mkdocs-material")


def write_licences(site: Path) -> None:
    notices = (f"{name}\n{'=' * len(name)}\n\n{text.strip()}\n" for name, text in _notices())
    (site / "licences.txt").write_text("\n\n".join(notices), encoding="utf-8")


def _notices() -> Iterator[tuple[str, str]]:
    for name in _PYTHON_PACKAGES:
        texts = (file for file in files(name) or () if file.name.startswith("LICENSE"))
        yield name, next(texts).read_text(encoding="utf-8")
    for path, package in json.loads(node.LOCK.read_text(encoding="utf-8"))["packages"].items():
        if path and not package.get("dev") and "esbuild" not in path:
            found = sorted((node.packages().parent / path).glob("LICEN[CS]E*"))
            text = found[0].read_text(encoding="utf-8") if found else package["license"]
            yield path.rpartition("node_modules/")[2], text
