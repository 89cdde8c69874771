"""The playable board. All state is here; the browser only draws it and sends back clicks."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import anywidget
import traitlets

from ..boards import commentary
from ..boards.board import Board, Move, View
from ..boards.choice import board_for
from ..boards.match import Match
from ..core.game import Game, Misere
from ..core.positions import Position, as_heaps
from ..games.heaps import HeapGame
from ..games.unfair import UnfairGame, UnfairTurns
from ..pictures import Picture
from ..pictures.palette import GREEN, ORANGE
from ..pictures.shapes import Box, Shape, bounds, paragraph
from ..support import host
from ..support.errors import GameError
from ..support.wording import brief, listing

HERE = Path(__file__).parent


def play(
    game: Game | UnfairGame, position: Any, *, opponent: str = "perfect", first: str = "you"
) -> "Player":
    """A board on which to play the game from this position.

    The opponent is "perfect", "random" or a second "person"; `first` is "you" or "opponent".
    Both can be changed on the board.
    """
    if isinstance(game, UnfairGame):
        return Player(Match(UnfairTurns(), (as_heaps(position), game.a, game.b), opponent, first))
    if not isinstance(game, Game):
        raise GameError(f"{brief(game)} is not a game; wrap your rules in gl.Game.")
    return Player(Match(game, game.read(position), opponent, first))


class Player(anywidget.AnyWidget):
    _esm = (HERE / "player.js").read_text(encoding="utf-8")
    _css = (HERE / "player.css").read_text(encoding="utf-8")
    screen = traitlets.Dict().tag(sync=True)

    def __init__(self, match: Match) -> None:
        self._match = match
        self._boards = [board_for(match.game, match.positions[0])]
        self._moves: list[Move] = []
        self._reveal = False
        self._hint: tuple[str, Move | None] = "", None
        self._serial = 0  # counts changes of position, to tell a stale click from a fresh one
        self._picture = self._drawn(self._board.view(False))
        self._board.moves  # noqa: B018 (a board with too many moves is refused here)
        super().__init__()
        self.on_msg(lambda _, message, __: self._receive(message))
        self._attempt(self._begin)

    @property
    def position(self) -> Position:
        """The position now."""
        position = self._board.position
        return position[0] if isinstance(self._match.game, UnfairTurns) else position

    def __repr__(self) -> str:
        return f"<Board at {brief(self.position)}>"

    def _repr_mimebundle_(self, **options: Any) -> Any:
        bundle = super()._repr_mimebundle_(**options) or ({}, {})
        return self._still()._repr_mimebundle_() | bundle[0] | {"text/plain": repr(self)}, bundle[1]

    @property
    def _board(self) -> Board:
        return self._boards[-1]

    def _receive(self, message: dict[str, Any]) -> None:
        actions: dict[str, Callable[[], None]] = {
            "move": lambda: self._click(message["index"], message["serial"]),
            "undo": lambda: self._go_back(self._match.last_human_turn()),
            "restart": lambda: self._go_back(0),
            "hint": self._give_hint,
            "reveal": lambda: setattr(self, "_reveal", bool(message["value"])),
            "opponent": lambda: self._choose(message["value"], self._match.first),
            "first": lambda: self._choose(self._match.opponent, message["value"]),
        }
        self._attempt(lambda: actions[message["do"]]())

    def _attempt(self, action: Callable[[], None]) -> None:
        """Act and redraw. An error goes on the board, as a callback has no cell to show it in."""
        error = ""
        try:
            action()
        except Exception as fault:
            error = f"{type(fault).__name__}: {fault}"
        try:
            screen = self._screen()
        except Exception as fault:
            error = error or f"{type(fault).__name__}: {fault}"
            screen = self.screen | self._settings() | {"moves": []}
        self.screen = screen | {"error": error}

    def _begin(self) -> None:
        if self._match.opponent == "perfect":
            self._match.game.outcome(self._board.position)  # think now, not at the first click
        self._let_computer_move()

    def _click(self, index: int, serial: int) -> None:
        if serial == self._serial and index in range(len(self._offered())):
            self._make(self._board.moves[index])
            self._let_computer_move()

    def _let_computer_move(self) -> None:
        if self._match.is_computer(self._match.mover) and not self._match.over:
            self._make(commentary.move_to(self._board, self._match.reply()))

    def _make(self, move: Move) -> None:
        self._moves.append(move)
        self._boards.append(move.after)
        self._match.positions.append(move.after.position)
        self._changed()

    def _go_back(self, turn: int | None) -> None:
        if turn is not None:
            del self._moves[turn:], self._boards[turn + 1 :], self._match.positions[turn + 1 :]
            self._changed()
            self._let_computer_move()

    def _changed(self) -> None:
        self._serial += 1
        self._hint = "", None

    def _choose(self, opponent: str, first: str) -> None:
        """A new opponent takes over the game as it stands. A new starter begins it again."""
        old = self._match
        self._match = Match(old.game, old.positions[0], opponent, first)
        self._match.positions = old.positions
        self._go_back(len(self._moves) if first == old.first else 0)

    def _give_hint(self) -> None:
        if not self._match.over:
            self._hint = commentary.hint(self._match, self._board)

    def _offered(self) -> list[Move]:
        waiting = self._match.over or self._match.is_computer(self._match.mover)
        return [] if waiting else self._board.moves

    def _settings(self) -> dict[str, Any]:
        match = self._match
        return {
            "serial": self._serial,
            "opponent": match.opponent,
            "first": match.first,
            "names": commentary.names(match),
            "reveal": self._reveal,
            "canUndo": match.last_human_turn() is not None,
        }

    def _screen(self) -> dict[str, Any]:
        match, board = self._match, self._board
        misere_heaps = isinstance(match.game, Misere) and isinstance(match.game.normal, HeapGame)
        view = board.view(self._reveal and not misere_heaps)
        self._picture = self._drawn(view)
        names = commentary.names(match)
        log = [
            f"{turn + 1}. {names[match.player(turn)]}: {move.words}."
            for turn, move in enumerate(self._moves)
        ]
        return self._settings() | {
            "svg": self._picture.svg(),
            "position": repr(self.position),
            "status": commentary.status(match),
            "log": "   ".join(log[-2:]) or f"{commentary.goal(match)} {board.advice}",
            "note": commentary.review(match, self._boards, self._moves)
            if match.over
            else self._hint[0],
            "labels": commentary.labels(match) if self._reveal else "",
            "moves": [self._button(move, view) for move in self._offered()],
        }

    def _drawn(self, view: View) -> Picture:
        """The board, with the places marked that the last move changed."""
        shapes = list(view.shapes)
        if self._moves and view.places.keys() == self._boards[-2].view(False).places.keys():
            for place in self._moves[-1].covers:
                box = view.places[place]
                shapes.append(
                    Box(box.x, box.y + box.height / 2, box.width - 8, 4, ORANGE, radius=2)
                )
        return Picture(shapes, f"the board, at position {brief(self.position)}")

    def _button(self, move: Move, view: View) -> dict[str, Any]:
        left, top, _, _ = self._picture.region
        width, height = self._picture.size

        def percent(place: Any) -> list[float]:
            box = view.places[place]
            x, y, _, _ = box.bounds()
            shares = (x - left) / width, (y - top) / height, box.width / width, box.height / height
            return [round(100 * share, 2) for share in shares]

        return {
            "words": move.words,
            "group": move.group,
            "spot": None if move.spot is None else percent(move.spot),
            "covers": list(map(percent, move.covers)),
            "hinted": move is self._hint[1],
        }

    def _still(self) -> Picture:
        """The board for a page with no kernel, with its legal moves ringed."""
        view, moves = self._board.view(False), self._board.moves
        shapes: list[Shape] = list(view.shapes)
        for move in moves:
            if move.spot is not None and move.group in ("", moves[0].group):
                box = view.places[move.spot]
                ring = box._replace(width=box.width - 5, height=box.height - 5, thickness=2.4)
                shapes.append(ring._replace(fill="none", stroke=GREEN, radius=30))
        ringed = f"Ringed: where to {moves[0].group}." if moves and moves[0].group else ""
        in_list = listing((move.words for move in moves if move.spot is None), "or")
        lines = [f"You may {in_list}." if in_list else ringed]
        lines += ["Run this cell to play."] * (not host.in_export())
        left, _, _, bottom = bounds(shapes)
        shapes += paragraph(left, bottom + 22, " ".join(lines).strip(), 80, 15)
        return Picture(shapes, self._picture.description)
