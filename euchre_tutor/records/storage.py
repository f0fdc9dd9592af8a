"""Where records are stored, each as text under its key: in a folder, or in the visitor's browser."""

import os
import secrets
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, Protocol

import platformdirs

from euchre_tutor.records.files import DRAFT, remove_if_abandoned, write_whole


class Storage(Protocol):
    """Any method may raise OSError."""

    def keys(self, kind: str) -> list[str]: ...

    def read(self, key: str) -> str | bytes: ...

    def write(self, texts: Mapping[str, str], replacing: Sequence[str]) -> None:
        """Add records, each whole or not at all, and remove `replacing` only once they are safe."""

    def remove(self, key: str) -> None: ...

    def set_aside(self, key: str) -> str:
        """Move a record out of the way, intact, and say where it went."""


def data_folder() -> Path:
    return Path(os.environ.get("EUCHRE_TUTOR_DATA") or platformdirs.user_data_dir("euchre-tutor", False))


class FolderStorage:
    """One file a record. No two writers ever share a file, so there is nothing to lock."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def _path(self, key: str) -> Path:
        return self.folder / f"{key}.json"

    def keys(self, kind: str) -> list[str]:
        try:
            names = os.listdir(self.folder / kind)
        except FileNotFoundError:
            return []
        for name in names:
            if name.endswith(DRAFT):
                remove_if_abandoned(self.folder / kind / name)
        return [f"{kind}/{name.removesuffix('.json')}" for name in names if name.endswith(".json")]

    def read(self, key: str) -> bytes:
        return self._path(key).read_bytes()

    def write(self, texts: Mapping[str, str], replacing: Sequence[str]) -> None:
        for key, text in texts.items():
            self._path(key).parent.mkdir(parents=True, exist_ok=True)
            write_whole(self._path(key), text)
        for old in replacing:
            # Windows refuses while another notebook reads the file; the next save tries again.
            with suppress(OSError):
                self.remove(old)

    def remove(self, key: str) -> None:
        self._path(key).unlink(missing_ok=True)

    def set_aside(self, key: str) -> str:
        place = self.folder / "set-aside"
        place.mkdir(exist_ok=True)
        self._path(key).rename(place / f"{key.replace('/', '-')}-{secrets.token_hex(4)}.json")
        return f"in {place}"


class BrowserStorage:
    """A copy of what the page has sent from its localStorage. Changes go back to the page as messages."""

    def __init__(self, send: Callable[[dict[str, Any]], None]) -> None:
        self._send = send
        self._texts: dict[str, str] = {}

    def receive(self, texts: Mapping[str, object]) -> None:
        """A key without text is one that another tab has removed, or that the browser had no room for."""
        for key, text in texts.items():
            if isinstance(text, str):
                self._texts[key] = text
            else:
                self._texts.pop(key, None)

    def keys(self, kind: str) -> list[str]:
        return [key for key in list(self._texts) if key.startswith(f"{kind}/")]

    def read(self, key: str) -> str:
        if (text := self._texts.get(key)) is None:
            raise FileNotFoundError(key)
        return text

    def write(self, texts: Mapping[str, str], replacing: Sequence[str]) -> None:
        # One message however many records, since Jupyter drops messages that come in a flood.
        self._texts.update(texts)
        for old in replacing:
            self._texts.pop(old, None)
        self._send({"type": "write", "records": dict(texts), "replacing": list(replacing)})

    def remove(self, key: str) -> None:
        self._texts.pop(key, None)
        self._send({"type": "remove", "key": key})

    def set_aside(self, key: str) -> str:
        del self._texts[key]
        self._send({"type": "set-aside", "key": key})
        return "in this browser's storage"
