"""One game in play: making moves, and asking about them."""

import json
from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from typing import Any

from pyrules.errors import BadInput, IllegalMove, RulesError, quoted
from pyrules.play import rulings
from pyrules.play.boundaries import Boundaries
from pyrules.play.codec import as_text, decode, encode
from pyrules.play.game import Game, View
from pyrules.play.history import History, Step
from pyrules.play.ledger import Ledger
from pyrules.play.reading import read_decision, read_state
from pyrules.rules.by_hand import Correct, Note
from pyrules.rules.decisions import Decision
from pyrules.rules.dice import Dice
from pyrules.rules.events import Evidence, Ruled
from pyrules.rules.rulings import Ruling
from pyrules.rules.seats import Change, ChangeSeats
from pyrules.rules.state import Actor, Outcome, Role, S
from pyrules.script.fields import whole_number
from pyrules.script.form import Form, answers_from
from pyrules.script.moving import Made, decide, make
from pyrules.script.offers import Offer, Prompt
from pyrules.script.parts import AskedPool
from pyrules.script.questions import Question, questions_of
from pyrules.wording.report import NOTE, Entry, Line, Report
from pyrules.words import listed

# Saved journals hold this sentence, and the chronicle goes by it, so it is part of the save format.
REPLACES = "This replaces the last result, with the same dice."
_BEGINS = Entry("The game begins")


