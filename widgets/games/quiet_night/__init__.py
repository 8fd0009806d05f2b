"""How Quiet Night is shown."""

from pyrules.quiet_night import GAME
from widgets.games.quiet_night.aids import AIDS
from widgets.games.quiet_night.board import VIEW
from widgets.games.quiet_night.lesson import LESSON
from widgets.kit import Kit

KIT = Kit(GAME, VIEW, (*AIDS, LESSON))
