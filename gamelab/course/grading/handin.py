"""What a hand-in is: which lesson, and which of its cells need not run."""

import ast
import re
from collections.abc import Iterable
from pathlib import Path

from nbformat import NotebookNode
from nbval.plugin import find_comment_markers

from ...exercises.lessons import LESSONS
from ..notebooks import only_shows

CHECK = re.compile(r"""\bcheck\(\s*(?:id\s*=\s*)?["']([^"']+)["']""")


def lesson_of(notebook: NotebookNode, path: Path) -> str | None:
    """The lesson, by the notebook's metadata, the checks in it, its title, or its file name."""
    if (named := str(notebook.metadata.gamelab.get("lesson"))) in LESSONS:
        return named
    text = "\n".join(cell.source for cell in notebook.cells)
    ids = set(CHECK.findall(text))
    shared = {name: len(ids & {e.id for e in exercises}) for name, exercises in LESSONS.items()}
    if any(shared.values()):
        return max(shared, key=shared.__getitem__)
    title = re.search(r"^# (\d\d) · ", text, re.MULTILINE)
    by_title = (name for name in LESSONS if title and name.startswith(title[1]))
    by_name = (name for name in LESSONS if name in path.stem.lower())
    return next(by_title, None) or next(by_name, None)


def cells_to_run(notebook: NotebookNode) -> dict[int, NotebookNode]:
    """The code cells that grading needs, by their number."""
    code = [cell for cell in notebook.cells if cell.cell_type == "code"]
    needed: dict[int, NotebookNode] = {}
    for number, cell in reversed(list(enumerate(code, 1))):
        marked = "nbval-skip" in cell.metadata.tags or ("skip", True) in find_comment_markers(
            cell.source
        )
        if not marked and not _can_skip(cell, needed.values()):
            needed[number] = cell
    return dict(reversed(needed.items()))


def _can_skip(cell: NotebookNode, later: Iterable[NotebookNode]) -> bool:
    """Whether the cell is a figure or is tagged slow, and no answer can depend on it."""
    if "check" in cell.source or not (only_shows(cell.source) or "slow" in cell.metadata.tags):
        return False
    try:
        nodes = list(ast.walk(ast.parse(cell.source)))
    except (SyntaxError, ValueError):
        return False
    if any(isinstance(node, ast.Import | ast.ImportFrom) for node in nodes):
        return False
    defined = {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)}
    defined |= {n.name for n in nodes if isinstance(n, ast.FunctionDef | ast.ClassDef)}
    used = {word for other in later for word in re.findall(r"\w+", other.source)}
    return not defined & used
