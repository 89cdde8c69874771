"""The exercises of the course, by the name of their notebook. Their ids never change."""

from collections.abc import Sequence

from ..exercise import Exercise
from . import binary_sum, graphs, nim, own_game, problems, start, strips, unfair

LESSONS: dict[str, Sequence[Exercise]] = {
    "00_start_here": start.EXERCISES,
    "01_graphs": graphs.EXERCISES,
    "02_binary_sum": binary_sum.EXERCISES,
    "03_nim": nim.EXERCISES,
    "04_strips": strips.EXERCISES,
    "05_exercises": problems.EXERCISES,
    "06_unfair_game": unfair.EXERCISES,
    "07_your_own_game": own_game.EXERCISES,
}
