"""The choices at one decision, and what comes of each in a batch of layouts."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ...engine import Action, Deal, Kind, View
from ...engine.compiled import core
from ...engine.compiled import state as s
from ...engine.compiled.codes import encode
from ...engine.compiled.jit import entry
from ...engine.compiled.state import Array, State
from ...engine.deal import after_codes
from ...engine.hidden.layouts import Evidence, draw_layout
from ..choices import cheapest_equal, real_choices, stand_in
from ..network.features import Evaluation, new_evaluation
from ..network.inference import evaluate
from ..network.weights import POINT, Network, shipped
from ..playout import play_to_end
from ..score import state_of
from ..threads import shared_out
from .belief import BATCHES, Belief
from .likelihood import Others, Scratch, draw_styles, new_scratch
from .outcomes import PLAYED

_NO_CODE = -1
_WASTE, _IDLE_TRUMP, _A_RANK = 0.05, 0.02, 0.0004


class Rollouts(NamedTuple):
    """Some layouts: their keys and weights, their four hands, and the result of each line in each."""

    keys: Array
    weights: Array
    hands: Array
    results: Array


@entry
def _shortfall(deal: State, action: int, network: Network, evaluation: Evaluation) -> int:
    """How far below its own choice the network puts this action."""
    choices = real_choices(deal)
    best = evaluation.values[evaluate(deal, choices, network, evaluation)]
    for place in range(evaluation.choice_count):
        if evaluation.choices[place] == cheapest_equal(deal, action):
            return int(best - evaluation.values[place])
    return 0


@entry
def _play_lines(
    evidence: Evidence,
    keys: Array,
    lines: Array,
    others: Others,
    network: Network,
    work: Scratch,
    hands: Array,
    results: Array,
) -> int:
    """The last playout's actions are left in `work.codes`, and their number is returned."""
    steps = 0
    for layout, key in enumerate(keys):
        draw_layout(evidence, key, work.deals, work.codes, work.piles)
        draw_styles(evidence, others, network, work, key)
        team = work.deals[1].turn & 1
        for seat in range(4):
            hands[layout, seat] = work.deals[1].hands[seat]
        for line in range(len(lines)):
            work.deals[2] = work.deals[1]
            deal, result = work.deals[2], results[layout, line]
            for code in lines[line]:
                if code != _NO_CODE:
                    core.apply(deal, code)
            steps = play_to_end(deal, work.styles, network, work.evaluation, key, work.codes)
            result.tricks, result.points = deal.tricks[team], deal.points[team] - deal.points[team ^ 1]
            result.maker, result.trump, result.alone = deal.maker, deal.trump, deal.sitting_out != 0
            if deal.maker != s.NOBODY:
                result.makers, result.makers_tricks = (
                    1 if deal.maker & 1 == team else -1,
                    deal.tricks[deal.maker & 1],
                )
    return steps


class Lines:
    """The different things that the viewer can do. Touching cards are one line, under the card that stands in."""

    def __init__(self, view: View, among: Sequence[Action] = ()) -> None:
        state = state_of(view)
        lines: dict[tuple[int, ...], list[Action]] = {}
        for action in among or view.legal_actions():
            first, *rest = encode(action, state.upcard)
            alike = lines.setdefault((stand_in(state, first), *rest), [])
            alike.insert(0 if stand_in(state, first) == first else len(alike), action)
        self.actions = list(lines.values())
        self._codes = np.array([codes + (_NO_CODE,) * (4 - len(codes)) for codes in lines], np.int64)
        wasteful = np.array([cheapest_equal(state, first) != first for first, *_ in lines])
        self.model_gaps = np.array([_model_gap(state, codes) for codes in lines]) + _WASTE * wasteful
        # What a choice costs in style, in points: it decides between cards that fare alike.
        self.style_costs = _WASTE * wasteful + np.array(
            [_extravagance(view, alike[0]) for alike in self.actions]
        )

    def try_in(self, belief: Belief, count: int) -> Rollouts:
        """Play every line in about this many new layouts."""
        layouts = belief.draw(count)
        keys, size = layouts["key"].copy(), len(layouts)
        hands, results = np.zeros((size, 4), np.int64), np.zeros((size, len(self._codes)), PLAYED)

        def play(batch: int) -> None:
            part = slice(batch * size // BATCHES, (batch + 1) * size // BATCHES)
            _play_lines(
                belief.evidence,
                keys[part],
                self._codes,
                belief.others,
                shipped(),
                new_scratch(),
                hands[part],
                results[part],
            )

        shared_out(play, range(BATCHES))
        return Rollouts(keys, layouts["weight"], hands, results)

    def replay(self, belief: Belief, key: int, line: int, deal: Deal) -> Deal:
        """Finish a layout's deal, in which the line has been taken, just as `try_in` did."""
        keys, codes, work = np.array([key], np.int64), self._codes[line : line + 1], new_scratch()
        hands, results = np.zeros((1, 4), np.int64), np.zeros((1, 1), PLAYED)
        steps = _play_lines(belief.evidence, keys, codes, belief.others, shipped(), work, hands, results)
        return after_codes(deal, work.codes[:steps].tolist())


def _model_gap(state: State, codes: tuple[int, ...]) -> float:
    """What the network thinks that a line gives up, in points."""
    state, evaluation, gap = s.copied(state), new_evaluation(), 0
    for step, code in enumerate(codes, 1):
        gap += _shortfall(state, code, shipped(), evaluation)
        if step < len(codes):
            core.apply(state, code)
    return gap / POINT


def _extravagance(view: View, action: Action) -> float:
    """Other things equal, part with a low card, and spend no trump on a trick that it does not win for the team."""
    card, (plays, winner, _) = action.card, view.trick
    if card is None or not (plays or action.kind is Kind.DISCARD):
        return 0.0
    takes_over = winner and winner.team != view.seat.team and card.beats(dict(plays)[winner], view.trump)
    idle_trump = card.suit_in(view.trump) == view.trump and not takes_over
    return _A_RANK * card.power(view.trump) + (_IDLE_TRUMP if idle_trump else 0)
