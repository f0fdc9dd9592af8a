"""Playbooks at the table: what each of several scores on the same deals, and what each pick would have lost."""

import numpy as np

from ...engine.compiled import core
from ...engine.compiled import state as s
from ...engine.compiled.bits import count, fraction, lowest, stir
from ...engine.compiled.jit import entry, inner
from ...engine.compiled.state import Array, State
from ..choices import cheapest_equal, real_choices, stand_in
from ..network.features import Evaluation
from ..network.inference import evaluate
from ..network.weights import POINT, Network
from ..people import Style, choose
from ..playout import deal_at_random, decision_key
from .cards import PICK_COUNT, facts_of, picked
from .player import book_choice, deciding_rule

MOST_BOOKS = 62
# The network does not tell a wasted high card from a low one that does the same job.
_WASTE = 0.03

HAND = np.dtype([("codes", np.int8, s.LONGEST_HAND), ("steps", np.int64)], align=True)
DECISION = np.dtype(
    [
        *((name, np.int64) for name in ("facts", "hand", "step", "rule")),
        (
            "losses",
            np.float32,
            PICK_COUNT,
        ),  # by the network, in points; negative where the hand has no such card
    ],
    align=True,
)


@inner
def _move(
    deal: State, team: int, book: Style, seated: Array, network: Network, evaluation: Evaluation, key: int
) -> int:
    legal = core.legal(deal)
    if not legal & legal - 1:
        return lowest(legal)
    if deal.turn & 1 == team:
        return book_choice(deal, book)
    return choose(deal, seated[deal.turn], network, evaluation, decision_key(deal, key))


@entry
def play_books(
    deals: Array,
    team: int,
    books: Array,
    styles: Array,
    network: Network,
    evaluation: Evaluation,
    key: int,
    seated: Array,
    work: Array,
    hands: Array,
    points: Array,
    parted: Array,
) -> None:
    """Deal these undealt states, and have a team play each by every book, against people drawn from `styles`.

    Books agree on most hands, so only the first plays throughout, and `hands` has its actions. Another takes over
    where it would first choose differently, and `parted` has that step, or -1. `points` are the team's, net.
    """
    for index in range(len(deals)):
        deal_at_random(deals[index], stir(key + index))
        play_key, hand, together = stir(~key - index), hands[index], (1 << len(books)) - 1
        for seat in range(4):
            draw, style = fraction(stir(play_key + seat)), 0
            while style < styles.shape[1] - 1 and draw >= styles[seat, style].share:
                draw, style = draw - styles[seat, style].share, style + 1
            seated[seat] = styles[seat, style]
        work[0] = deals[index]
        deal, fork, hand.steps = work[0], work[1], 0
        while deal.phase != s.OVER:
            code = _move(deal, team, books[0], seated, network, evaluation, play_key)
            others = together & ~1 if deal.turn & 1 == team and count(core.legal(deal)) > 1 else 0
            while others:
                other = lowest(others)
                others &= others - 1
                if book_choice(deal, books[other]) != code:
                    work[1] = work[0]
                    while fork.phase != s.OVER:
                        core.apply(
                            fork, _move(fork, team, books[other], seated, network, evaluation, play_key)
                        )
                    points[index, other] = fork.points[team] - fork.points[team ^ 1]
                    parted[index, other] = hand.steps
                    together ^= 1 << other
            hand.codes[hand.steps] = code
            hand.steps += 1
            core.apply(deal, code)
        for book in range(len(books)):
            if together >> book & 1:
                points[index, book], parted[index, book] = deal.points[team] - deal.points[team ^ 1], -1


@entry
def survey(
    deals: Array,
    team: int,
    book: Style,
    hands: Array,
    network: Network,
    evaluation: Evaluation,
    work: Array,
    decisions: Array,
) -> int:
    """Describe each choice of a card that the team had in these hands, and return how many there were."""
    found = 0
    for index in range(len(deals)):
        work[0] = deals[index]
        deal = work[0]
        for step in range(hands[index].steps):
            is_card = deal.phase in (s.PLAY, s.DISCARD, s.SHED) and not deal.sitting_out >> deal.turn & 1
            if is_card and deal.turn & 1 == team and count(core.legal(deal)) > 1 and found < len(decisions):
                decision, choices = decisions[found], real_choices(deal)
                decision.facts, decision.hand, decision.step = facts_of(deal), index, step
                decision.rule = deciding_rule(deal, book)
                best = evaluation.values[evaluate(deal, choices, network, evaluation)]
                for pick in range(PICK_COUNT):
                    card, decision.losses[pick] = picked(deal, pick), -1
                    if card != s.NOBODY:
                        choice = cheapest_equal(deal, card)
                        loss = (best - evaluation.values[count(choices & (1 << choice) - 1)]) / POINT
                        decision.losses[pick] = loss + _WASTE * (stand_in(deal, card) != choice)
                found += 1
            core.apply(deal, int(hands[index].codes[step]))
    return found
