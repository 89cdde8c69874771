"""Reading answers as people type them."""

import ast
import re
from typing import Any

import numpy as np

from ..core.graphs import Outcome
from ..core.positions import as_whole, is_collection, listed
from ..support.errors import GameError
from ..support.wording import brief
from .verdicts import Refuted

WORDS = {
    Outcome.WIN: "first 1st ania starter mover next n win wins won winning true yes",
    Outcome.LOSS: "second 2nd bartek previous p loss lose loses lost losing false no none",
    Outcome.DRAW: "draw drawn tie nobody neither d",
}


def is_blank(answer: Any) -> bool:
    """Whether the answer is still the lesson's `...`, or nothing at all."""
    if isinstance(answer, list | tuple | set) and answer:
        return all(part is ... for part in answer)
    return answer is ... or answer is None or (isinstance(answer, str) and not answer.strip(" .…"))


def wrong_kind(answer: Any, wanted: str) -> Refuted:
    shown = "a function" if callable(answer) else brief(answer)
    return Refuted(f"You gave {shown}, but the answer should be {wanted}.")


def as_outcome(answer: Any) -> Outcome | None:
    """The outcome for the first player that a word or a truth value stands for."""
    if isinstance(answer, bool | np.bool_):
        return Outcome.WIN if answer else Outcome.LOSS
    if not isinstance(answer, str):
        return None
    words = re.sub(r"\b(the|a|player|position)\b|[-.!]", " ", answer.lower()).split()
    if len(words) == 2 and words[1] in ("win", "wins"):
        words.pop()
    return next((o for o in Outcome if len(words) == 1 and words[0] in WORDS[o].split()), None)


def unquoted(answer: Any) -> Any:
    """Numbers that were typed in quotes, such as "8", "(7, 7)" or "5+7+3"."""
    if isinstance(answer, str):
        try:
            return ast.literal_eval(answer.strip().replace("+", ","))
        except (ValueError, SyntaxError):
            return answer.strip()
    return answer


def as_number(answer: Any, wanted: str = "a whole number") -> int:
    try:
        return as_whole(unquoted(answer), "It", least=-(10**100))
    except GameError:
        raise wrong_kind(answer, wanted) from None


def as_numbers(answer: Any, count: int | None = None) -> list[int]:
    """Whole numbers: exactly `count` of them in order, or else any number in any order."""
    wanted = f"a list of {count} whole numbers, in order" if count else "a list of whole numbers"
    given = unquoted(answer)
    if not is_collection(given) or isinstance(given, dict if count is None else set | dict):
        raise wrong_kind(answer, wanted)
    parts = listed(given, "numbers")
    if any(part is ... for part in parts):
        raise Refuted("Part of the answer is still `...`. Fill in the rest.")
    if count is not None and len(parts) != count:
        raise wrong_kind(parts, wanted)
    return [as_number(part, wanted) for part in parts]
