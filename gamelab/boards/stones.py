"""Heaps of stones for rules that are not about one heap at a time."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace

from ..core import positions
from ..core.game import Game
from ..core.positions import Position
from ..games import Moore
from ..support.wording import brief, counted, listing
from .board import Board, Move, View
from .heaps import StoneBoard, drawable, headed, letter, stone_rows
from .look import Look, misfit, options_of, spot_labels, whole_numbers
from .plain import give_board


class Heaps(Look):
    """A position is a tuple of heaps, and a move may take from several of them."""

    advice = "In each heap that you take from, pick the first stone to go. Then confirm."
    picking = True

    def board(self, game: Game, position: Position) -> Board:
        return TakingBoard(self, game, position, self.heaps(position))

    def heaps(self, position: Position) -> positions.Heaps:
        heaps = (position,) if type(position) is int else position
        if not whole_numbers(heaps):
            raise misfit(self, position, "the sizes of the heaps, such as (3, 5)")
        return heaps

    def heading(self, position: Position) -> str:
        """A sentence above the stones."""
        return ""

    def notes(self, board: TakingBoard) -> list[str]:
        """What stands beside each heap when labels are shown."""
        return []


class Limited(Heaps):
    """A position is (stones, the most that may be taken)."""

    advice = StoneBoard.advice
    picking = False

    def heaps(self, position: Position) -> positions.Heaps:
        if not whole_numbers(position, 2):
            raise misfit(self, position, "the stones and the most to take, such as (20, 19)")
        return position[:1]

    def heading(self, position: Position) -> str:
        if position[0] == 0:
            return "No stones are left."
        return f"Take at most {counted(min(position), 'stone')}."


@dataclass(frozen=True)
class TakingBoard(Board):
    look: Heaps
    game: Game
    position: Position
    full: positions.Heaps

    @property
    def advice(self) -> str:  # type: ignore[override]
        return self.look.advice if drawable(self.full) else "Choose a move from the list."

    @property
    def key(self) -> Position:
        return self.position, self.full

    def each_move(self) -> Iterator[Move]:
        heaps, seen = self.look.heaps(self.position), set()
        for option in options_of(self.game, self.position):
            left = self.look.heaps(option)
            shrinks = len(left) == len(heaps) and all(map(int.__le__, left, heaps))
            if not shrinks or left == heaps or left in seen:
                room = map(max, left, self.full) if len(left) == len(heaps) else left
                after = replace(self, position=option, full=tuple(room))
                yield Move(after, f"move to {brief(option, 80)}")
                continue
            seen.add(left)
            firsts = tuple((i, kept) for i, kept in enumerate(left) if kept < heaps[i])
            amounts = [
                f"{heaps[i] - kept}" + f" from heap {letter(i)}" * (len(heaps) > 1)
                for i, kept in firsts
            ]
            move = Move(replace(self, position=option), f"take {listing(amounts)}")
            if drawable(self.full):
                covers = tuple((i, k) for i, kept in firsts for k in range(kept, heaps[i]))
                spot, pick = (None, firsts) if self.look.picking else (firsts[0], ())
                move = move._replace(spot=spot, covers=covers, pick=pick)
            yield move

    def view(self, reveal: bool, width: float | None = None) -> View:
        notes = self.look.notes(self) if reveal else []
        view = stone_rows(self.look.heaps(self.position), self.full, notes, width)
        view.shapes.extend(spot_labels(self.game, self.moves, view) if reveal else ())
        heading = self.look.heading(self.position)
        return headed(view, heading, width) if heading else view


class MooreHeaps(Heaps):
    def notes(self, board: TakingBoard) -> list[str]:
        digits = max(board.full, default=0).bit_length()
        return [" ".join(f"{heap:0{digits}b}") for heap in board.position]


give_board(Moore, MooreHeaps())
