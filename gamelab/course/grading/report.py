"""`gamelab check`: grade each notebook in a process of its own, and report."""

import csv
import json
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from textwrap import indent

from ...exercises.verdicts import MARK, RIGHT
from ...grade import declared_in
from ...support.errors import GameError
from ...support.wording import counted
from .. import notebooks


@dataclass
class Result:
    path: Path
    lesson: str | None = None
    verdicts: dict[str, list[str]] = field(default_factory=dict)  # id: [status, feedback]
    notes: list[str] = field(default_factory=list)

    @property
    def right(self) -> int:
        return sum(status == RIGHT for status, _ in self.verdicts.values())

    @property
    def perfect(self) -> bool:
        return 0 < self.right == len(self.verdicts)

    @property
    def percent(self) -> int:
        return 100 * self.right // max(1, len(self.verdicts))

    def __str__(self) -> str:
        lines = [f"{self.path}" + f" ({self.lesson})" * bool(self.lesson)]
        for id, (status, feedback) in self.verdicts.items():
            lines.append(f"  {MARK[status][0]} {id}: {status}")
            lines += [indent(feedback, "      ")] * (status != RIGHT and bool(feedback))
        lines += [f"  Note: {note}" for note in self.notes]
        score = f"Score: {self.right}/{len(self.verdicts)} ({self.percent}%)"
        text = "\n".join([*lines, f"  {score if self.verdicts else 'Not graded.'}"])
        return "".join(c if c.isprintable() or c == "\n" else "?" for c in text)


def check_all(paths: list[Path], table: Path | None, exercises: Path | None, timeout: int) -> int:
    found = notebooks.find(paths, deep=True)
    if exercises:
        declared_in(exercises)
    if table:
        _check_table(table, found)
    print(f"Checking {counted(len(found), 'notebook')}…", flush=True)
    results = []
    pool = ThreadPoolExecutor(min(4, os.cpu_count() or 1))
    try:
        for result in pool.map(lambda path: grade(path, exercises, timeout), found):
            results.append(result)
            print(f"\n[{len(results)}/{len(found)}] {result}", flush=True)
    finally:
        pool.shutdown(cancel_futures=True)
    if table:
        write_table(table, results)
        print(f"\nWrote {table}.")
    return 0 if all(result.perfect for result in results) else 1


def grade(path: Path, exercises: Path | None, timeout: int) -> Result:
    """Run a copy under a plain name, in a folder where no conftest.py or settings reach pytest."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        report = Path(folder, "report.json")
        Path(folder, "pytest.ini").touch()
        command = [sys.executable, "-m", "pytest", "-p", "nbval.plugin", "-p", "gamelab.grade"]
        command += ["--nbval-lax", "--nbval-current-env", f"--nbval-cell-timeout={timeout}"]
        command += [f"--gamelab-report={report}", f"--gamelab-original={path.resolve()}"]
        command += [f"--gamelab-exercises={exercises.resolve()}"] if exercises else []
        settings = os.environ | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "PYTEST_ADDOPTS": ""}
        try:
            shutil.copyfile(path, Path(folder, "hand-in.ipynb"))
            subprocess.run(
                [*command, "hand-in.ipynb"],
                cwd=folder,
                env=settings,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                timeout=120 + 15 * timeout,
            )
        except subprocess.TimeoutExpired as error:
            return Result(path, notes=[f"It was stopped after {error.timeout:g} seconds in all."])
        except OSError as error:
            return Result(path, notes=[f"The file cannot be read ({error.strerror})."])
        if not report.exists():
            return Result(path, notes=["Its run broke off; open it in JupyterLab to see why."])
        return Result(path, **json.loads(report.read_text(encoding="utf-8")))


def write_table(table: Path, results: list[Result]) -> None:
    """A row for each notebook and a column for each exercise. The BOM tells Excel it is UTF-8."""
    ids = list(dict.fromkeys(id for result in results for id in result.verdicts))
    with table.open("w", newline="", encoding="utf-8-sig", errors="replace") as file:
        writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
        writer.writerow(
            ["notebook", "lesson", "right", "total", "percent", "notes", *map(_text, ids)]
        )
        for r in results:
            names = map(_text, [str(r.path), r.lesson or ""])
            statuses = (r.verdicts.get(id, [""])[0] for id in ids)
            writer.writerow(
                [*names, r.right, len(r.verdicts), r.percent, _text(" ".join(r.notes)), *statuses]
            )


def _text(cell: str) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    return (
        f"'{cell}" if cell.lstrip().startswith(("=", "+", "-", "@")) or cell[:1].isspace() else cell
    )


def _check_table(table: Path, found: list[Path]) -> None:
    if table.suffix.lower() == ".ipynb" or table.resolve() in map(Path.resolve, found):
        raise GameError(f"--csv {table} would write over a notebook; use a name like marks.csv.")
    if table.is_dir() or not table.parent.is_dir():
        raise GameError(f"--csv {table} cannot be written; name a file in a folder that exists.")
