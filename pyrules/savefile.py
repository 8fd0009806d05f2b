"""From a file as it really arrives to JSON, or a refusal that names the cause."""

import json
import re

from pyrules.codec import Json
from pyrules.errors import UnreadableSave
from pyrules.limits import MAX_NESTING, MAX_SAVE_BYTES

_ESCAPE = re.compile(r"\\.", re.DOTALL)
_NOT_A_BRACKET = re.compile(r"[^\[\]{}]+")


def read_json(file: str | bytes) -> Json:
    if len(file) > MAX_SAVE_BYTES:
        raise UnreadableSave(f"A save holds at most {MAX_SAVE_BYTES // 10**6} MB; this is larger.")
    text = _as_text(file).strip().lstrip("\ufeff").strip()
    if not text:
        raise UnreadableSave("This is empty, so it is not a saved game.")
    if not text.startswith("{"):
        raise UnreadableSave("This is not a Tableside save, which is JSON and begins with “{”.")
    _check_nesting(text)
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise UnreadableSave(
            f"This save is cut short or damaged: its JSON breaks at line {error.lineno}, "
            f"column {error.colno}."
        ) from None
    except ValueError:
        raise UnreadableSave("This save is damaged: it holds a number too long to read.") from None


def _as_text(file: str | bytes) -> str:
    if isinstance(file, str):
        return file
    try:
        return file.decode(json.detect_encoding(file))
    except UnicodeDecodeError:
        raise UnreadableSave("This is not text in UTF-8 or UTF-16, so it is not a save.") from None


def _check_nesting(text: str) -> None:
    """Measured before parsing, because the parser recurses."""
    outside_strings = "".join(_ESCAPE.sub("", text).split('"')[::2])
    depth = 0
    for bracket in _NOT_A_BRACKET.sub("", outside_strings):
        depth += 1 if bracket in "[{" else -1
        if depth > MAX_NESTING:
            raise UnreadableSave(f"A save nests at most {MAX_NESTING} levels; this goes deeper.")
