"""A pytest plug-in that makes nbval grade: each exercise becomes a test, and nothing else does.

    pytest --nbval-lax --nbval-current-env -p gamelab.grade my-lessons/03_nim.ipynb

`gamelab check` runs that line for each hand-in, and reads the result from --gamelab-report.
"""

import json
import os
import runpy
import sys
import time
from collections import defaultdict
from collections.abc import Generator, Iterator
from contextlib import suppress
from pathlib import Path
from queue import Empty
from tempfile import TemporaryDirectory
from typing import Any

import pytest
from nbval.kernel import CURRENT_ENV_KERNEL_NAME, RunningKernel
from nbval.plugin import IPyNbCell, IPyNbFile, NbCellError

from .course import notebooks
from .course.grading import handin
from .exercises import checker
from .exercises.lessons import LESSONS
from .exercises.verdicts import BLANK, RIGHT
from .support.errors import GameError

MOST_HANGS = 3


def pytest_addoption(parser: pytest.Parser) -> None:
    add = parser.getgroup("gamelab").addoption
    add("--gamelab-exercises", metavar="FILE", help="grade the exercises of this Python file")
    add("--gamelab-original", metavar="FILE", help="the hand-in that this notebook is a copy of")
    add("--gamelab-report", metavar="FILE", help="write the verdicts here, as JSON")


@pytest.hookimpl(wrapper=True)
def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> Generator[None, list, list]:
    found = yield
    return [
        HandIn.from_parent(parent, path=file_path) if isinstance(c, IPyNbFile) else c for c in found
    ]


def declared_in(path: Path) -> list[str]:
    """The ids of the exercises that a lecturer's file adds."""
    checker.added.clear()
    sys.path.insert(0, str(path.resolve().parent))
    try:
        runpy.run_path(str(path))
    except Exception as error:
        raise GameError(
            f"{path} cannot be loaded ({type(error).__name__}: {error}); mend it."
        ) from None
    finally:
        del sys.path[0]
    if not checker.added:
        raise GameError(f"{path} adds no exercise; call gl.exercises.add(...) in it.")
    return [exercise.id for exercise in checker.added.values()]


class Kernel(RunningKernel):
    """nbval's kernel, except that it notices its own death without waiting for the time-out."""

    def await_reply(self, msg_id: str, timeout: float | None = None) -> None:
        deadline = time.monotonic() + (timeout or float("inf"))
        while self.is_alive():
            try:
                return super().await_reply(msg_id, timeout=0.2)
            except Empty:
                if time.monotonic() > deadline:
                    raise
        raise RuntimeError("the kernel died")


class HandIn(IPyNbFile):
    """One notebook. It is run at collection, since its exercises may be declared inside it."""

    def collect(self) -> Iterator[pytest.Item]:
        self.original = Path(self.config.option.gamelab_original or self.path)
        self.notes: list[str] = []
        try:
            self.nb = notebooks.read(self.path)
            own = self.config.option.gamelab_exercises
            self.lesson = Path(own).stem if own else handin.lesson_of(self.nb, self.original)
            expected = (
                declared_in(Path(own))
                if own
                else [e.id for e in LESSONS.get(self.lesson or "", ())]
            )
        except GameError as error:
            self.lesson = None
            self.notes.append(str(error))
            verdicts = {}
        else:
            verdicts = self._verdicts(expected, self._run(), fixed=bool(own))
            if not verdicts:
                self.notes.append("No lesson or exercise was recognised; give a copy of a lesson.")
        if report := self.config.option.gamelab_report:
            result = {"lesson": self.lesson, "verdicts": verdicts, "notes": self.notes}
            Path(report).write_text(json.dumps(result), encoding="utf-8")
        for id, (status, feedback) in (verdicts or {"notebook": ("not graded", "")}).items():
            said = " ".join([f"{status}.", feedback, *self.notes])
            yield Graded.from_parent(self, name=id, fault=None if status == RIGHT else said)

    def setup(self) -> None:
        """nbval would start a kernel here."""

    def _verdicts(self, expected: list[str], log: list, fixed: bool) -> dict[str, tuple[str, str]]:
        """The last attempt at each exercise counts."""
        verdicts = dict.fromkeys(expected, (BLANK, "Its check did not run."))
        for id, status, feedback, declared in log:
            if declared and not fixed:
                verdicts.setdefault(id, (BLANK, "Its check did not run."))
            elif id in verdicts and (status != BLANK or verdicts[id][0] == BLANK):
                verdicts[id] = status, "" if status == BLANK else feedback
        return verdicts

    def _run(self) -> list:
        """Run the cells, and return what the checks logged."""
        with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            log = Path(folder, "verdicts")
            log.touch()
            with pytest.MonkeyPatch.context() as patch:
                patch.setenv(checker.LOG_SETTING, str(log))
                self._run_cells()
            return [json.loads(line) for line in log.read_text(encoding="utf-8").splitlines()]

    def _run_cells(self) -> None:
        survived: list[IPyNbCell] = []
        stops = 0
        self._start_kernel()
        try:
            for number, cell in handin.cells_to_run(self.nb).items():
                item = IPyNbCell.from_parent(
                    self,
                    name=f"Cell {number}",
                    cell_num=number,
                    cell=cell,
                    options=defaultdict(bool),
                )
                if self._run_cell(item):
                    survived.append(item)
                    continue
                stops += 1
                if stops == MOST_HANGS:
                    self.notes.append("The cells after that were not run.")
                    break
                if not self.kernel.is_alive():  # go on in a new kernel, without the fatal cell
                    self._start_kernel()
                    for earlier in survived:
                        with suppress(Exception):
                            earlier.runtest()
        finally:
            self.teardown()

    def _run_cell(self, item: IPyNbCell) -> bool:
        """Run a cell and note any trouble. False if it hung or killed the kernel."""
        self.timed_out, failed = False, False
        try:
            item.runtest()
        except (NbCellError, RuntimeError, AttributeError):  # the last is nbval's, on a dead kernel
            failed = True
        where = f"Code cell {item.cell_num}"
        if self.timed_out:
            self.notes.append(
                f"{where} was stopped after {self.config.option.nbval_cell_timeout:g} seconds."
            )
        elif not self.kernel.is_alive():
            self.notes.append(f"{where} killed the kernel.")
        elif failed:
            errors = [out for out in item.test_outputs or () if out.output_type == "error"]
            cause = f"{errors[0].ename}: {errors[0].evalue[:200]}" if errors else "an error"
            self.notes.append(f"{where} failed ({cause}).")
        return not self.timed_out and self.kernel.is_alive()

    def _start_kernel(self) -> None:
        self.kernel = Kernel(CURRENT_ENV_KERNEL_NAME, cwd=str(self.original.resolve().parent))
        if own := self.config.option.gamelab_exercises:  # the lecturer's file, not a student's copy
            folder, name = os.path.split(os.path.abspath(own))
            load = f"import sys; sys.path.insert(0, {folder!r}); __import__({Path(name).stem!r})"
            self.kernel.await_reply(self.kernel.execute_cell_input(load), 60)


class Graded(pytest.Item):
    """One exercise's verdict, as a test."""

    def __init__(self, *, fault: str | None, **options: Any) -> None:
        super().__init__(**options)
        self.fault = fault

    def runtest(self) -> None:
        if self.fault:
            pytest.fail(self.fault, pytrace=False)

    def reportinfo(self) -> tuple[Path, None, str]:
        return self.path, None, self.name
