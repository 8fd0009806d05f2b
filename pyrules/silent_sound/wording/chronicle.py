"""A game of Silent Sound, as a story."""

from collections.abc import Iterator

from pyrules.rules.events import Event, Narrates
from pyrules.silent_sound.rules import events
from pyrules.silent_sound.rules.events import Telling
from pyrules.silent_sound.rules.state import State
from pyrules.wording.chronicler import Chronicler, Heading, Phrases
from pyrules.wording.report import Entry

_TELLINGS: dict[str, tuple[str, ...]] = {
    Telling.SUCCESS: (
        "{name} pressed on, and the town gave way.",
        "{name} got what they had come for.",
        "For a moment, something let {name} through.",
    ),
    Telling.FAILURE: (
        "{name} tried, and only made it worse.",
        "The town had been expecting {name}.",
        "Whatever {name} reached for was moved a little further off.",
    ),
    Telling.AS_TOLD: ("It had been just as they said.",),
    Telling.DAMNING_DETAIL: ("It had been worse than they liked to tell it.",),
    Telling.THEIR_WAY: ("Two of the visitors were at odds, and {name} had their way.",),
}
_EVENTS: dict[type[Event], tuple[str, ...]] = {
    events.Remembered: ("{name} remembered the time of the crime.", "It came back to {name}."),
    events.SceneEndedQuietly: ("{name} walked the empty streets.", "Nothing stopped {name}, yet."),
    events.Conceded: ("{name} stopped fighting it.",),
    events.Fell: ("Then the Shadow took {name}.", "The street went wrong, and {name} was gone."),
    events.ReturnedToTown: ("{name} found a way back to the daylight.",),
    events.MaskFell: ("After that, the town gave up pretending.",),
    events.MaskRestored: ("By morning it looked like an ordinary town again.",),
}


def _opening(state: State) -> str:
    theme = f" What they had in common: {state.theme}" if state.theme else ""
    return f"They came back to Silent Sound out of season.{theme}"


def _cast(state: State) -> Iterator[str]:
    for one in state.protagonists:
        yield ". ".join(filter(None, (one.name, one.story.concept.rstrip("."), one.story.crime)))


def _tell(entry: Entry, state: State, say: Phrases) -> Iterator[Heading | str]:
    names = state.names
    for event in entry.events:
        if isinstance(event, Narrates) and event.about in _TELLINGS:
            seat = event.actor if isinstance(event.actor, int) else event.other
            yield say(*_TELLINGS[event.about], name=names[seat] if isinstance(seat, int) else "")
        elif type(event) in _EVENTS:
            seat = vars(event).get("seat")
            yield say(*_EVENTS[type(event)], name="" if seat is None else names[seat])
        elif isinstance(event, events.FinaleBegan):
            yield Heading("The verdict")
        elif isinstance(event, events.LastGoalDecided):
            went = "and did it" if event.succeeds else "and could not"
            yield f"{names[event.seat]} tried one last thing, {went}."


CHRONICLER = Chronicler(_opening, _cast, _tell)
