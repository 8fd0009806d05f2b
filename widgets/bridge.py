"""The one door between the page and Python: JSON in, JSON out."""

import gc
import json
from importlib import import_module

from widgets import games
from widgets.kit import Aid
from widgets.screens.aid import one_shot
from widgets.screens.messages import Reply, Sent
from widgets.screens.request import Needs, Request, read_request
from widgets.ui.text import Place


def handle(message: str) -> str:
    """Anything raised here is a fault of ours: the shell says so and starts a new worker."""
    sent: Sent = json.loads(message)
    place = Place(sent["root"], games.game_of(sent["name"]), sent["key"])
    if sent["action"]["do"] == "load":
        games.kit(place.game)
        if sent["name"] == place.game:
            import_module("widgets.screens.tables")
        # What has been imported lasts, so no collection during a tap need go through it.
        gc.freeze()
        return json.dumps(Reply())
    try:
        reply = respond(read_request(sent, place))
    except Needs as needs:
        reply = {"need": needs.need}
    return json.dumps(reply)


def respond(request: Request) -> Reply:
    """`name` is an aid's, or a game's for its table. Screens load on first use, for speed."""
    kit = games.kit(request.place.game)
    if request.name == request.place.game:
        from widgets.screens.tables import play_page

        return play_page(kit, request)
    aid = games.find_aid(request.name)
    if isinstance(aid, Aid):
        return one_shot(aid, request)
    from widgets.screens.step_aid import step_aid

    return step_aid(aid, kit, request)
