"""A campaign of Quiet Night, as a story."""

from collections.abc import Iterator

from pyrules.quiet_night.rules import events
from pyrules.quiet_night.rules.state import State
from pyrules.wording.chronicler import Chronicler, Heading, Phrases
from pyrules.wording.report import Entry
from pyrules.words import listed

_WON = ("{hero} found a way.", "It fell to {hero}, who managed it.", "{hero} got them through.")
_LOST = ("{hero} tried, and it was not enough.", "It went wrong for {hero}.")


def _cast(state: State) -> Iterator[str]:
    for member in state.audience:
        family = listed(
            f"{one.name} ({one.relation})" if one.relation else one.name
            for one in member.family
            if one.name
        )
        yield f"{member.name}, who told of {family}" if family else member.name


def _tell(entry: Entry, _state: State, say: Phrases) -> Iterator[Heading | str]:
    is_a_signal = any(isinstance(event, events.Signalled) for event in entry.events)
    for event in entry.events:
        match event:
            case events.StoryBegan(story, tale):
                yield Heading(f"The tale of {tale}" if tale else f"Tale {story:,}")
            case events.Spotlit(_, heroes):
                yield f"This tale belongs to {listed(heroes)}."
            case events.Entered(_, hero):
                yield f"Then {hero} came."
            case events.SceneBegan(near_monsters=True):
                yield say("The sound began to die.", "They could not hear their own feet.")
            case events.Signalled(_, hero, _, understood):
                yield f"A sign was made, and {hero} {'understood' if understood else 'missed'} it."
            case events.GaveTheirLife(_, hero, won):
                went = "and it was enough" if won else "and still it was not enough"
                yield f"{hero} stepped forward and did not come back, {went}."
            case events.Rolled(_, hero, won) if not is_a_signal:
                yield say(*(_WON if won else _LOST), hero=hero)
            case _:
                yield from _aftermath(event)


def _aftermath(event: object) -> Iterator[Heading | str]:
    match event:
        case events.Remembers(about=events.Telling.HELP):
            yield f"{event.hero} had lent a hand."
        case events.Hurt(_, hero, problem):
            cost = f": this was the time that {problem.text}" if problem.text else ""
            yield f"They won through, but {hero} paid for it{cost}."
        case events.Died(_, hero, sacrifice=False):
            yield f"Nobody could reach {hero} in time."
        case events.GoalDecided(enough=enough):
            yield f"They {'did' if enough else 'never did'} what they had set out to do."


CHRONICLER = Chronicler(
    lambda _state: "These are the tales that we told by the fire, of those who fought the quiet.",
    _cast,
    _tell,
)
