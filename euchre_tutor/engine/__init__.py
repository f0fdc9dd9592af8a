"""The game itself: cards, rules, deals, views and games."""

# ruff: noqa: E402

from .jit import ensure_compiled

ensure_compiled()  # before any module below declares compiled code

from .actions import Action, Move
from .cards import Card, Cards, Suit
from .deal import Deal
from .display import Pictured
from .errors import EuchreError
from .game import Game
from .options import OPTIONS, RuleOption
from .position import Phase, Position, Trick
from .replay import HistoryError
from .rules import PRESETS, Rules
from .seats import Seat
from .view import View

__all__ = [
    "OPTIONS",
    "PRESETS",
    "Action",
    "Card",
    "Cards",
    "Deal",
    "EuchreError",
    "Game",
    "HistoryError",
    "Move",
    "Phase",
    "Pictured",
    "Position",
    "RuleOption",
    "Rules",
    "Seat",
    "Suit",
    "Trick",
    "View",
]
