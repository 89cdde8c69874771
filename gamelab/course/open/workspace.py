"""`gamelab open`: the learner's own copy of the lessons, and JupyterLab on it."""

import hashlib
import json
from pathlib import Path

from ...support.errors import GameError
from ...support.wording import counted
from ..notebooks import shipped

RECORD = ".gamelab.json"  # for each copy, the fingerprint of the shipped file that it came from


def copy_lessons(folder: Path) -> Path:
    """Copy the lessons that the folder lacks, and return the first lesson."""
    if folder.exists() and not folder.is_dir():
        raise GameError(f"{folder} is a file; give a folder, or a new name.")
    if folder.resolve().is_relative_to(shipped().resolve()):
        raise GameError(f"{folder} holds the original lessons; give another folder.")
    folder.mkdir(parents=True, exist_ok=True)
    if not any(folder.iterdir()):  # a folder with other things in it may be the user's repository
        _write_new(folder / ".gitignore", b"*\n")
    record = _read_record(folder / RECORD)
    before, copied = dict(record), 0
    lessons = sorted(shipped().glob("*.ipynb"))
    for source in [*lessons, *sorted(shipped().glob("solutions/*.ipynb"))]:
        name, content = source.relative_to(shipped()).as_posix(), source.read_bytes()
        fingerprint, copy = hashlib.sha256(content).hexdigest(), folder / name
        copy.parent.mkdir(exist_ok=True)
        if _write_new(copy, content):
            record[name] = fingerprint
            copied += 1
        elif copy.is_file() and copy.read_bytes() == content:
            record[name] = fingerprint
        elif record[name] != fingerprint if name in record else _is_older(copy, source):
            print(
                f"{name}: the shipped lesson is newer. "
                "To get it, rename your copy and run this again."
            )
    if record != before:
        (folder / RECORD).write_text(json.dumps(record, indent=1), encoding="utf-8")
    news = f"copied {counted(copied, 'notebook')}" if copied else "your copies are as you left them"
    print(f"Your lessons are in {folder.resolve()} ({news}).", flush=True)
    return folder / lessons[0].name


def _write_new(path: Path, content: bytes) -> bool:
    try:
        with path.open("xb") as file:
            file.write(content)
    except FileExistsError:
        return False
    return True


def _is_older(copy: Path, source: Path) -> bool:
    return copy.exists() and copy.stat().st_mtime < source.stat().st_mtime


def _read_record(path: Path) -> dict[str, str]:
    try:
        return dict(json.loads(path.read_text(encoding="utf-8")))
    except (OSError, ValueError, TypeError):
        return {}
