"""Reading the command line. Exit codes: 0 all is well, 1 something is not, 2 a wrong call."""

import argparse
import io
import os
import sys
from difflib import get_close_matches
from importlib.metadata import version
from pathlib import Path

from ..errors import GameError
from ..exercises.checker import LOG_SETTING
from ..pictures.picture import FRAMES_SETTING

COMMANDS = ("open", "check", "slides")
JUPYTER_SWITCHES = ("--no-browser", "--allow-root", "--debug", "-y")  # they take no value


def main(arguments: list[str] | None = None) -> int:
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a Windows pipe cannot encode ⊕
    try:
        return _run(sys.argv[1:] if arguments is None else arguments)
    except GameError as error:
        print(f"gamelab: {error}", file=sys.stderr)
    except OSError as error:
        print(
            f"gamelab: Cannot use {error.filename or 'a file'}: {error.strerror}; "
            "check the path and its permissions.",
            file=sys.stderr,
        )
    except KeyboardInterrupt:
        return 130
    return 2


def _run(arguments: list[str]) -> int:
    first = arguments[0] if arguments else ""
    if first not in (*COMMANDS, "-h", "--help", "--version"):
        meant = get_close_matches(first, COMMANDS, n=1, cutoff=0.7)
        if meant and not Path(first).is_dir():
            raise GameError(f"There is no command {first!r}; did you mean {meant[0]!r}?")
        arguments = ["open", *arguments]
    further: list[str] = []
    if arguments[0] == "open":
        arguments, further = _without_jupyter_options(arguments)
    options = _parser().parse_args(arguments)
    if options.command != "open" and os.environ.keys() & {LOG_SETTING, FRAMES_SETTING}:
        return 0  # a notebook that is being graded or exported has a cell that would do so again
    if options.command == "check":
        from .grading import check_all

        return check_all(options.notebooks, options.csv, options.exercises, options.timeout)
    if options.command == "slides":
        from .slides import export_all

        return export_all(options.notebooks, options.out, options.pdf, options.max_frames)
    from . import workspace

    first_lesson = workspace.copy_lessons(options.folder)
    if not options.no_launch:
        workspace.launch(first_lesson, further)
    return 0


def _without_jupyter_options(arguments: list[str]) -> tuple[list[str], list[str]]:
    """Our arguments, and JupyterLab's.

    >>> _without_jupyter_options(["open", "--port", "9000", "--no-browser", "work"])
    (['open', 'work'], ['--port', '9000', '--no-browser'])
    """
    ours, theirs = [], []
    awaits_value = False
    for word in arguments:
        if word in ("--no-launch", "-h", "--help") or not (word.startswith("-") or awaits_value):
            ours.append(word)
            awaits_value = False
        else:
            theirs.append(word)
            awaits_value = word.startswith("-") and "=" not in word and word not in JUPYTER_SWITCHES
    return ours, theirs


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) == 0:
        raise argparse.ArgumentTypeError(f"{text!r} will not do; use a whole number, 1 or more")
    return int(text)


def _path(text: str) -> Path:
    return Path(text).expanduser()


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="gamelab", description="A course in combinatorial game theory. Alone, it means `open`."
    )
    parser.add_argument("--version", action="version", version=version("gamelab"))
    commands = parser.add_subparsers(dest="command", required=True)

    add = commands.add_parser(
        "open",
        help="copy the lessons to a work folder and start JupyterLab",
        epilog="No file is ever overwritten. Further options go to JupyterLab.",
    ).add_argument
    add(
        "folder",
        metavar="DIR",
        nargs="?",
        type=_path,
        default="my-lessons",
        help="default: %(default)s",
    )
    add("--no-launch", action="store_true", help="only copy the lessons")

    add = commands.add_parser(
        "check",
        help="grade the exercises in notebooks",
        epilog="This runs the notebooks' code. The exit code is 0 only if every answer is right.",
    ).add_argument
    add("notebooks", metavar="NOTEBOOK", nargs="+", type=_path, help="a notebook or a folder")
    add(
        "--csv", metavar="FILE", type=_path, help="also write a table, with a row for each notebook"
    )
    add("--exercises", metavar="FILE", type=_path, help="grade the exercises of this Python file")
    add(
        "--timeout",
        metavar="SECONDS",
        type=_positive,
        default=45,
        help="for each cell; default: %(default)s",
    )

    add = commands.add_parser(
        "slides", help="export notebooks as slides for offline use"
    ).add_argument
    add("notebooks", metavar="NOTEBOOK", nargs="*", type=_path, help="default: every lesson")
    add("--out", metavar="DIR", type=_path, default="slides", help="default: %(default)s")
    add("--pdf", action="store_true", help="also print each deck with Chromium, Chrome or Edge")
    add(
        "--max-frames",
        metavar="N",
        type=_positive,
        default=1500,
        help="for each widget; default: %(default)s",
    )
    return parser
