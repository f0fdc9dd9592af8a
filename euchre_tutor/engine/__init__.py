"""The game itself: cards, rules, deals, views and games."""

import sys
from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .actions import Action as Action
    from .actions import Kind as Kind
    from .actions import Move as Move
    from .actions import Tense as Tense
    from .cards import Card as Card
    from .cards import Cards as Cards
    from .cards import Suit as Suit
    from .deal import Deal as Deal
    from .display import Pictured as Pictured
    from .errors import EuchreError as EuchreError
    from .game import Game as Game
    from .hidden.replay import HistoryError as HistoryError
    from .options import OPTIONS as OPTIONS
    from .options import RuleOption as RuleOption
    from .position import Phase as Phase
    from .position import Position as Position
    from .position import Trick as Trick
    from .rules import PRESETS as PRESETS
    from .rules import RuleClash as RuleClash
    from .rules import Rules as Rules
    from .seats import Seat as Seat
    from .view import View as View

# Each name is loaded on first use: cards, actions and rules need no compiler, and deals do.
_NAMES = {
    "actions": ("Action", "Kind", "Move", "Tense"),
    "cards": ("Card", "Cards", "Suit"),
    "deal": ("Deal",),
    "display": ("Pictured",),
    "errors": ("EuchreError",),
    "game": ("Game",),
    "hidden.replay": ("HistoryError",),
    "options": ("OPTIONS", "RuleOption"),
    "position": ("Phase", "Position", "Trick"),
    "rules": ("PRESETS", "RuleClash", "Rules"),
    "seats": ("Seat",),
    "view": ("View",),
}
_HOMES = {name: module for module, names in _NAMES.items() for name in names}
__all__ = list(_HOMES)

if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f".{_HOMES[name]}", __name__), name)


# Deployments warm the cache with `python -c "import euchre_tutor.engine"`.
if f"import {__name__}" in sys.orig_argv:
    import_module(".compiled.jit", __name__)
