"""Which cells of a notebook go on which slide, and which become speaker notes."""

import re

from nbformat import NotebookNode, v4

from ...support.errors import GameError
from ..grading.handin import CHECK
from ..notebooks import only_shows

STARTS = ("slide", "subslide")
NOTES = re.compile(r"<!--\s*notes:(.*?)-->", re.DOTALL | re.IGNORECASE)


def kind(cell: NotebookNode) -> str:
    """The slide type. A cell with none goes on with the slide before it."""
    return cell.metadata.slideshow["slide_type"] or "-"


def title(notebook: NotebookNode) -> str | None:
    texts = (cell.source for cell in notebook.cells if cell.cell_type == "markdown")
    heading = re.search(r"^#+ +(.+)", "\n".join(texts), re.MULTILINE)
    return heading[1] if heading else None


def add_default_slides(notebook: NotebookNode) -> bool:
    """If no cell begins a slide, begin one at each heading, after each picture, and when full."""
    if any(kind(cell) in STARTS for cell in notebook.cells):
        return False
    lines = 0
    for cell in (cell for cell in notebook.cells if kind(cell) == "-"):
        size = sum(1 + len(line) // 80 for line in cell.source.splitlines())
        if cell.cell_type == "code" and _is_set_up(cell.source):
            cell.metadata.slideshow["slide_type"] = "skip"
            continue
        if (cell.cell_type == "markdown" and cell.source.startswith("#")) or lines + size > 12:
            cell.metadata.slideshow["slide_type"], lines = "slide", 0
        lines += 12 if only_shows(cell.source) else size
    return True


def for_the_screen(notebook: NotebookNode) -> NotebookNode:
    """The cells that the audience sees, each followed by its speaker notes."""
    deck = v4.new_notebook(metadata={"language_info": {"name": "python"}})
    for cell in notebook.cells:
        if kind(cell) == "skip" or not cell.source.strip() or cell.cell_type == "raw":
            continue
        if cell.cell_type == "code" and CHECK.search(cell.source):
            continue
        notes = NOTES.findall(cell.source) if cell.cell_type == "markdown" else []
        if notes:
            cell.source = NOTES.sub("", cell.source)
        cell.metadata.code_shown = not (
            only_shows(cell.source) or "hide-input" in cell.metadata.tags
        )
        cell.metadata.slideshow["slide_type"] = kind(cell)
        deck.cells.append(cell)
        for note in notes:
            metadata = {"slideshow": {"slide_type": "notes"}}
            deck.cells.append(v4.new_markdown_cell(note.strip(), metadata=metadata))
    shown = [cell for cell in deck.cells if kind(cell) != "notes"]
    if not shown:
        raise GameError("No cell would be shown; add one, or change its slide type from Skip.")
    shown[0].metadata.slideshow["slide_type"] = "slide"
    del deck.cells[: deck.cells.index(shown[0])]
    return deck


def _is_set_up(source: str) -> bool:
    return all(
        line.startswith(("import ", "from ", "%", "#")) for line in source.splitlines() if line
    )
