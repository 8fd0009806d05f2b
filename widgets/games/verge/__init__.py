"""How Verge is shown."""

from pyrules.verge import GAME
from widgets.games.verge.aids import AIDS
from widgets.games.verge.board import VIEW
from widgets.games.verge.lesson import FLATLINES_RUN, LESSON
from widgets.ideas_aid import ideas_aid
from widgets.kit import Kit

_IDEAS = (
    ideas_aid("verge.ideas", "nodes", "edges", "assets"),
    ideas_aid("verge.run-ideas", "runs", "obstacles"),
)

KIT = Kit(GAME, VIEW, (*AIDS, FLATLINES_RUN, LESSON, *_IDEAS))
