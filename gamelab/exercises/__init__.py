"""Exercises that check themselves. docs/exercises.md shows how to add your own."""

from .checker import add, check, game, hint
from .functions import Formula, Function, Rule, Rules
from .strategies import Strategy
from .values import Labels, Move, Moves, Value, Winner
from .verdicts import Verdict

__all__ = [
    "Formula",
    "Function",
    "Labels",
    "Move",
    "Moves",
    "Rule",
    "Rules",
    "Strategy",
    "Value",
    "Verdict",
    "Winner",
    "add",
    "check",
    "game",
    "hint",
]
