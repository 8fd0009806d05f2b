"""How Silent Sound is shown."""

from pyrules.silent_sound import GAME
from widgets.games.silent_sound.aids import AIDS
from widgets.games.silent_sound.board import VIEW
from widgets.games.silent_sound.lesson import LESSON
from widgets.games.silent_sound.step_aids import STEP_AIDS
from widgets.kit import Kit

KIT = Kit(GAME, VIEW, (*AIDS, *STEP_AIDS, LESSON))
