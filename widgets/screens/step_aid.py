"""An aid of several steps, or a guided turn: a small table that is never saved."""

from collections.abc import Sequence
from typing import Any

from htpy import Node, div, p

from pyrules.dice import Dice
from pyrules.form import Form, answers_from
from pyrules.game import Offer
from pyrules.report import Entry, Line
from pyrules.table import Table
from widgets.kit import Cue, Kit, StepAid
from widgets.screens.aid import answers_for, focus_after, frame, game_numbers_button, odds_reply
from widgets.screens.messages import Reply, Request
from widgets.screens.play import PLAY, Play
from widgets.ui.board import scores
from widgets.ui.buttons import action
from widgets.ui.form import draw_form
from widgets.ui.result import result

# They stay in the worker, where a sealed choice is out of the page's sight. One for each aid.
_tables: dict[str, Table[Any]] = {}

_LOST = Entry("", (Line("The rules engine restarted, so this begins again."),))
_STRAYED = "You have gone your own way, which is the idea. Undo to rejoin the guided turn."


def step_aid(aid: StepAid, kit: Kit, request: Request) -> Reply:
    begun = request.screen.get("begun") and request.do != "restart"
    if begun and aid.name in _tables:
        return _Steps(aid, kit, request).reply()
    answers, notice = answers_for(aid, request._replace(edits={}) if begun else request)
    submitted = request.do == "submit" and not begun
    form = Form(answers, dice=Dice() if submitted else None, changed=request.changed)
    state = form.run(aid.start)
    if request.do == "odds":
        return odds_reply(form)
    screen = {"answers": form.kept()}
    if submitted and state is not None:
        _tables[aid.name] = Table(kit.game, state)
        reply = _Steps(aid, kit, Request(aid.name, request.place, screen=screen)).reply()
        return {**reply, "focus": "step"}
    content = [
        result(request.place, _LOST if begun else notice, "start"),
        draw_form(
            request.place,
            form,
            aid.button,
            counted=request.do == "build",
            beside_submit=game_numbers_button(aid),
        ),
    ]
    focus = "form" if request.do == "restart" else focus_after(form)
    return {"html": frame(aid, content), "screen": screen, "focus": focus}


class _Steps(Play):
    def __init__(self, aid: StepAid, kit: Kit, request: Request) -> None:
        super().__init__(_tables[aid.name], kit.view, request)
        self.aid = aid

    @property
    def cue(self) -> Cue | None:
        """Rulings chosen on the way are steps too, but not the lesson's."""
        history = self.table.history
        made = sum(bool(history.step(at).move) for at in range(history.first, history.at + 1))
        return self.aid.cues[made] if made < len(self.aid.cues) else None

    def offers(self) -> Sequence[Offer]:
        if self.aid.cues:
            wanted = (self.cue.move,) if self.cue else ()
            return [
                o._replace(group=PLAY)
                for o in self.all_offers()
                if o.move in wanted and not o.closed
            ]
        if self.aid.finished and self.aid.finished(self.table.state):
            return []
        return [o._replace(group=PLAY) for o in self.all_offers() if o.move in self.aid.moves]

    def reply(self) -> Reply:
        if cue := self.cue:
            self.dice = Dice(loaded=cue.faces)
        at = self.table.history.at
        self.act()
        self.tab = PLAY
        if self.table.history.at != at and self.request.do != "undo":
            self.drafts.clear()
        if cue := self.cue:
            slug = cue.move.slug()
            self.drafts[slug] = {**answers_from(cue.answers), **self.drafts.get(slug, {})}
        if self.request.do == "odds":
            offer = self.open_offer()
            return odds_reply(self.asked(offer)) if offer else {"odds": ""}
        html = frame(self.aid, self._draw())
        screen = {**self.screen(), "begun": True, "answers": self.request.screen["answers"]}
        return {"html": html, "screen": screen, "focus": self.focus}

    def _draw(self) -> Node:
        aid, state, playing = self.aid, self.table.state, bool(self.offers())
        board = aid.board or (self.view.board if aid.cues else None)
        undo = {"disabled": not self.table.can_undo}
        return [
            self.draw_result(),
            bool(aid.cues) and [scores(self.view.glance(state)), self._coach(playing=playing)],
            [self.draw_prompt(), self.draw_moves()] if playing else self.step_heading("That’s it."),
            board and board(state),
            div(".actions")[
                action("Undo", "undo", style="quiet", attributes=undo),
                action("Start again", "restart", style="quiet" if playing else "primary"),
            ],
        ]

    def _coach(self, *, playing: bool) -> Node:
        cue = self.cue
        return p(".coach")[(cue.coach if playing else _STRAYED) if cue else self.aid.farewell]
