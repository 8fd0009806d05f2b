"""Spares the browser's Python the compiling of records' methods, a third of importing a game.

`dataclass` and `namedtuple` write each class's methods as text, and run that. The build imports
everything once, and keeps the byte code of each text. Any other text is compiled as usual.
"""

import collections
import dataclasses
import marshal
from functools import partial
from typing import Any

_KEPT = __file__.removesuffix(".pyc") + ".marshal"

# Each stays packed until its class is made.
compiled: dict[str, bytes] = marshal.loads(__loader__.get_data(_KEPT))  # type: ignore[name-defined]


def _run(mode: str, text: str, *namespaces: dict[str, Any]) -> Any:
    if text not in compiled:
        compiled[text] = marshal.dumps(compile(text, "<string>", mode))
    return eval(marshal.loads(compiled[text]), *namespaces)


vars(dataclasses)["exec"] = partial(_run, "exec")
vars(collections)["eval"] = partial(_run, "eval")
