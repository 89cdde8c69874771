"""The two operations on labels: mex and the binary sum."""

from collections.abc import Iterable

from ..support.errors import GameError
from ..support.wording import brief
from .positions import as_whole, is_collection, unpacked


def mex(numbers: Iterable[int]) -> int:
    """The least of 0, 1, 2, ... that is missing from the numbers.

    >>> mex([0, 1, 3]), mex([1, 2]), mex([])
    (2, 0, 0)
    """
    if not is_collection(numbers):
        raise GameError(f"mex needs a collection, not {brief(numbers)}; write mex([0, 1, 3]).")
    present = {as_whole(number, "A label") for number in numbers}
    least = 0
    while least in present:
        least += 1
    return least


def nim_sum(*numbers: int | Iterable[int]) -> int:
    """The binary sum ⊕: add in base two, and drop every carry.

    >>> nim_sum(13, 12, 8), nim_sum([7, 4])
    (9, 3)
    """
    total = 0
    for number in unpacked(numbers):
        total ^= as_whole(number, "A term of a binary sum")
    return total
