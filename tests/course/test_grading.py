"""`gamelab check`, on hand-ins as they really arrive."""

import csv
import json
import subprocess
import sys

import pytest
from nbformat import v4

from gamelab.course import notebooks
from gamelab.course.grading import handin
from gamelab.course.notebooks import shipped

RIGHT = 'gl.check("first-move", 9)'
HOMEWORK = """
import gamelab as gl
gl.exercises.add(
    gl.exercises.Move("week-1", gl.Nim(), (1, 2)),
    gl.exercises.Winner("week-2", gl.Nim(), (1, 1)),
)
"""


def notebook(*sources, **metadata):
    cells = [v4.new_code_cell(source) for source in ["import gamelab as gl", *sources]]
    return v4.new_notebook(cells=cells, metadata=metadata)


def rows(table):
    with table.open(encoding="utf-8-sig", newline="") as file:
        return {row["notebook"].removesuffix(".ipynb"): row for row in csv.DictReader(file)}


@pytest.fixture(scope="module")
def graded(command, tmp_path_factory):
    folder = tmp_path_factory.mktemp("hand-ins")
    stale = notebook('gl.check("first-move", 8)')
    stale.cells[1].update(execution_count=2, outputs=[v4.new_output("stream", text="✓ right")])
    colab = notebook(RIGHT, colab={"provenance": []}) | {"nbformat_minor": 0}
    for cell in colab["cells"]:
        cell.metadata.id = cell.pop("id")
    texts = {
        "never run": notebook(RIGHT),
        "stale": stale,
        "deleted": notebook(gamelab={"lesson": "00_start_here"}),
        "skipped": notebook(f"# NBVAL_SKIP\n{RIGHT}"),
        "scratch": notebook("1 / 0", "def (", "input()", RIGHT, 'gl.check("first-move", ...)'),
        "hangs": notebook("while True: pass", RIGHT),
        "dies": notebook("n = 9", "import os; os._exit(1)", 'gl.check("first-move", n)'),
        "other kernel": notebook(RIGHT, kernelspec={"name": "conda-x", "display_name": "x"}),
        "colab": colab,
        "itself": notebook("import sys", "!{sys.executable} -m gamelab check itself.ipynb", RIGHT),
        "=1+1 [žofie]": notebook(RIGHT),
        "no lesson": notebook("print(1)"),
    }
    files = {name: json.dumps(text).encode() for name, text in texts.items()}
    windows = json.dumps(notebook(f"# žluťoučký\r\n{RIGHT}"), indent=1, ensure_ascii=False)
    files |= {code: windows.replace("\n", "\r\n").encode(code) for code in ("utf-8-sig", "utf-16")}
    files |= {"broken": b'{"cells": [', "not a notebook": b"[1]"}
    for name, content in files.items():
        (folder / f"{name}.ipynb").write_bytes(content)
    (folder / "conftest.py").write_text("raise SystemExit")
    result = command("check", ".", "--csv", "marks.csv", "--timeout", 10, cwd=folder)
    assert result.returncode == 1, result.stderr
    assert all((folder / f"{name}.ipynb").read_bytes() == data for name, data in files.items())
    return rows(folder / "marks.csv")


@pytest.mark.parametrize(
    ("name", "status", "note"),
    [
        ("never run", "right", ""),
        ("stale", "wrong", ""),
        ("deleted", "not attempted", ""),
        ("skipped", "not attempted", ""),
        ("scratch", "right", "ZeroDivisionError"),
        ("hangs", "right", "stopped after 10 seconds"),
        ("dies", "right", "killed the kernel"),
        ("other kernel", "right", ""),
        ("colab", "right", ""),
        ("itself", "right", ""),
        ("utf-8-sig", "right", ""),
        ("utf-16", "right", ""),
        ("'=1+1 [žofie]", "right", ""),
        ("broken", "", "not valid JSON"),
        ("not a notebook", "", "not a Jupyter notebook"),
        ("no lesson", "", "No lesson"),
    ],
)
def test_hand_in(graded, name, status, note):
    assert graded[name]["first-move"] == status
    assert note in graded[name]["notes"] if note else not graded[name]["notes"]


@pytest.mark.parametrize(("folder", "percent", "code"), [(".", "0", 1), ("solutions", "100", 0)])
def test_solutions_score_everything_and_lessons_nothing(command, tmp_path, folder, percent, code):
    result = command("check", shipped() / folder, "--csv", tmp_path / "marks.csv")
    marks = rows(tmp_path / "marks.csv").values()
    assert result.returncode == code
    assert [(row["percent"], row["notes"]) for row in marks] == [(percent, "")] * 8
    assert not any("wrong" in row.values() for row in marks)


@pytest.mark.parametrize(("answer", "code"), [(9, 0), (8, 1), ("...", 1)])
def test_the_plain_pytest_line(tmp_path, answer, code):
    (tmp_path / "mine.ipynb").write_text(json.dumps(notebook(f'gl.check("first-move", {answer})')))
    line = ["--nbval-lax", "--nbval-current-env", "-p", "gamelab.grade", "mine.ipynb"]
    result = subprocess.run(
        [sys.executable, "-m", "pytest", *line], cwd=tmp_path, capture_output=True
    )
    assert result.returncode == code


@pytest.mark.parametrize("flags", [[], ["--exercises", "homework.py"]])
def test_a_lecturers_own_exercises(command, tmp_path, flags):
    (tmp_path / "homework.py").write_text(HOMEWORK)
    hand_in = notebook("import homework", 'gl.check("week-1", (1, 1))')
    (tmp_path / "a.ipynb").write_text(json.dumps(hand_in))
    said = command("check", "a.ipynb", *flags, cwd=tmp_path).stdout
    assert "week-1: right" in said and "week-2: not attempted" in said and "1/2" in said


def test_figures_and_the_million_are_skipped():
    cells = handin.cells_to_run(notebooks.read(shipped() / "04_strips.ipynb"))
    kept = "\n".join(cell.source for cell in cells.values())
    assert [work for work in ("1_000_000", "4000", "gl.pictures", "gl.play") if work in kept] == []


def test_a_slow_cell_runs_if_an_answer_needs_it():
    hand_in = notebook("lost = [1]", "unused = 2", 'gl.check("x", lost)')
    for cell in hand_in.cells:
        cell.metadata.tags = ["slow"]
    assert list(handin.cells_to_run(hand_in)) == [1, 2, 4]
