"""A game's three parts, put together: its rules, their wording and its script."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Generic, NamedTuple

from pyrules.memo import memoised
from pyrules.play.codec import Json
from pyrules.rules.by_hand import Correct
from pyrules.rules.decisions import Decision
from pyrules.rules.events import Event, Evidence, Ruled
from pyrules.rules.rulings import Ruling, Rulings
from pyrules.rules.seating import turn_of
from pyrules.rules.seats import COMING_AND_GOING, ChangeSeats
from pyrules.rules.state import Actor, Outcome, Role, S
from pyrules.script import every_table
from pyrules.script.corrections import Facts, UnderWay
from pyrules.script.draft import Draft
from pyrules.script.evening import Evening
from pyrules.script.form import Form
from pyrules.script.moving import make
from pyrules.script.offers import Offer, Prompt, Script, Waiting
from pyrules.script.parts import AskedPool
from pyrules.script.people import Seats
from pyrules.script.ready_made import ReadyMade
from pyrules.script.rolling import Cup
from pyrules.wording.chronicler import Chronicler
from pyrules.wording.ideas import Inspiration
from pyrules.wording.quotes import Quote
from pyrules.wording.report import Entry
from pyrules.wording.scene_now import Known, SceneNow
from pyrules.wording.scene_parts import EPILOGUE, LOOSE, OUTCOME, Invitation, ScenePart
from pyrules.wording.shared import name_of
from pyrules.wording.teller import Teller
from pyrules.words import Wording

_HEADLINES: Chronicler[Any] = Chronicler(lambda _state: "", lambda state: state.names)
_TOO_FEW = "Too few are here: it takes {}. The game waits for someone to come back or join."
_NO_DICE = Cup()
_A_PLAIN_EVENING: Evening[Any] = Evening()


def _from_the_turn(state: Any) -> list[str]:
    return [state.names[seat] for seat in (state.turn, *state.seats_after(state.turn))]


class Position(NamedTuple, Generic[S]):
    """The state of play as one actor may know it, with no table around it. Bots play from this."""

    actor: Actor
    state: S
    prompt: Prompt
    outcome: Outcome | None


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Game(Generic[S]):
    """`upgrades[n]` turns a state of save format n into the next, where defaults alone will not.

    `cited_rules` are the slugs of the rules that a group may write a house rule beside.
    `story_so_far` is where the fiction stands, and `recap` the numbers. `fates` says how each
    character was left when the game ended. `scene` declares the parts that its scenes may have, and
    `whose_scene` gives the seat that the present scene is about. `known` is what the card says of
    it besides its lines, and `invitation` the box on a result. `decks` names its ideas, which are
    about whoever is first `in_the_scene`. `inspire` makes more from the state, best first, given
    the decks that are wanted and every line so far. It has the GM's secrets on the GM's own beat.
    """

    slug: str
    title: str
    gm: str = "The GM"
    # Rules
    state: type[S]
    check: Callable[[S], None]
    seating: type[ChangeSeats[S]] | None = None
    rulings: tuple[Ruling, ...] = ()
    cited_rules: Iterable[str] = ()
    upgrades: Mapping[int, Callable[[Json], Json]] = field(default_factory=dict)
    # Wording
    teller: Teller
    outcome: Callable[[S], Outcome | None]
    recap: Callable[[S], Iterable[Wording]] = lambda _state: ()
    story_so_far: Callable[[S], Iterable[Wording]] = lambda _state: ()
    fates: Callable[[S], Iterable[Wording]] = lambda _state: ()
    chronicler: Chronicler[S] = _HEADLINES
    scene: tuple[ScenePart, ...] = ()
    whose_scene: Callable[[S], int | None] = turn_of
    known: Callable[[S, SceneNow], Iterable[Known]] = lambda _state, _scene: ()
    invitation: Callable[[S, Entry], Invitation] = lambda _state, _result: Invitation()
    seats: Seats = Seats.PLAYERS
    decks: tuple[str, ...] = ()
    in_the_scene: Callable[[S], Sequence[str]] = _from_the_turn
    inspire: Callable[[S, Sequence[str], Sequence[Quote]], Iterable[Inspiration]] = lambda *_: ()
    # Script
    set_up: Callable[[Form], S]
    ready_made: ReadyMade[S] | None = None
    waiting: Callable[[S], Waiting]
    scripts: tuple[Script[S, Any], ...]
    facts: Facts[S] | None = None
    under_way: UnderWay[S] = lambda _state: {}
    evening: Evening[S] = _A_PLAIN_EVENING

    def __repr__(self) -> str:
        return f"<Game: {self.title}>"

    @cached_property
    def events(self) -> tuple[type[Event], ...]:
        """The kinds that its journal can hold."""
        return tuple(kind for kind in self.teller.tellings if not issubclass(kind, Evidence))

    @cached_property
    def shared_scripts(self) -> tuple[Script[S, Any], ...]:
        return every_table.scripts(self.seating, self.facts, self.under_way, self.seats)

    def script(self, move: type[Decision[S]]) -> Script[S, Any]:
        return next(one for one in (*self.scripts, *self.shared_scripts) if one.move is move)

    def scene_part(self, key: str) -> ScenePart:
        return next((one for one in (*self.scene, OUTCOME, EPILOGUE) if one.key == key), LOOSE)

    def has_too_few(self, state: S) -> bool:
        return self.seating is not None and self.seating.too_few(state)

    def acts_next(self, state: S) -> Actor:
        """Whoever the first move that would advance play is offered to."""
        advancing = (script.move for script in self.scripts if not script.group_in(state))
        return next((move.actor(state) for move in advancing if move.is_due(state)), Role.TABLE)

    def prompt(self, state: S) -> Prompt:
        if self.seating and self.has_too_few(state):
            aside = [script for script in self.scripts if script.move.WRITING]
            text = _TOO_FEW.format(self.seating.FEWEST)
            return Prompt("", text, _due(aside, state), f"ruling-{COMING_AND_GOING.id}")
        offers, waiting = _due(self.scripts, state), self.waiting(state)
        actor = self.acts_next(state)
        who = waiting.who or ("" if actor is Role.TABLE else name_of(actor, state.names, self.gm))
        text, rule, hints, rulings, _, beats, cue = waiting
        return Prompt(who, text, offers, rule, rulings, hints, actor, beats, cue)

    @memoised
    def shared_offers(self, state: S) -> tuple[Offer, ...]:
        """Those that every table has, beside the prompt's."""
        return _due(self.shared_scripts, state)

    @memoised
    def position(self, state: S, actor: Actor) -> Position[S]:
        seen = self.seen_by(state, actor)
        prompt = self.prompt(seen)
        offers = tuple(offer for offer in prompt.offers if not offer.secret or offer.actor == actor)
        return Position(actor, seen, prompt._replace(offers=offers), self.outcome(seen))

    def seen_by(self, state: S, actor: Actor) -> S:
        """Without what the actor may not know. A secret ruling is as if never chosen."""
        seen = state.seen_by(actor)
        return seen if actor is Role.GM else self._with_secret_rulings(seen, Rulings())

    def with_writing(self, state: S, written: S) -> S:
        """A state of play, with the writing of another. A secret ruling counts as writing."""
        state = state.with_writing_of(written)
        if state.people != written.people:
            state = replace(state, people=written.people)
        return self._with_secret_rulings(state, written.rulings)

    def form(
        self, offer: Offer, state: S, draft: Draft, cup: Cup = _NO_DICE, changed: str = ""
    ) -> Form:
        """A move's form as a screen shows it, from no more than its actor may know."""
        is_a_correction = offer.move is Correct
        form = Form(draft, cup, changed=changed, on_screen=True, of_facts=is_a_correction)
        return self.ask(offer, state, form)

    def ask(self, offer: Offer, state: S, form: Form) -> Form:
        """Fill a form with a move's beats. It changes nothing, even if the form has dice."""
        script, seen = self.script(offer.move), self.seen_by(state, offer.actor)
        made = form.run(lambda form: make(script, seen, form))
        if made and any(isinstance(part, AskedPool) for _, part in form.layout.parts):
            # Real dice are all in, so a ruling that will decide them is shown before it does.
            for event in made.events:
                if isinstance(event, Ruled):
                    form.cite(event.ruling)
        return form

    def _with_secret_rulings(self, state: S, rulings: Rulings) -> S:
        secret = {ruling.id for ruling in self.rulings if ruling.secret}
        chosen = {key: value for key, value in state.rulings.chosen.items() if key not in secret}
        chosen |= {key: value for key, value in rulings.chosen.items() if key in secret}
        return state if chosen == state.rulings.chosen else replace(state, rulings=Rulings(chosen))


def _due(scripts: Iterable[Script[S, Any]], state: S) -> tuple[Offer, ...]:
    return tuple(script.offer(state) for script in scripts if script.move.is_due(state))
