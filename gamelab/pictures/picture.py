"""A picture: shapes and a description. It can be SVG, a matplotlib figure or a file."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ..core.graphs import Outcome
from ..core.positions import as_whole
from ..support import host
from ..support.errors import GameError
from ..support.wording import brief
from . import svg
from .palette import GREY, MEANING, STYLE
from .shapes import Arrow, Bounds, Box, Shape, Words, bounds, moved, text_width

if TYPE_CHECKING:
    from matplotlib.axes import Axes

MARGIN = 14
ZOOM = 1.2  # as large as `figures` draws


class Picture:
    """Shows itself in a notebook. `description` is its text alternative."""

    def __init__(
        self,
        shapes: Iterable[Shape],
        description: str,
        narrower: Callable[[float], Picture] | None = None,
    ) -> None:
        self._narrower = narrower
        self.shapes = list(shapes)
        self.description = description

    def __repr__(self) -> str:
        return f"<Picture: {self.description}>"

    def within(self, width: float | None) -> Picture:
        """The picture laid out again for this much room, if it needs that and can wrap."""
        if width is None or self._narrower is None or self.size[0] <= width + 2 * MARGIN:
            return self
        return self._narrower(width)

    def plot(self, ax: Axes | None = None) -> Axes:
        """Draw with matplotlib, on the given axes or in a new figure."""
        from . import figures

        return figures.plot(self.shapes, self.region, ax, self.description)

    def save(self, path: str | Path) -> None:
        """Write a .pdf, .svg or .png file."""
        kind = Path(path).suffix.lower().removeprefix(".")
        if kind not in ("pdf", "svg", "png"):
            raise GameError(f"Cannot save {str(path)!r}; end the name with .pdf, .svg or .png.")
        if not Path(path).parent.is_dir():
            raise GameError(f"The folder {str(Path(path).parent)!r} does not exist; make it first.")
        Path(path).write_bytes(self._file(kind))

    def svg(self) -> str:
        """The picture as an SVG element."""
        return "".join(self.svg_parts())

    @cached_property
    def region(self) -> Bounds:
        left, top, right, bottom = bounds(self.shapes)
        return left - MARGIN, top - MARGIN, right + MARGIN, bottom + MARGIN

    @property
    def size(self) -> tuple[float, float]:
        left, top, right, bottom = self.region
        return right - left, bottom - top

    def svg_parts(self, frame: tuple[float, float] | None = None) -> list[str]:
        """The SVG, a shape at a time. In a frame it has that size, and shrinks only if it must."""
        width, height = frame or self.size
        shrink = max(1, self.size[0] / width, self.size[1] / height)
        view = *self.region[:2], width * shrink, height * shrink
        start = svg.opening(view, (width * ZOOM, height * ZOOM), self.description)
        return [start, *map(svg.element, self.shapes), "</svg>"]

    def _file(self, kind: str) -> bytes:
        from . import figures

        return figures.render(self.shapes, self.region, kind)

    def _repr_mimebundle_(self, **_: Any) -> dict[str, Any]:
        """PNG, because an untrusted notebook hides SVG. Slides take SVG, which stays sharp."""
        if host.wants_svg():
            return {"text/plain": repr(self), "text/html": self.svg()}
        return {"text/plain": repr(self), "image/png": self._file("png")}


def as_picture(thing: Any) -> Picture:
    """A Picture from a Picture, a matplotlib Figure or Axes, or what `gl.draw` returns."""
    if isinstance(thing, Picture):
        return thing
    if type(thing).__module__.startswith("matplotlib") or hasattr(thing, "figure"):
        from . import figures

        if found := figures.taken(thing):
            return Picture(*found)
    raise GameError(
        f"{brief(thing)} is not a picture; give one from gl.pictures or gl.draw, "
        "or a matplotlib figure."
    )


def gallery(pictures: Mapping[str, Any], columns: int = 2) -> Picture:
    """Several pictures in rows, each under its title."""
    columns = as_whole(columns, "columns", least=1)
    if not isinstance(pictures, Mapping):
        raise GameError("A gallery needs a dict from titles to pictures, as in {'A': picture}.")
    pictures = {title: as_picture(picture) for title, picture in pictures.items()}
    widths = [max(p.size[0], text_width(str(t), 19, True) + MARGIN) for t, p in pictures.items()]
    width = max(widths, default=0) + 30
    height = max((picture.size[1] for picture in pictures.values()), default=0) + 26
    shapes: list[Shape] = []
    for index, (title, picture) in enumerate(pictures.items()):
        x, y = index % columns * width, index // columns * height
        shapes.append(Words(x + MARGIN, y, str(title), 19, bold=True, align=0))
        shapes += moved(picture.shapes, x - picture.region[0], y + 8 - picture.region[1])
    return Picture(shapes, "; ".join(f"{title}: {p.description}" for title, p in pictures.items()))


def legend(shapes: list[Shape], entries: Iterable[tuple[Box | Arrow, str]]) -> list[Shape]:
    """A row of samples and their meanings, to go under the given shapes."""
    left, _, right, bottom = bounds(shapes)
    x, y = left, bottom + 28
    result: list[Shape] = []
    for sample, meaning in entries:
        width = sample.dx if isinstance(sample, Arrow) else sample.width
        room = width + 7 + text_width(meaning, 15)
        if x > left and x + room > max(right, left + 640):
            x, y = left, y + 26
        result.append(sample._replace(x=x if isinstance(sample, Arrow) else x + width / 2, y=y))
        result.append(Words(x + width + 7, y, meaning, 15, GREY, align=0))
        x += room + 20
    return result


def outcome_samples(present: Iterable[Outcome | None]) -> list[tuple[Box | Arrow, str]]:
    """Legend entries for the outcomes that a picture shows."""
    shown = set(present)
    return [(Box(0, 0, 18, 18).styled(STYLE[o]), MEANING[o]) for o in Outcome if o in shown]
