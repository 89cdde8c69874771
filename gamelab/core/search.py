"""Searching a game from its rules, without recursion and within the limits.

`graphs.labels` is the plain definition. This is its tuned twin, and is tested against it.
"""

import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import filterfalse

from ..support.errors import CycleError
from ..support.progress import Progress
from .positions import Position, as_position, check_size

Options = Callable[[Position], list[Position]]

LONG_SEARCH = 3.0  # seconds before a search with many moves stops to count the positions ahead


def find_label(start: Position, options_of: Options, known: dict, no_move: int = 0) -> int:
    """Label `start` depth first. Only final labels go into `known`, so an interrupt is safe."""
    stack = [start]
    path: dict[Position, list[Position]] = {}  # the line of play that awaits its options' labels
    visited = moves = held = 0
    census_due = time.monotonic() + LONG_SEARCH
    with Progress("positions") as bar:
        while stack:
            position = stack[-1]
            if position in known:
                stack.pop()
                continue
            options = path.get(position)
            if options is None:
                options = options_of(position)
                visited += 1
                moves += len(options)
                if visited < 64 or visited % 64 == 0:
                    check_size(visited, position, "The search", held)
                    bar.reach(visited)
                    if moves > 8 * visited and time.monotonic() > census_due:
                        census(start, options_of)
                        census_due = float("inf")
            try:
                seen = set(map(known.get, options))
            except TypeError:  # the rules gave lists
                options = [as_position(option) for option in options]
                seen = set(map(known.get, options))
            if None not in seen:
                label = 0 if options else no_move
                while label in seen:
                    label += 1
                known[stack.pop()] = label
                held -= len(path.pop(position, ()))
            elif position in path:  # we are back, and its options are still waiting
                line = list(path)
                raise CycleError(line[line.index(position) :])
            else:
                path[position] = options
                held += len(options)
                unknown = list(filterfalse(known.__contains__, options))
                if len(unknown) > 1:
                    with suppress(TypeError):  # small positions tend to end soonest: do them first
                        unknown.sort(reverse=True)
                stack += unknown
    return known[start]


def walk(start: Position, options_of: Options) -> Iterator[tuple[Position, list[Position], int]]:
    """Breadth first: each position, its options, and how many positions have been met."""
    met = {start}
    queue = deque([start])
    visited = 0
    while queue:
        position = queue.popleft()
        options = options_of(position)
        try:
            new = list(filterfalse(met.__contains__, dict.fromkeys(options)))
        except TypeError:  # the rules gave lists
            new = list(filterfalse(met.__contains__, dict.fromkeys(map(as_position, options))))
        met.update(new)
        queue += new
        visited += 1
        if visited < 64 or visited % 64 == 0 or len(new) > 64:
            check_size(len(met), position, "The search")
        yield position, options, len(met)


def census(start: Position, options_of: Options) -> None:
    """Look ahead for as long as new positions turn up quickly, and refuse if they are too many.

    Depth first, a game with thousands of moves a position takes hours to meet the limit.
    Breadth first, it takes seconds.
    """
    moves = met_before = 0
    for _, options, met in walk(start, options_of):
        moves += len(options)
        if moves > 1_000_000:
            if met - met_before < 40_000:
                return
            moves, met_before = 0, met


def explore(start: Position, options_of: Options) -> dict[Position, list[Position]]:
    """Every position that can be reached from `start`, with its options."""
    found = {}
    moves = 0
    with Progress("positions") as bar:
        for position, options, met in walk(start, options_of):
            found[position] = options
            moves += len(options)
            if len(found) % 64 == 0:
                check_size(met, position, "The search", moves)
                bar.reach(len(found))
    return found
