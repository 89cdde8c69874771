"""The arguments of `gamelab check`."""

from argparse import Namespace
from typing import Any

from ..arguments import path, positive


def declare(commands: Any) -> None:
    add = commands.add_parser(
        "check",
        help="grade the exercises in notebooks",
        epilog="This runs the notebooks' code. The exit code is 0 only if every answer is right.",
    ).add_argument
    add("notebooks", metavar="NOTEBOOK", nargs="+", type=path, help="a notebook or a folder")
    add("--csv", metavar="FILE", type=path, help="also write a table, with a row for each notebook")
    add("--exercises", metavar="FILE", type=path, help="grade the exercises of this Python file")
    add(
        "--timeout",
        metavar="SECONDS",
        type=positive,
        default=45,
        help="for each cell; default: %(default)s",
    )


def run(options: Namespace) -> int:
    from .report import check_all

    return check_all(options.notebooks, options.csv, options.exercises, options.timeout)
