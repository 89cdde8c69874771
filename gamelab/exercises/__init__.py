"""Exercises that check themselves. docs/exercises.md shows how to add your own."""

from .answers import as_number, as_numbers
from .checker import add, check, game, hint
from .exercise import Exercise, GameExercise
from .forms import answer
from .functions import Formula, Function, Rule, Rules
from .practising import practice
from .score import progress
from .strategies import Strategy
from .values import Labels, Move, Moves, Value, Winner
from .verdicts import Refuted, Verdict

__all__ = [
    "Exercise",
    "Formula",
    "Function",
    "GameExercise",
    "Labels",
    "Move",
    "Moves",
    "Refuted",
    "Rule",
    "Rules",
    "Strategy",
    "Value",
    "Verdict",
    "Winner",
    "add",
    "answer",
    "as_number",
    "as_numbers",
    "check",
    "game",
    "hint",
    "practice",
    "progress",
]
