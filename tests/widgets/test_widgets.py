"""Sliders and boards, from the Python side. tests/browser drives them for real."""

from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

import gamelab as gl
from gamelab.boards.choice import board_for
from gamelab.widgets.frames import FRAMES

LASKER = gl.HeapGame(
    lambda n: [*range(n), *((a, n - a) for a in range(1, n)), *[(1, 1, 1)] * (n > 2)]
)
BOARDS = [
    (gl.Nim(), (3, 0, 5)),
    (gl.Nim().misere(), 4),
    (gl.Subtraction(3, 5), 1000),
    (gl.Strips(1, 4), (6, 9)),
    (gl.Octal("4.137"), (4, 7)),
    (gl.GrundysGame(), 9),
    (LASKER, 5),
    (gl.Game.from_graph([(1, 2), (2, 1), (2, 3)]), 1),
    (gl.Nim() + gl.Strips(2) + gl.Octal("0.77"), ((2, 1), 5, 3)),
    ((gl.Nim() + gl.Strips(2)).misere(), (2, 5)),
]


def send(board, do, **more):
    board._receive({"do": do, "serial": board.screen["serial"], **more})
    return board.screen


def move(board, words):
    return send(board, "move", index=[m["words"] for m in board.screen["moves"]].index(words))


@pytest.mark.parametrize(("game", "position"), BOARDS)
@given(random=st.randoms())
def test_a_board_offers_exactly_the_legal_moves(game, position, random):
    board = board_for(game, position)
    for _ in range(6):
        assert {m.after.position for m in board.moves} == set(game.moves(board.position))
        spots = [(m.group, m.spot) for m in board.moves if m.spot is not None]
        assert len(set(spots)) == len(spots)
        assert {spot for _, spot in spots} <= set(board.view(True).places)
        board = random.choice(board.moves).after if board.moves else board


@pytest.mark.parametrize(("game", "position"), [*BOARDS, (gl.UnfairGame(3, 2), (4, 7))])
def test_following_the_hints_wins_a_won_game(game, position):
    board = gl.play(game, position, first="you" if game.wins(position) else "opponent")
    send(board, "reveal", value=True)
    while board.screen["moves"]:
        hinted = [m["hinted"] for m in send(board, "hint")["moves"]]
        assert send(board, "move", index=hinted.index(True))["error"] == ""
    assert board.screen["status"] == "You win."


def test_the_move_that_threw_away_the_win():
    board = gl.play(gl.Subtraction(1, 2), 5)
    move(board, "take 1")
    assert move(board, "take 1")["note"] == (
        "You threw away the win at move 1 (take 1). The right move was to take 2."
    )


def test_undo_restart_and_stale_clicks():
    board = gl.play(gl.Subtraction(1, 2), 9)
    move(board, "take 1")
    send(board, "move", index=0, serial=0)
    assert board.position == 6
    send(board, "undo")
    assert board.position == 9 and not board.screen["canUndo"]
    send(board, "first", value="opponent")
    assert board.position == 8
    send(board, "opponent", value="person")
    assert move(board, "take 2")["status"] == "Bartek to move."
    send(board, "restart")
    assert board.position == 9


def test_an_endless_game_is_a_draw():
    board = gl.play(gl.Game.from_graph([(1, 2), (2, 1)]), 1)
    move(board, "move to 2")
    assert move(board, "move to 2")["status"].startswith("A draw")


def test_an_error_in_the_rules_appears_on_the_board():
    board = gl.play(gl.Game(lambda n: [n - 1 + 0 // (n - 500)]), 1000)
    assert board.screen["error"].startswith("ZeroDivisionError")


SLIDERS = [
    gl.widgets.heap_graph,
    gl.widgets.binary_sum,
    gl.widgets.nim,
    gl.widgets.triangle,
    gl.widgets.unfair_map,
]


@pytest.mark.parametrize(
    "make", [*SLIDERS, lambda: gl.widgets.stepper(gl.Nim(), (2, 2), form="true/false")]
)
def test_a_slider_keeps_its_size_and_has_a_picture(make):
    widget = make()
    sizes = set()
    for values in product(*([c.values[0], c.values[-1]] for c in widget._controls)):
        picture = widget._draw(*values)
        sizes.add(picture.svg_parts(widget._frame)[0].partition(" width=")[2])
    assert len(sizes) == 1
    bundle = widget._repr_mimebundle_()
    assert bundle["image/png"].startswith(b"\x89PNG") and bundle["text/plain"].startswith(
        "<Sliders"
    )


def test_the_stepper_says_why():
    widget = gl.widgets.stepper(gl.Subtraction(1, 3, 4), 7, step=5)
    assert "The least label missing is 2." in widget.screen.value


def test_sliders_for_a_users_own_game():
    widget = gl.widgets.explore(
        lambda n=2, k="1": gl.pictures.heaps(6 // n, int(k)), n=range(4), k=["1", "7"]
    )
    widget.inputs[1].index = 1
    assert "heaps of 3 and 7" in widget.screen.value
    widget.inputs[0].value = 0
    assert "ZeroDivisionError" in widget.screen.value


def test_frames_are_capped_and_include_the_start(monkeypatch):
    monkeypatch.setenv("GAMELAB_FRAMES", "30")
    made = gl.widgets.nim(13, 12, 8)._repr_mimebundle_()[FRAMES]
    assert len(made["frames"]) <= 30 < made["possible"]
    assert [c["values"][c["start"]] for c in made["controls"]] == ["13", "12", "8"]
