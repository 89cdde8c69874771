"""The errors that gamelab raises, and the limits behind its refusals."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from .wording import brief


class GameError(ValueError):
    """Bad input. The message names the cause and the fix."""


class CycleError(GameError):
    """Labels were asked of a game in which play can go round for ever."""

    def __init__(self, cycle: Sequence[Any]) -> None:
        self.cycle = list(cycle)
        super().__init__(self.cycle)

    def __str__(self) -> str:
        steps = [brief(position) for position in [*self.cycle, self.cycle[0]]]
        if len(steps) > 10:
            steps[6:-2] = ["…"]
        return (
            f"The cycle {' → '.join(steps)} leaves this game without labels; use "
            "game.outcome(position) or gl.outcomes(graph), which also find draws."
        )


class LimitError(GameError):
    """The job is larger than one of `gl.limits`."""


@dataclass(slots=True)
class Limits:
    """How large a job may be. Raise one by assigning to it: `gl.limits.picture = 800`."""

    positions: int = 2_000_000  # positions in one search, or moves in one list
    megabytes: int = 700  # estimated memory of one search
    heap: int = 10_000_000  # the largest heap whose label is stored
    picture: int = 500  # vertices in one picture

    def exceeded(self, name: str, cause: str, advice: str = "use a smaller position") -> LimitError:
        """The error for a job that is over the limit called `name`."""
        now = getattr(self, name)
        return LimitError(
            f"{cause}; {advice}, or raise gl.limits.{name} "
            f"from {now:,}, as in gl.limits.{name} = {2 * now:_}."
        )


limits = Limits()
