"""Code that a game declares, and that its page neither downloads nor imports."""

from collections.abc import Callable
from importlib import import_module
from typing import Any


def offstage(package: str, name: str) -> Callable[..., Any]:
    """A function that only commands and the build call, imported when they do.

    In a game's `__init__.py`, `offstage(__name__, "kit.kit")` is the function `kit` of its module `kit`.
    """
    module, function = name.rsplit(".", 1)
    return lambda *given: getattr(import_module(f"{package}.{module}"), function)(*given)
