"""What a kernel does while it waits for its page."""

import gc
import sys
from importlib import import_module

import euchre_tutor as et


def preheat() -> None:
    """Load the widgets and the compiled search, which is most of the time that a page takes to open."""
    # numba loads SciPy wherever it finds it, and no page has a use for it.
    sys.modules.setdefault("scipy", None)  # type: ignore[arg-type]
    for page in ("home", "table", "analyzer", "review", "drills", "progress"):
        import_module(f"euchre_tutor.ui.{page}")
    deal = et.Deal.random(seed=1)
    et.hint(deal.view(deal.turn), level=4)
    # All of this stays for good, so the collector need not walk it again in the middle of a game.
    gc.collect()
    gc.freeze()
