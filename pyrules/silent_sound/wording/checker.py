"""What the GM's situation still lacks. It only advises: nothing here holds up play."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from pyrules.silent_sound.rules.book import LINKS_IN_A_GROUP
from pyrules.silent_sound.rules.state import State
from pyrules.silent_sound.rules.web import partners
from pyrules.silent_sound.wording.cast import Cast
from pyrules.words import counted, listed

WORKSHEET = "The group’s worksheet"
STEPS = (
    "1. Perpetuators and Rejectors",
    "2. Victims",
    "3. Links",
    "4. Wants",
    "5. Minor characters",
    "6. Monsters",
    "7. Shadow forms",
)


def missing(state: State) -> dict[str, list[str]]:
    """For the worksheet and each of the seven steps."""
    web = Cast(state)
    checks = (_worksheet, _offenders, _victims, _links, _wants, _minors, _monsters, _forms)
    return {step: list(check(web)) for step, check in zip((WORKSHEET, *STEPS), checks, strict=True)}


def doubts(state: State) -> Iterator[str]:
    """Legal, but worth a second look."""
    web = Cast(state)
    if web.situation.monsters:
        yield from _lacking(web, "No monster yet", web.without_a_monster)
    if (web.situation.harms or web.situation.links) and web.separate_webs > 1:
        yield f"The characters form {web.separate_webs} separate webs."
    for link in web.needless_links:
        yield f"Neither {web.name(link.one)} nor {web.name(link.other)} needed their link."
    names = Counter(web.character(key).name for key in web.everyone)
    yield from (f"{n} characters are called {name}." for name, n in names.items() if name and n > 1)


def _lacking(web: Cast, what: str, keys: Iterable[str]) -> Iterator[str]:
    if names := listed(map(web.name, keys)):
        yield f"{what}: {names}."


def _worksheet(web: Cast) -> Iterator[str]:
    state = web.state
    shared = {"theme": state.theme, "look for the shadow world": state.look}
    yield from (f"There is no {what}." for what, text in shared.items() if not text)
    for one in state.protagonists:
        story = one.story
        parts = {"crime": story.crime, "concept": story.concept}
        parts |= {"memory": story.memory, "lure": story.lure}
        if blank := listed((what for what, text in parts.items() if not text), "or"):
            yield f"{one.name} has no {blank}."
    gaps = {}
    for key in web.majors:
        if public := web.public(key):
            known = web.character(key)
            gaps[key] = {"a name": known.name, "a background": known.about, "a tie": public.tie}
    yield from _needing(web, gaps)


def _needing(web: Cast, written: Mapping[str, Mapping[str, str]]) -> Iterator[str]:
    """Only what each one has left blank. Those with the same gaps are named together."""
    by_gap: dict[str, list[str]] = {}
    for key, parts in written.items():
        if blank := listed(what for what, text in parts.items() if not text):
            by_gap.setdefault(blank, []).append(key)
    for blank, keys in by_gap.items():
        yield from _lacking(web, f"Needs {blank}", keys)


def _offenders(web: Cast) -> Iterator[str]:
    people = {key: web.situation[key] for key in web.offenders}
    return _needing(
        web, {key: {"a name": one.name, "a description": one.about} for key, one in people.items()}
    )


def _victims(web: Cast) -> Iterator[str]:
    yield from _lacking(web, "No victim", (k for k in web.offenders if not web.situation[k].victim))
    for harm in web.situation.harms:
        if web.group(harm.one) == web.group(harm.other):
            yield f"{web.name(harm.one)} harms someone in their own group."
    for seat, name in enumerate(web.state.names):
        if web.victims_clash(seat):
            yield f"{name}’s two offenders harm people in the same group."


def _links(web: Cast) -> Iterator[str]:
    for seat, name in enumerate(web.state.names):
        if (inner := len(web.inner_links(seat))) != LINKS_IN_A_GROUP:
            yield f"{name}’s group has {counted(inner, 'link')} inside it, not {LINKS_IN_A_GROUP}."
    needs: dict[str, list[str]] = {}
    for key in web.majors:
        links, relationship = web.shortfall(key)
        if links:
            kind = "relationship link" if relationship and links == 1 else "link"
            including = ", one a relationship" if relationship and links > 1 else ""
            need = f"Needs {counted(links, kind)} to another group{including}"
            needs.setdefault(need, []).append(key)
    for need, keys in needs.items():
        yield from _lacking(web, need, keys)


def _wants(web: Cast) -> Iterator[str]:
    people = {key: web.situation[key] for key in web.majors}
    return _needing(
        web, {key: {"“I want…”": one.want, "“but…”": one.obstacle} for key, one in people.items()}
    )


def _minors(web: Cast) -> Iterator[str]:
    minors, links = web.situation.minors, web.situation.links
    yield from _lacking(web, "Needs “I want…”", (k for k in minors if not web.situation[k].want))
    yield from _lacking(web, "Needs a link", (key for key in minors if not partners(key, links)))


def _monsters(web: Cast) -> Iterator[str]:
    if not web.situation.monsters:
        yield "There are no monsters."


def _forms(web: Cast) -> Iterator[str]:
    blank = (key for key in web.everyone if not web.character(key).shadow_form)
    return _lacking(web, "Needs “In the shadow I am…”", blank)
