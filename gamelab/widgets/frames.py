"""Controls, and every picture that they can show, for a page that has no kernel."""

from collections.abc import Callable, Sequence
from itertools import product
from math import prod
from typing import Any, NamedTuple

from ..support.wording import counted
from .packing import Shared, exported, markup


class Control(NamedTuple):
    """A slider over some values, or a tick box if they are False and True."""

    name: str
    values: Sequence[Any]
    start: int  # an index into the values

    @property
    def is_switch(self) -> bool:
        return len(self.values) == 2 and self.values[0] is False and self.values[1] is True

    def described(self) -> dict[str, Any]:
        """For the page. A range may be too long to list."""
        values = self.values
        labels: dict[str, Any] = (
            {"from": str(values.start), "step": str(values.step)}
            if isinstance(values, range)
            else {"labels": list(map(str, values))}
        )
        return {"name": self.name, "size": len(values), "switch": self.is_switch} | labels


class Frame(NamedTuple):
    """Markup in small parts. A gamelab picture also says its size, and how far it may shrink."""

    parts: Sequence[str]
    measures: tuple[float, ...] = ()


def tabulate(
    controls: list[Control], draw: Callable[..., list[Frame]], most: int | None, **more: Any
) -> dict[str, Any]:
    """A widget for export, with at most `most` settings. `draw` gives one frame for each width."""
    kept = controls if most is None else narrowed(controls, most)
    runs, measures = Shared(), Shared()
    frames = [
        [[measures.number(frame.measures), *runs.runs(frame.parts)] for frame in draw(*values)]
        for values in product(*(control.values for control in kept))
    ]
    table = {
        "controls": [control.described() for control in kept],
        "at": [int(control.start) for control in kept],
        "frames": frames,
        "measures": measures.values(),
    }
    still = "".join(draw(*(control.values[control.start] for control in kept))[0].parts)
    table |= markup(runs.values()) | more
    return exported("sliders", still, table, _losses(controls, kept))


def narrowed(controls: list[Control], most: int) -> list[Control]:
    """Shorten the longest slider around its start, until few settings are left.

    >>> narrowed([Control("n", range(10), 7)], 4)
    [Control(name='n', values=range(5, 9), start=2)]
    """
    kept = [_window(control, most) for control in controls]
    while _settings(kept) > most:
        longest = max(range(len(kept)), key=lambda i: len(kept[i].values))
        kept[longest] = _window(kept[longest], len(kept[longest].values) - 1)
    return kept


def _window(control: Control, size: int) -> Control:
    first = max(0, min(control.start - size // 2, len(control.values) - size))
    return Control(control.name, control.values[first : first + size], control.start - first)


def _settings(controls: list[Control]) -> int:
    return prod(len(control.values) for control in controls)


def _losses(controls: list[Control], kept: list[Control]) -> list[str]:
    ranges = [
        f"{short.name} from {short.values[0]} to {short.values[-1]}"
        for whole, short in zip(controls, kept, strict=True)
        if len(short.values) < len(whole.values)
    ]
    warning = (
        f"Sliders with {counted(_settings(controls), 'setting')} keep only {_settings(kept):,} "
        f"({', '.join(ranges)}); raise --max-frames, or give shorter ranges."
    )
    return [warning] if ranges else []
