"""Boards of stones and of paper strips."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, replace

from ..core.positions import Heaps, Position, each_heap, replaced
from ..games.heaps import HeapGame, Strips
from ..pictures.palette import BLUE, GREY
from ..pictures.shapes import Box, Shape, Words, bounds
from ..pictures.stones import PER_LINE, PITCH, cells, stone_places, tray, white_runs
from ..support.wording import listing
from .board import Board, Move, View

CELLS_PER_LINE = 24


@dataclass(frozen=True)
class StoneBoard(Board):
    """Heaps that only shrink. Stones that were taken leave their places empty."""

    game: HeapGame
    position: Position
    full: Heaps
    advice = "Click a ringed stone to take it and those after it."

    def each_move(self) -> Iterator[Move]:
        heaps = each_heap(self.position)
        for index, heap in enumerate(heaps):
            for left in dict.fromkeys(self.game.leaves(heap)):
                after = replace(self, position=self.game.after(self.position, index, left))
                yield take(after, heaps, index, sum(each_heap(left)))

    def view(self, reveal: bool) -> View:
        heaps = each_heap(self.position)
        return stone_rows(heaps, self.full, [self.game.label(heap) for heap in heaps if reveal])


@dataclass(frozen=True)
class UnfairBoard(Board):
    """Heaps of the Unfair Game. The position is (heaps, the mover's limit, the other limit)."""

    position: Position
    full: Heaps
    advice = StoneBoard.advice

    def each_move(self) -> Iterator[Move]:
        heaps, mine, yours = self.position
        for index, heap in enumerate(each_heap(heaps)):
            for left in reversed(range(max(0, heap - mine), heap)):
                after = replace(self, position=(replaced(heaps, index, left), yours, mine))
                yield take(after, each_heap(heaps), index, left, clickable=drawable(self.full))

    def view(self, reveal: bool) -> View:
        heaps, mine, yours = self.position
        shapes, places = stone_rows(each_heap(heaps), self.full, [])
        limits = f"The player to move takes up to {mine}, the other up to {yours}."
        return View([*shapes, Words(-50, -42, limits, 17, align=0)], places)


@dataclass(frozen=True)
class SplitBoard(Board):
    """Heaps that can be split. They stay in the order in which they lie."""

    game: HeapGame
    position: Position
    heaps: Heaps
    advice = "Click the first stone to take, or to split off."

    def each_move(self) -> Iterator[Move]:
        for index, heap in enumerate(self.heaps):
            which = f"heap {index + 1}" if len(self.heaps) > 1 else "the heap"
            options = dict.fromkeys(
                self.game.after((heap,), 0, left) for left in self.game.leaves(heap)
            )
            for parts in sorted(map(each_heap, options), key=sum, reverse=True):
                taken = heap - sum(parts)
                if len(parts) > 2 or taken < 0:
                    after = self._after(index, parts)
                    yield Move(after, f"turn {which} into {listing(parts)}")
                    continue
                for a, b in dict.fromkeys([(*parts, 0, 0)[:2], (*parts, 0, 0)[1::-1]]):
                    rest = listing(filter(None, (a, b))) or "nothing"
                    words = (
                        f"take {taken} from {which}, leaving" if taken else f"split {which} into"
                    )
                    covers = tuple((index, i) for i in range(a, a + taken if taken else heap))
                    group = f"take {taken}" if taken else "split"
                    yield Move(
                        self._after(index, (a, b)), f"{words} {rest}", (index, a), covers, group
                    )

    def _after(self, index: int, parts: Heaps) -> SplitBoard:
        heaps = (*self.heaps[:index], *filter(None, parts), *self.heaps[index + 1 :])
        return SplitBoard(self.game, tuple(sorted(filter(None, heaps), reverse=True)), heaps)

    def view(self, reveal: bool) -> View:
        view = View([], {})
        x = y = bottom = 0.0
        for index, heap in enumerate(self.heaps):
            if x > 0 and x + heap * PITCH > PER_LINE * PITCH:
                x, y = 0, bottom + PITCH + 34
            places = stone_places(heap, x, y)
            view.shapes.extend(tray(places, heap, x, y))
            view.places.update(((index, i), place) for i, place in enumerate(places))
            if reveal:
                view.shapes.append(_label(x - 16, y - 32, self.game.label(heap)))
            x, bottom = x + heap * PITCH + 56, max([bottom, y, *(place.y for place in places)])
        return view if self.heaps else View([Words(0, 0, "No stones are left.", 18, GREY)], {})


@dataclass(frozen=True)
class StripBoard(Board):
    """Paper strips, whose cells stay in place."""

    game: Strips
    position: Position
    lengths: Heaps
    black: frozenset[tuple[int, int]] = frozenset()
    advice = "Choose how many cells to blacken, then click the first of them."

    def each_move(self) -> Iterator[Move]:
        runs = self._runs()
        for amount in self.game.amounts:
            for index, (strip, first, length) in enumerate(runs):
                for skip in range(length - amount + 1):
                    covers = tuple((strip, first + skip + i) for i in range(amount))
                    left = skip, length - amount - skip
                    position = self.game.after(tuple(run[2] for run in runs), index, left)
                    after = replace(self, position=position, black=self.black.union(covers))
                    low, high = first + skip + 1, first + skip + amount
                    words = (
                        f"blacken cell {low}" if amount == 1 else f"blacken cells {low} to {high}"
                    )
                    words += f" of strip {strip + 1}" * (len(self.lengths) > 1)
                    yield Move(after, words, covers[0], covers, f"blacken {amount}")

    def _runs(self) -> list[tuple[int, int, int]]:
        return [
            (strip, *run)
            for strip, length in enumerate(self.lengths)
            for run in white_runs(length, [i for s, i in self.black if s == strip])
        ]

    def view(self, reveal: bool) -> View:
        view = View([], {})
        top, line_height = 0, PITCH + 52
        for strip, length in enumerate(self.lengths):
            places = [
                Box(
                    i % CELLS_PER_LINE * PITCH,
                    top + i // CELLS_PER_LINE * line_height,
                    PITCH,
                    PITCH,
                )
                for i in range(length)
            ]
            view.shapes.extend(cells(places, {i for s, i in self.black if s == strip}))
            for i, place in enumerate(places):
                view.places[strip, i] = place
                view.shapes.append(Words(place.x, place.y + 30, str(i + 1), 13, GREY))
            top += -(-length // CELLS_PER_LINE) * line_height
        for strip, first, length in self._runs() if reveal else ():
            place = view.places[strip, first]
            label = self.game.label(length)
            words = _label(place.x - 17, place.y - 31, label)
            view.shapes.append(words if length > 1 else words._replace(text=str(label)))
        return view


def drawable(heaps: Heaps) -> bool:
    """Whether the heaps are small and few enough to click on."""
    return sum(max(1, -(-heap // PER_LINE)) for heap in heaps) <= 14


def take(after: Board, heaps: Heaps, index: int, left: int, clickable: bool = True) -> Move:
    words = f"take {heaps[index] - left}" + f" from heap {index + 1}" * (len(heaps) > 1)
    if not clickable:
        return Move(after, words)
    return Move(after, words, (index, left), tuple((index, i) for i in range(left, heaps[index])))


def stone_rows(heaps: Heaps, full: Heaps, labels: list[int]) -> View:
    if not drawable(full):
        return View([Words(-50, 0, f"Heaps: {listing(heaps)}", 20, align=0)], {})
    shapes: list[Shape] = []
    places: dict[Hashable, Box] = {}
    y = 0.0
    for index, heap in enumerate(heaps):
        row = stone_places(full[index], 0, y)
        shapes += tray(row, heap, 0, y)
        places.update(((index, i), place) for i, place in enumerate(row))
        if labels:
            shapes.append(_label(min(max(*full, 1), PER_LINE) * PITCH, y, labels[index]))
        y = (row[-1].y if row else y) + PITCH + 12
    # The blank box keeps the stones still when a heap's size loses a digit.
    return View([Box(-70, bounds(shapes)[1], 0, 0), *shapes], places)


def _label(x: float, y: float, label: int) -> Words:
    return Words(x, y, f"label {label}", 16, BLUE, True, align=0)
