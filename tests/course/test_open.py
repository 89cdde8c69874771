import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from gamelab.course.notebooks import shipped
from gamelab.course.open import workspace


def test_copies_once_and_never_overwrites(command, tmp_path):
    folder = tmp_path / "mé lekce"
    assert "copied 16" in command("open", folder, "--no-launch").stdout
    (folder / "03_nim.ipynb").write_text("my work")
    (folder / "04_strips.ipynb").unlink()
    again = command(folder, "--no-launch")
    assert again.returncode == 0 and "copied 1 " in again.stdout and "newer" not in again.stdout
    assert (folder / "03_nim.ipynb").read_text() == "my work"
    assert (folder / ".gitignore").read_text() == "*\n"


def test_says_when_a_lesson_is_newer(tmp_path, monkeypatch, capsys):
    source = Path(shutil.copytree(shipped(), tmp_path / "shipped"))
    monkeypatch.setattr(workspace, "shipped", lambda: source)
    workspace.copy_lessons(tmp_path / "work")
    (source / "03_nim.ipynb").write_text("a new edition")
    (tmp_path / "work/03_nim.ipynb").write_text("my work")
    workspace.copy_lessons(tmp_path / "work")
    assert capsys.readouterr().out.count("the shipped lesson is newer") == 1
    assert (tmp_path / "work/03_nim.ipynb").read_text() == "my work"


def test_a_folder_in_use_is_not_hidden_from_git(tmp_path):
    (tmp_path / "thesis.tex").touch()
    workspace.copy_lessons(tmp_path)
    assert not (tmp_path / ".gitignore").exists()


@pytest.mark.parametrize(
    "arguments",
    [
        ["chek"],
        ["open", __file__],
        ["check"],
        ["check", "no.ipynb"],
        ["check", "."],
        ["slides", "no.ipynb"],
        ["check", shipped(), "--csv", "mine.ipynb"],
        ["check", shipped(), "--exercises", "no.py"],
    ],
)
def test_a_wrong_call_exits_with_2(command, tmp_path, arguments):
    result = command(*arguments, cwd=tmp_path)
    assert result.returncode == 2 and "Traceback" not in result.stderr and result.stderr


def test_the_wheel_carries_the_lessons_and_assets(tmp_path):
    from hatchling.builders.wheel import WheelBuilder

    (wheel,) = WheelBuilder(str(shipped().parent)).build(
        directory=str(tmp_path), versions=["standard"]
    )
    zipfile.ZipFile(wheel).extractall(tmp_path / "site")
    package = shipped().parent / "gamelab"
    for asset in package.rglob("*.*"):
        if "__pycache__" not in asset.parts:
            assert (tmp_path / "site/gamelab" / asset.relative_to(package)).exists()
    code = "from gamelab.course import cli, notebooks\n"
    code += "cli.main(['--no-launch']); print(notebooks.shipped())"
    said = subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path / "site", text=True)
    assert "copied 16" in said and str(Path("site/gamelab/notebooks")) in said
