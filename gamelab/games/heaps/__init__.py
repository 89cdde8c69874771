"""Games played on heaps of stones, where a move changes one heap."""

from .game import HeapGame
from .nim import Nim
from .octal import GrundysGame, Octal, Strips
from .periods import Period
from .subtraction import Subtraction

__all__ = ["GrundysGame", "HeapGame", "Nim", "Octal", "Period", "Strips", "Subtraction"]
