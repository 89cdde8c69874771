"""Games with rules or theorems of their own, a module for each game or family."""

from .chomp import Chomp
from .coins import Coins
from .cram import Cram
from .hackenbush import Hackenbush
from .moore import Moore
from .staircase import Staircase
from .wythoff import Wythoff

__all__ = ["Chomp", "Coins", "Cram", "Hackenbush", "Moore", "Staircase", "Wythoff"]
