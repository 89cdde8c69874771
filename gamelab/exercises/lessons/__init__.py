"""The exercises of the course, by the name of their notebook. Their ids never change.

A lesson's module names its notebook in LESSON, lists its EXERCISES, and may have a homework
`sheet(random)`. It is found by being here.
"""

from collections.abc import Callable, Sequence
from importlib import import_module
from pkgutil import iter_modules
from random import Random

from ..exercise import Exercise

_MODULES = [import_module(f".{found.name}", __name__) for found in iter_modules(__path__)]
_BY_NAME = dict(sorted((m.LESSON, m) for m in _MODULES if hasattr(m, "LESSON")))

LESSONS: dict[str, Sequence[Exercise]] = {name: m.EXERCISES for name, m in _BY_NAME.items()}
SHEETS: dict[str, Callable[[Random], Sequence[Exercise]]] = {
    name: module.sheet for name, module in _BY_NAME.items() if hasattr(module, "sheet")
}