class Table(Ledger[S]):
    """A game in play. Begin one with `Table.start`."""

    def __init__(
        self,
        game: Game[S],
        state: S,
        *,
        name: str = "",
        dice: Dice | None = None,
        history: History | None = None,
        opening: Entry = _BEGINS,
    ) -> None:
        super().__init__(game, state, history or History(game.events, []))
        self.name = name or game.title
        self.dice = dice or Dice()
        self.real_dice: set[str] = set()
        self.boundaries = Boundaries()
        # Where each node of a map is drawn. Moving one is no step of the game.
        self.spots: Mapping[str, tuple[int, ...]] = {}
        self._offered: tuple[S, tuple[Offer, ...]] | None = None
        if history is None:
            self._record(Step(opening, next_turn=1), state)

    def __repr__(self) -> str:
        return f"<Table: {self.name}. {self.prompt.waiting}>"

    @classmethod
    def start(
        cls, game: Game[S], *, name: str = "", dice: Dice | None = None, **answers: object
    ) -> "Table[S]":
        """Set a game up. The answers are its set-up fields, such as `names=["Ana", "Ben"]`."""
        dice = dice or Dice()
        state = Form(answers_from(answers), dice=dice).finish(game.set_up)
        return cls(game, state, name=name, dice=dice)

    @property
    def prompt(self) -> Prompt:
        return self.game.prompt(self.state)

    @property
    def outcome(self) -> Outcome | None:
        return self.game.outcome(self.state)

    def view(self, actor: Actor | str | None = None) -> View[S]:
        """What a player (by name or seat), "gm", or with no argument the whole table, may know."""
        return self.game.view(self.state, self._actor(actor), self.journal)

    def offers(self) -> tuple[Offer, ...]:
        # One request asks many times, and a state never changes.
        if self._offered is None or self._offered[0] is not self.state:
            self._offered = self.state, self.game.offers(self.state)
        return self._offered[1]

    def offer(self, slug: str) -> Offer:
        for offer in self.offers():
            if offer.move.slug() == slug:
                return offer
        raise IllegalMove(f"{quoted(slug)} is not a move now. {self.prompt.waiting}")

    def questions(self, move: type[Decision[S]] | str, /, **answers: object) -> list[Question]:
        """What a move asks, in order. Later questions may depend on the `answers` so far."""
        form = Form(answers_from(answers))
        self.ask(self._possible_offer_of(move), form)
        # A question that is still to be answered is no mistake.
        unanswered = form.used - form.answers.keys()
        form.errors = {name: one for name, one in form.errors.items() if name not in unanswered}
        form.raise_first_refusal()
        return list(questions_of(form))

    def odds(
        self, move: Decision[S] | type[Decision[S]] | str, /, **answers: object
    ) -> Mapping[str, Fraction]:
        """The exact chance of each way that a move's roll can go. Empty if it rolls nothing."""
        offer, form = self._possible_offer_of(move), Form(answers_from(answers))
        seen = self.state.seen_by(offer.actor)

        def count(form: Form) -> Mapping[str, Fraction]:
            typed = read_decision(move) if isinstance(move, Decision) else None
            decision = typed or decide(self.game.script(offer.move), seen, form)
            form.permit_all(decision.objections(seen))
            return decision.odds(seen)

        return form.finish(count)

    def play(self, move: Decision[S] | type[Decision[S]] | str, /, **answers: object) -> Entry:
        """Make a move: a typed decision, or its class with its fields. The app rolls other dice."""
        offer, form = self._offer_of(move), Form(answers_from(answers), dice=self.dice)
        typed = read_decision(move) if isinstance(move, Decision) else None
        form.permit(offer.closed)
        script = self.game.script(offer.move)
        made = form.finish(lambda form: make(script, self.state, form, typed))
        return self._apply(offer, made, form, scripted=typed is None)

    def ask(self, offer: Offer, form: Form) -> None:
        """Fill a form with a move's beats, from no more than its actor may know."""
        script, seen = self.game.script(offer.move), self.state.seen_by(offer.actor)
        made = form.run(lambda form: make(script, seen, form))
        if made and any(isinstance(part, AskedPool) for _, part in form.parts):
            # Real dice are all in, so a ruling that will decide them is shown before it does.
            for event in made.events:
                if isinstance(event, Ruled):
                    form.cite(event.ruling)

    def submit(self, offer: Offer, form: Form, typed: Decision[S] | None = None) -> Entry | None:
        """Make a move from a screen. None if the form has errors or waits for a reroll."""
        form.permit(offer.closed)
        made = form.run(lambda form: make(self.game.script(offer.move), self.state, form, typed))
        if made is None:
            return None
        self.real_dice = form.real_dice
        return self._apply(offer, made, form, scripted=typed is None)

    def rename(self, name: str) -> None:
        self.name = name
        self.revision += 1

    def agree(self, boundaries: Boundaries) -> None:
        self.boundaries = boundaries
        self.revision += 1

    def note(self, text: str) -> Entry:
        return self.play(Note, text=text)

    def story_line(self, text: str, *, of_the_result: bool) -> Entry:
        """A note on the last result, or else on the scene that is being framed."""
        step = self.history.step(self.history.last_played())
        if of_the_result:
            return Entry(NOTE, (Line(text),), turn=step.entry.turn, about=step.number)
        return Entry(NOTE, (Line(text),), turn=step.next_turn, after=step.number)

    def add_note(self, note: Entry) -> Entry:
        # Only the journal has its words, so that deleting it leaves none behind.
        step = Step(Entry(NOTE), writing=True, next_turn=self._turn)
        return self._record(step, self.state, note)

    def correct(self, **facts: object) -> Entry:
        return self.play(Correct, **facts)

    def leave(self, who: int | str) -> Entry:
        """Mark a player away, by name or seat. Their sheet waits for them."""
        return self.play(self.game.seating(Change.LEAVE, self._seat(who)))

    def rejoin(self, who: int | str) -> Entry:
        return self.play(self.game.seating(Change.REJOIN, self._seat(who)))

    def join(self, name: str) -> Entry:
        """Seat a latecomer, with a default sheet."""
        return self.play(self.game.seating, change=Change.JOIN, name=name)

    def choose(self, ruling_id: str, value: str, *, again: bool = False) -> Entry:
        """Select a ruling. With `again`, the last move is resolved under it with the same dice."""
        ruling = rulings.selectable(self.game, ruling_id)
        option = rulings.reading(ruling, str(value))
        said = Line(f"Our ruling from now on. {ruling.title}: {option.label}.")
        entry, state = Entry("Ruling", (said,)), self.state
        result = self.history.step(self.history.last_played()).entry
        decided_it = any(cited.id == ruling.id for cited in result.rulings)
        if again and decided_it and option.value != state.rulings[ruling]:
            if rerun := self._resolve_again(ruling, option.value):
                replaces = Line(REPLACES)
                lines = (*rerun.last.lines, said, replaces)
                entry = replace(rerun.last, lines=lines, turn=result.turn)
                state = rerun.state
            else:
                advice = "To apply it to the last move, undo that and enter it again."
                entry = Entry("Ruling", (Line(f"{said.text} {advice}"),))
        called = f"the change of ruling ({ruling.title})"
        if ruling.secret:
            entry = replace(entry, secret=True, actor=Role.GM)
        step = Step(entry, writing=ruling.secret, called=called, next_turn=self._turn)
        return self._record(step, rulings.with_reading(state, ruling, option.value))

    def _offer_of(self, move: Decision[S] | type[Decision[S]] | str) -> Offer:
        slug = move if isinstance(move, str) else move.slug()
        offer = self.offer(slug)
        if isinstance(move, Correct | Note):
            raise BadInput("Use the table’s own correct() or note() for that.")
        if isinstance(move, Decision) and type(move) is not offer.move:
            raise BadInput(f"That {type(move).__name__} is not a move of {self.game.title}.")
        return offer

    def _possible_offer_of(self, move: Decision[S] | type[Decision[S]] | str) -> Offer:
        """A move that no override could open may have nothing to ask about."""
        offer = self._offer_of(move)
        if offer.closed and offer.closed.firm:
            raise IllegalMove(offer.closed.reason, rule=offer.closed.rule)
        return offer

    def _seat(self, who: int | str) -> int:
        """A player who is called "2" is found by that name, and seat 2 by the number."""
        names = [name.casefold() for name in self.state.names]
        if isinstance(who, str) and who.casefold() in names:
            return names.index(who.casefold())
        seat = whole_number(str(who))
        if seat is None or seat >= len(names):
            known = f"{listed(self.state.names, 'or')}, or a seat from 0 to {len(names) - 1}"
            raise BadInput(f"Enter {known}, not {quoted(str(who))}.", field="who")
        return seat

    def _actor(self, actor: Actor | str | None) -> Actor:
        if actor is None or isinstance(actor, Role):
            return actor or Role.TABLE
        titles = {"gm", "the gm", self.game.gm.casefold(), self.game.gm.casefold().split()[-1]}
        titles -= {name.casefold() for name in self.state.names}
        return Role.GM if str(actor).casefold() in titles else self._seat(actor)

    def _apply(self, offer: Offer, made: Made[S], form: Form, *, scripted: bool) -> Entry:
        decision, state, _ = made
        entry = self._tell(offer, made, form)
        if isinstance(decision, Note):
            return self.add_note(replace(entry, lines=(Line(decision.text),)))
        if not offer.group:
            # One that this result cites is still open to a change of mind.
            accepted = {ruling.id for ruling in decision.rulings(self.state)}
            accepted -= {cited.id for cited in entry.rulings}
            accepted |= {ruling.id for ruling in self.prompt.rulings}
            played = self.history.step(self.history.last_played()).entry
            accepted |= {cited.id for cited in played.rulings}
            state = rulings.settle(self.game, state, accepted)
        answers = {name: text for name, text in form.answers.items() if name in form.used}
        turn = self._turn
        if turn and not offer.group:
            entry = replace(entry, turn=turn)
            if state.whose_turn != self.state.whose_turn:
                turn += 1
        rolled = tuple(form.rolled)
        step = Step(
            entry, decision.slug(), answers | form.held, rolled, decision.WRITING, next_turn=turn
        )
        if isinstance(decision, ChangeSeats):
            step = replace(step, called=entry.lines[0].text.removesuffix("."))
        return self._record(
            step if scripted else replace(step, typed=as_text(encode(decision))), state
        )

    @property
    def _turn(self) -> int:
        return self.history.step(self.history.last_played()).next_turn

    def _tell(self, offer: Offer, made: Made[S], form: Form) -> Entry:
        report = Report()
        self.game.teller.tell(made.events, report, made.state.names)
        for closed in form.overridden:
            report.say(f"Overridden by the table: {closed.reason}")
        if form.rolled and self._undid_a_roll():
            report.say("Rolled afresh after an undo.")
        return replace(
            report.entry(offer.label),
            secret=offer.secret,
            actor=made.decision.made_by(self.state),
            events=tuple(event for event in made.events if not isinstance(event, Evidence)),
        )

    def _undid_a_roll(self) -> bool:
        undone = range(self.history.at + 1, self.history.last + 1)
        return any(self.history.step(number).entry.rolls for number in undone)

    def _resolve_again(self, ruling: Ruling, value: str) -> "Table[Any] | None":
        """A table on which the last move was made under another reading, if it can be."""
        step = self.history.step(self.history.last_played())
        if not (step.move and self.can_undo_play):
            return None
        try:
            history = self.history.with_writing_first()
            before = read_state(self.game, history.state(history.at - 1))
            before = replace(before, rulings=self.state.rulings.choose(ruling, value))
            rerun = Table(self.game, before)
            offer = rerun.offer(step.move)
            typed = decode(offer.move, json.loads(step.typed), step.move) if step.typed else None
            form = Form(
                step.answers, dice=self.dice.after(() if _holds_dice(step) else step.rolled)
            )
            return rerun if rerun.submit(offer, form, typed) else None
        except (RulesError, json.JSONDecodeError):
            return None


def _holds_dice(step: Step) -> bool:
    """Format 1 kept the app's dice only as `rolled`, and not among the answers."""
    return any(name.endswith("-held") for name in step.answers)
