"""The fast methods and the periods, against brute force."""

import subprocess
import sys
from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import gamelab as gl
from gamelab.games.heaps._tuned import kernels, sparse

CODES = st.from_regex(r"[04]\.[0-7]{1,4}", fullmatch=True)
AMOUNTS = st.sets(st.integers(1, 12), min_size=1, max_size=4)


def plain(code, last):
    """Every split of every heap, straight from the meaning of the digits."""
    digits = [4] if code == "grundy" else list(map(int, code.replace(".", "")))
    labels = np.zeros(last + 1, int)
    for n in range(last + 1):
        options = [[]]
        for take, digit in enumerate(digits[: n + 1]):
            rest = n - take
            if digit & (2 if rest else 1):
                options.append([labels[rest]])
            if digit & 4 and rest:
                half = (rest - (code == "grundy")) // 2
                options.append(labels[1 : half + 1] ^ labels[rest - 1 : rest - half - 1 : -1])
        seen = np.concatenate(options).astype(int)
        labels[n] = np.bincount(seen, minlength=seen.max(initial=0) + 2).argmin()
    return labels


@pytest.fixture(params=["numpy", "numba"])
def kernel(request, monkeypatch):
    if request.param == "numba":
        pytest.importorskip("numba")
    chosen = kernels if request.param == "numpy" else kernels._compiled()
    monkeypatch.setattr(kernels, "choose", lambda *_: chosen)


@pytest.mark.parametrize(
    "code", ["0.0707", "0.6", "0.16", "0.007", "0.104", "4.045", "0.776", "0.14", "grundy"]
)
def test_sparse_space_is_exact(code, kernel):
    game = gl.GrundysGame() if code == "grundy" else gl.Octal(code)
    for last in 5000, 5001, 9000:  # each request extends the one before
        game.labels_up_to(last)
    assert (game.labels_up_to(16_000) == plain(code, 16_000)).all()


@pytest.mark.parametrize("mask", [1, 6, 0x55])
def test_any_mask_gives_the_same_labels(mask, kernel, monkeypatch):
    def common(histogram):
        odd = [(label & mask).bit_count() % 2 for label in range(len(histogram) + 1)]
        return np.array(odd, bool)

    monkeypatch.setattr(sparse, "common_labels", common)
    for code, game in [("0.6007", gl.Octal("0.6007")), ("grundy", gl.GrundysGame())]:
        assert (game.labels_up_to(2500) == plain(code, 2500)).all()


def test_the_mask_of_blacken_2_or_4():
    labels = gl.Strips(2, 4).labels_up_to(50_000)
    assert sparse.best_mask(np.bincount(labels, minlength=512)) == 0x15B


def test_subtraction_kernels(kernel):
    amounts = [1, 4, 9, 16, 25, 700, 701, 2500]
    by_rules = gl.HeapGame(lambda n: [n - a for a in amounts if a <= n])
    assert (gl.Subtraction(amounts).labels_up_to(6000) == by_rules.labels_up_to(6000)).all()


@given(CODES)
def test_octal_labels_and_periods(code):
    game, truth = gl.Octal(code), plain(code, 500)
    if period := game.period(200):
        start, length = period
        assert (truth[start + length :] == truth[start:-length]).all()
        assert start == 0 or truth[start - 1] != truth[start - 1 + length]
        assert all((truth[start + p :] != truth[start:-p]).any() for p in range(1, length))
    assert (game.labels_up_to(500) == truth).all()


@given(AMOUNTS)
def test_subtraction_periods(amounts):
    truth = gl.HeapGame(lambda n: [n - a for a in amounts if a <= n]).labels_up_to(1200)
    start, length = gl.Subtraction(amounts).period()
    assert (truth[start + length :] == truth[start:-length]).all()
    assert start == 0 or truth[start - 1] != truth[start - 1 + length]
    assert all((truth[start + p :] != truth[start:-p]).any() for p in range(1, length))


@given(CODES, st.lists(st.integers(0, 6), max_size=2))
def test_heap_labels_agree_with_the_whole_graph(code, heaps):
    game = gl.Octal(code)
    labels = gl.labels(game.graph(heaps))
    assert game.label(heaps) == labels[tuple(heaps)]
    assert set(game.winning_moves(heaps)) == {m for m in game.moves(heaps) if labels[m] == 0}


@pytest.mark.parametrize("code", ["0.77", "0.07", "0.4", "4.7"])
def test_winning_moves_past_the_period(code):
    game = gl.Octal(code)
    assert game.period()
    for position in 500, 501, (777, 12):
        assert game.winning_moves(position) == [m for m in game.moves(position) if not game.wins(m)]


def test_a_period_is_claimed_only_when_proved():
    assert gl.Octal("0.4").period(2) is None
    assert (gl.Octal("0.77").period(166), gl.Octal("0.77").period(167)) == (None, (71, 12))
    assert gl.GrundysGame().period() is None
    assert gl.HeapGame(lambda n: [n - 1] * (n > 0)).period() is None
    assert gl.Nim().period() is None


def test_huge_heaps():
    kayles = gl.Octal("0.77")
    move = kayles.best_move(10**18)
    assert 10**18 - sum(move) in (1, 2) and kayles.label(move) == 0
    assert gl.Nim().winning_moves((10**30, 5)) == [(5, 5)]
    assert gl.Nim().misere().best_move((10**30, 1)) == (0, 1)
    assert gl.Nim().best_move((10**30, 10**30)) == (10**30 - 1, 10**30)
    assert "too many moves" in kayles.explain(10**18)


def test_misere_nim_against_search():
    searched, closed = gl.Game(gl.Nim().moves).misere(), gl.Nim().misere()
    for heaps in product(range(5), repeat=3):
        assert closed.label(heaps) == searched.label(heaps)
        assert sorted(closed.winning_moves(heaps)) == sorted(searched.winning_moves(heaps))


@pytest.mark.parametrize("code", ["0.0707", "0.161", "0.104", "0.07", "0.0034"])
def test_losing_heaps_from_half_the_labels(code):
    expected = np.flatnonzero(gl.Octal(code).labels_up_to(30_000) == 0).tolist()
    assert gl.Octal(code).losing_heaps(30_000) == expected


def test_an_interrupt_keeps_what_was_computed(monkeypatch):
    def interrupt(_, done):
        if done > 6000:
            raise KeyboardInterrupt

    game = gl.Strips(2, 4)
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr("gamelab.support.progress.Progress.reach", interrupt)
        game.labels_up_to(10**6)
    assert game._table.known > 6000
    assert (game.labels_up_to(9000) == plain("0.0707", 9000)).all()


def test_returned_labels_are_a_copy():
    game = gl.Strips(2, 4)
    game.labels_up_to(10)[:] = 99
    assert game.label(8) == 4


def test_heavy_libraries_are_loaded_only_when_needed():
    code = "import sys, gamelab as gl; gl.Octal('0.77').labels_up_to(10**6); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"matplotlib", "numba", "ipywidgets"} & set(loaded)
