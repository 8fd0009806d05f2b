"""How Quiet Night is shown."""

from pyrules.quiet_night import GAME
from widgets.games.quiet_night.aids import AIDS
from widgets.games.quiet_night.board import VIEW
from widgets.games.quiet_night.lesson import LESSON
from widgets.ideas_aid import ideas_aid
from widgets.kit import Kit

_IDEAS = (
    ideas_aid("quiet-night.ideas", "relatives", "names", "skills", "problems"),
    ideas_aid(
        "quiet-night.tale-ideas",
        "tales",
        "places",
        "minor-challenges",
        "important-challenges",
        "lethal-challenges",
    ),
)

KIT = Kit(GAME, VIEW, (*AIDS, LESSON, *_IDEAS))
