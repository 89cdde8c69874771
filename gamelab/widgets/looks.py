"""All that Python says about a board and those that it leads to, for a page with no Python.

A position may have many looks: the strip of 20 has 210 positions, and 10,946 ways to be inked.
"""

from collections.abc import Callable
from contextlib import redirect_stdout
from functools import cache
from io import StringIO
from typing import Any, NamedTuple

from ..boards import commentary
from ..boards.board import Board
from ..boards.match import NAMES, option_among
from ..boards.play import OPPONENTS, Play
from ..boards.play_function import BLANK, Stalled, Stumble, ask, plain
from ..core.game import Game
from ..core.graphs import Outcome
from ..core.positions import Position
from .packing import Shared
from .views import Views

MOST_LOOKS, MOST_MOVES = 25_000, 400_000


class TooLarge(Exception):
    """The message says how."""


class Look(NamedTuple):
    """A board, and three facts about each of its moves."""

    board: Board
    ways: list[int]  # how it is made
    options: list[Position]
    steps: list[int]  # how much further on the next look is, which packs better than its number


def tabulate(play: Play) -> dict[str, Any]:
    """The table that page/match.js plays from. It has a column for each fact about a look."""
    match, texts, views = play.match, Shared(), Views()
    game, start = match.game, match.boards[0]
    looks = _walk(start, views)
    outcome, best = cache(game.outcome), cache(game.best_move)
    labels = cache(lambda position, terms: commentary.labels(game, position, terms))

    def words(fact: Callable[[Board], str]) -> list[int]:
        return [texts.number(fact(look.board)) for look in looks]

    replies = _choices(game, looks, _asker(play)) if "function" in play.opponents else []
    written = set(replies) - {None, BLANK}  # a page has no cell in which to fill in a blank
    return {
        "moves": [look.ways for look in looks],
        "steps": [look.steps for look in looks],
        "best": _choices(game, looks, best),
        "replies": replies if written else [],
        "position": words(lambda board: repr(plain(game, board.position))),
        "outcome": words(lambda board: str(outcome(board.position))),
        "labels": words(lambda board: labels(board.position, tuple(board.terms() or ()))),
        "advice": words(lambda board: commentary.advice(game, board)),
        "texts": texts.values(),
        "views": [views.of(look.board) for look in looks],
        "opening": views.trace(start, looks[0].board),
        **views.table(),
        "sentences": commentary.SENTENCES,
        "names": NAMES,
        "opponents": play.opponents if written else OPPONENTS,
        "opponent": match.opponent if written or match.opponent in OPPONENTS else "perfect",
        "first": match.first,
        "stuckWins": game.no_move is Outcome.WIN,
    }


def _walk(start: Board, views: Views) -> list[Look]:
    """Every look that can be reached."""
    looks, numbers = [Look(start.bare, [], [], [])], {start.bare.key: 0}
    count = 0
    for number, look in enumerate(looks):  # which grows meanwhile
        for move in look.board.each_move():  # `moves` would keep every board that it made
            bare = move.after.bare
            lead = numbers.setdefault(bare.key, len(looks))
            if lead == len(looks):
                looks.append(Look(bare, [], [], []))
            look.ways.append(views.way(move, bare))
            look.options.append(move.after.position)
            look.steps.append(lead - number)
        count += len(look.ways)
        if len(looks) > MOST_LOOKS:
            raise TooLarge(f"can look over {MOST_LOOKS:,} different ways")
        if count > MOST_MOVES:
            raise TooLarge(f"leads to over {MOST_MOVES:,} moves")
    return looks


def _choices(
    game: Game, looks: list[Look], choose: Callable[[Position], Any]
) -> list[int | str | None]:
    """For each look that has moves, the one that is chosen, or why none is."""

    def choice(look: Look) -> int | str:
        option = choose(look.board.position)
        return (
            str(option) if isinstance(option, Stumble) else option_among(game, look.options, option)
        )

    return [choice(look) if look.options else None for look in looks]


def _asker(play: Play) -> Callable[[Position], Any]:
    """Asks the user's function once about a position, and never again once it has stalled."""
    stalls: list[Stalled] = []

    @cache
    def answer(position: Position) -> Any:
        try:
            with redirect_stdout(StringIO()):  # or each print in it would show thousands of times
                return stalls[0] if stalls else ask(play.function, play.match.game, position)
        except Stumble as error:
            stalls.extend([error] if isinstance(error, Stalled) else [])
            return error

    return answer
