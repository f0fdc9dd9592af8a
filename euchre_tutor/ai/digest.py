"""The one digest by which a stored figure can tell that it is stale."""

import hashlib
from functools import cache
from typing import cast

from ..engine import View
from .network.weights import shipped
from .search.ranking import search
from .styles import PEOPLE, Skill


@cache
def digest() -> str:
    """Of all that a figure depends on: the weights, the model of people, and what a short search makes of them."""
    view = View.from_history("JS AS 9S AH 10D", dealer="W", upcard="KS", actions=["pass", "pass"])
    players: dict[str, str | Skill] = {"N": "club", "W": Skill(2)}
    probe = search(view, layouts=64, players=players)
    figures = [(option.points, option.win_chance) for option in probe.options]
    found = hashlib.sha256(cast(bytes, shipped()))
    found.update(repr((PEOPLE, figures)).encode())
    return found.hexdigest()[:12]
