"""The first thing that the browser's Python runs. The build puts it at the top of the archive."""

import gc
import zipimport
from functools import lru_cache
from importlib import import_module

# Starting makes many objects and little garbage, so most collections would find nothing.
gc.set_threshold(50_000)

# It reads and unpacks each module twice running, the first time only to learn its file's name.
_zipimport = vars(zipimport)
_zipimport["_get_module_code"] = lru_cache(maxsize=1)(_zipimport["_get_module_code"])

import_module("generated_methods")
