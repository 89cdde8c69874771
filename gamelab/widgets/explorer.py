"""Sliders that redraw one picture."""

import inspect
from collections.abc import Callable
from typing import Any

import ipywidgets

from ..core.graphs import in_order
from ..core.positions import is_collection, listed
from ..pictures import Picture
from ..pictures.shapes import paragraph
from ..support import host
from ..support.errors import GameError
from ..support.wording import brief
from .frames import FRAMES, Control, frames


def explore(picture: Callable[..., Picture], **choices: Any) -> "Explorer":
    """A slider for each named range or list, redrawing the Picture that the function returns.

    The function's defaults say where the sliders start, and (False, True) gives a tick box.

    >>> import gamelab as gl
    >>> explore(lambda heap=7: gl.pictures.graph(gl.Nim(), heap), heap=range(9))
    <Sliders for heap>
    """
    if not callable(picture) or not choices:
        raise GameError("explore needs a function and a range; write explore(f, n=range(10)).")
    signature = inspect.signature(picture)
    try:
        signature.bind(**choices)
    except TypeError as error:
        raise GameError(
            f"The ranges do not fit the function ({error}); use the same names."
        ) from None
    controls = []
    for name, choice in choices.items():
        if not is_collection(choice):
            raise GameError(f"{name} cannot be {brief(choice)}; give a range or a list of values.")
        values = choice if isinstance(choice, range) else listed(in_order(choice), "values")
        if len(values) == 0:
            raise GameError(f"{name} has no values; give at least one.")
        default: Any = getattr(signature.parameters.get(name), "default", None)
        start = values.index(default) if default in values[:10_000] else 0
        controls.append(Control(name.replace("_", " "), values, start))
    return Explorer(lambda *values: picture(**dict(zip(choices, values, strict=True))), controls)


class Explorer(ipywidgets.VBox):
    """Controls above an SVG of a fixed size, so that nothing jumps or flickers."""

    def __init__(self, draw: Callable[..., Picture], controls: list[Control]) -> None:
        self._draw, self._controls = draw, controls
        first = draw(*(control.values[control.start] for control in controls))
        if not isinstance(first, Picture):
            raise GameError(
                f"The function returned {brief(first)}, not a Picture; "
                "return one from gl.pictures, such as gl.pictures.graph(game, position)."
            )
        self._frame = self._room_for(first)
        self.screen = ipywidgets.HTML(layout={"margin": "0"})
        self.inputs = [_input(control) for control in controls]
        rows = [
            _row(control, widget) for control, widget in zip(controls, self.inputs, strict=True)
        ]
        bar = ipywidgets.HBox(rows, layout={"flex_flow": "row wrap"})
        super().__init__([bar, self.screen])
        self.add_class("gl-sliders")
        for widget in self.inputs:
            widget.observe(self._redraw, "value")
        self._redraw()

    def __repr__(self) -> str:
        return f"<Sliders for {', '.join(control.name for control in self._controls)}>"

    def _values(self) -> list[Any]:
        return [
            widget.value
            if isinstance(widget, ipywidgets.IntSlider)
            else c.values[getattr(widget, "index", widget.value)]
            for c, widget in zip(self._controls, self.inputs, strict=True)
        ]

    def _picture(self, *values: Any) -> Picture:
        try:
            picture = self._draw(*values)
            picture.region  # noqa: B018 (fails here, in plain sight, if this is no Picture)
        except Exception as error:  # in a callback, it would vanish into a log that nobody reads
            said = f"{type(error).__name__}: {error}"
            return Picture(paragraph(0, 0, said, int(self._frame[0] / 11)), said)
        return picture

    def _svg(self, *values: Any) -> list[str]:
        return self._picture(*values).svg_parts(self._frame)

    def _redraw(self, _: Any = None) -> None:
        self.screen.value = "".join(self._svg(*self._values()))

    def _room_for(self, first: Picture) -> tuple[float, float]:
        """Room for the first picture, and within reason for the one at the sliders' far ends."""
        self._frame = first.size
        last = self._picture(*(c.values[c.start if c.is_switch else -1] for c in self._controls))
        width = max(first.size[0], min(last.size[0], 1200), 360)
        return width, max(first.size[1], min(last.size[1], 460))

    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
        if host.in_export():
            most = host.most_frames()
            return {"text/plain": repr(self), FRAMES: frames(self._controls, self._svg, most)}
        still = self._picture(*self._values())._repr_mimebundle_()
        return still | super()._repr_mimebundle_(**options) | {"text/plain": repr(self)}


def _input(control: Control) -> Any:
    values, value = control.values, control.values[control.start]
    common = {"description": control.name, "style": {"description_width": "initial"}}
    if control.is_switch:
        return ipywidgets.Checkbox(value, indent=False, layout={"width": "auto"}, **common)
    common["layout"] = {"width": "22em", "flex": "none"}
    if isinstance(values, range) and values.step == 1:
        return ipywidgets.IntSlider(value, values[0], values[-1], **common)
    options = [(str(value), index) for index, value in enumerate(values)]
    return ipywidgets.SelectionSlider(options=options, index=control.start, **common)


def _row(control: Control, widget: Any) -> Any:
    """A slider comes with − and + buttons, for single steps and for fingers."""
    layout = {"margin": "0 1em 0 0", "flex": "none"}
    if control.is_switch:
        return ipywidgets.HBox([widget], layout=layout)

    def button(sign: str, step: int) -> Any:
        def press(_: Any) -> None:
            if isinstance(widget, ipywidgets.IntSlider):
                widget.value += step
            elif 0 <= widget.index + step < len(control.values):
                widget.index += step

        tip = f"{'next' if step > 0 else 'previous'} {control.name}"
        made = ipywidgets.Button(description=sign, tooltip=tip, layout={"width": "2.8em"})
        made.on_click(press)
        return made

    return ipywidgets.HBox([widget, button("−", -1), button("+", 1)], layout=layout)
