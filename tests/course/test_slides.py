"""`gamelab slides` on a lecturer's own notebooks. tests/browser looks at the lessons' decks."""

import json
import os

from nbformat import v4


def write(path, *cells):
    path.write_text(json.dumps(v4.new_notebook(cells=list(cells))), encoding="utf-8")
    return path.read_bytes()


def test_own_notebooks(command, tmp_path):
    source = write(
        tmp_path / "má (talk).ipynb",
        v4.new_markdown_cell("# A <b> & $x^2$\n<!-- notes: ask them -->"),
        v4.new_code_cell("import gamelab as gl"),
        v4.new_markdown_cell("## Second"),
        v4.new_code_cell("gl.widgets.binary_sum()"),
        v4.new_code_cell('gl.check("first-move", 9)'),
        v4.new_code_cell("print('<i>'); 1 / 0"),
    )
    (tmp_path / "broken.ipynb").write_text("{")
    write(tmp_path / "empty.ipynb")
    no_browser = os.environ | {"PATH": "", "GAMELAB_BROWSER": ""}
    result = command(
        "slides", ".", "--out", "out", "--max-frames", 9, "--pdf", cwd=tmp_path, env=no_browser
    )
    assert result.returncode == 1 and "Traceback" not in result.stderr
    assert "not valid JSON" in result.stderr and "No cell" in result.stderr
    assert "print by hand" in result.stderr or (tmp_path / "out/má (talk).pdf").exists()
    for said in "no slide metadata", "Capped at 9 of 1,024", "ZeroDivisionError":
        assert said in result.stdout
    page = (tmp_path / "out/má (talk).html").read_text(encoding="utf-8")
    assert "<msup>" in page and "ask them" in page and "first-move" not in page
    assert '<pre class="output">&lt;i&gt;' in page
    assert "A &lt;b&gt; &amp;" in (tmp_path / "out/index.html").read_text(encoding="utf-8")
    assert (tmp_path / "má (talk).ipynb").read_bytes() == source


def test_other_pages_are_not_overwritten(command, tmp_path):
    write(tmp_path / "talk.ipynb", v4.new_markdown_cell("# Talk"))
    for name in "talk.html", "index.html":
        (tmp_path / name).write_text("mine")
    assert command("slides", "talk.ipynb", "--out", ".", cwd=tmp_path).returncode == 1
    assert (tmp_path / "talk.html").read_text() == (tmp_path / "index.html").read_text() == "mine"
