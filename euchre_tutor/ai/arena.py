"""Hands played out with no screen, and duplicate matches: each deal twice, with the teams swapped."""

from collections.abc import Callable, Iterator, Sequence

import numpy as np

from ..engine import Action, Deal, Rules, View
from ..engine.compiled import state as s
from ..engine.dealing import derived
from ..engine.errors import whole_number
from .average import Average
from .network.features import new_evaluation
from .network.weights import Network, shipped
from .players import Player, move_by_rote
from .playout import play_many
from .styles import styles_of

Chooser = Player | Callable[[View], Action]
MatchResult = Average  # its name in the first releases


def choice(deal: Deal, chooser: Chooser, score: tuple[int, int] = (0, 0), hands_played: int = 0) -> Action:
    """The next action. The chooser sees only its own view, and is not asked about a forced move."""
    if isinstance(chooser, Player):
        if score == (0, 0) and (by_rote := move_by_rote(chooser, deal)):
            return by_rote
        chooser = chooser.choose
    legal = deal.legal_actions()
    return chooser(deal.view(deal.turn, score, hands_played)) if deal.turn and len(legal) > 1 else legal[0]


def positions(
    deal: Deal, choosers: Sequence[Chooser], score: tuple[int, int] = (0, 0), hands_played: int = 0
) -> Iterator[Deal]:
    """The deal before each move and at its end, with a chooser for each of S, W, N and E."""
    yield deal
    while seat := deal.turn:
        yield (deal := deal.apply(choice(deal, choosers[seat.index], score, hands_played)))


def play(
    deal: Deal, choosers: Sequence[Chooser], score: tuple[int, int] = (0, 0), hands_played: int = 0
) -> Deal:
    *_, finished = positions(deal, choosers, score, hands_played)
    return finished


def match(
    team: tuple[Chooser, Chooser], rivals: tuple[Chooser, Chooser], rules: Rules, deals: int, seed: int
) -> Average:
    """A match between any two pairs of players, such as `Player(4).choose`."""
    seats = [team[0], rivals[0], team[1], rivals[1]]
    net_points = np.zeros(whole_number(deals, "deals", 2, 10**7))
    for number in range(deals):
        deal = Deal.random(derived(seed, number), rules=rules)
        first, second = play(deal, seats).points, play(deal, seats[1:] + seats[:1]).points
        net_points[number] = (first[0] - first[1] + second[1] - second[0]) / 2
    return Average.of(net_points, digits=12)


def quick_match(
    level: int, rival: int, rules: Rules, deals: int, seed: int, network: Network | None = None
) -> Average:
    """A match wholly in compiled code, between levels that do not search: 1 to 3, and 0 for the bare network."""
    net_points, weights = np.zeros(deals), shipped() if network is None else network
    for team, styles in enumerate(
        (styles_of(level, rival, level, rival), styles_of(rival, level, rival, level))
    ):
        hands = np.full(deals, s.undealt(rules), s.STATE)
        play_many(
            hands,
            styles,
            weights,
            new_evaluation(),
            derived(seed, "match") >> 1,
            np.zeros(s.LONGEST_HAND, np.int64),
        )
        net_points += (hands["points"][:, team] - hands["points"][:, 1 - team]) / 2
    return Average.of(net_points, digits=12)
