"""The exercises of 07_your_own_game."""

from itertools import product
from typing import Any

from ...core.game import Game
from ...games.heaps import Octal
from ...support.errors import GameError
from ..functions import Rules
from ..values import Move, Winner
from ..verdicts import Refuted


@Game
def wythoff(position: tuple[int, int]) -> list[tuple[int, int]]:
    x, y = position
    straight = [(i, y) for i in range(x)] + [(x, j) for j in range(y)]
    return straight + [(x - k, y - k) for k in range(1, min(x, y) + 1)]


@Game
def knight(position: tuple[int, int]) -> list[tuple[int, int]]:
    x, y = position
    jumps = [(x - 2, y + 1), (x - 2, y - 1), (x - 1, y - 2), (x + 1, y - 2)]
    return [jump for jump in jumps if min(jump) >= 0]


@Game
def chomp(rows: tuple[int, ...]) -> list[tuple[int, ...]]:
    bites = [(row, kept) for row, length in enumerate(rows) for kept in range(length)][1:]
    return [(*rows[:row], *(min(length, kept) for length in rows[row:])) for row, kept in bites]


@Game
def double_or_drop(n: int) -> list[int]:
    return [move for move in (n - 3, 2 * n) if n > 0 and 0 <= move <= 12]


class Code(Rules):
    """Rules that may be given as a bare octal code."""

    def judge(self, answer: Any) -> str:
        try:
            return super().judge(
                answer if callable(answer) or isinstance(answer, Game) else Octal(answer)
            )
        except GameError as error:
            raise Refuted(str(error)) from None


LESSON = "07_your_own_game"
EXERCISES = [
    Move(
        "wythoff-move",
        wythoff,
        (14, 17),
        hints=[
            "The queen must land on a lost square: look left, down and along the diagonal.",
            "A diagonal move keeps the difference of 3. Which lost square has that difference?",
        ],
    ),
    Rules(
        "knight-rules",
        knight,
        sorted(product(range(7), repeat=2), key=sum),
        hints=[
            "List the four jumps as pairs, then keep some of them.",
            "A jump stays on the board if neither coordinate is negative.",
        ],
    ),
    Move(
        "chomp-move",
        chomp,
        (4, 4, 4, 4),
        hints=[
            "Look for a bite after which you can mirror.",
            "The bar is symmetric about the diagonal through the poison. Leave two equal arms.",
        ],
    ),
    Winner(
        "double-or-drop",
        double_or_drop,
        8,
        hints=[
            "Follow the arrows from 8. Can the number ever reach 0?",
            "Look at the remainder by 3. What does each kind of move do to it?",
        ],
    ),
    Code(
        "octal-code",
        Octal("0.137"),
        range(16),
        hints=[
            "Each digit adds 1 if nothing may be left, 2 if one heap may, and 4 if two may.",
            "Taking 1 may leave only nothing. Taking 2 may leave nothing or one heap.",
        ],
    ),
]
