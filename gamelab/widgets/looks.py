"""All that Python says about a board and those that it leads to, for a page with no Python.

A position may have many looks: the strip of 20 has 210 positions, and 10,946 ways to be inked.
"""

from collections.abc import Callable, Hashable
from functools import cache
from typing import Any

from ..boards import commentary
from ..boards.board import Board, Move, View
from ..boards.match import NAMES, option_among
from ..boards.play import Play
from ..boards.play_function import BLANK, Stalled, Stumble, ask, plain
from ..boards.play_picture import Places, least_for_targets, least_for_text, marks, offer, outlines
from ..core.graphs import Outcome
from ..core.positions import Position
from ..pictures import Picture, svg
from ..support.deadline import Watch
from .packing import WIDTHS, Shared, markup

MOST_LOOKS, MOST_MOVES = 25_000, 400_000


class TooLarge(Exception):
    """The message says how."""


def tabulate(play: Play) -> dict[str, Any]:
    """The table that page/match.js plays from. It has a column for each fact about a look."""
    match, places, texts = play.match, Places(), Shared()
    game, start, views, ways = match.game, match.boards[0], Views(places), Shared()
    boards, moves, leads = _walk(start, lambda move, bare: ways.number(views.way(move, bare)))
    outcome, best = cache(game.outcome), cache(game.best_move)
    labels = cache(lambda position, terms: commentary.labels(game, position, terms))

    def index(look: int, option: Position) -> int:
        return option_among(game, [boards[lead].position for lead in leads[look]], option)

    def column(fact: Callable[[Board], str]) -> list[int]:
        return [texts.number(fact(board)) for board in boards]

    return {
        "moves": moves,
        "steps": [[lead - look for lead in row] for look, row in enumerate(leads)],  # packs better
        "best": [index(n, best(b.position)) if leads[n] else None for n, b in enumerate(boards)],
        "replies": _replies(play, boards, leads, index),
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
        "opponents": play.opponents,
        "opponent": match.opponent,
        "first": match.first,
        "blank": BLANK * (not callable(play.function)),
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


class Views:
    """The pictures of many looks. Whatever two of them have in common is worked out once."""

    def __init__(self, places: Places) -> None:
        self._places = places
        self._runs, self._layouts, self._sheets = Shared(), Shared(), Shared()
        self._measures: list[tuple[float, ...]] = []  # of each run: its region and least scale

    def of(self, board: Board) -> list[list[int]]:
        """Plain and with labels, at each width: the sheet that it lies on, and then its runs."""
        return [self._view(board.view(shown, width)) for width in WIDTHS for shown in (False, True)]

    def way(self, move: Move, bare: Board) -> Hashable:
        """What a move is, apart from where it leads."""
        return move[1:], self.trace(move.after, bare)

    def offer(self, fields: tuple[Any, ...], trace: Hashable) -> dict[str, Any]:
        move = Move(None, *fields)  # type: ignore[arg-type]
        return offer(move, self._places) | {"marks": marks(move, self._places), "trace": trace}

    def trace(self, board: Board, bare: Board) -> tuple[str, ...]:
        """At each width, what the board shows and the bare one does not. It stays on the page."""
        if bare is board or bare == board:
            return ()

        def extra(width: float | None) -> str:
            common = set(bare.view(False, width).shapes)
            shapes = board.view(False, width).shapes
            return "".join(svg.element(shape) for shape in shapes if shape not in common)

        return tuple(map(extra, WIDTHS))

    def table(self) -> dict[str, Any]:
        layouts = [dict(zip(*layout, strict=True)) for layout in self._layouts.values()]
        least = [least_for_targets(layout.values()) for layout in layouts]
        return {
            "sheets": [self._sheet(*sheet, least) for sheet in self._sheets.values()],
            "layouts": [outlines(layout, self._places) for layout in layouts],
            **markup(map(svg.element, run) for run in self._runs.values()),
        }

    def _view(self, view: View) -> list[int]:
        runs = self._runs.runs(view.shapes) or [self._runs.number(())]
        for run in self._runs.since(len(self._measures)):
            self._measures.append((*Picture(run, "").region, least_for_text(run)))
        left, top, right, bottom, least = zip(*(self._measures[run] for run in runs), strict=True)
        layout = self._layouts.number((tuple(view.places), tuple(view.places.values())))
        sheet = min(left), min(top), max(right), max(bottom), max(least), layout
        return [self._sheets.number(sheet), *runs]

    @staticmethod
    def _sheet(*sheet: Any) -> dict[str, Any]:
        left, top, right, bottom, for_text, layout, for_targets = sheet
        region = left, top, right - left, bottom - top
        return {
            "opening": svg.opening(region, region[2:], "the board"),
            "region": [round(n, 1) for n in region],
            "least": max(for_text, for_targets[layout]),
            "layout": layout,
        }
