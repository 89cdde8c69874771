"""Published figures, with their sources."""

import pytest

import gamelab as gl

SEQUENCES = {
    "0.77": (  # OEIS A002186
        "0 1 2 3 1 4 3 2 1 4 2 6 4 1 2 7 1 4 3 2 1 4 6 7 4 1 2 8 5 4 7 2 1 8 6 7 4 1 2 3 "
        "1 4 7 2 1 8 2 7 4 1 2 8 1 4 7 2 1 4 2 7 4 1 2 8 1 4 7 2 1 8 6 7 4 1 2 8 1 4 7 2 "
        "1 8 2 7 4 1 2 8 1 4 7 2 1 8 2 7 4 1 2 8 1 4 7 2 1 "
    ),
    "0.137": (  # OEIS A002187
        "0 1 1 2 0 3 1 1 0 3 3 2 2 4 0 5 2 2 3 3 0 1 1 3 0 2 1 1 0 4 5 2 7 4 0 1 1 2 0 3 "
        "1 1 0 3 3 2 2 4 4 5 5 2 3 3 0 1 1 3 0 2 1 1 0 4 5 3 7 4 8 1 1 2 0 3 1 1 0 3 3 2 "
        "2 4 4 5 5 9 3 3 0 1 1 3 0 2 1 1 0 4 5 3 7 4 8 1 1 2 0 3 1 1 0 3 3 2 2 4 4 5 5 9 "
        "3 3 0 1 1 3 0 2 1 1 0 4 "
    ),
    "grundy": (  # OEIS A002188
        "0 0 0 1 0 2 1 0 2 1 0 2 1 3 2 1 3 2 4 3 0 4 3 0 4 3 0 4 1 2 3 1 2 4 1 2 4 1 2 4 "
        "1 5 4 1 5 4 1 5 4 1 0 2 1 0 2 1 5 2 1 3 2 1 3 2 4 3 2 4 3 2 4 3 2 4 3 2 4 3 2 4 "
        "5 2 4 5 2 4 3 7 4 3 7 4 3 7 4 3 5 2 3 5 2 3 5 2 3 "
    ),
    "subtract a square": (  # OEIS A014586
        "0 1 0 1 2 0 1 0 1 2 0 1 0 1 2 0 1 0 1 2 0 1 0 1 2 3 2 3 4 5 3 2 3 4 0 1 2 3 2 0 "
        "1 2 3 2 0 1 2 3 2 3 4 5 0 1 3 4 5 0 1 3 4 5 0 1 3 0 1 0 1 2 4 3 0 1 5 6 2 3 4 5 "
        "6 2 3 4 5 0 1 6 3 2 4 2 6 4 5 0 1 6 4 "
    ),
}
GRUNDY_LOSSES = (  # OEIS A036685
    "0 1 2 4 7 10 20 23 26 50 53 270 273 276 282 285 288 316 334 337 340 346 "
    "359 362 365 386 389 392 566 630 633 636 639 673 676 682 685 923 926 929 932 1222"
)
# OEIS, CGSuite's tests, and the tables of tczajka/octal-games
PERIODS = {
    "0.77": (71, 12),
    "0.07": (53, 34),
    "0.137": (52, 34),
    "0.4": (54, 34),
    "0.177": (497, 20),
    "0.156": (3479, 349),
    "0.356": (7315, 142),
    "0.16": (105351, 149459),
    "0.56": (326640, 144),
}
# The sum and the maximum of the labels of 0..10^6, from the ogs and octal-games solvers
CHECKSUMS = {"0.0707": (80295540, 256), "0.6": (113743184, 302), "grundy": (64459714, 231)}


def game(name):
    if name == "subtract a square":
        return gl.HeapGame(lambda n: [n - k * k for k in range(1, n + 1) if k * k <= n])
    return gl.GrundysGame() if name == "grundy" else gl.Octal(name)


@pytest.mark.parametrize("name", SEQUENCES)
def test_sequence(name):
    labels = list(map(int, SEQUENCES[name].split()))
    assert game(name).labels_up_to(len(labels) - 1).tolist() == labels


def test_lost_heaps_of_grundys_game():
    assert gl.GrundysGame().losing_heaps(100_000) == list(map(int, GRUNDY_LOSSES.split()))


@pytest.mark.parametrize("code", PERIODS)
def test_period(code):
    assert gl.Octal(code).period() == PERIODS[code]


@pytest.mark.parametrize("name", CHECKSUMS)
def test_a_million_labels(name):
    labels = game(name).labels_up_to(10**6)
    assert (labels.sum(), labels.max()) == CHECKSUMS[name]
