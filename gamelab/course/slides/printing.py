"""Printing a deck to PDF with a browser that the user already has."""

import os
import shutil
import subprocess
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from ...support.errors import GameError

SETTING = "GAMELAB_BROWSER"
NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"]
NAMES += ["microsoft-edge", "msedge"]
USUAL_PLACES = [
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    r"C:\Program Files (x86)\Microsoft\Edge\Application\msedge.exe",
]
QUIET = ["--no-first-run", "--disable-background-networking", "--disable-component-update"]
QUIET += ["--disable-sync", "--disable-quic", "--disable-gpu"]
BY_HAND = (
    "No PDF was made, because Chromium, Chrome or Edge was not found. Set "
    f"{SETTING} to the browser's path, or print by hand: open a deck, add ?print-pdf to its "
    "address, and print to PDF with no margins and with background graphics."
)


def find_browser() -> str | None:
    if chosen := os.environ.get(SETTING):
        if not shutil.which(chosen):
            raise GameError(f"{SETTING} is {chosen!r}, which is no program; give a browser's path.")
        return shutil.which(chosen)
    return next(filter(None, map(shutil.which, NAMES + USUAL_PLACES)), None)


def print_pdf(browser: str, page: Path) -> Path:
    """Write the PDF beside the page."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        made = Path(folder, "deck.pdf")
        command = [browser, "--headless", *QUIET, f"--user-data-dir={Path(folder, 'profile')}"]
        command += [
            "--no-pdf-header-footer",
            "--virtual-time-budget=20000",
            f"--print-to-pdf={made}",
        ]
        if hasattr(os, "geteuid") and os.geteuid() == 0:
            command.append("--no-sandbox")  # Chromium will not start as root without it
        with suppress(subprocess.TimeoutExpired):
            address = f"{page.resolve().as_uri()}?print-pdf"
            subprocess.run([*command, address], capture_output=True, timeout=180)
        if not made.exists():
            raise GameError(
                f"{browser} made no PDF; open the deck, add ?print-pdf to its address, and print."
            )
        return Path(shutil.move(made, page.with_suffix(".pdf")))
