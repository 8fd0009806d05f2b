"""What a phone downloads: small enough, and with no module missing."""

import gzip
import re
import shutil

import pytest

from pyrules.games import SLUGS
from tests.support.editions import gzipped_size
from widgets.publish import node
from widgets.publish.cache import PROJECT, files_in

pytestmark = pytest.mark.slow


@pytest.fixture
def archive(site, tmp_path):
    unpacked = tmp_path / "python.zip"
    unpacked.write_bytes(gzip.decompress((site / "assets/runtime/python.pack").read_bytes()))
    return unpacked


def test_the_whole_offline_copy_is_at_most_seven_and_a_half_megabytes_gzipped(site):
    assert gzipped_size(site) <= 7_500_000


def test_each_typeface_is_fetched_early_by_some_games_pages(site):
    pages = "".join((site / slug / "index.html").read_text(encoding="utf-8") for slug in SLUGS)
    early = set(re.findall(r'rel="preload"[^>]*/([\w-]+\.woff2)"', pages))
    assert early == {font.name for font in files_in(site, "*.woff2")}


def test_no_source_maps_or_unused_scripts_are_shipped(site):
    assert not [path for path in files_in(site) if path.suffix == ".map"]
    assert not (site / "assets/javascripts").exists()


def test_every_aid_and_the_contract_run_inside_the_trimmed_runtime(archive, tmp_path):
    shutil.copytree(PROJECT / "tests/support", tmp_path / "tests/support")
    code = "import sys; sys.path.append('/here'); from tests.support import trimmed; trimmed.run()"
    said = node.script("in-pyodide.mjs", tmp_path, code, archive)
    assert said.split() == list(SLUGS)


def test_a_phone_compiles_no_record_of_ours_but_can_make_another(archive, tmp_path):
    code = """
from generated_methods import compiled
kept = len(compiled)
import collections, dataclasses
import widgets.bridge, widgets.screens.aids.multi_step, widgets.screens.play_page
list(widgets.games.all_aids())
print(len(compiled) - kept)
print(dataclasses.make_dataclass("Lantern", ["wicks"])(3), len(compiled) - kept)
print(collections.namedtuple("Candle", ["wick"])(1), len(compiled) - kept)
"""
    said = node.script("in-pyodide.mjs", tmp_path, code, archive)
    assert said.splitlines() == ["0", "Lantern(wicks=3) 1", "Candle(wick=1) 2"]
