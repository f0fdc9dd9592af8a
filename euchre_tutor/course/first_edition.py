"""Recognises the text of the lessons of release 0.1.0, of which readers have copies.

Those notebooks pass their verdicts as arguments, and still do after the reader has changed the hand.
`first_edition.txt` has a digest of each of their questions and reasons, and of each notebook's cells.
"""

import hashlib
from functools import cache
from pathlib import Path


def digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:12]


def is_first_edition(text: str) -> bool:
    return digest(text) in _digests()


@cache
def _digests() -> frozenset[str]:
    return frozenset(Path(__file__).with_suffix(".txt").read_text(encoding="ascii").split())
