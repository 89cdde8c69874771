"""Boards. Say how a position looks, and the clicks follow from the rules."""

from ..pictures.pieces import Tile
from . import heaps, strips  # noqa: F401 (each registers the boards of its games)
from .choice import picture
from .grid import Grid

__all__ = ["Grid", "Tile", "picture"]
