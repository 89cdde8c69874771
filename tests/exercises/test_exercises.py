"""The checker: its verdicts, and the truth of what it says."""

import ast
import re
from itertools import pairwise

import numpy as np
import pytest

import gamelab as gl
from gamelab import exercises as ex
from gamelab.exercises import checker, learner
from gamelab.exercises.checker import COURSE


def of_kind(*kinds):
    return [id for id, exercise in COURSE.items() if isinstance(exercise, kinds)]


def wrong(id, answer):
    verdict = gl.check(id, answer)
    assert verdict.status == "wrong" and "could not be judged" not in verdict.feedback
    return verdict.feedback


@pytest.mark.parametrize("id", COURSE)
def test_blanks_hints_and_odd_answers(id):
    assert [gl.check(id, blank).status for blank in (..., None, " ")] == ["not attempted"] * 3
    assert len(COURSE[id].hints) in (2, 3)
    for odd in object(), {"a": 1}, "banana", -2.5, [[], "x"], lambda: 1:
        wrong(id, odd)


@pytest.mark.parametrize("id", of_kind(ex.Move))
def test_every_move_is_judged_and_a_bad_one_is_beaten(id):
    exercise = COURSE[id]
    game, name = exercise.game, exercise.name
    moves = game.moves(exercise.position)
    winning = [name(move) for move in moves if not game.wins(move)]
    for move in moves[:40]:
        if game.wins(move):
            reply = re.search(r"opponent moves to (.+), and you", wrong(id, name(move)))
            good = [name(m) for m in game.moves(move) if not game.wins(m)]
            assert ast.literal_eval(reply[1]) in good if reply else not game.moves(move)
        elif not isinstance(exercise, ex.Moves):
            assert gl.check(id, name(move))
    assert bool(gl.check(id, "lost")) == (not winning)
    if isinstance(exercise, ex.Moves):
        assert gl.check(id, winning[::-1]) and "not found them all" in wrong(id, winning[1:])


@pytest.mark.parametrize("id", of_kind(ex.Winner))
def test_only_one_winner_is_accepted(id):
    assert sum(bool(gl.check(id, word)) for word in ("first", "second", "draw")) == 1


