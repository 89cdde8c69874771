"""`exercises.game(id)` takes the first release's positions. The figures come from running it."""

import pytest

import gamelab as gl

RELEASED = [
    ("problem-3a", (0, 0), [(1, 1), (1, 2), (1, 3), (1, 4), (1, 5), (1, 6), (1, 0)], 0, False),
    (
        "problem-3a",
        (19, 3),
        [(20, 2), (20, 3), (20, 4), (20, 5), (20, 6), (20, 0), (20, 1)],
        2,
        True,
    ),
    ("problem-3a", (20, 1), [(21, 0)], 1, True),
    (
        "problem-3b",
        (19, 3),
        [
            (20, 4),
            (20, 5),
            (20, 6),
            (20, 7),
            (20, 8),
            (20, 9),
            (20, 10),
            (20, 11),
            (20, 12),
            (20, 0),
        ],
        2,
        True,
    ),
    ("problem-3b", (21, 0), [], 0, False),
    ("problem-4", 7, [(6, 3), (5, 4)], 0, False),
    ("problem-4", (4, 5), [(5, 3, 3), (4, 4, 3)], 1, True),
    ("problem-6", (2, 1), [(1, 1), (0, 1), (2, 0)], 3, True),
    ("problem-6", (3,), [(2,), (1,), (0,)], 3, True),
    ("problem-10-row", 5, [(4,), (3, 1), (2, 2), (3,), (2, 1)], 4, True),
    ("problem-10-row", (3,), [(2,), (1, 1), (1,)], 3, True),
    ("problem-10-circle", 1, [(0,)], 1, True),
    ("problem-10-circle", 5, [(4,), (3,)], 0, False),
    ("problem-10-circle", (3,), [(2,), (1, 1), (1,)], 3, True),
    ("problem-7", (10, 7), [(9, 7), (10, 6), (9, 6)], 3, True),
    ("problem-8", 60, [59, 58, 57, 56, 55, 54, 50, 48, 45, 40, 30, 0], 3, True),
    ("problem-9", 1, [2, 3, 4, 5, 6, 7, 8, 9], 2, True),
    ("problem-12a", (56, 1), [(55, 1)], 0, False),
    ("knight-rules", (2, 1), [(0, 2), (0, 0)], 2, True),
    ("chomp-move", (1, 1, 1, 1), [(1, 0, 0, 0), (1, 1, 0, 0), (1, 1, 1, 0)], 3, True),
    ("wythoff-move", (0, 1), [(0, 0)], 1, True),
    ("octal-code", 4, [(2,), (1,)], 0, False),
    ("strips-20", 2, [()], 1, True),
    ("split-nim", (1, 1), [(1,)], 0, False),
]


@pytest.mark.parametrize(("id", "position", "moves", "label", "won"), RELEASED)
def test_a_released_game_is_the_same(id, position, moves, label, won):
    game = gl.exercises.game(id)
    assert (game.moves(position), game.label(position), game.wins(position)) == (moves, label, won)
