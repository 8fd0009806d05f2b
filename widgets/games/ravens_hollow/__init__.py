"""How Raven's Hollow is shown."""

from pyrules.ravens_hollow import GAME
from widgets.games.ravens_hollow.aids import AIDS
from widgets.games.ravens_hollow.board import VIEW
from widgets.games.ravens_hollow.lesson import LESSON
from widgets.kit import Kit

KIT = Kit(GAME, VIEW, (*AIDS, LESSON))
