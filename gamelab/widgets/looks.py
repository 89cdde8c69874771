"""All that Python says about a board and those that it leads to, for a page with no Python.

A position may have many looks: the strip of 20 has 210 positions, and 10,946 ways to be inked.
"""

from collections.abc import Callable
from functools import cache
from typing import Any

from ..boards import commentary
from ..boards.board import Board, Move
from ..boards.match import NAMES, option_among
from ..boards.play import OPPONENTS, Play
from ..boards.play_function import BLANK, Stalled, Stumble, ask, plain
from ..core.graphs import Outcome
from ..core.positions import Position
from ..support.deadline import Watch
from .packing import Shared
from .views import Views

MOST_LOOKS, MOST_MOVES = 25_000, 400_000


class TooLarge(Exception):
    """The message says how."""


def tabulate(play: Play) -> dict[str, Any]:
    """The table that page/match.js plays from. It has a column for each fact about a look."""
    match, texts = play.match, Shared()
    game, start, views, ways = match.game, match.boards[0], Views(), Shared()
    boards, moves, leads = _walk(start, lambda move, bare: ways.number(views.way(move, bare)))
    outcome, best = cache(game.outcome), cache(game.best_move)
    labels = cache(lambda position, terms: commentary.labels(game, position, terms))

    def index(look: int, option: Position) -> int:
        return option_among(game, [boards[lead].position for lead in leads[look]], option)

    def column(fact: Callable[[Board], str]) -> list[int]:
        return [texts.number(fact(board)) for board in boards]

    replies = _replies(play, boards, leads, index)
    written = set(replies) - {None, BLANK}  # a page has no cell in which to fill in a blank
    return {
        "moves": moves,
        "steps": [[lead - look for lead in row] for look, row in enumerate(leads)],  # packs better
        "best": [index(n, best(b.position)) if leads[n] else None for n, b in enumerate(boards)],
        "replies": replies if written else [],
        "position": column(lambda board: repr(plain(game, board.position))),
        "outcome": column(lambda board: str(outcome(board.position))),
        "labels": column(lambda board: labels(board.position, tuple(board.terms() or ()))),
        "advice": column(lambda board: commentary.advice(game, board)),
        "texts": texts.values(),
        "views": [views.of(board) for board in boards],
        "ways": [views.offer(*way) for way in ways.values()],
        "opening": views.trace(start, boards[0]),
        **views.table(),
        "sentences": commentary.SENTENCES,
        "names": NAMES,
        "opponents": play.opponents if written else OPPONENTS,
        "opponent": match.opponent if written or match.opponent in OPPONENTS else "perfect",
        "first": match.first,
        "stuckWins": game.no_move is Outcome.WIN,
    }


def _walk(
    start: Board, way: Callable[[Move, Board], int]
) -> tuple[list[Board], list[list[int]], list[list[int]]]:
    """Every look that can be reached; and for each, its moves and the looks that they lead to."""
    boards, numbers = [start.bare], {start.bare.key: 0}
    moves: list[list[int]] = []
    leads: list[list[int]] = []
    count = 0
    for board in boards:  # which grows meanwhile
        moves.append([])
        leads.append([])
        for move in board.each_move():  # not `moves`, which would keep every board that it made
            bare = move.after.bare
            lead = numbers.setdefault(bare.key, len(boards))
            if lead == len(boards):
                boards.append(bare)
            moves[-1].append(way(move, bare))
            leads[-1].append(lead)
        count += len(leads[-1])
        if len(boards) > MOST_LOOKS:
            raise TooLarge(f"can look over {MOST_LOOKS:,} different ways")
        if count > MOST_MOVES:
            raise TooLarge(f"leads to over {MOST_MOVES:,} moves")
    return boards, moves, leads


def _replies(
    play: Play, boards: list[Board], leads: list[list[int]], index: Callable[[int, Position], int]
) -> list[int | str | None]:
    """For each look, the move that the user's function makes, or why it makes none."""
    if "function" not in play.opponents:
        return []
    answers: dict[Position, Any] = {}
    stalled = None
    with Watch() as watch:
        for board, row in zip(boards, leads, strict=True):
            if row and board.position not in answers:
                try:
                    answer = stalled or ask(watch, play.function, play.match.game, board.position)
                except Stalled as error:  # it is not asked again, or the export might take hours
                    answer = stalled = error
                except Stumble as error:
                    answer = error
                answers[board.position] = answer

    def reply(look: int, answer: Any) -> int | str:
        return str(answer) if isinstance(answer, Stumble) else index(look, answer)

    return [reply(n, answers[b.position]) if leads[n] else None for n, b in enumerate(boards)]
