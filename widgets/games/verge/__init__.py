"""How Verge is shown."""

from pyrules.verge import GAME
from widgets.games.verge.aids import AIDS
from widgets.games.verge.board import VIEW
from widgets.games.verge.lesson import FLATLINES_RUN, LESSON
from widgets.kit import Kit

KIT = Kit(GAME, VIEW, (*AIDS, FLATLINES_RUN, LESSON))
