"""How likely a person is to make each choice, which says what a reason has to argue against."""

import numpy as np

from ...engine import Action, View
from ...engine.compiled import core
from ...engine.compiled import state as s
from ...engine.compiled.codes import encode
from ...engine.compiled.jit import entry
from ...engine.compiled.state import Array, State
from ..network.features import Evaluation, new_evaluation
from ..network.weights import Network, shipped
from ..people import chances_of
from ..score import state_of
from ..styles import Person

_STYLES = Person().styles()


@entry
def _chances_of_codes(
    deal: State, codes: Array, styles: Array, network: Network, evaluation: Evaluation, chances: Array
) -> None:
    for step in range(len(codes)):
        if step:
            core.apply(deal, codes[step - 1])
        chances_of(deal, codes[step], styles, network, evaluation, chances)


def appeal(view: View) -> dict[Action, float]:
    """The chance that a person in this seat takes each legal action."""
    state, evaluation, found = state_of(view), new_evaluation(), {}
    for action in view.legal_actions():
        codes, chances = np.array(encode(action, state.upcard), np.int64), _STYLES["share"].copy()
        _chances_of_codes(s.copied(state), codes, _STYLES, shipped(), evaluation, chances)
        found[action] = float(chances.sum())
    return found
