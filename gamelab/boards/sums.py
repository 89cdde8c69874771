"""The board of a sum: the boards of its parts, side by side or one under another."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass, replace

from ..core.positions import Position, replaced
from ..pictures.palette import GREY, RULE
from ..pictures.shapes import Bounds, Words, bounds, line, moved
from .board import Board, Move, Place, View

DESKTOP = 900
GAP = 56


@dataclass(frozen=True)
class SumBoard(Board):
    parts: tuple[Board, ...]
    position: Position
    additive: bool  # under misère play the parts' labels say nothing, and are not shown
    first: tuple[Board, ...]  # the parts at the start; each keeps the room that it had there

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
        reveal = reveal and self.additive
        for index, part in enumerate(self.parts):
            shapes, places = part.view(reveal, width)
            left, top, right, bottom = _around(bounds(shapes), self._room(index, reveal, width))
            if x and x + right - left > (width or DESKTOP):
                x, y = 0, lowest + 34
            dx, dy = x - left, y + 24 - top
            across = max(right - left, 70)
            whole.shapes.append(Words(x, y, f"game {index + 1}", 18, GREY, True, align=0))
            whole.shapes.append(line((x, y + 14), (x + across, y + 14), RULE))
            whole.shapes.extend(moved(shapes, dx, dy))
            for key, place in places.items():
                whole.places[index, key] = place._replace(x=place.x + dx, y=place.y + dy)
            x, lowest = x + across + GAP, max(lowest, bottom + dy)
        return whole

    def _room(self, index: int, reveal: bool, width: float | None) -> Bounds:
        rooms = vars(self.first[index]).setdefault("_rooms", {})
        if (reveal, width) not in rooms:
            rooms[reveal, width] = bounds(self.first[index].view(reveal, width).shapes)
        return rooms[reveal, width]


def _within(index: int, places: Iterable[Place]) -> tuple[Place, ...]:
    return tuple((index, place) for place in places)


def _around(a: Bounds, b: Bounds) -> Bounds:
    return min(a[0], b[0]), min(a[1], b[1]), max(a[2], b[2]), max(a[3], b[3])
