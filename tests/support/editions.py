"""Built sites, and copies of the docs for builds that differ from the real one."""

import gzip
import shutil

from widgets.publish.cache import PROJECT, files_in


def docs_with(folder, page, addition):
    """The real docs, with something added at the end of one page."""
    shutil.copytree(PROJECT / "docs", folder)
    with (folder / page).open("a", encoding="utf-8") as file:
        file.write(f"\n{addition}\n")
    return folder


def pages_of(site):
    """Every page's address within a built site."""
    folders = (page.parent.relative_to(site) for page in site.rglob("index.html"))
    return sorted(f"{folder.as_posix()}/".removeprefix("./") for folder in folders)


def gzipped_size(site):
    return sum(len(gzip.compress(path.read_bytes(), compresslevel=6)) for path in files_in(site))
