"""What the unseen cards are likely to be: uniform layouts, weighted by how well each explains the others' actions."""

from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

import numpy as np

from ..engine import Deal, EuchreError, View, core
from ..engine import state as s
from ..engine.bits import fraction, stir
from ..engine.dealing import derived, seed_or_random
from ..engine.errors import quoted, whole_number
from ..engine.fitting import layout_as_deal
from ..engine.jit import entry, inner
from ..engine.layouts import Evidence, draw_layout, evidence_of, unseen_offer
from ..engine.state import Array, State
from ..engine.whereabouts import PILES
from .features import Mind
from .lanes import real_choices, stand_in
from .network import POINT, Network, evaluate, shipped
from .playout import BARE_NETWORK, CLUB, new_mind, points_to_win, styles_of, thumb_choice

MOST_LAYOUTS = 200_000
LAYOUT = np.dtype([("key", np.int64), ("weight", np.float64)], align=True)

_GAP_STEP, _GAP_STEPS = 4, 1024  # in the network's units


def _odds(*terms: tuple[float, float]) -> Array:
    """A choice's odds beside the best one's, by the gap between them: a sum of (share, points) decays.

    By repeated multiplication, because exp() differs in its last digit between machines.
    """
    decays = (
        share * np.cumprod(np.full(_GAP_STEPS, 1 - _GAP_STEP / POINT / points)) for share, points in terms
    )
    return np.asarray(sum(decays))


# The long tails leave room for surprise: people bid and play things that the network never would.
_BID_ODDS = _odds((1.0, 0.04), (0.01, 0.25), (1e-5, 2.0))
_CARD_ODDS = _odds((1.0, 0.012), (0.04, 0.12), (1e-3, 1.0))
_OTHER_TOUCHING_CARD = 0.15
_CLUB_SURPRISE_BID, _CLUB_SURPRISE_CARD = 0.002, 0.03


class Scratch(NamedTuple):
    """One thread's working memory."""

    deals: Array  # as dealt, as it stands, and one to play on
    codes: Array
    piles: Array
    mind: Mind


def new_scratch() -> Scratch:
    return Scratch(s.states(3), np.zeros(s.LONGEST_HAND, np.int64), np.zeros(PILES, np.int64), new_mind())


