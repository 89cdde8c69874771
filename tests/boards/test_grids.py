"""Boards that a user makes from rows of characters."""

from xml.etree import ElementTree

import numpy as np
import pytest

import gamelab as gl
from gamelab.boards.choice import board_for
from gamelab.pictures.shapes import Words

Grid = gl.boards.Grid
TAKE = gl.Subtraction(1, 2)


def bar(rows):
    return ["☠" + "#" * (rows[0] - 1)] + ["#" * length for length in rows[1:]]


def spots(board):
    return {move.spot: move.after.position for move in board.moves}


def texts(picture):
    return [shape.text for shape in picture.shapes if isinstance(shape, Words)]


def test_a_click_is_the_smallest_move_that_changes_the_square():
    board = board_for(gl.games.Chomp(), (2, 2), Grid(bar))
    assert spots(board) == {(0, 1): (1, 1), (1, 0): (2, 0), (1, 1): (2, 1)}


def test_a_lone_move_of_a_piece_is_made_where_it_lands():
    track = Grid(lambda n: "." * n + "♜" + "." * (4 - n))
    assert spots(board_for(TAKE, 1, track)) == {(0, 0): 0}
    assert spots(board_for(gl.Game(lambda n: [3] * (n < 3)), 1, track)) == {(0, 3): 3}


def test_a_board_that_begins_with_picks_keeps_them():
    board = board_for(gl.games.Cram(), "..|..", Grid(lambda rows: rows.split("|")))
    (last,) = board.moves[0].after.moves
    assert (last.spot, last.pick) == (None, ((1, 0), (1, 1)))


def test_different_things_for_one_square_are_offered_in_groups():
    write = gl.Game(lambda s: [s[:i] + c + s[i + 1 :] for i in (0, 1) if s[i] == "." for c in "SO"])
    ways = {(m.group, m.spot): m.after.position for m in board_for(write, "..", Grid(str)).moves}
    assert ways["put O", (0, 1)] == ".O" and len(ways) == 4


@pytest.mark.parametrize("look", [lambda n: "o" * (n // 2), lambda n: "same", lambda n: []])
def test_moves_that_look_alike_are_listed(look):
    moves = board_for(TAKE, 4, Grid(look)).moves
    assert [(m.words, m.spot, m.pick) for m in moves] == [
        (f"move to {n}", None, ()) for n in (3, 2)
    ]


@pytest.mark.parametrize(
    "look",
    [
        lambda n: "o" * n,
        lambda n: "o" * n + "\n#",
        lambda n: ["o" * n, "", "#"],
        lambda n: [1] * n,
        lambda n: np.ones((1, n), int),
        lambda n: (row for row in [["12"] * n]),
        lambda n: "漢👍🏽e\u0301☠\ufe0f"[: [0, 1, 3, 5, 7][n]],
    ],
)
def test_the_forms_that_a_look_may_take(look):
    assert spots(board_for(TAKE, 4, look)) == {(0, 3): 3, (0, 2): 2}


def test_a_shrinking_look_keeps_its_room_and_a_growing_one_has_places_ready():
    board = board_for(gl.games.Chomp(), (3, 3), Grid(bar))
    assert {move.after.picture().size for move in board.moves} == {board.picture().size}
    growing = board_for(TAKE, 4, Grid(lambda n: "#" * (5 - n)))
    assert spots(growing).keys() <= growing.view(False).places.keys()


def test_characters_stay_text():
    tree = ElementTree.fromstring(Grid(lambda _: [["<", "&", "</svg>"]]).picture(0).svg())
    assert [element.text for element in tree.iter() if element.text] == ["<", "&", "</svg>"]


@pytest.mark.parametrize("game", [TAKE, TAKE.misere()])
def test_labels_are_those_of_the_positions_that_the_clicks_lead_to(game):
    picture = gl.boards.picture(game, 5, board=Grid(lambda n: "o" * n), labels=True)
    assert texts(picture) == [str(game.label(move)) for move in game.moves(5)]


def test_a_game_with_cycles_shows_outcomes_for_labels():
    game = gl.Game.from_graph({2: [1, 0], 1: [2, 1]})
    assert texts(gl.boards.picture(game, 2, board=lambda n: "o" * n, labels=True)) == ["D", "0"]


def test_a_game_carries_its_look_into_sums_and_misere_play():
    nim = gl.Nim()
    lettered = Grid(lambda n: "x" * n).of(nim)
    assert type(lettered) is gl.Nim and "x" not in texts(gl.boards.picture(nim, 2))
    for game, position in (lettered.misere(), 2), (nim + lettered, (3, 2)):
        assert texts(gl.boards.picture(game, position)).count("x") == 2


def test_a_sum_takes_a_board_for_each_part_or_one_for_all():
    listed = gl.boards.picture(TAKE + TAKE, (2, 3), board=[None, Grid(lambda n: "x" * n)])
    assert texts(listed).count("x") == 3
    shared = gl.boards.picture(TAKE + TAKE, (1, 2), board=gl.boards.Track())
    assert texts(shared) == ["game 1", "0", "1", "game 2", "0", "1", "2"]


@pytest.mark.parametrize(
    ("board", "advice"),
    [
        (lambda n: None, "gave nothing for 4; return its rows"),
        (lambda n: n, "gave 4 for 4; return its rows"),
        (lambda n: ["o", 3], "gave the row 3"),
        (lambda x, y: "o", "one argument"),
        (lambda n: ["o" * 100] * 100, "too many to draw"),
        (["oooo"], "Only a sum"),
        (gl.boards.Chomp, "needs brackets"),
        (gl.boards.Chomp(), "Chomp cannot show 4; it needs the lengths"),
    ],
)
def test_a_bad_board_gets_advice(board, advice):
    with pytest.raises(gl.GameError, match=advice):
        gl.play(TAKE, 4, board=board)


@pytest.mark.parametrize("style", ["rde", "red blob", 3, '"><script>', gl.boards.Tile("#12")])
def test_a_bad_style_gets_advice(style):
    with pytest.raises(gl.GameError, match=r"is not a .*style; use"):
        Grid(str, {"#": style})


def test_a_fault_in_a_look_keeps_its_type_and_names_the_position():
    with pytest.raises(ZeroDivisionError) as raised:
        gl.play(TAKE, 4, board=lambda n: "o" * (6 // (n - 3)))
    assert "position 3" in raised.value.__notes__[0]
