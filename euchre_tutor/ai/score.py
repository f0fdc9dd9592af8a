"""The score, as compiled players are told it."""

from ..engine import Rules, View
from ..engine.compiled.state import State


def points_to_win(rules: Rules, score: tuple[int, int]) -> list[int]:
    """For the state's `to_win`. In a fixed number of hands there is no finish line, which 0 stands for."""
    return [0 if rules.hands_to_play else max(rules.points_to_win - points, 1) for points in score]


def state_of(view: View) -> State:
    state = view.compiled_state()
    state.to_win[:] = points_to_win(view.rules, view.score)
    return state
