"""The playable board of a notebook."""

from typing import Any

from ..boards.choice import board_for
from ..boards.play import Play
from ..boards.play_function import plain
from ..boards.play_picture import still
from ..core.game import Game, as_game
from ..core.positions import Position
from ..games.unfair import UnfairGame
from ..pictures import Picture
from ..support.errors import told
from ..support.wording import brief
from .live import Live, source
from .looks import TooLarge, tabulate
from .packing import exported


def play(
    game: Game | UnfairGame,
    position: Any,
    *,
    board: Any = None,
    opponent: Any = "perfect",
    first: str = "you",
) -> "Player":
    """A board on which to play the game from this position.

    The opponent is "perfect", "random", a second "person", or your own function from a position
    to the next. `first` is "you" or "opponent". Both can be changed on the board.
    `board` says how positions look, as in `board=gl.boards.Grid(look)`.
    """
    rules, start = game.turns(position) if isinstance(game, UnfairGame) else (game, position)
    rules = as_game(rules)
    return Player(Play(rules, board_for(rules, rules.read(start), board), opponent, first))


class Player(Live):
    _esm = source("common.js", "places.js", "moves.js", "board.js", "live.js") + (
        "export default live(boardView);"
    )

    def __init__(self, play: Play) -> None:
        self._play = play
        super().__init__(play.screen)

    @property
    def position(self) -> Position:
        """The position now."""
        return plain(self._play.match.game, self._play.match.board.position)

    def __repr__(self) -> str:
        return f"<Board at {brief(self.position)}>"

    def _answer(self, message: dict[str, Any]) -> dict[str, Any]:
        self._play.act(message)
        return self._play.screen

    def _still(self, last_words: str = "Run this cell to play.") -> Picture:
        description = f"the board, at position {brief(self.position)}"
        return still(self._play.match.board, description, last_words)

    def _exported(self) -> dict[str, Any]:
        name = f"The board at {brief(self.position)}"
        try:
            table = tabulate(self._play)
        except TooLarge as error:
            words = "This board is too large to play in a page. Play it in the notebook."
            warning = f"{name} {error}, so it is only a picture; start from a smaller position."
        except Exception as error:
            words = "This board cannot be played here, because its rules failed."
            warning = f"{name} is only a picture, because of {told(error)}"
        else:
            return exported("board", self._still("").svg(), table)
        return exported("board", self._still(words).svg(), None, [warning])
