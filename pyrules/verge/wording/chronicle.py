"""A game of Verge, as a story."""

from collections.abc import Iterator

from pyrules.rules.state import Actor
from pyrules.verge.rules import events
from pyrules.verge.rules.state import Change, State
from pyrules.wording.chronicler import Chronicler, Phrases
from pyrules.wording.report import Entry

_AIMS = {
    Change.WEAKEN: "went after {target}",
    Change.STRENGTHEN: "moved to shore up {target}",
    Change.NEW_NODE: "set out to put {name} on the map",
    Change.NEW_EDGE: "set out to make it so that {target} {name} {other}",
    Change.BUY: "made a bid for {target}",
    Change.LOOSEN: "tried to prise {target} loose",
}


def _who(state: State, actor: Actor) -> str:
    return state.names[actor] if isinstance(actor, int) else "The city"


def _cast(state: State) -> Iterator[str]:
    for player in state.players:
        hero = state.network[player.character].name if player.character else player.name
        yield player.name if hero == player.name else f"{player.name}, as {hero}"


def _tell(entry: Entry, state: State, say: Phrases) -> Iterator[str]:
    for event in entry.events:
        match event:
            case events.Staked(actor, _, aim):
                yield f"{_who(state, actor)} {_AIMS[aim.change].format(**vars(aim))}."
            case events.BroughtIn(actor, label):
                ways = ("{who} called on {what}.", "{who} threw {what} at it.")
                yield say(*ways, who=_who(state, actor), what=label)
            case events.Burned(actor, label):
                yield f"{_who(state, actor)} burned “{label}” to stay in it."
            case events.Won(winner) | events.WonTheRollOff(winner):
                ways = ("{who} came out on top.", "{who} had the cleaner signal.")
                yield say(*ways, who=_who(state, winner))
            case events.BothWon():
                yield "Both got what they wanted."
            case events.Marked(_, label, 0):
                yield f"{label} went dark."
            case events.KnockedOut(player):
                yield f"That was the end of the line for {state.names[player]}’s character."
            case events.CharacterReplaced(player, name):
                yield f"{state.names[player]} came back as {name}."


CHRONICLER = Chronicler(
    lambda _state: "The city is a network, and everyone in it wants something changed.",
    _cast,
    _tell,
)