@inner
def _network_chance(deal: State, action: int, network: Network, mind: Mind) -> float:
    choices, spokesman = real_choices(deal), stand_in(deal, action)
    chance = 1.0 if spokesman == action else _OTHER_TOUCHING_CARD
    if not choices & choices - 1:
        return chance
    best, total = mind.values[evaluate(deal, choices, network, mind)], 0.0
    for place in range(mind.choice_count):
        gap = min((best - mind.values[place]) // _GAP_STEP, _GAP_STEPS - 1)
        odds = _BID_ODDS[gap] if choices >> s.PASS else _CARD_ODDS[gap]
        total += odds
        if mind.choices[place] == spokesman:
            chance *= odds
    return chance / total


@inner
def _club_chance(deal: State, action: int, level: int, key: int) -> float:
    """Level 3 is predictable, but a real club player's nerve varies, so bids are tried at three strengths."""
    if not core.legal(deal) >> s.PASS:
        usual = thumb_choice(deal, level, 0.0, key)
        return 1.0 if stand_in(deal, usual) == stand_in(deal, action) else _CLUB_SURPRISE_CARD
    chance = _CLUB_SURPRISE_BID / 20
    for aggression, share in (
        (0.0, 0.8),
        (-1.0, 0.1),
        (1.0, 0.1),
        (-4.0, _CLUB_SURPRISE_BID),
        (4.0, _CLUB_SURPRISE_BID),
    ):
        chance += share * (thumb_choice(deal, level, aggression, key) == action)
    return chance


@inner
def _weigh(
    evidence: Evidence, viewer: int, styles: Array, network: Network, work: Scratch, bar: float
) -> float:
    """The chance of the others' actions in the layout just drawn, or 0 once it is sure to fall under the bar."""
    work.deals[2] = work.deals[0]
    deal, weight, at = work.deals[2], 1.0, 0
    while at < len(evidence.steps) or unseen_offer(deal, evidence, at):
        unseen = unseen_offer(deal, evidence, at)
        action = s.PASS if unseen else work.codes[at]
        at += not unseen
        level = styles[deal.turn].level
        if deal.turn != viewer and action != s.CLAIM:
            if level == BARE_NETWORK:
                weight *= _network_chance(deal, action, network, work.mind)
            else:
                weight *= _club_chance(deal, action, level, at)
            if weight < bar:
                return 0.0
        core.apply(deal, action)
    return weight


@entry
def sift(
    evidence: Evidence,
    viewer: int,
    styles: Array,
    network: Network,
    work: Scratch,
    key: int,
    bar: float,
    kept: Array,
) -> int:
    """Try one layout for each place in `kept`, and return how many were kept.

    One that weighs less than the bar is kept with a chance in proportion, and then weighs the bar. That is
    unbiased, and lets an unlikely layout be dropped at its first unlikely action.
    """
    found = 0
    for attempt in range(len(kept)):
        layout_key = stir(key + attempt)
        if draw_layout(evidence, layout_key, work.deals, work.codes, work.piles):
            weight = _weigh(evidence, viewer, styles, network, work, bar * fraction(stir(~layout_key)))
            if weight > 0:
                kept[found].key, kept[found].weight = layout_key, max(weight, bar)
                found += 1
    return found


def table_styles(players: str, viewer: int | None = None) -> Array:
    """How each seat is taken to play. The viewer, who is being advised, plays well at any table."""
    kind = str(players).strip().lower()
    if kind not in ("expert", "club"):
        raise EuchreError(f"players must be 'expert' or 'club', not {quoted(players)}.")
    return styles_of(*(CLUB if kind == "club" and seat != viewer else BARE_NETWORK for seat in range(4)))


class Belief:
    """A source of weighted layouts for one view, in numbered batches that any thread can draw."""

    _PILOT_TRIES, _MOST_TRIES_A_LAYOUT = 256, 48

    def __init__(self, view: View, players: str, seed: int) -> None:
        self.viewer, self.seed = view.seat.index, seed
        self.styles = table_styles(players, self.viewer)
        self.evidence = evidence_of(view, view._whereabouts, view._dealt)
        self.evidence.blank["to_win"] = points_to_win(view.rules, view.score)
        self._bar, self._tries_a_layout = self._pilot()

    def _sift(self, name: object, tries: int, bar: float, work: Scratch) -> Array:
        kept, key = np.zeros(tries, LAYOUT), derived(self.seed, name) >> 1
        return kept[: sift(self.evidence, self.viewer, self.styles, shipped(), work, key, bar, kept)]

    def _pilot(self) -> tuple[float, float]:
        """Set the bar at the weight that a typical likely layout has, unless that would keep too few."""
        tries, work = self._PILOT_TRIES, new_scratch()
        while len(weights := self._sift("pilot", tries, 0.0, work)["weight"]) < 16:
            if tries > 2**17:
                raise EuchreError("No deal fits these cards and actions.")
            tries *= 4
        bar = float((weights * weights).sum() / weights.sum())
        wanted = min(tries / self._MOST_TRIES_A_LAYOUT, len(weights) / 4)
        while (kept := float(np.minimum(weights / bar, 1).sum())) < wanted:
            bar /= 2
        return bar, tries / kept

    def batch(self, number: int, size: int, work: Scratch) -> Array:
        """About `size` layouts."""
        return self._sift(number, int(size * self._tries_a_layout) + 1, self._bar, work)


def likely_deals(view: View, count: int, seed: int | None = 1, players: str = "expert") -> list[Deal]:
    """Complete deals at the view's point, each drawn as often as it is likely."""
    count = whole_number(count, "The number of deals", 1, MOST_LAYOUTS)
    belief = Belief(view, players, seed_or_random(seed))
    layouts = np.concatenate([*_until(2 * count + 64, belief)])
    # Evenly spaced draws along the running total of the weights.
    totals = np.cumsum(layouts["weight"])
    picks = np.searchsorted(totals, (np.arange(count) + 0.5) / count * totals[-1])
    deals = (layout_as_deal(belief.evidence, view.rules, key) for key in layouts["key"][picks].tolist())
    return [deal for deal in deals if deal]


def _until(enough: int, belief: Belief) -> Iterator[Array]:
    work, found = new_scratch(), 0
    for number in count():
        if found >= enough:
            return
        yield (layouts := belief.batch(number, 128, work))
        found += len(layouts)
