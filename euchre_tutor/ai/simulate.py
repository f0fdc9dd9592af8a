"""Finishing a known deal quickly, for drills and experiments."""

import numpy as np

from ..engine import Deal, EuchreError, Seat
from ..engine.compiled import state as s
from ..engine.compiled.state import Array, State
from ..engine.deal import after_codes
from ..engine.dealing import derived
from ..engine.view import checked_score
from .network.features import new_evaluation
from .network.weights import shipped
from .playout import play_to_end
from .score import points_to_win
from .styles import Players, drawn_styles, usual_styles


def codes_to_end(state: State, styles: Array, key: int) -> list[int]:
    """Finish a compiled state in place, and give its actions."""
    codes = np.zeros(s.LONGEST_HAND, np.int64)
    return list(codes[: play_to_end(state, styles, shipped(), new_evaluation(), key, codes)].tolist())


def _finish(
    deal: Deal, players: Players, score: tuple[int, int], advised: Seat | None
) -> tuple[State, list[int]]:
    if not deal.is_complete:
        raise EuchreError("This deal has unknown cards, so it cannot be played out. Fill them in first.")
    state = deal.compiled_state()
    state.to_win[:] = points_to_win(deal.rules, checked_score(score))
    if advised is None:
        # The key is for level 1, which chooses partly at random.
        key, styles = derived(0, deal.dealt_hand(deal.turn or deal.dealer)) >> 1, usual_styles(players)
    else:
        # Drawn once for the deal, so that the people who bid it are those who play it, after any choice.
        key = derived(0, " ".join(str(deal.dealt_hand(seat).mask) for seat in Seat)) >> 1
        styles = drawn_styles(players, advised, key)
    return state, codes_to_end(state, styles, key)


def play_out(
    deal: Deal, players: Players = "expert", score: tuple[int, int] = (0, 0), advised: Seat | None = None
) -> Deal:
    """The finished deal, with every seat playing on its own view, in its usual style and without slips.

    Given an `advised` seat, the others play as that seat's hints expect: in varied styles, and with slips.
    """
    return after_codes(deal, _finish(deal, players, score, advised)[1])


def result_of(
    deal: Deal, players: Players = "expert", score: tuple[int, int] = (0, 0), advised: Seat | None = None
) -> tuple[tuple[int, int], tuple[int, int]]:
    """The tricks and the points that `play_out` would end with, without the history."""
    state, _ = _finish(deal, players, score, advised)
    return tuple(state.tricks.tolist()), tuple(state.points.tolist())
