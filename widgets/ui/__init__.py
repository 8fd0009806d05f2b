"""Parts that every game's aids and table are drawn with."""
