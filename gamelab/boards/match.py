"""One play of a game: whose turn it is, how it ended, and who went wrong."""

import random
from typing import Any

from ..core.game import Game
from ..core.graphs import Outcome
from ..core.positions import Position
from ..support.errors import GameError
from ..support.wording import brief

OPPONENTS = ("perfect", "random", "person")
WORTH = {Outcome.LOSS: -1, Outcome.DRAW: 0, Outcome.WIN: 1}


class Match:
    """Player 0 is you. Player 1 is your opponent."""

    def __init__(
        self, game: Game, start: Position, opponent: str = "perfect", first: str = "you"
    ) -> None:
        self.game = game
        self.opponent = _one_of(opponent, OPPONENTS, "opponent")
        self.first = _one_of(first, ("you", "opponent"), "first")
        self.positions = [start]

    def player(self, turn: int) -> int:
        """Who moves from `positions[turn]`."""
        return (turn + (self.first == "opponent")) % 2

    @property
    def mover(self) -> int:
        return self.player(len(self.positions) - 1)

    @property
    def stuck(self) -> bool:
        return self.game.any_move(self.positions[-1]) is None

    @property
    def endless(self) -> bool:
        """Whether the same player faces the same position for the third time."""
        return self.positions[::-2].count(self.positions[-1]) >= 3

    @property
    def over(self) -> bool:
        return self.stuck or self.endless

    @property
    def winner(self) -> int | None:
        if not self.stuck:
            return None
        return self.mover if self.game.no_move is Outcome.WIN else 1 - self.mover

    def is_computer(self, player: int) -> bool:
        return player == 1 and self.opponent != "person"

    def reply(self) -> Position:
        """The computer's choice of move."""
        if self.opponent == "perfect":
            return self.game.best_move(self.positions[-1])
        return random.choice(self.game.moves(self.positions[-1]))

    def last_human_turn(self) -> int | None:
        """The turn that undo goes back to."""
        earlier = range(len(self.positions) - 2, -1, -1)
        return next((turn for turn in earlier if not self.is_computer(self.player(turn))), None)

    def mistake(self) -> int | None:
        """The last turn on which a player who did not win threw away a win, or else a draw."""
        worth = [WORTH[self.game.outcome(position)] for position in self.positions]
        slips = [
            (worth[turn], turn)
            for turn in range(len(worth) - 1)
            if -worth[turn + 1] < worth[turn] and self.player(turn) != self.winner
        ]
        return max(slips)[1] if slips else None


def _one_of(value: Any, choices: tuple[str, ...], name: str) -> str:
    word = value.strip().lower() if isinstance(value, str) else None
    if word not in choices:
        raise GameError(
            f"{name} cannot be {brief(value)}; use one of {', '.join(map(repr, choices))}."
        )
    return word
