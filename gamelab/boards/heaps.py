"""Boards of stones."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from string import ascii_uppercase

from ..core.game import Game
from ..core.positions import Heaps, Position, each_heap, replaced
from ..games.heaps import HeapGame
from ..games.unfair import UnfairTurns
from ..pictures.palette import GREY, INK
from ..pictures.shapes import SQUEEZE, Box, Words, bounds, moved, paragraph, text_width
from ..pictures.stones import PER_LINE, PITCH, per_line, tray
from ..support.wording import listing
from .board import Board, Move, View, few_enough
from .plain import ListBoard, own_board

ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"]


@own_board.register
def _heap_board(rules: HeapGame, game: Game, position: Position) -> Board:
    heaps = each_heap(position)
    if not drawable(heaps):
        return ListBoard(game, position)
    return (SplitBoard if rules.splits else StoneBoard)(rules, position, heaps, rules is game)


@own_board.register
def _unfair_board(rules: UnfairTurns, game: Game, position: Position) -> Board:
    return UnfairBoard(position, each_heap(position[0]))


@dataclass(frozen=True)
class StoneBoard(Board):
    """Heaps that only shrink. Stones that were taken leave their places empty."""

    game: HeapGame
    position: Position
    full: Heaps
    additive: bool  # under misère play the heaps' labels say nothing, and are not shown
    advice = "Click a ringed stone to take it and those after it."

    def each_move(self) -> Iterator[Move]:
        heaps = each_heap(self.position)
        for index, heap in enumerate(heaps):
            for left in dict.fromkeys(self.game.leaves(heap)):
                after = replace(self, position=self.game.after(self.position, index, left))
                yield take(after, heaps, index, sum(each_heap(left)))

    def view(self, reveal: bool, width: float | None = None) -> View:
        heaps = each_heap(self.position)
        notes = [f"label {self.game.label(heap)}" for heap in heaps if reveal and self.additive]
        return stone_rows(heaps, self.full, notes, width)


@dataclass(frozen=True)
class UnfairBoard(Board):
    """Heaps of the Unfair Game. The position is (heaps, the mover's limit, the other limit)."""

    position: Position
    full: Heaps
    advice = StoneBoard.advice
    letters = "XYZUVWQRST"  # A and B are the limits

    def each_move(self) -> Iterator[Move]:
        heaps, mine, yours = self.position
        for index, heap in enumerate(each_heap(heaps)):
            for left in reversed(range(max(0, heap - mine), heap)):
                after = replace(self, position=(replaced(heaps, index, left), yours, mine))
                yield take(after, each_heap(heaps), index, left, drawable(self.full), self.letters)

    def view(self, reveal: bool, width: float | None = None) -> View:
        heaps, mine, yours = self.position
        limits = f"The player to move takes up to {mine}, the other up to {yours}."
        return headed(
            stone_rows(each_heap(heaps), self.full, [], width, self.letters), limits, width
        )


@dataclass(frozen=True)
class SplitBoard(Board):
    """Heaps that can be split. They stay in the order in which they lie."""

    game: HeapGame
    position: Position
    heaps: Heaps
    additive: bool

    @property
    def advice(self) -> str:  # type: ignore[override]
        if any(move.group for move in self.moves):
            return "Choose a kind of move, then click the first stone to take, or to split off."
        return "Click the first stone of the part to split off."

    @property
    def key(self) -> Hashable:
        return self.heaps

    def terms(self) -> list[int] | None:
        return list(map(self.game.label, self.heaps)) if self.additive else None

    def each_move(self) -> Iterator[Move]:
        moves = few_enough(self._grouped())
        only_splits = all(move.group == "split" for move in moves)
        return (move._replace(group="") if only_splits else move for move in moves)

    def _grouped(self) -> Iterator[Move]:
        for index, heap in enumerate(self.heaps):
            which = self._name(index)
            options = dict.fromkeys(
                self.game.after((heap,), 0, left) for left in self.game.leaves(heap)
            )
            for parts in sorted(map(each_heap, options), key=sum, reverse=True):
                taken = heap - sum(parts)
                if len(parts) > 2 or taken < 0:
                    yield self._move(index, parts, f"turn {which} into {listing(parts)}")
                    continue
                for a, b in dict.fromkeys([(*parts, 0, 0)[:2], (*parts, 0, 0)[1::-1]]):
                    rest = listing(filter(None, (a, b))) or "nothing"
                    words = (
                        f"take {taken} from {which}, leaving" if taken else f"split {which} into"
                    )
                    yield self._move(index, (a, b), f"{words} {rest}")._replace(
                        spot=(index, a),
                        covers=tuple((index, i) for i in range(a, a + taken if taken else heap)),
                        group=f"take {taken}" if taken else "split",
                    )

    def _name(self, index: int) -> str:
        """Heaps come and go, so they are known by the sizes written over them."""
        heap = self.heaps[index]
        rank = self.heaps[:index].count(heap)
        if self.heaps.count(heap) == 1:
            return f"the heap of {heap}"
        return f"the {ORDINALS[rank]} heap of {heap}" if rank < 8 else f"heap {rank + 1} of {heap}"

    def _move(self, index: int, left: Heaps, words: str) -> Move:
        before, parts = tuple(filter(None, self.heaps[:index])), tuple(filter(None, left))
        heaps = (*before, *parts, *filter(None, self.heaps[index + 1 :]))
        after = replace(self, position=tuple(sorted(heaps, reverse=True)), heaps=heaps)
        marks = tuple((len(before) + k, i) for k, part in enumerate(parts) for i in range(part))
        return Move(after, words, marks=marks)

    def view(self, reveal: bool, width: float | None = None) -> View:
        view = View([], {})
        room = min(SQUEEZE * (width or 1e9), (PER_LINE + 2) * PITCH)
        x = y = bottom = 0.0
        for index, heap in enumerate(self.heaps):
            across = per_line(heap, width)
            note = f"label {self.game.label(heap)}" if reveal and self.additive else ""
            indent = text_width(str(heap), 20, True) + 10
            needed = max(across * PITCH, indent + text_width(note, 18))
            if x > 0 and x + needed > room:
                x, y = 0, bottom + PITCH + 44
            stones, places = tray(heap, heap, x, y, across)
            view.shapes.extend(stones)
            view.shapes.append(Words(x - 8, y - 35, str(heap), 20, bold=True, align=0))
            view.shapes.extend([Words(x - 8 + indent, y - 35, note, 18, align=0)] * bool(note))
            view.places.update(((index, i), place) for i, place in enumerate(places))
            x, bottom = x + needed + 26, max([bottom, y, *(place.y for place in places)])
        return view if self.heaps else View([Words(0, 0, "No stones are left.", 18, GREY)], {})


def drawable(heaps: Heaps) -> bool:
    """Whether the heaps are small and few enough to click on."""
    return sum(max(1, -(-heap // PER_LINE)) for heap in heaps) <= 14


def letter(index: int, letters: str = ascii_uppercase) -> str:
    """Heaps and strips are lettered, since a number would be taken for a size."""
    return letters[index] if index < len(letters) else f"no. {index + 1}"


def take(
    after: Board,
    heaps: Heaps,
    index: int,
    left: int,
    clickable: bool = True,
    letters: str = ascii_uppercase,
) -> Move:
    name = letter(index, letters)
    words = f"take {heaps[index] - left}" + f" from heap {name}" * (len(heaps) > 1)
    if not clickable:
        return Move(after, words)
    return Move(after, words, (index, left), tuple((index, i) for i in range(left, heaps[index])))


def stone_rows(
    heaps: Heaps,
    full: Heaps,
    notes: Sequence[str],
    width: float | None,
    letters: str = ascii_uppercase,
) -> View:
    """Each heap with its letter, its size and a note: beside it, or if room is short, above it."""
    if not drawable(full):
        said = listing((f"{letter(i, letters)}: {heap}" for i, heap in enumerate(heaps)), most=26)
        return View(paragraph(0, 0, f"Heaps {said}", int((width or 800) / 12), 20), {})
    view = View([], {})
    longest, several = max(full, default=0), len(full) > 1
    front = 28 + text_width(str(longest), 20, True) + 30 * several
    beside = width is None or front + min(longest, PER_LINE) * PITCH + 70 <= SQUEEZE * width
    across = per_line(longest, None if beside else width)
    y = 0.0
    for index, heap in enumerate(heaps):
        stones, row = tray(heap, full[index], 0, y, across)
        left, top = (-front, y) if beside else (-10, y - 35)
        view.shapes.append(Box(left, top, 0, 26))  # keeps all still when a size loses a digit
        view.shapes.extend(stones)
        view.shapes.extend([Words(left, top, letter(index, letters), 20, GREY, align=0)] * several)
        view.shapes.append(Words(left + front - 28, top, str(heap), 20, INK, True, align=1))
        if notes:
            x = across * PITCH - 6 if beside else left + front - 8
            view.shapes.append(Words(x, top, notes[index], 18, align=0))
        view.places.update(((index, i), place) for i, place in enumerate(row))
        y = (row[-1].y if row else y) + PITCH + (12 if beside else 42)
    return view


def headed(view: View, text: str, width: float | None) -> View:
    """The view under a sentence."""
    left, top, _, _ = bounds(view.shapes)
    lines = paragraph(left, 0, text, int((width or 900) / 10.6))
    return View([*view.shapes, *moved(lines, 0, top - 8 - bounds(lines)[3])], view.places)
