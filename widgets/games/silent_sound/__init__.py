"""How Silent Sound is shown."""

from pyrules.silent_sound import GAME
from widgets.games.silent_sound.aids import AIDS
from widgets.games.silent_sound.board import VIEW
from widgets.games.silent_sound.lesson import LESSON
from widgets.games.silent_sound.step_aids import STEP_AIDS
from widgets.ideas_aid import ideas_aid
from widgets.kit import Kit

_IDEAS = (
    ideas_aid("silent-sound.ideas", "themes", "crimes", "memories", "lures", "looks"),
    ideas_aid("silent-sound.town-ideas", "townspeople", "monsters", "town-scenes", "shadow-scenes"),
)

KIT = Kit(GAME, VIEW, (*AIDS, *STEP_AIDS, LESSON, *_IDEAS))
