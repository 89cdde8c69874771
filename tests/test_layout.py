"""Imports run one way, and by public names."""

import ast
from importlib.util import resolve_name
from pathlib import Path

import pytest

import gamelab

PACKAGE = Path(gamelab.__file__).parent
FOLDERS = ["support", "core", "games", "pictures", "boards", "widgets", "exercises", "course"]


def nodes_in(folder):
    for path in (PACKAGE / folder).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            yield path.relative_to(PACKAGE.parent), node


def imported(path, node):
    if isinstance(node, ast.Import):
        return [alias.name for alias in node.names]
    if isinstance(node, ast.ImportFrom):
        module = resolve_name("." * node.level + (node.module or ""), ".".join(path.parent.parts))
        return [f"{module}.{alias.name}" for alias in node.names]
    return []


def test_every_folder_has_its_place():
    assert {path.parent.name for path in PACKAGE.glob("*/__init__.py")} == set(FOLDERS)


@pytest.mark.parametrize("folder", FOLDERS)
def test_a_folder_imports_public_names_from_those_above_it(folder):
    above, faults = FOLDERS[: FOLDERS.index(folder)], []
    for path, node in nodes_in(folder):
        for name in imported(path, node):
            package, source, *_ = [*name.split("."), ""]
            if package == "gamelab" and source != folder and (source not in above or "._" in name):
                faults.append(f"{path}: {name}")
    assert faults == []


@pytest.mark.parametrize("folder", FOLDERS[2:])
def test_nothing_reaches_into_a_game(folder):
    private = {name for name in dir(gamelab.Game) if name[0] == "_" and name[1] != "_"}
    faults = [
        f"{path}:{node.lineno}"
        for path, node in nodes_in(folder)
        if isinstance(node, ast.Attribute)
        and node.attr in private
        and ast.unparse(node.value) != "self"
    ]
    assert faults == []
