"""Frozen dataclasses to JSON values and back, trusting nothing on the way in."""

import dataclasses
import json
import typing
from collections.abc import Callable, Iterator, Mapping
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Any, NamedTuple, TypeVar

from pyrules.errors import UnreadableSave, quoted
from pyrules.limits import MAX_NUMBER, MAX_TEXT
from pyrules.play import shorthand
from pyrules.play.writing import Scene
from pyrules.rules.dice import Roll
from pyrules.rules.events import Event
from pyrules.wording.report import Entry

T = TypeVar("T")
Json = Any
_Reader = Callable[[Json], Any]

# A journal line may quote several players' texts, so only a state's own are held to MAX_TEXT.
_LONGEST_LINE = 100 * MAX_TEXT
# Play can add to a number that was corrected to the largest that a form accepts.
_LARGEST_NUMBER = 1_000 * MAX_NUMBER
_PLAIN = {int, str, bool, NoneType}
_is_dataclass = cache(dataclasses.is_dataclass)
_SHORTEN = {Entry: shorthand.shorten_entry, Scene: shorthand.shorten_scene}
_SPELL_OUT = {
    Entry: shorthand.spell_out_entry,
    Roll: shorthand.spell_out_roll,
    Scene: shorthand.spell_out_scene,
}


class _Allowed(NamedTuple):
    longest: int
    events: tuple[Any, ...]


class _Misfit(Exception):
    def __init__(self, problem: str) -> None:
        self.problem = problem
        self.path: list[str] = []


def encode(value: object) -> Json:
    """Field by field, but an entry or a scene as briefly as it can be."""
    kind: type = type(value)
    if kind in _PLAIN:
        return value
    if kind in _SHORTEN:
        return _SHORTEN[kind](_without_defaults(value))
    if isinstance(value, (tuple, list)):
        return [encode(item) for item in value]
    if _is_dataclass(kind):
        fields = _kind_of(value)
        for name in _names(kind):
            fields[name] = encode(getattr(value, name))
        return fields
    if isinstance(value, Enum):
        return value.value
    if isinstance(value, Mapping):
        return {key: encode(item) for key, item in value.items()}
    return value  # For `decode` to refuse.


def encode_changes(value: object, earlier: object, encoded: Json) -> Json:
    """A dataclass, sharing whatever is unchanged with an `earlier` one that is `encoded`."""
    kind: type = type(value)
    fields = {}
    for name in _names(kind):
        item = getattr(value, name)
        is_unchanged = name in encoded and item is getattr(earlier, name)
        fields[name] = encoded[name] if is_unchanged else encode(item)
    return fields


@cache
def _names(kind: Any) -> tuple[str, ...]:
    return tuple(field.name for field in dataclasses.fields(kind))


def _kind_of(value: object) -> dict[str, Json]:
    return {"event": type(value).__name__} if isinstance(value, Event) else {}


def _without_defaults(value: object) -> Json:
    """`decode` puts them back."""
    kind: type = type(value)
    if kind in _PLAIN:
        return value
    if isinstance(value, tuple):
        return [_without_defaults(item) for item in value]
    if not _is_dataclass(kind):
        return encode(value)
    fields = _kind_of(value)
    for name, default in _defaults(kind):
        if (item := getattr(value, name)) != default:
            fields[name] = _without_defaults(item)
    return fields


@cache
def _defaults(kind: Any) -> tuple[tuple[str, object], ...]:
    return tuple((field.name, field.default) for field in dataclasses.fields(kind))


def texts_in(value: object, *, beyond: object = None) -> list[str]:
    """Each text that a value holds at any depth, once, apart from those that `beyond` holds."""
    known = {"", *each_text(beyond)}
    return [text for text in dict.fromkeys(each_text(value)) if text not in known]


def each_text(value: object) -> Iterator[str]:
    """At any depth, and as often as the value holds it."""
    kind: type = type(value)
    if _is_dataclass(kind):
        value = tuple(getattr(value, name) for name in _names(kind))
    if isinstance(value, tuple | Mapping):
        for item in value.values() if isinstance(value, Mapping) else value:
            yield from each_text(item)
    elif type(value) is str:
        yield value


def as_text(data: Json) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


def size_of(data: Json) -> int:
    """In bytes, as written to a file."""
    return len(as_text(data).encode(errors="replace"))


