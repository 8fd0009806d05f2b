"""How Misunderstood is shown."""

from pyrules.misunderstood import GAME
from widgets.games.misunderstood.aids import AIDS
from widgets.games.misunderstood.board import VIEW
from widgets.games.misunderstood.lesson import LESSON
from widgets.kit import Kit

KIT = Kit(GAME, VIEW, (*AIDS, LESSON))
