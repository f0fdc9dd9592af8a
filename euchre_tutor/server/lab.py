"""Hand out a copy of the lessons, and open it in JupyterLab."""

import hashlib
import json
import os
from dataclasses import dataclass, field
from pathlib import Path

import nbformat
from nbformat.sign import NotebookNotary

from euchre_tutor.course.first_edition import digest, is_first_edition
from euchre_tutor.paths import LESSONS

CONFIG_FILE = Path(__file__).with_name("jupyter_server_config.py")
# What each file held when it was copied, which tells an older lesson from one that the reader changed.
_LEDGER = ".euchre-tutor-lessons.json"


@dataclass
class Copied:
    """`kept` are the reader's own versions. `outdated` are those of them that began as an older lesson."""

    written: list[str] = field(default_factory=list)
    kept: list[str] = field(default_factory=list)
    outdated: list[str] = field(default_factory=list)


def copy_lessons(folder: Path, source: Path = LESSONS) -> Copied:
    """Copy the notebooks that are missing or out of date, but never over one that was changed.

    JupyterLab saves a notebook that was only run, so a change is one to the text of its cells.
    """
    folder.mkdir(parents=True, exist_ok=True)
    before = _read_ledger(folder)
    files, cells = dict(before["sha256"]), dict(before["cells"])
    copied = Copied()
    notary = NotebookNotary()  # type: ignore[no-untyped-call]
    for lesson in sorted(source.glob("*.ipynb")):
        name, content, copy = lesson.name, lesson.read_bytes(), folder / lesson.name
        found = copy.read_bytes() if copy.exists() else None
        if found is not None and _digest(found) not in (_digest(content), files.get(name)):
            text = _text(found)
            if text == _text(content):
                continue
            if digest(text) != cells.get(name) and not is_first_edition(text):
                copied.kept.append(name)
                if name in files and files[name] != _digest(content):
                    copied.outdated.append(name)
                continue
        if found != content:
            # A copy cut short by a full disk would pass for the reader's own work ever after.
            draft = copy.with_suffix(".part")
            draft.write_bytes(content)
            draft.replace(copy)
            copied.written.append(name)
        files[name], cells[name] = _digest(content), digest(_text(content))
        # JupyterLab hides the stored pictures of a notebook that it does not trust.
        notary.sign(nbformat.reads(content.decode(), as_version=4))  # type: ignore[no-untyped-call]
    ledger = {"sha256": files, "cells": cells}
    if ledger != before and folder.resolve() != source.resolve():
        (folder / _LEDGER).write_text(json.dumps({"version": 1, **ledger}, indent=1))
    return copied


def silence_news() -> None:
    """Keep JupyterLab from asking a learner whether to fetch Jupyter's news. Only a file can say so."""
    folders = [str(Path(__file__).with_name("lab_settings")), os.environ.get("JUPYTER_CONFIG_PATH", "")]
    os.environ["JUPYTER_CONFIG_PATH"] = os.pathsep.join(filter(None, folders))


def open_lab(folder: Path, port: int | None, browser: bool) -> None:
    """Run JupyterLab on the folder until it is stopped."""
    from jupyterlab.labapp import LabApp

    arguments = [
        f"--config={CONFIG_FILE}",
        f"--ServerApp.root_dir={folder.resolve()}",
        "--ServerApp.ip=127.0.0.1",
        "--ServerApp.answer_yes=True",
        "--ServerApp.allow_root=True",
        "--ServerApp.kernel_spec_manager_class=euchre_tutor.server.jupyter_adapter.ThisPython",
        "--LabApp.default_url=/lab/tree/learn.ipynb",
        "--LabApp.news_url=None",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        "--LabApp.extension_manager=readonly",
    ]
    if port is not None:
        arguments += [f"--ServerApp.port={port}", "--ServerApp.port_retries=0"]
    if not browser:
        arguments.append("--no-browser")
    LabApp.launch_instance(arguments)  # type: ignore[no-untyped-call]


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _text(notebook: bytes) -> str:
    """The text of all a notebook's cells, or none if it is damaged."""
    try:
        return "\n".join("".join(cell["source"]) for cell in json.loads(notebook)["cells"])
    except (ValueError, KeyError, TypeError):
        return ""


def _read_ledger(folder: Path) -> dict[str, dict[str, str]]:
    try:
        ledger = json.loads((folder / _LEDGER).read_bytes())
        return {"sha256": dict(ledger["sha256"]), "cells": dict(ledger.get("cells", {}))}
    except (OSError, ValueError, KeyError, TypeError):
        # Without it, every file that differs counts as changed, and is kept.
        return {"sha256": {}, "cells": {}}
