"""The list of files that makes one whole version of the site."""

import hashlib
import json
from base64 import b64encode
from pathlib import Path

from widgets.publish.cache import files_in

_WORKER = "sw.js"
# Named after their version, so the copy that the page has just downloaded will do.
_VERSIONED = "assets/runtime/pyodide-"


def write_service_worker(site: Path, *, live: bool) -> None:
    worker = site / _WORKER
    published = (path for path in files_in(site) if not path.name.startswith("."))
    files = [_describe(site, path, live=live) for path in published if path != worker]
    listing = json.dumps({"live": live, "files": files})
    worker.write_text(f"const SITE = {listing};\n{worker.read_text('utf-8')}", encoding="utf-8")


def _describe(site: Path, path: Path, *, live: bool) -> dict[str, object]:
    url, content = path.relative_to(site).as_posix(), path.read_bytes()
    digest = hashlib.sha256(content)
    entry: dict[str, object] = {
        "url": url,
        "size": len(content),
        "revision": None if url.startswith(_VERSIONED) else digest.hexdigest()[:16],
    }
    # The hash keeps a file of another version out. `mkdocs serve` edits pages as it sends them.
    if not live:
        entry["integrity"] = f"sha256-{b64encode(digest.digest()).decode()}"
    return entry
