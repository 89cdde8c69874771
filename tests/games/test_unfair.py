from functools import cache
from itertools import product

import pytest

import gamelab as gl


def moves(heaps, limit):
    for i, heap in enumerate(heaps):
        for take in range(1, min(heap, limit) + 1):
            yield (*heaps[:i], heap - take, *heaps[i + 1 :])


@cache
def wins(heaps, a, b):
    return any(not wins(move, b, a) for move in moves(heaps, a))


@pytest.mark.parametrize(("a", "b"), list(product(range(1, 7), repeat=2)))
def test_every_small_case(a, b):
    game = gl.UnfairGame(a, b)
    for heaps in [(), *product(range(15), repeat=2), *product(range(9), repeat=3)]:
        assert game.wins(heaps) == wins(heaps, a, b)
        move = game.best_move(heaps)
        assert move in moves(heaps, a) if any(heaps) else move is None
        assert not wins(heaps, a, b) or not wins(move, b, a)


def test_full_size():
    heaps = [10**9] * 10**5
    assert not gl.UnfairGame(10**9, 10**9).wins(heaps)
    move = gl.UnfairGame(10**9, 10**8).best_move(heaps)
    assert not gl.UnfairGame(10**8, 10**9).wins(move)
