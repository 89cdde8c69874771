"""Calling a learner's function: within a time limit, and with its errors put in their words."""

import ctypes
import inspect
import sysconfig
import threading
import time
import traceback
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, Self

from ..core.game import Game
from ..core.positions import listed
from ..support.errors import GameError
from ..support.wording import brief, counted
from .answers import wrong_kind
from .verdicts import Blank, Refuted

CALL_SECONDS, ALL_SECONDS = 5.0, 30.0
NOT_THEIRS = (str(Path(__file__).parents[1]), *map(sysconfig.get_path, ("stdlib", "purelib")))


class TooSlow(BaseException):
    """Not an Exception, so that the learner's own `except Exception` does not swallow it."""


class Learner:
    """Use as `with Learner(answer, example) as ask: ask(case)`.

    A case that is a tuple is spread over the arguments if the function wants several.
    """

    def __init__(self, answer: Any, example: Any) -> None:
        if not callable(answer) or isinstance(answer, Game):
            raise wrong_kind(answer, "a function: give its name without calling it, or a lambda")
        self._function = answer
        self._spread = not _accepts(answer, [example])
        if self._spread and not (isinstance(example, tuple) and _accepts(answer, example)):
            several = (
                f", or as {counted(len(example), 'argument')}" if type(example) is tuple else ""
            )
            raise Refuted(f"Your function must take {brief(example)} as one argument{several}.")
        self._lock = threading.Lock()
        self._finished = threading.Event()
        self._deadline: float | None = None
        self._spent = 0.0

    def __enter__(self) -> Self:
        threading.Thread(target=self._watch, args=[threading.get_ident()], daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self._finished.set()

    def __call__(self, case: Any) -> Any:
        started = time.monotonic()
        try:
            try:
                self._deadline = started + min(CALL_SECONDS, ALL_SECONDS - self._spent)
                result = self._function(*case) if self._spread else self._function(case)
                result = listed(result) if isinstance(result, Iterator) else result
            finally:
                with self._lock:
                    self._deadline = None
                self._spent += time.monotonic() - started
        except TooSlow:
            raise Refuted(
                f"Your function was stopped at {self.call(case)} after {self._spent:.0f} seconds. "
                "Look for a loop that never ends, or for a quicker method."
            ) from None
        except NotImplementedError:
            raise Blank from None
        except (Exception, SystemExit) as error:
            raise Refuted(self._fault(case, error)) from None
        if result is ...:
            raise Blank
        return result

    def call(self, case: Any) -> str:
        """The call as the learner would write it."""
        name = getattr(self._function, "__name__", "f").replace("<lambda>", "f")
        return f"{name}({', '.join(map(brief, case if self._spread else [case]))})"

    def is_empty(self, cases: Any) -> bool:
        """Whether it gives None every time, as a body of only `pass` or `...` does."""
        return all(self(case) is None for case in cases)

    def _fault(self, case: Any, error: BaseException) -> str:
        frames = traceback.extract_tb(error.__traceback__)
        theirs = [f for f in frames if not f.filename.startswith(NOT_THEIRS)]
        kind = "GameError" if isinstance(error, GameError) else type(error).__name__
        text = f"{self.call(case)} failed with {kind}: {error}"
        if theirs:
            text += f"\nLine {theirs[-1].lineno}: {theirs[-1].line}".rstrip(": ")
        return text

    def _watch(self, thread: int) -> None:
        """Raise TooSlow in the checking thread. Unlike a signal, this also works on Windows."""
        while not self._finished.wait(0.05):
            with self._lock:
                if self._deadline is not None and time.monotonic() > self._deadline:
                    raise_in = ctypes.pythonapi.PyThreadState_SetAsyncExc
                    raise_in(ctypes.c_ulong(thread), ctypes.py_object(TooSlow))


def _accepts(function: Callable, arguments: Any) -> bool:
    try:
        inspect.signature(function).bind(*arguments)
    except TypeError:
        return False
    except ValueError:  # some built-in functions do not say
        pass
    return True
