"""The choices at one decision, and what comes of each in a batch of layouts."""

from typing import NamedTuple

import numpy as np

from ..engine import Action, View, core
from ..engine import state as s
from ..engine.codes import encode
from ..engine.jit import entry
from ..engine.layouts import Evidence, draw_layout
from ..engine.state import Array, State
from .belief import BATCHES, Belief, Scratch, new_scratch
from .choices import real_choices, stand_in, thrifty
from .features import Mind
from .network import POINT, Network, evaluate, shipped
from .playout import new_mind, play_to_end, points_to_win
from .threads import shared_out

_NO_CODE = -1
_WASTE, _IDLE_TRUMP, _A_RANK = 0.05, 0.02, 0.0004
# For the viewer's team. `makers` is 1 if it made trump, -1 if the other team did, 0 if nobody.
RESULT = np.dtype([(name, np.int8) for name in ("tricks", "points", "makers", "makers_tricks")])


class Trial(NamedTuple):
    """Some layouts: their weights, their four hands, and the result of each line in each."""

    weights: Array
    hands: Array
    results: Array


@entry
def _shortfall(deal: State, action: int, network: Network, mind: Mind) -> int:
    """How far below its own choice the network puts this action."""
    choices = real_choices(deal)
    best = mind.values[evaluate(deal, choices, network, mind)]
    for place in range(mind.choice_count):
        if mind.choices[place] == thrifty(deal, action):
            return int(best - mind.values[place])
    return 0


@entry
def _play_lines(
    evidence: Evidence,
    keys: Array,
    lines: Array,
    styles: Array,
    network: Network,
    work: Scratch,
    hands: Array,
    results: Array,
) -> None:
    for layout, key in enumerate(keys):
        draw_layout(evidence, key, work.deals, work.codes, work.piles)
        team = work.deals[1].turn & 1
        for seat in range(4):
            hands[layout, seat] = work.deals[1].hands[seat]
        for line in range(len(lines)):
            work.deals[2] = work.deals[1]
            deal, result = work.deals[2], results[layout, line]
            for code in lines[line]:
                if code != _NO_CODE:
                    core.apply(deal, code)
            play_to_end(deal, styles, network, work.mind, key, work.codes)
            result.tricks, result.points = deal.tricks[team], deal.points[team] - deal.points[team ^ 1]
            if deal.maker != s.NOBODY:
                result.makers, result.makers_tricks = (
                    1 if deal.maker & 1 == team else -1,
                    deal.tricks[deal.maker & 1],
                )


class Lines:
    """The different things that the viewer can do. Touching cards are one line, under the card that stands in."""

    def __init__(self, view: View) -> None:
        state = s.copied(view._state)
        state.to_win[:] = points_to_win(view.rules, view.score)
        lines: dict[tuple[int, ...], list[Action]] = {}
        for action in view.legal_actions():
            first, *rest = encode(action, state.upcard)
            alike = lines.setdefault((stand_in(state, first), *rest), [])
            alike.insert(0 if stand_in(state, first) == first else len(alike), action)
        self.actions = list(lines.values())
        self._codes = np.array([codes + (_NO_CODE,) * (4 - len(codes)) for codes in lines], np.int64)
        # For each line, the one that does its job with the lowest card: most often itself.
        self.thrifty = np.array([[*lines].index((thrifty(state, first), *rest)) for first, *rest in lines])
        wasteful = self.thrifty != np.arange(len(lines))
        self.model_gaps = np.array([_model_gap(state, codes) for codes in lines]) + _WASTE * wasteful
        # What a choice costs in style, in points: it decides between cards that fare alike.
        self.blemishes = _WASTE * wasteful + np.array(
            [_extravagance(view, alike[0]) for alike in self.actions]
        )

    def try_in(self, belief: Belief, count: int) -> Trial:
        """Play every line in about this many new layouts."""
        layouts = belief.draw(count)
        keys, size = layouts["key"].copy(), len(layouts)
        hands, results = np.zeros((size, 4), np.int64), np.zeros((size, len(self._codes)), RESULT)

        def play(batch: int) -> None:
            part = slice(batch * size // BATCHES, (batch + 1) * size // BATCHES)
            _play_lines(
                belief.evidence,
                keys[part],
                self._codes,
                belief.styles,
                shipped(),
                new_scratch(),
                hands[part],
                results[part],
            )

        shared_out(play, range(BATCHES))
        return Trial(layouts["weight"], hands, results)


def _model_gap(state: State, codes: tuple[int, ...]) -> float:
    """What the network thinks that a line gives up, in points."""
    state, mind, gap = s.copied(state), new_mind(), 0
    for step, code in enumerate(codes, 1):
        gap += _shortfall(state, code, shipped(), mind)
        if step < len(codes):
            core.apply(state, code)
    return gap / POINT


def _extravagance(view: View, action: Action) -> float:
    """Other things equal, part with a low card, and spend no trump on a trick that it does not win for the team."""
    card, (plays, winner, _) = action.card, view.trick
    if card is None or not (plays or action.kind == "discard"):
        return 0.0
    takes_over = winner and winner.team != view.seat.team and card.beats(dict(plays)[winner], view.trump)
    idle_trump = card.suit_in(view.trump) == view.trump and not takes_over
    return _A_RANK * card.power(view.trump) + _IDLE_TRUMP * idle_trump
