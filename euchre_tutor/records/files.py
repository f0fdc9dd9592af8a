"""Files on disk: the path that a user means, and writing safely."""

import os
import secrets
import time
from contextlib import suppress
from pathlib import Path

from euchre_tutor.engine.errors import EuchreError, quoted

DRAFT = ".draft"
_SECONDS_TO_WRITE = 60


def file_path(path: object) -> Path:
    if not isinstance(path, str | os.PathLike) or "\0" in os.fsdecode(path):
        raise EuchreError(f"A file is named by its path, such as 'game.egn', not by {quoted(path)}.")
    return Path(os.path.expanduser(os.fsdecode(path)))


def write_whole(path: Path, text: str) -> None:
    """A kill or a full disk leaves either the old contents or the new."""
    draft = path.parent / f".{secrets.token_hex(8)}{DRAFT}"
    try:
        with open(draft, "x", encoding="utf-8") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        os.replace(draft, path)
    finally:
        draft.unlink(missing_ok=True)


def remove_if_abandoned(draft: Path) -> None:
    """A kill leaves its draft behind. A fresh one may be another process's write."""
    with suppress(OSError):
        if time.time() - draft.stat().st_mtime > _SECONDS_TO_WRITE:
            draft.unlink()
