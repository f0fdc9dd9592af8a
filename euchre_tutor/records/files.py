"""Writing a file so that a kill or a full disk leaves either the old contents or the new."""

import os
import secrets
from pathlib import Path


def write_whole(path: Path, text: str) -> None:
    draft = path.parent / f".{secrets.token_hex(8)}.draft"
    try:
        with open(draft, "x", encoding="utf-8") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        os.replace(draft, path)
    finally:
        draft.unlink(missing_ok=True)
