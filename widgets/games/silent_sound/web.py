"""The GM's web as a picture, with a band for each protagonist's group."""

from collections.abc import Iterator

from htpy import Node, li, span, ul

from pyrules.silent_sound.rules.situation import Kind, MajorRole
from pyrules.silent_sound.rules.state import State
from pyrules.silent_sound.rules.web import partners
from pyrules.silent_sound.wording.cast import Cast
from widgets.games.silent_sound.people import notes
from widgets.ui.diagram import Band, Box, Handling, Lights, Link, Look, diagram, graph
from widgets.ui.spots import STEP, Spot

_LOOKS = {
    Kind.RELATIONSHIP: Look.DOUBLE,
    Kind.SITUATIONAL: Look.DASHED,
    Kind.BOTH: Look.DOUBLE_DASHED,
}
_KEY = {
    Look.STRONG: "Harms",
    Look.DOUBLE: "Relationship",
    Look.DASHED: "Situation",
    Look.DOUBLE_DASHED: "Both",
}
_HOW_TO_READ = "Tap anyone. A letter is their role, such as M for Memory. Stars are monsters."
_LETTERS = {
    MajorRole.MEMORY: "M",
    MajorRole.LURE: "L",
    MajorRole.PERPETUATOR: "P",
    MajorRole.REJECTOR: "R",
}
# Across and down, within a band. The offenders are inmost, with their monsters beside them.
_SPOTS = {
    MajorRole.PERPETUATOR: (110, 0),
    MajorRole.REJECTOR: (240, 0),
    MajorRole.MEMORY: (60, STEP),
    MajorRole.LURE: (290, STEP),
}
_BESIDE = {MajorRole.PERPETUATOR: (0, 0), MajorRole.REJECTOR: (350, 0)}
_BETWEEN = (175, STEP)
_IN_A_ROW = 4
_GAP = 30


def the_web(state: State) -> Node:
    cast = Cast(state)
    spots, bands = _arranged(cast)
    network = graph("The GM’s situation", _boxes(cast), _links(cast), bands)
    key = [li[span(class_=f"sample {look}"), label] for look, label in _KEY.items()]
    return [
        ul(".diagram-key")[
            key,
            li[_HOW_TO_READ],
        ],
        diagram(network, spots, Lights(), Handling(), "web"),
    ]


def _home(cast: Cast, minor: str) -> int:
    """The group of the first major character that they are tied to."""
    groups = map(cast.group, partners(minor, cast.situation.links))
    return next((seat for seat in groups if seat is not None), 0)


def _arranged(cast: Cast) -> tuple[dict[str, Spot], list[Band]]:
    spots: dict[str, Spot] = {}
    bands, top = [], 0
    for seat, name in enumerate(cast.state.names):
        group = _group(cast, seat)
        spots |= {key: (across, top + down) for key, (across, down) in group.items()}
        bottom = top + max(down for _, down in group.values())
        bands.append(Band(f"{name}’s group", top, bottom))
        top = bottom + STEP + _GAP
    return spots, bands


def _group(cast: Cast, seat: int) -> dict[str, tuple[int, int]]:
    spots = {key: _SPOTS[cast.majors[key].role] for key in cast.members(seat)}
    others = [key for key in cast.situation.minors if _home(cast, key) == seat]
    for at, monster in enumerate(cast.situation.monsters):
        group, role = cast.majors[monster.source]
        if group == seat and role in _BESIDE and _BESIDE[role] not in spots.values():
            spots[f"monster-{at}"] = _BESIDE[role]
        elif group == seat:
            others.append(f"monster-{at}")
    if others:
        spots[others.pop(0)] = _BETWEEN
    for at, key in enumerate(others):
        row, column = divmod(at, _IN_A_ROW)
        spots[key] = (10 + column * 110, (2 + row) * STEP)
    return spots


def _boxes(cast: Cast) -> Iterator[Box]:
    for key in cast.everyone:
        told = [cast.in_full(key), *notes(cast, key)]
        if key in cast.majors:
            role = cast.majors[key].role
            name = cast.character(key).name or role.capitalize()
            yield Box(key, name, _LETTERS[role], notes=told)
        else:
            yield Box(key, cast.name(key), size=0, notes=told)
    for at, monster in enumerate(cast.situation.monsters):
        told = [f"{monster.in_town}, a monster", monster.shadow_form]
        yield Box(f"monster-{at}", monster.in_town, size=0, look=Look.THING, notes=told)


def _links(cast: Cast) -> Iterator[Link]:
    situation = cast.situation
    for harm in situation.harms:
        yield Link(f"harm-{harm.one}", harm.one, harm.other, look=Look.STRONG)
    for at, link in enumerate(situation.links):
        yield Link(
            f"link-{at}", link.one, link.other, link.note, look=_LOOKS[link.kind], arrow=False
        )
    for at, monster in enumerate(situation.monsters):
        yield Link(f"source-{at}", monster.source, f"monster-{at}", look=Look.THING, arrow=False)
