"""Exercises whose answer is a function. Cases run in order, so put the smallest first."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from numbers import Integral
from typing import Any

from ..core.game import Game
from ..core.graphs import Outcome, in_order
from ..core.positions import Position, is_collection
from ..support.errors import GameError
from ..support.wording import brief, counted
from .answers import as_number, as_outcome
from .exercise import Exercise, GameExercise
from .learner import Learner
from .values import refute_label
from .verdicts import Blank, Refuted

Cases = Iterable[Any] | Callable[[], Iterable[Any]]  # a function, if they take time to make


class OnCases:
    """Judges a function by trying it on each case."""

    cases: Cases

    def all_cases(self) -> list[Any]:
        self.cases = list(self.cases() if callable(self.cases) else self.cases)
        return self.cases

    def judge(self, answer: Any) -> str:
        cases = self.all_cases()
        with Learner(answer, cases[0]) as ask:
            if ask.is_empty(cases):
                raise Blank
            for case in cases:
                self.judge_case(case, ask(case), ask)
        return f"It holds in all {counted(len(cases), 'case')} that were tried."

    def judge_case(self, case: Any, result: Any, ask: Learner) -> None:
        raise NotImplementedError


@dataclass
class Function(OnCases, Exercise):
    """Any function. `fault(case, result)` says what is wrong with a result, or returns None."""

    cases: Cases
    fault: Callable[[Any, Any], str | None]

    def judge_case(self, case: Any, result: Any, ask: Learner) -> None:
        if fault := self.fault(case, result):
            raise Refuted(f"{ask.call(case)} gives {brief(result)}, but {fault}")


@dataclass
class Rule(OnCases, GameExercise):
    """A function that says whether the player to move wins."""

    cases: Cases

    def judge_case(self, case: Position, result: Any, ask: Learner) -> None:
        claim = as_outcome(bool(result) if isinstance(result, Integral) else result)
        if claim is None:
            raise Refuted(f"{ask.call(case)} gives {brief(result)}. It should give True or False.")
        if (claim is Outcome.WIN) != self.game.wins(case):
            called = "won" if claim is Outcome.WIN else "lost"
            raise Refuted(f"You call {self.said(case)} {called}, but {self._reason(case)}.")

    def _reason(self, position: Position) -> str:
        move = self.game.best_move(position)
        if move is None:
            ending = "wins" if self.game.wins(position) else "loses"
            return f"there is no move from it, and whoever cannot move {ending}"
        if self.game.wins(position):
            return f"{self.step(position, move)}, where your opponent is lost"
        if self.game.outcome(position) is Outcome.DRAW:
            return "your opponent can hold a draw"
        reply = self.reply(move)
        then = "" if reply is None else f", and the reply is {self.said(reply)}"
        example = self.step(position, move)
        return f"every move leaves your opponent a win. For instance, {example}{then}"


@dataclass
class Formula(OnCases, GameExercise):
    """A function that gives the label of a position."""

    cases: Cases

    def judge_case(self, case: Position, result: Any, ask: Learner) -> None:
        claim = as_number(result, f"a function that gives a whole number for {ask.call(case)}")
        refute_label(self, case, claim)


@dataclass
class Rules(OnCases, GameExercise):
    """The rules of the game: a function from a position to its moves, or a whole Game."""

    cases: Cases

    def judge(self, answer: Any) -> str:
        return super().judge(answer.moves if isinstance(answer, Game) else answer)

    def judge_case(self, case: Position, result: Any, ask: Learner) -> None:
        if result is not None and not is_collection(result):
            raise Refuted(
                f"{ask.call(case)} gives {brief(result)}. It should give a list of moves."
            )
        legal = {self.spelled(move): move for move in self.game.moves(case)}
        given = set()
        for move in () if result is None else in_order(result):
            try:
                given.add(self.spelled(move))
                allowed = self.spelled(move) in legal
            except GameError:
                allowed = False
            if not allowed:
                raise Refuted(
                    f"From {self.said(case)} your rules allow a move to {brief(move)}, "
                    "which the game does not."
                )
        for spelling, move in legal.items():
            if spelling not in given:
                raise Refuted(
                    f"From {self.said(case)} your rules miss the move to {self.said(move)}."
                )
