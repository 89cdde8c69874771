"""Games, sums, misère play and cycles, against the definitions."""

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

import gamelab as gl

EDGES = st.lists(st.tuples(st.integers(0, 7), st.integers(0, 7)), min_size=1, max_size=16)
GRAPHS = EDGES.map(nx.DiGraph)
DAGS = EDGES.map(lambda edges: nx.DiGraph((max(edge) + 1, min(edge)) for edge in edges))


def by_lookahead(graph, vertex, stuck="loss"):
    """Win or loss if it can be forced within twice as many moves as there are vertices."""
    known = dict.fromkeys(graph, "draw")
    for _ in range(2 * len(graph)):
        seen = {v: {known[w] for w in graph[v]} for v in graph}
        known = {
            v: stuck if not s else "win" if "loss" in s else "loss" if s == {"win"} else "draw"
            for v, s in seen.items()
        }
    return known[vertex]


@given(DAGS)
def test_search_agrees_with_the_definition(graph):
    game = gl.Game(lambda v: graph[v])
    assert {v: game.label(v) for v in graph} == gl.labels(graph)


@given(DAGS, DAGS)
def test_binary_sum_labels_the_product_graph(a, b):
    product = nx.cartesian_product(a, b)
    labels, game = gl.labels(product), gl.Game.from_graph(a) + gl.Game.from_graph(b)
    for pair in product:
        assert game.label(pair) == labels[pair]
        assert set(game.winning_moves(pair)) == {m for m in product[pair] if labels[m] == 0}


@given(GRAPHS)
def test_outcomes_with_cycles(graph):
    game = gl.Game.from_graph(graph)
    misere = game.misere()
    for vertex in graph:
        assert gl.outcomes(graph)[vertex] == game.outcome(vertex) == by_lookahead(graph, vertex)
        assert misere.outcome(vertex) == by_lookahead(graph, vertex, stuck="win")
        assert ("draw" in game.explain(vertex).splitlines()[-1]) == (game.outcome(vertex) == "draw")


@given(GRAPHS, DAGS)
def test_a_sum_with_cycles(a, b):
    game = gl.Game.from_graph(a) + gl.Game.from_graph(b)
    for pair, outcome in gl.outcomes(nx.cartesian_product(a, b)).items():
        assert game.outcome(pair) == outcome


@given(DAGS)
def test_misere_is_one_more_vertex(graph):
    longer = nx.DiGraph(graph)
    longer.add_edges_from((v, "end") for v in graph if not graph[v])
    misere = gl.Game.from_graph(graph).misere()
    assert all(misere.label(v) == gl.labels(longer)[v] for v in graph)


@given(GRAPHS, st.booleans())
def test_the_perfect_opponent_beats_every_defence_and_finishes(graph, misere):
    game = gl.Game.from_graph(graph).misere() if misere else gl.Game.from_graph(graph)

    def defend(play):
        """The winner moves from the last position of the play, and must never see one again."""
        assert play[-1] not in play[:-1]
        move = game.best_move(play[-1])
        if move is None or not game.moves(move):
            assert (move is None) == misere
        for reply in [] if move is None else game.moves(move):
            defend([*play, reply])

    for vertex in graph:
        if game.wins(vertex):
            defend([vertex])
        elif game.outcome(vertex) == "draw":
            assert game.outcome(game.best_move(vertex)) == "draw"


def test_best_move_is_none_only_with_no_move():
    assert gl.Nim().best_move((0, 0)) is None
    assert gl.Nim().best_move((2, 2)) in gl.Nim().moves((2, 2))
    assert gl.Nim().misere().best_move(0) is None


def test_sums_are_flat_and_need_no_product():
    nim = gl.Nim()
    three = nim + nim + gl.Octal("0.77")
    assert three.best_move((10**18, 10**18 + 4, 1)) == (10**18, 10**18 + 1, 1)
    assert sum([nim, nim, nim]).label((1, 2, 4)) == (nim + (nim + nim)).label((1, 2, 4)) == 7


def test_graph_carries_labels_only_without_a_cycle():
    assert gl.Nim().graph(2).nodes[2] == {"outcome": "win", "label": 2}
    assert gl.Game(lambda n: [1 - n]).graph(0).nodes[0] == {"outcome": "draw"}


def test_a_cycle_is_shown():
    with pytest.raises(gl.GameError, match=r"1 → 2 → 1 .*outcome"):
        gl.Game.from_graph([(0, 1), (1, 2), (2, 1)]).label(0)


def test_reprs():
    games = [
        gl.Nim() + gl.Strips(4, 2),
        (gl.Nim() + gl.Nim()).misere(),
        gl.Octal(0.77),
        gl.Game(range),
    ]
    assert repr(games) == (
        "[Nim() + Strips({2, 4}), (Nim() + Nim()).misere(), Octal('0.77'), Game(range)]"
    )
