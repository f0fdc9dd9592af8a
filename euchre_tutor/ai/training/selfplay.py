"""Self-play: at a decision, every choice is played out in the true deal, and what each scored is kept."""

import math
from typing import NamedTuple

import numpy as np

from ...engine import core
from ...engine import state as s
from ...engine.bits import count, fraction, lowest, stir
from ...engine.jit import entry, inner
from ...engine.ranking import BENNY
from ...engine.state import Array, State
from ..choices import real_choices
from ..features import MOST_CHOICES, MOST_FACTS, Mind
from ..network import POINT, Network, evaluate
from ..playout import BARE_NETWORK, CLUB, choose, deal_at_random, new_mind, play_to_end, styles_of
from ..winning import MOST_POINTS

EXAMPLE = np.dtype(
    [
        ("scored", np.float32, MOST_CHOICES),
        ("facts", np.int16, MOST_FACTS),
        ("outputs", np.int8, MOST_CHOICES),
        *((name, np.int8) for name in ("fact_count", "choice_count", "head", "chosen")),
    ],
    align=True,
)
# A trick that changes no score is still worth taking, or the network would play carelessly once it is safe.
TRICK_WORTH = 0.04
_PLAYS_KEPT = 0.55  # cards are played far more often than anything else is decided


class Workbench(NamedTuple):
    deals: Array  # the hand in play, and a copy to play out
    styles: Array
    codes: Array
    mind: Mind
    playout_mind: Mind


def new_workbench() -> Workbench:
    return Workbench(
        s.states(2), styles_of(0, 0, 0, 0), np.zeros(s.LONGEST_HAND, np.int64), new_mind(), new_mind()
    )


@inner
def _seat_players(styles: Array, key: int) -> None:
    """Mostly the network plays itself. It also meets club players, timid to very bold, and partners one."""
    draw, seat = fraction(key), key >> 56 & 3
    for style in styles:
        key = stir(key)
        style.level, style.aggression = BARE_NETWORK, 2.5 * fraction(key) - 1.0
        if fraction(stir(~key)) < 0.15:
            style.aggression += 3.0
    if draw < 0.3:
        styles[seat].level = styles[seat ^ 2].level = CLUB
    if 0.2 < draw < 0.4:
        styles[seat ^ 1].level = CLUB


@inner
def _has_rare_decision(deal: State) -> bool:
    for hand in deal.hands:
        if deal.going_under and count(hand & deal.low_cards) >= 3:
            return True
    return deal.phase == s.OFFER_MISDEAL or deal.upcard == BENNY


@inner
def _explore(mind: Mind, best: int, temperature: float, key: int) -> int:
    """A choice drawn by softmax, through Gumbel noise."""
    most = -1e9
    for place in range(mind.choice_count):
        key = stir(key)
        value = mind.values[place] / POINT - temperature * math.log(-math.log(fraction(key) + 1e-300))
        if value > most:
            best, most = place, value
    return int(mind.choices[best])


@inner
def _record(bench: Workbench, worth: Array, network: Network, key: int, examples: Array, index: int) -> None:
    mind, example, team = bench.mind, examples[index], bench.deals[0].turn & 1
    example.fact_count, example.choice_count, example.head = mind.fact_count, mind.choice_count, mind.head
    for fact in range(mind.fact_count):
        example.facts[fact] = mind.facts[fact]
    for place in range(mind.choice_count):
        bench.deals[1] = bench.deals[0]
        line = bench.deals[1]
        core.apply(line, mind.choices[place])
        play_to_end(line, bench.styles, network, bench.playout_mind, key, bench.codes)
        scored = (
            worth[line.points[0] - line.points[1] + MOST_POINTS]
            + TRICK_WORTH * (line.tricks[0] - line.tricks[1]) / 2
        )
        example.outputs[place], example.scored[place] = mind.outputs[place], -scored if team else scored


@entry
def generate(
    tables: Array,
    worths: Array,
    network: Network,
    bench: Workbench,
    temperature: float,
    key: int,
    examples: Array,
) -> None:
    """Fill `examples`. The temperature, in points, sets how often other bids than the best are tried."""
    filled = 0
    while filled < len(examples):
        key = stir(key)
        table = int(fraction(key) * len(tables))
        for _ in range(4):
            key = stir(key)
            bench.deals[0] = tables[table]
            deal_at_random(bench.deals[0], stir(~key))
            if _has_rare_decision(bench.deals[0]):
                break
        deal = bench.deals[0]
        _seat_players(bench.styles, stir(key + 1))
        while deal.phase != s.OVER and filled < len(examples):
            key, choices = stir(key), real_choices(deal)
            if count(choices) == 1:
                action = lowest(choices)
            elif bench.styles[deal.turn].level != BARE_NETWORK:
                action = choose(deal, bench.styles, network, bench.mind, key)
            else:
                best = evaluate(deal, choices, network, bench.mind)
                action = _explore(bench.mind, best, temperature * (1.0 if choices >> s.PASS else 0.25), ~key)
                if deal.phase != s.PLAY or fraction(key) < _PLAYS_KEPT:
                    _record(bench, worths[table], network, key, examples, filled)
                    examples[filled].chosen = action
                    filled += 1
            core.apply(deal, action)
