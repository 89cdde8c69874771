"""Looking for a pattern in who wins, and putting a guess to the test."""

import inspect
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any

from ..support.errors import GameError
from ..support.wording import brief
from .graphs import Outcome
from .positions import Position, in_order, is_collection


class Patterns:
    """The questions about many positions, for anything that knows the outcome of one."""

    def outcome(self, position: Position) -> Outcome:
        raise NotImplementedError

    def lost(self, positions: Iterable[Position]) -> list[Position]:
        """Those of the positions that the player to move loses, in order.

        >>> import gamelab as gl
        >>> gl.Subtraction({1, 2}).lost(range(10))
        [0, 3, 6, 9]
        """
        return [p for p in _several(positions) if self.outcome(p) is Outcome.LOSS]

    def counterexample(
        self, guess: Callable[..., Any], positions: Iterable[Position], of: str = "wins"
    ) -> Position | None:
        """The first position at which the guess differs from `wins`, or from `label`, or None.

        >>> import gamelab as gl
        >>> gl.Subtraction({1, 3, 4}).counterexample(lambda n: n % 2 == 1, range(100))
        4
        """
        if of not in ("wins", "label") or not hasattr(self, of):
            also = ', or of="label"' * hasattr(self, "label")
            raise GameError(f'of cannot be {brief(of)} here; use of="wins"{also}.')
        if not callable(guess):
            raise GameError(
                f"The guess must be a function, not {brief(guess)}; "
                "write counterexample(lambda n: n % 3 != 0, range(100))."
            )
        truth, spread = getattr(self, of), _wants_several(guess)
        for position in _several(positions):
            said = guess(*position) if spread and is_collection(position) else guess(position)
            if isinstance(said, str) or said is ... or (said is None and of == "label"):
                wanted = "True or False" if of == "wins" else "a number"
                raise GameError(
                    f"The guess gave {brief(said)} for {brief(position)}; make it return {wanted}."
                )
            if (bool(said) if of == "wins" else said) != truth(position):
                return position
        return None


def _several(positions: Any) -> Iterable[Position]:
    if not is_collection(positions):
        raise GameError(
            f"{brief(positions)} is not a collection of positions; give a list, or range(100)."
        )
    return in_order(positions)


def _wants_several(guess: Callable[..., Any]) -> bool:
    """Whether the function is written as guess(x, y), and not as guess(position)."""
    with suppress(ValueError):  # some built-in functions do not say
        try:
            inspect.signature(guess).bind(None)
        except TypeError:
            return True
    return False
