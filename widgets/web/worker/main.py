"""What PyScript runs in the worker."""

from widgets.bridge import handle

__export__ = [handle.__name__]
