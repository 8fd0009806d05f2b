"""The first thing that the browser's Python runs. The build puts it at the top of the archive."""

import gc
import sys
from importlib import import_module
from zipimport import zipimporter


class Importer(zipimporter):
    def get_filename(self, fullname: str) -> str:
        """Python's own unpacks a whole module to name its file, and then again to import it."""
        name = fullname.rpartition(".")[2]
        file = f"{name}/__init__.pyc" if self.is_package(fullname) else f"{name}.pyc"
        return f"{self.archive}/{self.prefix}{file}"


sys.path_hooks.insert(0, Importer)
sys.path_importer_cache.clear()

# Starting makes many objects and little garbage, so most collections would find nothing.
gc.set_threshold(50_000)

# Only now, so that it and all that it imports are read by the importer above.
import_module("dataclass_methods")
