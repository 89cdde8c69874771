"""The board of a sum: the boards of its parts, side by side or one under another."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass, field, replace

from ..core.positions import Position, replaced
from ..pictures.palette import GREY, RULE
from ..pictures.shapes import Words, bounds, line, moved
from .board import Board, Move, Place, View

DESKTOP = 900
GAP = 56


@dataclass(frozen=True)
class SumBoard(Board):
    parts: tuple[Board, ...]
    position: Position
    additive: bool  # under misère play the parts' labels say nothing, and are not shown
    first: tuple[Board, ...]  # the parts at the start
    drawn: dict = field(default_factory=dict, compare=False, repr=False)  # shared by a whole play

    @property
    def advice(self) -> str:  # type: ignore[override]
        picks = any(move.pick for move in self.moves)
        how = "click a ringed place" + ", and confirm where a move takes several" * picks
        return f"Move in any one of the games: {how}."

    @property
    def key(self) -> Hashable:
        return tuple(part.key for part in self.parts)

    @property
    def bare(self) -> Board:
        parts = tuple(part.bare for part in self.parts)
        if all(new is old for new, old in zip(parts, self.parts, strict=True)):
            return self
        return replace(self, parts=parts, position=tuple(part.position for part in parts))

    def each_move(self) -> Iterator[Move]:
        for index, part in enumerate(self.parts):
            for move in part.moves:
                position = replaced(self.position, index, move.after.position)
                yield Move(
                    replace(self, parts=replaced(self.parts, index, move.after), position=position),
                    f"{move.words} in game {index + 1}",
                    None if move.spot is None else (index, move.spot),
                    _within(index, move.covers),
                    move.group,
                    _within(index, move.pick),
                    None if move.marks is None else _within(index, move.marks),
                )

    def view(self, reveal: bool, width: float | None = None) -> View:
        whole = View([], {})
        x = y = lowest = 0.0
        for index, part in enumerate(self.parts):
            key = index, part.key, reveal and self.additive, width
            across, down = self._framed(key, part, 0, 0)[1:]
            if x and x + across > (width or DESKTOP):
                x, y = 0, lowest + 34
            view = self._framed(key, part, x, y)[0]
            whole.shapes.extend(view.shapes)
            whole.places.update(view.places)
            x, lowest = x + across + GAP, max(lowest, y + down)
        return whole

    def _framed(self, key: tuple, part: Board, x: float, y: float) -> tuple[View, float, float]:
        """A part under its title at (x, y), and its size. It keeps the room it had at the start."""
        if (key, x, y) not in self.drawn:
            index, _, reveal, width = key
            shapes, places = part.view(reveal, width)
            left, top, right, bottom = bounds(shapes + self.first[index].view(reveal, width).shapes)
            dx, dy, across = x - left, y + 24 - top, max(right - left, 76)
            title = Words(x, y, f"game {index + 1}", 18, GREY, True, align=0)
            view = View(
                [title, line((x, y + 14), (x + across, y + 14), RULE), *moved(shapes, dx, dy)],
                {(index, name): moved([place], dx, dy)[0] for name, place in places.items()},
            )
            self.drawn[key, x, y] = view, across, bottom - top + 24
        return self.drawn[key, x, y]


def _within(index: int, places: Iterable[Place]) -> tuple[Place, ...]:
    return tuple((index, place) for place in places)