@pytest.mark.parametrize("id", of_kind(ex.Rule))
def test_a_rule_gets_its_smallest_counterexample(id):
    exercise = COURSE[id]
    game, cases = exercise.game, exercise.all_cases()
    slip = cases[min(len(cases) // 2, 500)]
    feedback = wrong(id, lambda case: game.wins(case) != (case in (slip, cases[-1])))
    assert feedback.startswith(
        f"You call {exercise.said(slip)} {'lost' if game.wins(slip) else 'won'}"
    )
    named = [move for move in game.moves(slip) if exercise.step(slip, move) in feedback]
    assert any(game.wins(move) != game.wins(slip) for move in named)


@pytest.mark.parametrize("id", of_kind(ex.Strategy))
def test_a_careless_strategy_is_shown_a_game_that_it_loses(id):
    game = COURSE[id].game
    feedback = wrong(id, lambda position: game.moves(position)[0])
    play = [re.match(r"(.+) can be won", feedback)[1], *re.findall(r"moves? to (.+)", feedback)]
    play = list(map(ast.literal_eval, play))
    assert game.wins(play[0]) and play[1] == game.moves(play[0])[0] and not game.moves(play[-1])
    assert all(after in game.moves(before) for before, after in pairwise(play))
    assert game.wins(play[-1]) == (len(play) % 2 == 0)
    assert "illegal" in wrong(id, lambda position: position)
    assert gl.check(id, game.best_move)


@pytest.mark.parametrize(
    ("id", "answer", "words"),
    [
        ("three-or-five-rule", lambda n: n % 8 > 2 and n != 11, "11 lost, but taking 3 leaves 8"),
        (
            "one-three-four-rules",
            lambda n: [n - k for k in (1, 3, 4)],
            "From 0 your rules allow a move to -1",
        ),
        (
            "one-three-four-rules",
            lambda n: [n - k for k in (1, 3, 4) if k < n],
            "From 1 your rules miss",
        ),
        ("binary-sums", [3, 9, 21, 27], "3 ⊕ 6 is not 9. Look again at the column worth 4"),
        ("binary-sums", [11, 101, 10101, 11011], "in binary"),
        (
            "lemma",
            lambda a, b, c: (b ^ c, b),
            "f(0, 1, 0) gives (1, 1), but one of 0 and 1 must get smaller",
        ),
        (
            "figure-1-labels",
            [0, 0, 0, 1, 1, 1, 1, 1, 1],
            "6 the label 1, but taking 3 leaves 3, which has label 1",
        ),
        ("figure-2a-label", 3, "some label below 3 is missing"),
        ("figure-2b-label", 0, "leads to a, which has label 0"),
        ("figure-2d", "first", "The only opening is a"),
        ("first-move", 1, "give what you leave"),
        (
            "strips-rules",
            lambda n: [(n - k, 0) for k in (2, 4) if k <= n],
            "From 4 your rules miss the move to (1, 1)",
        ),
        ("strips-by-hand", [3, 3], "8 the label 3, but one move leads to (6,)"),
        ("strips-2-6", lambda n: [2, 0, 3, 1][n % 4], "0 the label 2"),
        ("strips-2-6-proof", 15, "do not cover"),
        ("strips-2-6-proof", 20, "needs fewer"),
        ("split-nim", lambda a, b: a + b, "(1, 1) the label 2"),
        ("problem-3b", "second", "first 19 digits"),
        (
            "problem-4-length",
            lambda n: n - 2,
            "f(3) gives 1, but a game on 3 corners can take fewer",
        ),
        ("problem-11b", [(1, 4, 11), (1, 1, 3, 11)], "your opponent moves to"),
        ("problem-11e", [1, 2, 3], "3 lost, but splitting it into (2, 1) wins"),
        ("problem-11e", [1, 2, 4, 7], "missing"),
        (
            "knight-rules",
            lambda x, y: [(x - 2, y + 1)],
            "From (0, 0) your rules allow a move to (-2, 1)",
        ),
        ("octal-code", "0.337", "From 2 your rules allow a move to (1,)"),
        ("nim-strategy", 5, "should be a function"),
        ("figure-2a", 0, '"first", "second" or "draw"'),
    ],
)
def test_feedback(id, answer, words):
    assert words in wrong(id, answer)


def test_every_exercise_has_a_wrong_answer_tested():
    by_hand = {case[0] for case in test_feedback.pytestmark[0].args[1]}
    assert by_hand | set(of_kind(ex.Move, ex.Winner, ex.Rule, ex.Strategy)) == set(COURSE)


@pytest.mark.parametrize(
    ("id", "answer"),
    [
        *[
            ("figure-2b", word)
            for word in ("First", " first ", "Ania", "the first player wins", True)
        ],
        ("first-move", np.int64(9)),
        ("first-move", "9"),
        ("First_Move ", [9]),
        ("label-zero", {9, 7}),
        ("label-zero", np.array([7, 9, 9])),
        ("two-heaps-move", [107, 100]),
        ("strips-20", "9+9"),
        ("strips-20", (9, 0, 9)),
        ("problem-12a", (56, 1)),
        ("problem-1a", []),
        ("octal-code", gl.Octal(".137")),
        ("problem-2b", lambda pair: pair[0] - pair[1]),
    ],
)
def test_answers_as_people_type_them(id, answer):
    assert gl.check(id, answer).status == "right"


def test_an_empty_function_is_not_attempted():
    for id in "nim-strategy", "problem-1c", "strips-rules", "lemma":
        assert gl.check(id, lambda *_: ...).status == "not attempted"
        assert gl.check(id, lambda *_: None).status == "not attempted"


def test_an_exception_shows_the_input_and_the_learners_line():
    def rule(n):
        return n % 8 > 2 + 0 // (n - 5)

    feedback = wrong("three-or-five-rule", rule)
    assert feedback.startswith("rule(5) failed with ZeroDivisionError")
    assert feedback.endswith("return n % 8 > 2 + 0 // (n - 5)") and "gamelab" not in feedback
    assert "SystemExit" in wrong("three-or-five-rule", lambda n: exit())


def test_code_that_never_returns_is_stopped(monkeypatch):
    def rule(n):
        while n != 0:
            pass
        return False

    monkeypatch.setattr(learner, "CALL_SECONDS", 0.3)
    assert "stopped at rule(1)" in wrong("three-or-five-rule", rule)


def test_a_mistyped_id():
    assert "'nim-strategy'" in gl.check("nim-stratgy", 1).feedback
    assert "'nim-strategy'" in gl.hint("nim-stratgy")


def test_hints_come_one_at_a_time():
    hints = [gl.hint("chomp-move") for _ in range(3)]
    assert [hint.count("Hint") for hint in hints] == [1, 1, 2] and hints[1].startswith(
        "Hint 2 of 2"
    )


def test_an_answer_stays_text():
    assert "<img" not in gl.check("figure-2a", "<img src=x>")._html()


def test_a_strategy_must_finish_on_a_cycle(monkeypatch):
    monkeypatch.setattr(checker, "added", {})
    ex.add(ex.Strategy("loop", gl.Game.from_graph({1: [2, 0], 2: [1]}), [1]))
    assert "for ever" in wrong("loop", lambda _: 2)
    assert gl.check("loop", lambda _: 0)
    with pytest.raises(gl.GameError, match="already"):
        ex.add(ex.Move("mirror", gl.Nim(), 1))
