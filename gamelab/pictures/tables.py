"""Pictures of many positions at once: label sequences, outcome maps and the strips triangle."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from ..core.game import Game
from ..core.graphs import Outcome
from ..core.positions import as_whole
from ..games.heaps import HeapGame, Strips
from ..games.unfair import UnfairGame
from ..support.errors import GameError
from ..support.wording import brief, listing
from .palette import (
    BLUE,
    GREEN,
    GREY,
    INK,
    ORANGE,
    PALE_BLUE,
    PALE_GREEN,
    PALE_ORANGE,
    PALE_PURPLE,
    PAPER,
    PURPLE,
    STYLE,
    WASH,
)
from .picture import Picture, legend, outcome_samples
from .shapes import Box, Shape, Words, line, paragraph, text_width
from .stones import check_pieces

if TYPE_CHECKING:
    from matplotlib.axes import Axes

LIGHTS = [(PALE_BLUE, BLUE, 12), (PALE_ORANGE, ORANGE, 2), (PALE_GREEN, GREEN, 6)]
LIGHTS.append((PALE_PURPLE, PURPLE, 9))


def label_plot(game: HeapGame, last: int, ax: Axes | None = None) -> Axes:
    """A plot of the labels of heaps 0..last. It copes with a million."""
    from . import figures

    if not isinstance(game, HeapGame):
        raise GameError(f"{brief(game)} is not a heap game; make one with gl.HeapGame.")
    return figures.plot_labels(game.labels_up_to(last), repr(game), ax)


def label_table(game: Game, last: int, columns: int = 20, *, show: str = "label") -> Picture:
    """Positions 0..last in rows, with their labels, or with N and P for show="outcome".

    When `columns` is a multiple of the period, the rows repeat.
    """
    if show not in ("label", "outcome"):
        raise GameError(f'show cannot be {brief(show)}; use "label" or "outcome".')
    last, columns = as_whole(last, "The last heap"), as_whole(columns, "columns", least=1)
    check_pieces(last, "heaps")
    outcomes = [_game(game).outcome(heap) for heap in range(last + 1)]
    pitch = max(42, text_width(str(last), 14) + 12)
    boxes: list[Shape] = []
    words: list[Shape] = []
    for heap, outcome in enumerate(outcomes):
        x, y = heap % columns * pitch, heap // columns * 62
        letter = {Outcome.WIN: "N", Outcome.LOSS: "P", Outcome.DRAW: "D"}[outcome]
        value = str(game.label(heap)) if show == "label" else letter
        boxes.append(Box(x, y, 36, 36).styled(STYLE[outcome]))
        words.append(Words(x, y - 28, str(heap), 14, GREY))
        words.append(Words(x, y, value, 19 if len(value) < 3 else 14, bold=True))
    shapes = boxes + words
    description = f"the {show}s of 0 to {last} in {game}"
    return Picture(shapes + legend(shapes, outcome_samples(outcomes)), description)


def outcome_map(
    game: Game | UnfairGame,
    size: int,
    slopes: Iterable[float] = (),
    names: tuple[str, str] = ("first heap", "second heap"),
) -> Picture:
    """Who wins each position (x, y) with x and y in 0..size, and lines through 0 if you wish."""
    size = as_whole(size, "The size")
    check_pieces((size + 1) ** 2, "cells")
    span = range(size + 1)
    outcomes = {(x, y): _game(game).outcome((x, y)) for x in span for y in span}
    pitch = max(12, min(40, 320 // (size + 1)))
    shapes: list[Shape] = []
    for (x, y), outcome in outcomes.items():
        style, side = STYLE[outcome], pitch * (0.5 if outcome is Outcome.WIN else 0.82)
        box = Box(x * pitch, -y * pitch, side, side, thickness=1 + pitch / 60).styled(style)
        shapes.append(box._replace(radius=style.radius * pitch / 48))
    for slope in slopes:
        x_end = size * pitch / max(1, slope)
        shapes.append(line((0, 0), (x_end, -slope * x_end), INK, 1.3))
    for n in span[:: 1 if pitch > 20 else 2 if size < 21 else 5]:
        shapes.append(Words(n * pitch, pitch / 2 + 12, str(n), 14, GREY))
        shapes.append(Words(-pitch / 2 - 6, -n * pitch, str(n), 14, GREY, align=1))
    right, top = (size + 0.5) * pitch + 14, -size * pitch
    shapes.append(Words(right, pitch / 2 + 12, names[0], 15, align=0))
    shapes.append(Words(-pitch / 2 - 24, top - pitch / 2 - 14, names[1], 15, align=0))
    for row, entry in enumerate(outcome_samples(outcomes.values())):
        shapes += legend([Box(right + 10, top - 28 + 30 * row, 0, 0)], [entry])
    return Picture(shapes, f"who wins {game} on two heaps of up to {size}")


def triangle(game: Strips, length: int, size: int = 19) -> Picture:
    """The table of label(i) ⊕ label(j), lit where a strip of this length can become i + j."""
    if not isinstance(game, Strips):
        raise GameError(f"{brief(game)} is not a game of strips; use one like gl.Strips(2, 4).")
    length = as_whole(length, "The length")
    size = max(as_whole(size, "The size"), length - game.amounts[0])
    check_pieces(size * size // 2, "cells")
    label = game.labels_up_to(size).tolist()
    light = {length - take: LIGHTS[i % 4] for i, take in enumerate(game.amounts) if take <= length}
    across, down = 31, 20
    boxes: list[Shape] = [Box(-across, size * down / 2, 28, (size + 1) * down, WASH)]
    boxes.append(Box(size * across / 2, (size + 1.2) * down, (size + 1) * across, down, WASH))
    words: list[Shape] = []
    for i in range(size + 1):
        for j in range(i + 1):
            lit = i + j in light
            fill, stroke, radius = light.get(i + j, (PAPER, "none", 0))
            boxes += [Box(j * across, i * down, across - 3, down - 1, fill, stroke, radius)] * lit
            value = str(label[i] ^ label[j])
            words.append(Words(j * across, i * down, value, 16, INK if lit else GREY, lit))
        words.append(Words(-2 * across, i * down, str(i), 15, GREY))
        words.append(Words(-across, i * down, str(label[i]), 16, bold=True))
        words.append(Words(i * across, (size + 1.2) * down, str(label[i]), 16, bold=True))
        words.append(Words(i * across, (size + 2.3) * down, str(i), 15, GREY))
    words.append(Words(-0.7 * across, (size + 1.2) * down, "label", 15, bold=True, align=1))
    words.append(Words(-0.7 * across, (size + 2.3) * down, "length", 15, GREY, align=1))

    x, y = (size * 0.47 + 1) * across, 4
    words.append(Words(x, y, f"A strip of {length}", 22, bold=True, align=0))
    for rest, (fill, stroke, radius) in list(light.items())[:4]:
        y += 32
        seen = sorted({label[part] ^ label[rest - part] for part in range(rest + 1)})
        boxes.append(Box(x + 14, y, 28, 19, fill, stroke, radius))
        said = f"blacken {length - rest}: labels {listing(seen, most=9)}"
        words.append(Words(x + 38, y, said, 18, align=0))
    words += paragraph(x + 38, y + 36, f"The least label missing is {game.label(length)}.")
    return Picture(boxes + words, f"the triangle of {game}, lit for length {length}")


def _game(game: Any) -> Game | UnfairGame:
    if not isinstance(game, Game | UnfairGame):
        raise GameError(f"{brief(game)} is not a game; wrap your rules in gl.Game.")
    return game
