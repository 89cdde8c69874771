"""What was written against a release keeps working. The folder 1/ holds the first one's lessons."""

import inspect
import json
import re
from importlib import import_module
from operator import attrgetter
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

import gamelab as gl

RELEASE = Path(__file__).with_name("1")
NOTEBOOKS = sorted(path.relative_to(RELEASE).as_posix() for path in RELEASE.rglob("*.ipynb"))
SIGNATURES = json.loads((RELEASE / "signatures.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("name", SIGNATURES)
def test_a_released_call_still_fits(name):
    """Each argument keeps its name and place, and whatever was added has a default."""
    signature = inspect.signature(attrgetter(name)(gl))
    in_order, by_name, needed = SIGNATURES[name]
    now = [p.name for p in signature.parameters.values() if p.kind is p.POSITIONAL_OR_KEYWORD]
    assert now[: len(in_order)] == in_order
    signature.bind(**dict.fromkeys(in_order + by_name))
    signature.bind(**dict.fromkeys(needed))


def test_modules_that_have_moved():
    assert import_module("gamelab.heaps").Nim is gl.Nim
    assert isinstance(gl.Nim() + gl.Nim(), import_module("gamelab.game").Sum)
    assert issubclass(import_module("gamelab.errors").CycleError, gl.GameError)
    assert list(map(repr, (gl.Nim() + gl.Strips(2)).parts)) == ["Nim()", "Strips({2})"]


def results(notebook):
    """What a notebook computed, with the verdicts but not their wording, and with no pictures."""
    for cell in notebook.cells:
        if "nbval-ignore-output" not in cell.metadata.get("tags", ()):
            for output in cell.get("outputs", ()):
                text = output.get("text") or output.get("data", {}).get("text/plain", "")
                verdict = re.match(r"[✓✗○] \S+ [a-z ]+", text)
                if verdict or not (text == "" or text.startswith(("<", "Hint "))):
                    yield verdict[0] if verdict else text


@pytest.mark.parametrize(
    "name", [n if "02" in n else pytest.param(n, marks=pytest.mark.slow) for n in NOTEBOOKS]
)
def test_a_released_notebook_runs_and_computes_the_same(name, tmp_path):
    notebook = nbformat.read(RELEASE / name, as_version=4)
    stored = list(results(notebook))
    NotebookClient(notebook, timeout=300, coalesce_streams=True).execute(cwd=str(tmp_path))
    assert list(results(notebook)) == stored
