"""A progress bar that appears only for long work, and leaves no trace in a notebook."""

import time
from typing import Any, Self

from . import host

DELAY = 1.5  # seconds of work before a bar appears
WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
BLANK_PNG = (  # one transparent pixel, which takes the place of a finished bar
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR4nGNgYGBgAAAABQABpfZFQAAAAABJRU5ErkJggg"
    "=="
)


class Progress:
    """Use as `with Progress("heaps", total) as bar: ... bar.reach(done)`."""

    def __init__(self, unit: str, total: int | None = None) -> None:
        self._options = {"unit": f" {unit}", "total": total, "unit_scale": True, "leave": False}
        self._started = time.monotonic()
        self._bar: Any = None
        self._display: Any = None

    def reach(self, done: int) -> None:
        if self._bar is not None:
            self._bar.update(done - self._bar.n)
        elif time.monotonic() - self._started > DELAY:
            self._open(done)

    def _open(self, done: int) -> None:
        if not hasattr(host.shell(), "kernel"):
            from tqdm import tqdm

            self._bar = tqdm(initial=done, **self._options)
            return
        from IPython.display import display
        from tqdm.notebook import tqdm_notebook

        if host.in_browser():
            tqdm_notebook.monitor_interval = 0  # its monitor is a thread

        # Whether a bar appears depends on the computer's speed. nbval compares every kind of
        # output except a widget's view and an image, so those are all that we send.
        self._bar = tqdm_notebook(initial=done, display=False, **self._options)
        self._bar.displayed = True
        view = {"version_major": 2, "version_minor": 0, "model_id": self._bar.container.model_id}
        self._display = display({WIDGET_VIEW: view}, raw=True, display_id=True)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._display is not None:
            self._display.update({"image/png": BLANK_PNG}, raw=True)
        if self._bar is not None:
            self._bar.close()
