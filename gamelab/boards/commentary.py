"""What a board says: whose turn it is, a hint, the labels, and what went wrong."""

from ..core.game import Sum
from ..core.graphs import Outcome
from ..core.positions import Position, each_heap
from ..games.heaps import HeapGame
from ..games.unfair import UnfairTurns
from ..support.errors import CycleError
from ..support.wording import shorten
from .board import Board, Move
from .match import Match


def names(match: Match) -> tuple[str, str]:
    return ("Ania", "Bartek") if match.opponent == "person" else ("You", "The computer")


def goal(match: Match) -> str:
    return f"Whoever cannot move {'wins' if match.game.no_move is Outcome.WIN else 'loses'}."


def status(match: Match) -> str:
    if match.winner is not None:
        winner = names(match)[match.winner]
        return f"{winner} {'win' if winner == 'You' else 'wins'}."
    if match.endless:
        return "A draw: the same position came up three times, so this could go on for ever."
    mover = names(match)[match.mover]
    return "Your move." if mover == "You" else f"{mover} to move."


def hint(match: Match, board: Board) -> tuple[str, Move | None]:
    outcome = match.game.outcome(board.position)
    if outcome is Outcome.LOSS:
        return "Every move loses against perfect play. Play on, and hope for a mistake.", None
    move = move_to(board, match.game.best_move(board.position))
    aim = "win" if outcome is Outcome.WIN else "hold the draw"
    return f"Hint: to {aim}, {move.words}.", move


def review(match: Match, boards: list[Board], moves: list[Move]) -> str:
    """Name the move that decided a finished game."""
    turn = match.mistake()
    if turn is None:
        if match.winner is None or not moves:
            return ""
        loser = names(match)[1 - match.winner]
        return f"{loser} never had a winning move. Try changing who starts."
    before = boards[turn]
    better = move_to(before, match.game.best_move(before.position))
    return (
        f"{names(match)[match.player(turn)]} threw away the {match.game.outcome(before.position)} "
        f"at move {turn + 1} ({moves[turn].words}). The right move was to {better.words}."
    )


def labels(match: Match) -> str:
    """The label of the position, as a binary sum if it is one."""
    game, position = match.game, match.positions[-1]
    result = f"a {game.outcome(position)} for the player to move"
    if isinstance(game, UnfairTurns):
        return f"This game has no labels. The position is {result}."
    try:
        label = game.label(position)
    except CycleError:
        return f"Play can reach a cycle, so there is no label. The position is {result}."
    parts = game.part_labels(position) if isinstance(game, Sum) else []
    parts = list(map(game.label, each_heap(position))) if isinstance(game, HeapGame) else parts
    terms = f"{shorten(' ⊕ '.join(map(str, parts)), 80)} = " if len(parts) > 1 else ""
    return f"Label {terms}{label}: {result}."


def move_to(board: Board, position: Position) -> Move:
    return next(move for move in board.moves if move.after.position == position)
