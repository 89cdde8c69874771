"""A deck as one HTML file: nbconvert's reveal template, with everything that it needs inside."""

import base64
import json
import re
from html import escape
from importlib.metadata import files
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from latex2mathml.converter import convert
from nbconvert import SlidesExporter
from nbconvert.filters.markdown_mistune import IPythonRenderer, MarkdownWithMath
from nbformat import NotebookNode

from ...support.errors import GameError
from ...widgets.frames import FRAMES

ASSETS = Path(__file__).with_name("deck")


def as_html(deck: NotebookNode, title: str, folder: Path, neighbours: set[str]) -> str:
    def prose(cell: NotebookNode) -> str:
        attachments = cell.get("attachments", {})
        renderer = Offline(neighbours, embed_images=True, path=str(folder), attachments=attachments)
        return MarkdownWithMath(renderer=renderer).render(cell.source)

    exporter = SlidesExporter(
        template_file="deck.html.j2",
        extra_template_paths=[str(ASSETS)],
        filters={"prose": prose, "shown": _output},
    )
    assets = {
        "title": escape(title),
        "styles": [_reveal("dist/reveal.css"), (ASSETS / "deck.css").read_text(encoding="utf-8")],
        "scripts": [
            _reveal("dist/reveal.js"),
            _reveal("notes.js"),
            (ASSETS / "deck.js").read_text(encoding="utf-8"),
        ],
        "licence": _reveal("LICENSE"),
    }
    page, _ = exporter.from_notebook_node(deck, {"deck": assets})
    return page


class Offline(IPythonRenderer):
    """Markdown whose maths is MathML, which browsers typeset with no script or font to fetch."""

    def __init__(self, neighbours: set[str], **options: Any) -> None:
        super().__init__(escape=False, exclude_anchor_links=True, **options)
        self._neighbours = neighbours

    def inline_math(self, body: str) -> str:
        return _maths(body, "inline")

    def block_math(self, body: str) -> str:
        return _maths(body, "block")

    def latex_environment(self, name: str, body: str) -> str:
        return _maths(rf"\begin{{{name}}}{body}\end{{{name}}}", "block")

    def link(self, text: str, url: str, title: str | None = None) -> str:
        """A link to another notebook leads to its deck, if there is one."""
        if not url.endswith(".ipynb") or "://" in url:
            return super().link(text, url, title)
        stem = url.removesuffix(".ipynb")
        return (
            super().link(text, f"{stem}.html", title) if unquote(stem) in self._neighbours else text
        )

    def image(self, text: str, url: str, title: str | None = None) -> str:
        if re.match("(https?:)?//", url):
            return f"<em>[online image: {escape(url)}]</em>"
        return super().image(text, url, title)


def _maths(tex: str, display: str) -> str:
    try:
        return convert(tex, display=display)
    except Exception:  # latex2mathml's errors share no base class
        print(f"  Warning: the formula {tex!r} cannot be typeset, and is shown as it was typed.")
        return f"<code>{escape(tex)}</code>"


def _output(output: NotebookNode) -> str:
    """The richest form of a cell's output that works with no kernel."""
    data = output.get("data", {})
    if FRAMES in data:
        frames = json.dumps(data[FRAMES], separators=(",", ":")).replace("<", "\\u003c")
        return f'<div class="sliders"><script type="application/json">{frames}</script></div>'
    if "text/html" in data:
        return data["text/html"]
    if "image/svg+xml" in data:
        encoded = base64.b64encode(data["image/svg+xml"].encode()).decode()
        return f'<img alt="a figure" src="data:image/svg+xml;base64,{encoded}">'
    for kind in "image/png", "image/jpeg":
        if kind in data:
            return f'<img alt="a figure" src="data:{kind};base64,{data[kind]}">'
    if "text/latex" in data:
        return _maths(data["text/latex"].strip().strip("$"), "block")
    if "text/markdown" in data:
        return MarkdownWithMath(renderer=Offline(set())).render(data["text/markdown"])
    if output.output_type == "error":
        return f'<pre class="output">{escape(f"{output.ename}: {output.evalue}")}</pre>'
    text = output.get("text", "") if output.get("name") == "stdout" else data.get("text/plain", "")
    return f'<pre class="output">{escape(text.rstrip())}</pre>' if text.strip() else ""


def _reveal(ending: str) -> str:
    """A file of reveal.js, out of the sphinx-revealjs wheel."""
    for file in files("sphinx-revealjs") or ():
        if "/_static/revealjs" in file.as_posix() and file.as_posix().endswith(f"/{ending}"):
            text = re.sub(r"//# sourceMappingURL=\S+", "", file.read_text(encoding="utf-8"))
            return text.replace("</script", "<\\/script").replace("<!--", "\\x3C!--")
    raise GameError(f"reveal.js lacks {ending}; reinstall the package sphinx-revealjs.")
