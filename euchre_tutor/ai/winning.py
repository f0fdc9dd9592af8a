"""The chance of winning the game from any score, worked out from how hands score in self-play at that score."""

from functools import lru_cache

import numpy as np

from ..engine import Rules, Seat
from ..engine.compiled import core
from ..engine.compiled import state as s
from ..engine.compiled.bits import stir
from ..engine.compiled.jit import entry
from ..engine.compiled.state import Array
from ..engine.errors import whole_number
from ..engine.game import winner_at
from ..engine.rules import rules_or_standard
from ..engine.view import HIGHEST_SCORE, checked_score
from .network.features import Evaluation, new_evaluation
from .network.weights import Network, shipped
from .people import choose
from .playout import deal_at_random, play_many, play_to_end
from .styles import BARE_NETWORK, styles_of
from .threads import shared_out

MOST_POINTS = 5
POINTS = range(-MOST_POINTS, MOST_POINTS + 1)
_BATCHES, _BATCH, _BATCH_AT_A_SCORE = 12, 1000, 64
_NEAR = 4  # further than this from the game, a team is taken to play as it does at 0–0


@entry
def _play_to_the_score(
    deals: Array,
    styles: Array,
    network: Network,
    evaluation: Evaluation,
    key: int,
    codes: Array,
    shifts: Array,
) -> None:
    """Play some hands at every score, and count how its results differ from those far from the game.

    deals[0] is undealt. A hand is played again only where the score changes the contract.
    """
    for number in range(_BATCH_AT_A_SCORE):
        deals[1] = deals[0]
        deal_at_random(deals[1], stir(key + number))
        deals[2] = deals[1]
        usual = deals[2]
        play_to_end(usual, styles, network, evaluation, key, codes)
        for score in range(1, (_NEAR + 1) ** 2):
            deals[3] = deals[1]
            deal, (ours, theirs) = deals[3], divmod(score, _NEAR + 1)
            deal.to_win[0], deal.to_win[1] = ours, theirs
            while deal.maker == s.NOBODY and deal.phase != s.OVER:
                core.apply(deal, choose(deal, styles[deal.turn], network, evaluation, key))
            same_bid = deal.maker == usual.maker and deal.trump == usual.trump
            if not same_bid or core.is_alone(deal) != core.is_alone(usual):
                play_to_end(deal, styles, network, evaluation, key, codes)
                shifts[ours, theirs, deal.points[0] - deal.points[1] + MOST_POINTS] += 1
                shifts[ours, theirs, usual.points[0] - usual.points[1] + MOST_POINTS] -= 1


@lru_cache(maxsize=64)
def _shares(rules: Rules) -> Array:
    def batch(number: int) -> Array:
        deals, key = np.full(_BATCH, s.undealt(rules), s.STATE), number * _BATCH
        styles, codes = styles_of(*[BARE_NETWORK] * 4), np.zeros(s.LONGEST_HAND, np.int64)
        shifts = np.zeros((_NEAR + 1, _NEAR + 1, len(POINTS)))
        _play_to_the_score(deals[:4].copy(), styles, shipped(), new_evaluation(), key, codes, shifts)
        play_many(deals, styles, shipped(), new_evaluation(), key, codes)
        net_points = (deals["points"][:, 0] - deals["points"][:, 1] + MOST_POINTS).astype(np.intp)
        return np.bincount(net_points, minlength=len(POINTS)) / _BATCH + shifts / _BATCH_AT_A_SCORE

    shares = np.sum(shared_out(batch, range(_BATCHES)), axis=0).clip(0)
    return np.asarray(shares / shares.sum(axis=2, keepdims=True))


def outcome_shares(rules: Rules, short: tuple[int, int] = (0, 0)) -> dict[int, float]:
    """How often a hand nets the dealer's team each number of points; 0 is a thrown-in hand.

    `short` is how far that team and the other are from the game, with 0 for far.
    """
    ours, theirs = (points if points <= _NEAR else 0 for points in short)
    return dict(zip(POINTS, _shares(_scoring_alike(rules))[ours, theirs].tolist(), strict=True))


def _scoring_alike(rules: Rules) -> Rules:
    """Options that cannot change how hands score share one simulation."""
    return rules.replace(points_to_win=10, hands_to_play=None, finish_early=False)


def _with_redeals(dealing: Array, not_dealing: Array, redeal: Array, their_redeal: Array) -> Array:
    """Solve w = dealing + redeal * (1 - v) and v = not_dealing + their_redeal * (1 - w), for w."""
    return np.asarray((dealing + redeal * (1 - not_dealing - their_redeal)) / (1 - redeal * their_redeal))


@lru_cache(maxsize=64)
def race_table(rules: Rules) -> Array:
    """The dealing team's chance, by the points that it and the other team are short of the game."""
    by_score, size = _shares(_scoring_alike(rules)), rules.points_to_win + 1
    table = np.zeros((size, size))
    table[0, 1:] = 1.0
    for total in range(2, 2 * size - 1):
        ours = np.arange(max(1, total - size + 1), min(total, size))
        theirs, scored = total - ours, np.zeros(len(ours))
        shares = dict(
            zip(
                POINTS,
                by_score[np.where(ours <= _NEAR, ours, 0), np.where(theirs <= _NEAR, theirs, 0)].T,
                strict=True,
            )
        )
        for points, share in shares.items():
            if points:
                scored += share * (
                    1 - table[np.maximum(theirs + min(points, 0), 0), np.maximum(ours - max(points, 0), 0)]
                )
        table[ours, theirs] = _with_redeals(scored, scored[::-1], shares[0], shares[0][::-1])
    return table


@lru_cache(maxsize=16)
def _lead_table(rules: Rules) -> Array:
    """For a fixed number of hands: the dealing team's chance, by hands left and its lead (0 in the middle)."""
    shares, hands = outcome_shares(rules), rules.hands_to_play or 0
    reach = MOST_POINTS * hands + 1
    leads = np.arange(-reach, reach + 1)
    table = np.zeros((hands + 1, len(leads)))
    table[0] = leads > 0
    dealer_scores = np.array(sum(share for points, share in shares.items() if points > 0))
    redeal = np.array(shares[0])
    table[0, reach] = _with_redeals(dealer_scores, dealer_scores, redeal, redeal)
    for left in range(1, hands + 1):
        scored = np.zeros(len(leads))
        for points, share in shares.items():
            if points:
                scored += share * (1 - table[left - 1, np.clip(reach - leads - points, 0, 2 * reach)])
        table[left] = _with_redeals(scored, scored[::-1], redeal, redeal)
    return table


def win_chance(
    rules: Rules | str | None, score: tuple[int, int], dealer: str, hands_played: int = 0
) -> float:
    """North-South's chance to win the game, between equal strong teams, before `dealer` deals."""
    rules, score, team = rules_or_standard(rules), checked_score(score), Seat.parse(dealer).team
    hands_played = whole_number(hands_played, "hands_played", 0, HIGHEST_SCORE)
    if (winner := winner_at(rules, score, hands_played)) is not None:
        return float(winner == 0)
    ours, theirs = score[team], score[1 - team]
    if rules.hands_to_play:
        row = _lead_table(rules)[max(rules.hands_to_play - hands_played, 0)]
        chance = row[np.clip(len(row) // 2 + ours - theirs, 0, len(row) - 1)]
    else:
        chance = race_table(rules)[max(rules.points_to_win - ours, 1), max(rules.points_to_win - theirs, 1)]
    return min(max(float(1 - chance if team else chance), 0.0), 1.0)
