"""Exercises whose answer is a value, a winner or a move."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from ..core.graphs import Outcome
from ..core.positions import Position, is_collection, listed
from ..support.errors import GameError
from ..support.wording import brief, counted
from .answers import as_number, as_numbers, as_outcome, unquoted, wrong_kind
from .exercise import Exercise, GameExercise
from .verdicts import Refuted


@dataclass
class Value(Exercise):
    """A number, a list of numbers or a set of numbers, which `truth()` computes.

    `why(index, number)` may say what is wrong with one number of the answer.
    """

    truth: Callable[[], Any]
    why: Callable[[int, int], str] = lambda _, number: f"{number} is not right."

    def judge(self, answer: Any) -> str:
        truth = self.truth()
        if isinstance(truth, set | frozenset):
            given = sorted(set(as_numbers(answer)))
            wrong = [(i, number) for i, number in enumerate(given) if number not in truth]
            if not wrong and len(given) < len(truth):
                raise Refuted("None of your numbers is wrong, but some are missing.")
        else:
            several = is_collection(truth)
            given = as_numbers(answer, len(truth)) if several else [as_number(answer)]
            expected = truth if several else [truth]
            wrong = [(i, number) for i, number in enumerate(given) if number != expected[i]]
        if wrong:
            raise Refuted(self.why(*wrong[0]))
        return ""


@dataclass
class Labels(GameExercise):
    """The labels of some positions, in order."""

    positions: Sequence[Position]

    def judge(self, answer: Any) -> str:
        lone = len(self.positions) == 1 and not is_collection(unquoted(answer))
        claims = as_numbers([answer] if lone else answer, len(self.positions))
        for position, claim in zip(self.positions, claims, strict=True):
            refute_label(self, position, claim)
        return ""


def refute_label(exercise: GameExercise, position: Position, claim: int) -> None:
    """Show that a claim is not the mex, without saying what is."""
    game = exercise.game
    if claim == game.label(position):
        return
    opening = f"You give {exercise.said(position)} the label {claim}, but"
    if claim < 0:
        raise Refuted(f"{opening} labels start at 0.")
    same = next(game.moves_to(game.read(position), claim), None)
    if same is not None:
        raise Refuted(f"{opening} {exercise.step(position, same)}, which has label {claim}.")
    raise Refuted(f"{opening} some label below {claim} is missing among its moves.")


@dataclass
class Winner(GameExercise):
    """Who wins: "first", "second" or "draw"."""

    position: Position

    def judge(self, answer: Any) -> str:
        claim, truth = as_outcome(answer), self.game.outcome(self.position)
        if claim is None:
            raise wrong_kind(answer, '"first", "second" or "draw"')
        if claim is truth:
            return ""
        moves = self.game.moves(self.position)
        if claim is Outcome.WIN and moves:
            opening = "The only opening is" if len(moves) == 1 else "Say you open with"
            others = " The other openings do no better." * (len(moves) > 1)
            raise Refuted(f"{opening} {self.said(moves[0])}. {self.beaten(moves[0])}{others}")
        if not moves:
            raise Refuted("There is no move at all here. What do the rules say about that?")
        if claim is Outcome.LOSS:
            raise Refuted("There is an opening to which the second player has no winning reply.")
        raise Refuted("One of the players can force the game to end, and win it.")


@dataclass
class Move(GameExercise):
    """The position after any winning move, or "lost" if there is none."""

    position: Position

    def judge(self, answer: Any) -> str:
        if self._gives_up(answer):
            return self._judge_giving_up()
        move = self._winning(answer)
        return f"At {self.said(move)} your opponent is lost."

    def _gives_up(self, answer: Any) -> bool:
        nothing = isinstance(answer, list | tuple | set) and len(answer) == 0
        return (nothing or as_outcome(answer) is Outcome.LOSS) and self._named(answer) is None

    def _judge_giving_up(self) -> str:
        if self.game.wins(self.position):
            raise Refuted("There is a move after which your opponent cannot win. Keep looking.")
        return f"None of the {counted(len(self.game.moves(self.position)), 'move')} wins."

    def _named(self, answer: Any) -> Position | None:
        move = self.legal(self.position, answer)
        return self.legal(self.position, unquoted(answer)) if move is None else move

    def _winning(self, answer: Any) -> Position:
        move = self._named(answer)
        if move is None:
            if callable(answer) or isinstance(answer, set | dict) or as_outcome(answer):
                raise wrong_kind(answer, 'the position after your move, or "lost"')
            raise Refuted(self._illegal(answer))
        if self.game.outcome(move) is not Outcome.LOSS:
            raise Refuted(self.beaten(move, self._right_answers()))
        return move

    def _right_answers(self) -> set[Position]:
        return set(map(self.spelled, self.game.winning_moves(self.position)))

    def _illegal(self, answer: Any) -> str:
        start = self.name(self.position)
        said = f"No legal move leads from {self.said(self.position)} to {brief(answer)}."
        if type(start) is type(answer) is int and self._named(start - answer) is not None:
            return f"{said} If {answer} is what you take, give what you leave instead."
        return f"{said} Give all that is left after your move."


@dataclass
class Moves(Move):
    """The positions after all the winning moves, in any order."""

    def judge(self, answer: Any) -> str:
        if self._gives_up(answer):
            return self._judge_giving_up()
        given = unquoted(answer)
        if callable(given) or isinstance(given, dict):
            raise wrong_kind(answer, "a list of positions")
        try:
            given = listed(given) if is_collection(given) else given
        except GameError:
            raise wrong_kind(answer, "a list of positions") from None
        if given == []:
            return self._judge_giving_up()
        lone = not is_collection(given) or self._named(given) is not None
        found = {self.spelled(self._winning(item)) for item in ([given] if lone else given)}
        if found != self._right_answers():
            raise Refuted("Every move that you gave wins, but you have not found them all.")
        return "There is no other winning move."