def decode(
    kind: type[T],
    data: Json,
    where: str,
    *,
    longest: int = _LONGEST_LINE,
    events: tuple[type[Event], ...] = (),
) -> T:
    """Rebuild a `kind`. A key that has a default may be missing."""
    try:
        value: T = _reader(kind, _Allowed(longest, events))(data)  # type: ignore[arg-type]
    except _Misfit as misfit:
        place = ".".join([where, *reversed(misfit.path)])
        raise UnreadableSave(f"This save is damaged: {place} {misfit.problem}.") from None
    return value


@cache
def _reader(kind: Any, allowed: _Allowed) -> _Reader:
    origin, arguments = typing.get_origin(kind), typing.get_args(kind)
    if origin in (UnionType, typing.Union):
        return _union_reader(arguments, allowed)
    if origin is tuple:
        return _tuple_reader(_reader(arguments[0], allowed))
    if origin is Mapping:
        return _mapping_reader(_reader(arguments[1], allowed))
    if kind is Event:
        return _event_reader(allowed)
    if dataclasses.is_dataclass(kind):
        return _dataclass_reader(kind, allowed)
    if issubclass(kind, Enum):
        return _enum_reader(kind)
    return {bool: _read_bool, int: _read_int, str: _text_reader(allowed.longest)}[kind]


def _union_reader(kinds: tuple[Any, ...], allowed: _Allowed) -> _Reader:
    """One kind, with None or a whole number beside it, as a seat is beside a role."""
    (main,) = [kind for kind in kinds if kind not in (NoneType, int)] or [int]
    read_main = _reader(main, allowed)

    def read(data: Json) -> Any:
        if data is None and NoneType in kinds:
            return None
        return _read_int(data) if int in kinds and type(data) is int else read_main(data)

    return read


def _event_reader(allowed: _Allowed) -> _Reader:
    kinds = {kind.__name__: kind for kind in allowed.events}

    def read(data: Json) -> Any:
        name = data.get("event") if isinstance(data, dict) else None
        if not isinstance(name, str) or name not in kinds:
            raise _Misfit("is not an event of this game")
        fields = {key: item for key, item in data.items() if key != "event"}
        return _reader(kinds[name], allowed)(fields)

    return read


def _read_bool(data: Json) -> bool:
    if not isinstance(data, bool):
        raise _Misfit("must be true or false")
    return data


def _read_int(data: Json) -> int:
    if type(data) is not int or not 0 <= data <= _LARGEST_NUMBER:
        raise _Misfit(f"must be a whole number from 0 to {_LARGEST_NUMBER:,}")
    return data


def _text_reader(longest: int) -> _Reader:
    def read(data: Json) -> str:
        if not isinstance(data, str):
            raise _Misfit("must be text")
        if len(data) > longest:
            raise _Misfit(f"is longer than the limit of {longest:,} characters")
        return data.encode(errors="replace").decode()

    return read


def _enum_reader(kind: type[Enum]) -> _Reader:
    members = {member.value: member for member in kind}

    def read(data: Json) -> Enum:
        if not isinstance(data, str) or data not in members:
            raise _Misfit(f"must be one of {', '.join(members)}")
        return members[data]

    return read


def _within(key: object, read: _Reader, data: Json) -> Any:
    try:
        return read(data)
    except _Misfit as misfit:
        misfit.path.append(str(key))
        raise


def _tuple_reader(read_item: _Reader) -> _Reader:
    def read(data: Json) -> tuple[Any, ...]:
        if not isinstance(data, list):
            raise _Misfit("must be a list")
        return tuple(_within(place, read_item, item) for place, item in enumerate(data))

    return read


def _mapping_reader(read_item: _Reader) -> _Reader:
    def read(data: Json) -> dict[str, Any]:
        if not isinstance(data, dict):
            raise _Misfit("must be an object")
        return {key: _within(quoted(key), read_item, item) for key, item in data.items()}

    return read


def _dataclass_reader(kind: Any, allowed: _Allowed) -> _Reader:
    hints, spell_out = typing.get_type_hints(kind), _SPELL_OUT.get(kind)
    fields = dataclasses.fields(kind)
    readers = {field.name: _reader(hints[field.name], allowed) for field in fields}
    required = {
        field.name
        for field in fields
        if field.default is dataclasses.MISSING and field.default_factory is dataclasses.MISSING
    }

    def read(data: Json) -> Any:
        if not isinstance(data, dict):
            raise _Misfit("must be an object")
        if spell_out:
            data = spell_out(data)
        if missing := required - data.keys():
            raise _Misfit(f"has no {min(missing)}")
        if unknown := data.keys() - readers.keys():
            raise _Misfit(f"has an unknown key {quoted(min(unknown))}")
        return kind(**{key: _within(key, readers[key], item) for key, item in data.items()})

    return read
