"""The lectures' numbers, and the truths of the exercises, typed in from the lectures' answers."""

import json

import pytest

import gamelab as gl
from gamelab.course.notebooks import shipped

PRINTED = {
    "01_graphs": [
        "At least 20 moves, and 32,917,132",
        "97 positions and 186 moves",
        "5478",
        "[20]",
        "P N P N N N N P",
        "is a loss",
    ],
    "02_binary_sum": ["A + A: loss\nB + B: loss\nA + B: win", "(10379, True)", "(1, 2, 3)"],
    "03_nim": [
        "(1, 1, 1) N\n(1, 1, 2) N\n(1, 1, 3) N\n(1, 2, 2) N\n(1, 2, 3) P",
        "sum 13 ⊕ 12 ⊕ 8 = 9",
    ],
    "04_strips": [
        "[0, 0, 1, 1, 2, 2, 3, 3, 4, 1, 1, 5, 6, 3, 3, 2, 2, 1, 1, 0]",
        "[0, 1, 19, 27, 85, 285]",
        "(2, 6, 4)",
        "368 rare lengths; the last is 8023",
        "Period(start=3, length=4)",
        "the same labels: True",
    ],
    "07_your_own_game": ["519", "shifted: True", "agree: True"],
}
ANSWERS = {
    "three-or-five-rule": lambda n: n % 8 > 2,
    "figure-2a": "second",
    "figure-2b": "first",
    "figure-2c": "first",
    "figure-2d": "draw",
    "figure-2a-label": 0,
    "figure-2b-label": 1,
    "figure-1-labels": [0, 0, 0, 1, 1, 1, 2, 2, 1],
    "binary-sums": [3, 5, 21, 27],
    "nim-all-moves": [(4, 12, 8), (13, 5, 8), (13, 12, 1)],
    "strips-5-12": [(5, 7, 3), (5, 6, 2)],
    "strips-20": (8, 8),
    "problem-1a": "lost",
    "problem-1b": 20,
    "problem-2a": (7, 7),
    "problem-3a": "second",
    "problem-3b": "first",
    "problem-4": lambda n: n % 2 == 0,
    "problem-5": [24, 21],
    "problem-7": (10, 6),
    "problem-8": [59, 57, 55, 45],
    "problem-9": [4, 5, 6],
    "problem-10-circle": lambda n: n in (1, 2),
    "problem-11a": "lost",
    "problem-11c": [(1, 10), (4, 7)],
    "problem-11d": [(2, 20), (5, 17), (8, 14)],
    "problem-12a": 56,
    "problem-12b": 48,
    "problem-12c": 992,
    "problem-12d": lambda n: n.bit_count() > 1,
}


@pytest.mark.parametrize("lesson", PRINTED)
def test_a_lesson_computes_the_lectures_numbers(lesson):
    """nbval shows that the stored outputs are what the cells give."""
    cells = json.loads((shipped() / f"{lesson}.ipynb").read_text(encoding="utf-8"))["cells"]
    outputs = [output for cell in cells for output in cell.get("outputs", ())]
    text = "".join("".join(o.get("text") or o["data"]["text/plain"]) for o in outputs)
    assert [figure for figure in PRINTED[lesson] if figure not in text] == []


@pytest.mark.parametrize("id", ANSWERS)
def test_the_checker_agrees(id):
    assert gl.check(id, ANSWERS[id]).status == "right"


def test_problem_11_as_printed_is_impossible():
    grundy = gl.GrundysGame()
    assert (grundy.label(5), grundy.label(11), len(grundy.moves((5, 11)))) == (2, 2, 7)
    assert grundy.winning_moves(16) == [(11, 5)]


@pytest.mark.parametrize(
    ("id", "starts"), [("problem-12d", range(2, 40)), ("problem-10-circle", range(1, 13))]
)
def test_the_checkers_short_cuts_against_search(id, starts):
    game = gl.exercises.game(id)
    searched = gl.Game(game.moves)
    assert [game.wins(n) for n in starts] == [searched.wins(n) for n in starts]
