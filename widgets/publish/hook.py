"""Joins the extension, the theme and the post-build step to MkDocs."""

from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.pages import Page

from pyrules.games import SLUGS
from widgets.publish import directives
from widgets.publish.boxes import read_box
from widgets.publish.extension import RulesExtension
from widgets.publish.runtime import WEB, finish_site

_extension = RulesExtension()
_commands: list[str] = []


def on_startup(command: str, **_: object) -> None:
    _commands.append(command)


def on_config(config: MkDocsConfig) -> None:
    config.theme.dirs.insert(0, str(WEB / "theme"))
    config.markdown_extensions.append(_extension)  # type: ignore[arg-type]


def on_page_markdown(markdown: str, page: Page, config: MkDocsConfig, **_: object) -> str:
    source = _extension.page = directives.Page(Path(config.docs_dir), page.file.src_uri)
    if source.game in SLUGS:
        page.meta["game"] = read_box(source.docs, source.game)
    return markdown


def on_post_build(config: MkDocsConfig) -> None:
    finish_site(Path(config.site_dir), live="serve" in _commands)
