"""Combinatorial game theory for learners: labels, game graphs, pictures and exercises.

>>> import gamelab as gl
>>> gl.Subtraction({3, 5}).label(100)
1
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from .core.game import Game
from .core.graphs import Outcome, labels, outcomes
from .core.nimbers import mex, nim_sum
from .games.heaps import GrundysGame, HeapGame, Nim, Octal, Period, Strips, Subtraction
from .games.unfair import UnfairGame
from .support.errors import GameError, limits

if TYPE_CHECKING:
    from . import exercises, pictures, widgets
    from .exercises import check, hint
    from .pictures import draw
    from .widgets import play

__all__ = [
    "Game",
    "GameError",
    "GrundysGame",
    "HeapGame",
    "Nim",
    "Octal",
    "Outcome",
    "Period",
    "Strips",
    "Subtraction",
    "UnfairGame",
    "check",
    "draw",
    "exercises",
    "hint",
    "labels",
    "limits",
    "mex",
    "nim_sum",
    "outcomes",
    "pictures",
    "play",
    "widgets",
]

_LOADED_ON_USE = {"check": "exercises", "hint": "exercises", "draw": "pictures", "play": "widgets"}


def __getattr__(name: str) -> Any:
    """Load pictures, widgets and exercises on first use, so that importing gamelab is quick."""
    if name in _LOADED_ON_USE:
        return getattr(import_module(f".{_LOADED_ON_USE[name]}", __name__), name)
    if name in _LOADED_ON_USE.values():
        return import_module(f".{name}", __name__)
    raise AttributeError(f"module 'gamelab' has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
