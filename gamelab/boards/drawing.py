"""Boards of points and lines."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from ..core.game import Game
from ..core.positions import Position, as_position
from ..pictures.diagram import name_of
from ..pictures.palette import FADED, GREY, INK, SOIL, STONE
from ..pictures.picture import Picture
from ..pictures.pieces import as_tile, named_point
from ..pictures.plans import NO_GROUND, Line, Plan, numbered, plan
from ..pictures.shapes import Box, Point, Shape, Words, bounds, line
from ..support.errors import GameError
from ..support.wording import brief, listing
from .board import Board, Move, Place, View
from .clicks import Change, advice, clicks
from .look import NO_RULES, Look, checked, looked_at, options_of, spot_labels
from .scenes import WANTED, Scene, as_scene, coordinates, is_point


class Drawing(Look):
    """A board of points and lines. `look(position)` gives the lines, each as a pair of points.

    A point is (x, y), or a name. `at` may give the names their coordinates; or else they go round
    a circle, or grow up from the point called `ground`. Where points come and go, or stand alone,
    the look gives two things: a dict from their names to their coordinates, and the lines.

    >>> Drawing(lambda n: [(i, i + 1) for i in range(n)], ground=0).picture(3)
    <Picture: the board at 3>
    """

    advice = ""
    colour = STONE

    def __init__(
        self,
        look: Callable[[Any], Any],
        at: Mapping[Any, Any] | None = None,
        ground: Any = None,
        *,
        words: Callable[[Any, Any], str] | None = None,
    ) -> None:
        self._look = checked(look, "gl.boards.Drawing(look)")
        self._at = {} if at is None else coordinates(at)
        self._ground = NO_GROUND if ground is None else ground
        self._words = words
        self.grounded = ground is not None

    def board(self, game: Game, position: Position) -> DrawnBoard:
        lines = frozenset(numbered(self.scene(position).lines))
        return DrawnBoard(self, game, position, position, lines)

    def picture(
        self,
        position: Position,
        *,
        colours: Mapping[Any, str] | None = None,
        notes: Mapping[Any, Any] | None = None,
    ) -> Picture:
        """A still picture. Lines may have `colours`, and points may show `notes` for names."""
        board = self.board(NO_RULES, as_position(position))
        if not isinstance(colours, Mapping | None) or not isinstance(notes, Mapping | None):
            raise GameError('Give dicts, as in colours={(0, 1): "red"} and notes={1: "top"}.')
        painted = {
            as_scene([pair], position).lines[0]: as_tile(colour).colour
            for pair, colour in (colours or {}).items()
        }
        return Picture(board.shapes(painted, notes), f"the board at {brief(board.position)}")

    def scene(self, position: Position) -> Scene:
        return as_scene(looked_at(self._look, position, WANTED), position)

    def words(self, before: Position, after: Position, spot: Place) -> str:
        """A move as an order."""
        return str(self._words(before, after)) if self._words else f"move to {brief(after, 80)}"

    def plan(self, scenes: Sequence[Scene], lines: Sequence[Line]) -> Plan:
        """Room for all that these scenes show."""
        names = list(dict.fromkeys(name for scene in scenes for name in scene.names))
        placed: list[Any] = [name for name in names if name != self._ground]
        at: dict[Any, Point] = {name: name for name in placed if is_point(name)}
        at = at if self._at or len(at) == len(placed) else {}
        at |= self._at | {name: where for scene in scenes[::-1] for name, where in scene.at}
        missing = [brief(name) for name in placed if name not in at]
        if at and missing:
            raise GameError(
                f"There are no coordinates for {listing(missing)}; give every point its (x, y), "
                "or none of them."
            )
        return plan(names, lines, at, self._ground)

    def stroke(self, position: Position, ends: tuple[Any, Any]) -> tuple[str, float]:
        """The colour and thickness of a line."""
        return self.colour, 5


@dataclass(frozen=True)
class DrawnBoard(Board):
    """It knows which copy of a double line is left. Places are lines, and 1-tuples of points."""

    look: Drawing
    game: Game
    start: Position
    position: Position
    lines: frozenset[Line]
    known: dict[Hashable, Any] = field(default_factory=dict, compare=False, repr=False)

    @property
    def advice(self) -> str:  # type: ignore[override]
        return self.look.advice or advice(self.moves)

    @property
    def key(self) -> Hashable:
        return self.position, self.lines

    def each_move(self) -> Iterator[Move]:
        alike: dict[Scene, list[Position]] = {}
        for option in options_of(self.game, self.position):
            alike.setdefault(self._scene(option), []).append(option)
        boards: list[DrawnBoard] = []
        for scene, options in alike.items():
            ways = self._ways_to(scene)
            for i in range(max(len(options), len(ways))):
                option, lines = options[i % len(options)], ways[i % len(ways)]
                boards.append(replace(self, position=option, lines=lines))
        changes = list(map(self._change, boards))
        made = clicks(changes, lambda place, mark: (len(place), not mark))
        points = [tuple(place for place in click.pick if len(place) == 1) for click in made]
        if all(points) and len(set(points)) == len(points):  # lines go with their points
            made = [click._replace(pick=pick) for click, pick in zip(made, points, strict=True)]
        for board, change, (spot, pick, group) in zip(boards, changes, made, strict=True):
            words = self.look.words(self.position, board.position, spot)
            marks = None if spot is None else (spot,)
            yield Move(board, words, spot, tuple(change), group, pick, marks)

    def view(self, reveal: bool, width: float | None = None) -> View:
        places: dict[Place, Any] = dict(self._plan.lines)
        places |= {(name,): Box(*at, 38, 38, radius=19) for name, at in self._plan.points.items()}
        view = View(self.shapes({}, None), places)
        return (
            View(view.shapes + spot_labels(self.game, self.moves, view), places) if reveal else view
        )

    def shapes(self, colours: Mapping[Any, str], notes: Mapping[Any, Any] | None) -> list[Shape]:
        points, lines, loops, feet = self._plan
        room = [*lines.values(), *(Box(*at, 0, 0) for at in [*points.values(), *feet.values()])]
        left, top, right, bottom = bounds(room)
        shapes: list[Shape] = [Box(left - 18, top - 18, 0, 0), Box(right + 18, bottom + 18, 0, 0)]
        if self.look.grounded:
            level = max((y for _, y in feet.values()), default=0)
            shapes.append(
                Box((left + right) / 2, level + 14, right - left + 70, 28, SOIL, radius=3)
            )
            shapes.append(line((left - 35, level), (right + 35, level), GREY, 2.5))
        soon = {place for move in self.moves for place in move.covers} - self.lines
        arcs: dict[Line, Any] = {one: loops.get(one, [place]) for one, place in lines.items()}
        shapes += [arc._replace(colour=FADED) for one in lines if one in soon for arc in arcs[one]]
        for one in filter(self.lines.__contains__, lines):
            colour, thickness = self.look.stroke(self.position, one[:2])
            colour = colours.get(one[:2], colour)
            shapes += [arc._replace(colour=colour, thickness=thickness) for arc in arcs[one]]
        now = set(self._scene(self.position).names)
        ends = {end for place in soon for end in place[:2]}
        for name, at in points.items():
            text = (
                ("" if is_point(name) else name_of(name)) if notes is None else notes.get(name, "")
            )
            if name in now or name in ends:
                colour = self.look.colour if name in now else FADED
                shapes += named_point(*at, str(text), colour, bold=notes is not None)
        standing = {at: one for one, at in feet.items() if one in self.lines}
        for (x, y), one in standing.items():
            ground = next(end for end in one[:2] if end not in points)
            text = name_of(ground) if notes is None else str(notes.get(ground, ""))
            shapes.append(Box(x, y, 11, 11, self.look.colour, radius=6))
            shapes += [Words(x, y + 17, text, 18, INK, notes is not None)] * bool(text)
        return shapes

    def _scene(self, position: Position) -> Scene:
        if ("scene", position) not in self.known:
            self.known["scene", position] = self.look.scene(position)
        return self.known["scene", position]

    def _ways_to(self, scene: Scene) -> list[frozenset[Line]]:
        """The lines that may be left. If one copy of a double line goes, it may be any of them."""
        wanted, have = Counter(scene.lines), Counter(one[:2] for one in self.lines)
        lines = {one for one in self.lines if wanted[one[:2]] == have[one[:2]]}
        changed = [one for one in numbered(scene.lines) if wanted[one[:2]] != have[one[:2]]]
        ends = changed[0][:2] if changed else None
        if {one[:2] for one in changed} == {ends} and wanted[ends] == have[ends] - 1:  # type: ignore[index]
            copies = sorted((one for one in self.lines if one[:2] == ends), key=lambda one: one[2])
            return [frozenset(lines.union(copies) - {gone}) for gone in copies]
        return [frozenset(lines.union(changed))]

    def _change(self, after: DrawnBoard) -> Change:
        old, new = self._scene(self.position), self._scene(after.position)
        change: dict[Place, str] = {}
        for name in {*old.points} ^ {*new.points} | {name for name, _ in {*old.at} ^ {*new.at}}:
            change[name,] = "point" * (name in new.points)
        change |= {one: "line" * (one in after.lines) for one in self.lines ^ after.lines}
        return dict(sorted(change.items(), key=repr))

    @cached_property
    def _plan(self) -> Plan:
        """The plan of the start, for as long as that has room for everything."""
        boards: list[Any] = [self, *(move.after for move in self.moves)]
        scenes = [self._scene(board.position) for board in boards]
        lines = frozenset().union(*(board.lines for board in boards))
        parts = lines.union(
            *(scene.at for scene in scenes), ((n,) for s in scenes for n in s.points)
        )
        if "plan" not in self.known and self.position != self.start:
            replace(self.look.board(self.game, self.start), known=self.known).view(False)
        first_parts, first_lines, first = self.known.get("plan", (frozenset(), frozenset(), None))
        if first is not None and parts <= first_parts:
            return first
        made = self.look.plan(
            [*scenes, self._scene(self.start)], sorted(lines | first_lines, key=repr)
        )
        self.known.setdefault("plan", (parts, lines, made))
        return made
