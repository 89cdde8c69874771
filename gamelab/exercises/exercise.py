"""What all kinds of exercise share."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Container, Sequence
from dataclasses import KW_ONLY, dataclass
from itertools import islice
from typing import Any

from ..core.game import Game, Misere
from ..core.graphs import Outcome
from ..core.positions import Position, as_position, each_heap
from ..games.heaps import HeapGame
from ..support.errors import GameError
from ..support.wording import brief


@dataclass
class Exercise(ABC):
    id: str
    _: KW_ONLY
    hints: Sequence[str] = ()
    question: str = ""  # Markdown, for a sheet
    points: float = 1
    since: int = 1  # the format of the lessons that first had it

    def __post_init__(self) -> None:
        if not isinstance(self.id, str) or not self.id.strip():
            raise GameError(f"An exercise id cannot be {brief(self.id)}; use a name like 'week-1'.")
        self.id = self.id.strip()
        self.hints = [self.hints] if isinstance(self.hints, str) else list(self.hints)

    @abstractmethod
    def judge(self, answer: Any) -> str:
        """Say why the answer is right, or raise Refuted."""


@dataclass
class GameExercise(Exercise):
    """The truth comes from a game. `name` gives a position as the learner would type it."""

    game: Game
    _: KW_ONLY
    name: Callable[[Position], Any] = as_position

    def __post_init__(self) -> None:
        super().__post_init__()
        if not isinstance(self.game, Game):
            raise GameError(f"{brief(self.game)} is not a game; wrap the rules in gl.Game.")

    def said(self, position: Position) -> str:
        name = self.name(position)
        return name if isinstance(name, str) else brief(name, 80)

    def spelled(self, position: Any) -> Position:
        """One spelling for all the ways to type a position, such as [2, 0, 6] and (6, 2)."""
        position = as_position(position)
        normal = self.game.normal if isinstance(self.game, Misere) else self.game
        if isinstance(normal, HeapGame):
            return tuple(sorted(filter(None, each_heap(normal.read(position))), reverse=True))
        return position[0] if isinstance(position, tuple) and len(position) == 1 else position

    def legal(self, position: Position, answer: Any) -> Position | None:
        """The move from the position that the answer names, if there is one."""
        try:
            typed = as_position(answer)
            wanted = self.spelled(typed)
        except GameError:
            return None
        for move in sorted(self.game.moves(position), key=lambda move: move != typed):
            name = self.name(move)
            if wanted == self.spelled(move) or (type(name) is int and wanted == self.spelled(name)):
                return move
        return None

    def reply(self, position: Position) -> Position | None:
        """A winning move, if there is one."""
        return self.game.best_move(position) if self.game.wins(position) else None

    def step(self, position: Position, move: Position) -> str:
        """A move in words, such as "taking 3 leaves 8"."""
        before, after = self.name(position), self.name(move)
        if type(before) is int and type(after) is int and after < before:
            return f"taking {before - after} leaves {after}"
        return f"one move leads to {self.said(move)}"

    def beaten(self, move: Position, secrets: Container[Position] = ()) -> str:
        """Why a move does not win. If it can, it picks a reply that is not among the secrets."""
        if self.game.outcome(move) is Outcome.DRAW:
            return f"From {self.said(move)} your opponent can keep you from winning."
        replies = list(islice(self.game.each_winning_move(move), 50))
        if not replies:
            return f"At {self.said(move)} your opponent has no move, and in this game that wins."
        reply = min(replies, key=lambda reply: self.spelled(reply) in secrets)
        return (
            f"From {self.said(move)} your opponent moves to {self.said(reply)}, and you are lost."
        )
