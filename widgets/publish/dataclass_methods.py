"""Spares the browser's Python the compiling of dataclasses, which is a third of importing a game.

`dataclass` writes each class's methods as text, and runs that. The build imports everything once,
and keeps the byte code of each text. Any other text is compiled as usual.
"""

import dataclasses
import marshal
from typing import Any

_KEPT = __file__.removesuffix(".pyc") + ".marshal"

# Each stays packed until its class is made.
compiled: dict[str, bytes] = marshal.loads(__loader__.get_data(_KEPT))  # type: ignore[name-defined]


def _run(text: str, *namespaces: dict[str, Any]) -> None:
    if text not in compiled:
        compiled[text] = marshal.dumps(compile(text, "<string>", "exec"))
    exec(marshal.loads(compiled[text]), *namespaces)


vars(dataclasses)["exec"] = _run
