"""Boards. Say how a position looks, and the clicks follow from the rules."""

from ..pictures.pieces import Tile
from . import heaps, strips  # noqa: F401 (importing a module registers the boards of its games)
from .chessboard import Chessboard
from .choice import graph, picture
from .chomp import Chomp
from .coins import Coins, Signs
from .cram import Cram
from .digits import Digits
from .drawing import Drawing
from .grid import Grid
from .hackenbush import Hackenbush
from .numbers import Multiplying, Track
from .polygon import Polygon
from .staircase import Staircase
from .stones import Heaps, Limited

__all__ = [
    "Chessboard",
    "Chomp",
    "Coins",
    "Cram",
    "Digits",
    "Drawing",
    "Grid",
    "Hackenbush",
    "Heaps",
    "Limited",
    "Multiplying",
    "Polygon",
    "Signs",
    "Staircase",
    "Tile",
    "Track",
    "graph",
    "picture",
]
