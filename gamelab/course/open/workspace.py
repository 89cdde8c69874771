"""`gamelab open`: the learner's own copy of the lessons, and JupyterLab on it."""

import hashlib
import json
import os
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import quote

from ...support.errors import GameError
from ...support.wording import counted
from ..notebooks import shipped

RECORD = ".gamelab.json"  # for each copy, the fingerprint of the shipped file that it came from
SETTINGS = Path(__file__).with_name("jupyter")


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


def launch(lesson: Path, options: list[str]) -> None:
    """Run JupyterLab here, on loopback and with its token, until it is stopped."""
    config = {
        "ServerApp": {
            "ip": "127.0.0.1",
            "root_dir": str(lesson.parent.resolve()),
            "allow_root": True,
            "tornado_settings": {"static_custom_path": [str(SETTINGS / "custom")]},
        },
        "LabApp": {"default_url": f"/lab/tree/{quote(lesson.name)}", "custom_css": True},
    }
    # Through a file, since JupyterLab refuses an option that the user gives a second time.
    with TemporaryDirectory() as folder:
        Path(folder, "jupyter_server_config.json").write_text(json.dumps(config), encoding="utf-8")
        paths = [folder, str(SETTINGS), os.environ.get("JUPYTER_CONFIG_PATH", "")]
        os.environ["JUPYTER_CONFIG_PATH"] = os.pathsep.join(filter(None, paths))

        from jupyterlab.labapp import LabApp

        LabApp.launch_instance(argv=options)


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
