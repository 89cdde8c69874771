"""What the boards of particular games say and show."""

import pytest

import gamelab as gl
from gamelab.boards.choice import board_for
from gamelab.boards.plain import ListBoard
from gamelab.pictures.shapes import Words

READY = ["Chessboard", "Chomp", "Coins", "Cram", "Hackenbush", "Heaps", "Limited"]
READY += ["Multiplying", "Polygon", "Signs", "Staircase", "Track"]


def made(board, words):
    return next(move for move in board.moves if move.words == words)


def texts(board, reveal=False):
    return [s.text for s in board.picture(reveal).shapes if isinstance(s, Words)]


def test_heaps_are_named_as_they_are_drawn():
    board = board_for(gl.Nim(), (3, 4, 5))
    assert texts(board) == ["A", "3", "B", "4", "C", "5"]
    assert made(board, "take 2 from heap C").after.position == (3, 4, 3)


def test_split_heaps_are_named_by_size_and_labelled_as_they_lie():
    game = gl.GrundysGame()
    move = made(board_for(game, (5, 8)), "split the heap of 8 into 3 and 5")
    assert move.after.terms() == [game.label(heap) for heap in (5, 3, 5)]
    assert {heap for heap, _ in move.marks} == {1, 2}
    assert made(move.after, "split the second heap of 5 into 1 and 4").after.heaps == (5, 3, 1, 4)


@pytest.mark.parametrize("game", [gl.Nim(), gl.GrundysGame(), gl.Strips(2), gl.Nim() + gl.Nim()])
def test_misere_play_shows_no_labels_of_parts(game):
    assert texts(board_for(game, (4, 5)), True) != texts(board_for(game, (4, 5)))
    board = board_for(game.misere(), (4, 5))
    assert texts(board, True) == texts(board)


def test_a_move_in_moores_nim_picks_the_first_stone_from_each_heap():
    move = made(board_for(gl.games.Moore(2), (2, 4, 5)), "take 1 from heap A and 3 from heap C")
    assert (move.pick, move.after.position) == (((0, 1), (2, 2)), (1, 4, 2))


def test_a_click_on_the_stairs_moves_that_coin_and_those_above():
    move = made(board_for(gl.games.Staircase(), (1, 3)), "move 2 coins down from step 2")
    assert (move.spot, move.after.position) == ((1, 1), (3, 1))


def test_the_twenty_digits_have_few_bare_boards_that_keep_the_remainder():
    game = gl.Game(lambda s: [s + d for d in "0123456789"[not s :] if len(s) < 20])
    boards, seen = [board_for(game, "", gl.boards.Digits(13))], set()
    for board in boards:
        for move in board.moves:
            bare = move.after.bare
            assert int(bare.position) % 13 == int(move.after.position) % 13
            (ink,) = set(move.after.view(False).shapes) - set(bare.view(False).shapes)
            assert move.words == f"write {ink.text}"
            if bare.key not in seen:
                seen.add(bare.key)
                boards.append(bare)
    assert len(seen) == 9 + 19 * 13


def test_cram_remembers_which_squares_make_a_domino():
    start = board_for(gl.games.Cram(), "..|..")
    flat, upright = (
        made(start, w).after.moves[0].after for w in [m.words for m in start.moves[:2]]
    )
    assert flat.position == upright.position and flat.view(False) != upright.view(False)
    assert flat.bare.key == upright.bare.key


@pytest.mark.parametrize(
    ("game", "position"),
    [(gl.games.Wythoff(), (100, 3)), (gl.games.Hackenbush(), ((0, 0),) * 200), (gl.Nim(), 400)],
)
def test_a_position_that_is_too_large_to_draw_is_played_from_a_list(game, position):
    assert isinstance(board_for(game, position), ListBoard)


@pytest.mark.parametrize("name", READY)
@pytest.mark.parametrize("position", [None, -1, "x", 10**30, (10**9, -1), [("a", "b", "c")]])
def test_a_ready_made_board_refuses_what_it_cannot_show(name, position):
    if (name, position) in [("Cram", "x"), ("Multiplying", 10**30), ("Heaps", 10**30)]:
        assert getattr(gl.boards, name)().picture(position).shapes
        return
    with pytest.raises(gl.GameError):
        getattr(gl.boards, name)().picture(position)


def test_a_graph_of_little_boards_draws_each_position_once():
    picture = gl.boards.graph(gl.games.Chomp(), (2, 2), key=False)
    said = [shape.text for shape in picture.shapes if isinstance(shape, Words)]
    labels = gl.games.Chomp().graph((2, 2)).nodes(data="label")
    assert sorted(said) == sorted(["☠"] * len(labels) + [str(label) for _, label in labels])
