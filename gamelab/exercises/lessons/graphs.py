"""The exercises of 01_graphs."""

import networkx as nx

from ...core.game import Game
from ...games.heaps import Subtraction
from ..functions import Rule, Rules
from ..strategies import Strategy
from ..values import Move, Winner


def _figure(edges: str, top: str, bottom: str) -> Game:
    """A graph from edges such as "sa", with its vertices in two rows."""
    graph = nx.DiGraph([tuple(edge) for edge in edges.split()], start="s")
    for y, row in enumerate([bottom, top]):
        graph.add_nodes_from((name, {"pos": (x, y)}) for x, name in enumerate(row) if name != " ")
    return Game.from_graph(graph)


# The lecture's Figure 2 is lost. These four graphs are ours, drawn to have its answers.
FIGURE_2 = {
    "a": _figure("sa sb ac ad bd be ec cd", "sac", "bde"),
    "b": _figure("sa sb ac ad bc be ce dc de", "sad", "bce"),
    "c": _figure("sa ab bs bc sd dc", "dsa", " cb"),
    "d": _figure("sa ab bs ac bd ce de", "sac", "bde"),
}
THREE_OR_FIVE = Subtraction(3, 5)
WORK_BACK = "Begin at a vertex with no arrow out of it, which is false, and work backwards."
ON_A_CYCLE = "One move to false makes a vertex true, even while its other moves are undecided."

LESSON = "01_graphs"
EXERCISES = [
    Rule(
        "three-or-five-rule",
        THREE_OR_FIVE,
        range(201),
        hints=[
            "After how many heaps does the pattern of P and N start again?",
            "n % 8 is the remainder of n divided by 8. Which remainders are marked N?",
        ],
    ),
    Strategy(
        "three-or-five-proof",
        THREE_OR_FIVE,
        range(101),
        hints=[
            "A proof needs two things: no move joins two lost heaps, and "
            "each other heap has a move to one.",
            "Only the remainder n % 8 matters. Make a table of the five won remainders.",
            "You want to leave the remainder 0, 1 or 2. Try taking 3, and take 5 if that fails.",
        ],
    ),
    Rules(
        "one-three-four-rules",
        Subtraction(1, 3, 4),
        range(31),
        hints=[
            "Start from the function `moves` at the top of the lesson.",
            "Return the heaps that can be left, and leave out any that would be negative.",
        ],
    ),
    Move(
        "misere-twenty",
        Subtraction(1, 2, 3).misere(),
        20,
        hints=[
            "With one stone left you must take it, so 1 is lost. Which heaps have a move to 1?",
            "The lost heaps are still 4 apart, but they no longer begin at 0.",
        ],
    ),
    Winner("figure-2a", FIGURE_2["a"], "s", hints=[WORK_BACK, "Do d, then c, then e."]),
    Winner("figure-2b", FIGURE_2["b"], "s", hints=[WORK_BACK, "Where can you go from a?"]),
    Winner("figure-2c", FIGURE_2["c"], "s", hints=[WORK_BACK, ON_A_CYCLE]),
    Winner(
        "figure-2d",
        FIGURE_2["d"],
        "s",
        hints=[
            WORK_BACK,
            "What happens to the player who leaves the cycle? Does anybody have to?",
        ],
    ),
]
