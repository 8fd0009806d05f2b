"""How Raven's Hollow is shown."""

from pyrules.ravens_hollow import GAME
from widgets.games.ravens_hollow.aids import AIDS
from widgets.games.ravens_hollow.board import VIEW
from widgets.games.ravens_hollow.lesson import LESSON
from widgets.ideas_aid import ideas_aid
from widgets.kit import Kit

_IDEAS = (
    ideas_aid("ravens-hollow.ideas", "children", "pastimes", "wearing", "holding"),
    ideas_aid("ravens-hollow.dare-ideas", "dares", "adult-dares", "fates"),
)

KIT = Kit(GAME, VIEW, (*AIDS, LESSON, *_IDEAS))
