"""The exercises of 06_unfair_game."""

import random
from collections.abc import Callable, Iterator
from itertools import product
from operator import eq, gt, lt

from ...core.game import Game
from ...core.graphs import Outcome
from ...core.nimbers import nim_sum
from ...core.positions import Heaps, Position
from ...games.unfair import UnfairTurns
from ...support.wording import brief
from ..functions import Rule

Case = tuple[Heaps, int, int]


class Referee(UnfairTurns):
    """Brute force for small positions, and the proved rule for those that are too large."""

    def __init__(self) -> None:
        super().__init__()
        self._brute_force = Game(self.options)

    def outcome(self, position: Position) -> Outcome:
        small = sum(position[0]) <= 30
        return self._brute_force.outcome(position) if small else super().outcome(position)


def _small(compare: Callable[[int, int], bool]) -> list[Case]:
    heaps = [
        *product(range(11), repeat=1),
        *product(range(9), repeat=2),
        *product(range(6), repeat=3),
    ]
    limits = [(a, b) for a, b in product(range(1, 5), repeat=2) if compare(a, b)]
    return [(some, a, b) for some in sorted(heaps, key=sum) for a, b in limits]


def _full_size() -> Iterator[Case]:
    """10^5 heaps, built to reach each branch: random ones would nearly all be alike."""
    rng = random.Random(2014)
    weak, strong = 2**28 - 1, 10**9
    heaps = [rng.randint(0, weak) for _ in range(10**5 - 1)]
    balance = nim_sum(heaps)
    for last in balance, balance ^ 1, balance + weak, balance + weak + 1:
        for a, b in (weak, weak), (strong, weak), (weak, strong):
            yield (*heaps, last), a, b
    yield (*heaps[1:], strong, strong), weak, strong


def _said(position: Case) -> str:
    heaps, mine, yours = position
    return f"{brief(heaps)} with limits {mine} and {yours}"


REFEREE = Referee()

LESSON = "06_unfair_game"
EXERCISES = [
    Rule(
        "unfair-equal",
        REFEREE,
        lambda: _small(eq),
        name=_said,
        hints=[
            "With equal limits the game is impartial, so each heap has a label.",
            "Take the binary sum of heap % (b + 1) over all the heaps.",
        ],
    ),
    Rule(
        "unfair-stronger",
        REFEREE,
        lambda: _small(gt),
        name=_said,
        hints=[
            "There are two ways to win. One is to play as if the limits were equal.",
            "The other needs a heap above b. any(...) or max(...) will find it.",
        ],
    ),
    Rule(
        "unfair-weaker",
        REFEREE,
        lambda: _small(lt),
        name=_said,
        hints=[
            "Count the heaps above a. There are three cases: none, one, and more.",
            "With one large heap, what you leave of it must be the binary sum of all the others.",
            "That amount must be at most a, and you must reach it by taking at most a.",
        ],
    ),
    Rule(
        "unfair-game",
        REFEREE,
        lambda: [*_small(lambda *_: True), *_full_size()],
        name=_said,
        hints=[
            "Compare a with b, and call one of your three functions.",
            "At full size there is no time to try moves. Each case needs "
            "only a few passes over the heaps.",
        ],
    ),
]
