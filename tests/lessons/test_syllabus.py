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
