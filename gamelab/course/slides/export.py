"""`gamelab slides`: run each notebook afresh, and write it as one self-contained page."""

import os
import subprocess
import sys
from html import escape
from pathlib import Path
from urllib.parse import quote

from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient
from nbclient.exceptions import CellTimeoutError, DeadKernelError
from nbformat import NotebookNode

from ...support import host
from ...support.errors import GameError
from ...support.wording import counted
from ...widgets.frames import FRAMES
from .. import notebooks
from . import outline, printing
from .page import ASSETS, as_html

CELL_SECONDS = 300
OURS = 'content="gamelab"'  # in the generator tag of every deck


def export_all(paths: list[Path], out: Path, pdf: bool, most_frames: int) -> int:
    found = notebooks.find(paths or [notebooks.shipped()], deep=False)
    if out.exists() and not out.is_dir():
        raise GameError(f"{out} is a file; give --out a folder.")
    pages = {path: out / f"{path.stem}.html" for path in found}
    if len({page.name.lower() for page in pages.values()}) < len(found):
        raise GameError("Two of the notebooks have the same name; export them to separate folders.")
    browser = printing.find_browser() if pdf else None
    out.mkdir(parents=True, exist_ok=True)
    failed = False
    for number, (path, page) in enumerate(pages.items(), 1):
        print(f"[{number}/{len(found)}] {path.name}", flush=True)
        try:
            export(path, page, most_frames, {other.stem for other in found})
            if browser:
                print(f"  Wrote {printing.print_pdf(browser, page)}.")
        except GameError as error:
            print(f"gamelab: {path}: {error}", file=sys.stderr)
            failed = True
    _write_index(out)
    if pdf and not browser:
        print(printing.BY_HAND, file=sys.stderr)
    return int(failed or (pdf and not browser))


def export(path: Path, page: Path, most_frames: int, neighbours: set[str]) -> None:
    if page.exists() and not _is_ours(page):
        raise GameError(f"{page} exists and is not a gamelab deck; move it, or use another --out.")
    notebook = notebooks.read(path)
    if outline.add_default_slides(notebook):
        print("  It has no slide metadata, so each heading and each picture begins a slide.")
    _execute(notebook, path.resolve().parent, most_frames)
    deck = outline.for_the_screen(notebook)
    title = outline.title(notebook) or path.stem
    page.write_text(as_html(deck, title, path.resolve().parent, neighbours), encoding="utf-8")
    slides = sum(outline.kind(cell) in outline.STARTS for cell in deck.cells)
    print(f"  Wrote {page}: {counted(slides, 'slide')}.")
    _report(deck, most_frames)


def _execute(notebook: NotebookNode, folder: Path, most_frames: int) -> None:
    """Run the notebook in this environment's Python, whichever kernel it names."""
    notebook.cells = [
        cell
        for cell in notebook.cells
        if not (outline.kind(cell) == "skip" and notebooks.only_shows(cell.source))
    ]
    manager = AsyncKernelManager(kernel_spec_manager=KernelSpecManager(kernel_dirs=[]))
    client = NotebookClient(
        notebook, km=manager, timeout=CELL_SECONDS, allow_errors=True, store_widget_state=False
    )
    client.extra_arguments = ["--InlineBackend.figure_formats=svg"]
    client.coalesce_streams = True
    try:
        client.execute(
            cwd=str(folder),
            env=os.environ | {host.EXPORT_SETTING: str(most_frames)},
            stderr=subprocess.DEVNULL,
            cleanup_kc=True,
        )
    except CellTimeoutError:
        raise GameError(
            f"A cell ran for over {CELL_SECONDS} seconds; shorten or remove it."
        ) from None
    except DeadKernelError:
        raise GameError(
            "A cell killed the kernel; run the notebook in JupyterLab to find it."
        ) from None
    for number, cell in enumerate((c for c in notebook.cells if c.cell_type == "code"), 1):
        for error in (output for output in cell.outputs if output.output_type == "error"):
            print(f"  Warning: code cell {number} failed ({error.ename}: {error.evalue[:200]}).")


def _report(deck: NotebookNode, most_frames: int) -> None:
    bundles = [output.get("data", {}) for cell in deck.cells for output in cell.get("outputs", ())]
    widgets = [bundle[FRAMES] for bundle in bundles if FRAMES in bundle]
    if widgets:
        total = counted(sum(len(widget["frames"]) for widget in widgets), "frame")
        print(f"  {total} for {counted(len(widgets), 'widget')}; the cap is {most_frames:,} each.")
    for widget in widgets:
        if len(widget["frames"]) < widget["possible"]:
            kept = [c for c in widget["controls"] if not c["switch"]]
            ranges = ", ".join(
                f"{c['name']} from {c['values'][0]} to {c['values'][-1]}" for c in kept
            )
            print(
                f"  Capped at {len(widget['frames']):,} of {widget['possible']:,}: "
                f"{ranges}. See --max-frames."
            )


def _is_ours(page: Path) -> bool:
    return OURS in _head(page)


def _head(page: Path) -> str:
    with page.open(encoding="utf-8", errors="replace") as file:
        return file.read(2000)


def _write_index(out: Path) -> None:
    """List every deck in the folder, unless somebody else's index is there."""
    index = out / "index.html"
    if index.exists() and 'id="decks"' not in _head(index):
        return
    items = []
    for page in sorted(out.glob("*.html")):
        if page != index and _is_ours(page):
            title = _head(page).partition("<title>")[2].partition("</title>")[0]
            pdf = page.with_suffix(".pdf")
            also = f' <a href="{escape(quote(pdf.name))}">PDF</a>' if pdf.exists() else ""
            items.append(f'<li><a href="{escape(quote(page.name))}">{title}</a>{also}</li>')
    if items:
        template = (ASSETS / "index.html").read_text(encoding="utf-8")
        index.write_text(template.replace("<!-- decks -->", "\n".join(items)), encoding="utf-8")
        print(f"Open {index}.")
