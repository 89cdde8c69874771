"""One play on a board: it takes what the player does, and says what the screen should show.

An exported page has no Python, so widgets/page/match.js keeps the same turns from a table.
"""

import random
from collections.abc import Callable
from typing import Any

from ..core.game import Game
from ..support.errors import told
from . import commentary
from .board import Board, Move
from .match import NAMES, Match, move_to, one_of
from .play_function import BLANK, Stumble, ask, is_function, plain
from .play_picture import Places, drawn, marks, offer

OPPONENTS = ("perfect", "random", "person")
SEATS = ("you", "opponent")


class Play:
    """`screen` is plain data for a page to draw, and `act` takes the page's messages.

    >>> import gamelab as gl
    >>> from gamelab.boards.choice import board_for
    >>> play = Play(gl.Nim(), board_for(gl.Nim(), 3))
    >>> play.act({"do": "move", "index": 0, "serial": play.screen["serial"]})
    >>> play.screen["status"]
    'The computer wins.'
    """

    def __init__(
        self, game: Game, board: Board, opponent: Any = "perfect", first: str = "you"
    ) -> None:
        self.function = opponent
        own = is_function(opponent)
        self.opponents = (*OPPONENTS, "function") if own else OPPONENTS
        kind = "function" if own else one_of(opponent, OPPONENTS, "opponent", ", or a function")
        self.match = Match(game, board, kind, one_of(first, SEATS, "first"))
        self.reveal = False
        self.width: float | None = None  # the room for the picture, where it is short
        self._hint: tuple[str, int | None] = "", None
        self._looking: int | None = None  # the turn that the review shows
        self._serial = 0  # counts changes of position, to tell a stale click from a fresh one
        self._fault = ""
        self.screen = self._screen()  # a board that cannot even start is refused here
        self._attempt(self._begin)

    def act(self, message: dict[str, Any]) -> None:
        match, value = self.match, message.get("value")
        actions: dict[str, Callable[[], None]] = {
            "move": lambda: self._click(message["index"], message["serial"]),
            "undo": lambda: self._go_back(match.last_human_turn()),
            "restart": lambda: self._go_back(0),
            "hint": self._give_hint,
            "review": self._review,
            "reveal": lambda: setattr(self, "reveal", bool(value)),
            "room": lambda: setattr(self, "width", value),
            "opponent": lambda: self._change_opponent(value),
            "first": lambda: self._change_first(value),
        }
        self._attempt(lambda: actions[message["do"]]())

    def _attempt(self, action: Callable[[], None]) -> None:
        """Act and redraw. An error goes on the board, as a callback has no cell to show it in."""
        try:
            action()
        except Exception as error:
            self._fault = str(error) if isinstance(error, Stumble) else told(error)
        try:
            self.screen = self._screen()
        except Exception as error:
            self.screen = self.screen | self._settings()
            self.screen |= {"moves": [], "hinted": None, "error": self._fault or told(error)}

    def _begin(self) -> None:
        if self.match.opponent == "perfect":  # think now, and not at the first click
            self.match.game.outcome(self.match.board.position)
        self._go_back(0)

    def _click(self, index: int, serial: int) -> None:
        offered = self._offered()
        if serial == self._serial and index in range(len(offered)):
            self.match.back_to(self._turn)
            self.match.make(offered[index])
            self._go_back(len(self.match.moves))

    def _go_back(self, turn: int | None) -> None:
        """Go on from this turn, with the computer's move if that is due."""
        if turn is None:
            return
        match = self.match
        match.back_to(turn)
        self._serial += 1
        self._hint, self._looking = ("", None), None
        self._fault = BLANK * (match.opponent == "function" and not callable(self.function))
        if match.is_computer(match.mover) and not match.over:
            match.make(match.board.moves[self._reply()])

    def _reply(self) -> int:
        game, board = self.match.game, self.match.board
        if self.match.opponent == "perfect":
            return commentary.best(game, board)
        if self.match.opponent == "random":
            return random.randrange(len(board.moves))
        return move_to(game, board, ask(self.function, game, board.position))

    def _change_opponent(self, opponent: Any) -> None:
        """The new opponent takes over the game as it stands."""
        self.match.opponent = one_of(opponent, self.opponents, "opponent")
        self._go_back(len(self.match.moves))

    def _change_first(self, first: Any) -> None:
        self.match.first = one_of(first, SEATS, "first")
        self._go_back(0)

    def _give_hint(self) -> None:
        if self._offered() and self._looking is None:
            self._hint = commentary.hint(self.match.game, self.match.board)

    def _review(self) -> None:
        """Show the position where the game was thrown away, or come back from it."""
        self._serial += 1
        wanted = self._looking is None and self.match.over
        self._looking = self.match.mistake() if wanted else None

    @property
    def _turn(self) -> int:
        """The turn whose position is on show."""
        return len(self.match.moves) if self._looking is None else self._looking

    def _offered(self) -> list[Move]:
        match = self.match
        finished = self._looking is None and match.over
        waiting = match.is_computer(match.player(self._turn))
        return [] if finished or waiting else match.boards[self._turn].moves

    def _settings(self) -> dict[str, Any]:
        match = self.match
        return {
            "serial": self._serial,
            "opponents": self.opponents,
            "opponent": match.opponent,
            "first": match.first,
            "names": NAMES[match.opponent],
            "reveal": self.reveal,
            "canUndo": match.last_human_turn() is not None,
            "log": commentary.log(match),
            "error": self._fault,
        }

    def _screen(self) -> dict[str, Any]:
        match, game, turn = self.match, self.match.game, self._turn
        board, places, offered = match.boards[turn], Places(), self._offered()
        note, hinted = self._hint
        status, review = commentary.status(match), ""
        if match.over:
            note, review = commentary.review(match), "show" * (match.mistake() is not None)
        if self._looking is not None:
            status, review = commentary.say("looking", number=turn + 1), "back"
            hinted = commentary.best(game, board)
        terms = tuple(board.terms() or ()) if self.reveal else ()
        return self._settings() | {
            "picture": drawn(board.view(self.reveal, self.width), places),
            "position": repr(plain(game, board.position)),
            "status": status,
            "advice": commentary.advice(game, board),
            "note": note,
            "review": review,
            "labels": commentary.labels(game, board.position, terms) if self.reveal else "",
            "moves": [offer(move, places) for move in offered],
            "hinted": hinted if offered else None,
            "lit": [] if hinted is None else offer(board.moves[hinted], places)["covers"],
            "marks": marks(match.moves[turn - 1], places) if turn else [],
        }
