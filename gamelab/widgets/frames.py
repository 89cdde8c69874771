"""Every picture that a set of sliders can show, for slides that have no kernel."""

from collections.abc import Callable, Sequence
from itertools import product
from math import prod
from typing import Any, NamedTuple

FRAMES = "application/vnd.gamelab.frames+json"


class Control(NamedTuple):
    """A slider over some values, or a tick box if they are False and True."""

    name: str
    values: Sequence[Any]
    start: int  # an index into the values

    @property
    def is_switch(self) -> bool:
        return len(self.values) == 2 and self.values[0] is False and self.values[1] is True


def frames(controls: list[Control], draw: Callable[..., list[str]], most: int) -> dict[str, Any]:
    """At most `most` frames. Each lists its parts by number, because frames share most of them."""
    kept = narrowed(controls, most)
    parts: dict[str, int] = {}
    pictures = [
        [parts.setdefault(part, len(parts)) for part in draw(*values)]
        for values in product(*(control.values for control in kept))
    ]
    return {
        "controls": [
            {
                "name": c.name,
                "values": list(map(str, c.values)),
                "start": c.start,
                "switch": c.is_switch,
            }
            for c in kept
        ],
        "parts": list(parts),
        "frames": pictures,
        "possible": prod(len(control.values) for control in controls),
    }


def narrowed(controls: list[Control], most: int) -> list[Control]:
    """Shorten the longest slider around its start, until few settings are left.

    >>> narrowed([Control("n", range(10), 7)], 4)
    [Control(name='n', values=range(5, 9), start=2)]
    """
    kept = [_window(control, most) for control in controls]
    while prod(len(control.values) for control in kept) > most:
        longest = max(range(len(kept)), key=lambda i: len(kept[i].values))
        kept[longest] = _window(kept[longest], len(kept[longest].values) - 1)
    return kept


def _window(control: Control, size: int) -> Control:
    first = max(0, min(control.start - size // 2, len(control.values) - size))
    return Control(control.name, control.values[first : first + size], control.start - first)
