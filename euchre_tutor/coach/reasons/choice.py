"""A bid and the choice between two, in the terms that the principles for bids are stated in."""

from collections.abc import Callable

from euchre_tutor.coach.assessment import Assessment
from euchre_tutor.coach.reasons.after_pass import AfterPass, Case
from euchre_tutor.coach.reasons.figures import is_outscored, score_decides
from euchre_tutor.coach.reasons.strength import SUITS, Strength
from euchre_tutor.coach.wording import counted, doing
from euchre_tutor.engine import Action, Phase, Suit

# How often a bid makes. It breaks even at two in three, since a euchre costs twice what making it earns.
LOSING, SOUND, SAFE = 0.45, 0.68, 0.85
OFTEN = 0.25
_SELDOM = 0.1
_OFTEN_EUCHRED = 0.3
_MOST_WORDS = 25


def short(*versions: str) -> str:
    """The first that can be read at a glance, or else the last."""
    return next((words for words in versions if len(words.split()) <= _MOST_WORDS), versions[-1])


class Bid:
    """One bid, with its estimates and the hand that the bidder would then hold."""

    def __init__(self, hint: Assessment, action: Action) -> None:
        view, self.option, self.alone = hint.view, hint.option(action), action.alone
        self.view, self.makes = view, self.option.make_chance
        self.suit: Suit = action.suit or view.upcard.suit or Suit.NT
        taker = None if view.phase is Phase.ROUND_2 else view.taker_if_ordered(action.alone)
        self.takes, self.feeds_them = taker == view.seat, taker is not None and taker.team != view.seat.team
        self.hand = Strength(view.hand, self.suit, view.upcard if self.takes else None)

    @property
    def holding(self) -> str:
        if self.suit is Suit.NT:
            return f"at no-trump you hold {self.hand}"
        picked = f" and {self.view.upcard.symbol} picked up" if self.takes else ""
        return f"with {self.suit.label} as trump{picked} you hold {self.hand}"

    def _in_suit(self, trumps: str) -> str:
        if self.suit is Suit.NT:
            return self.holding
        if not self.hand.trumps:
            return f"you hold no {self.suit.label}"
        return f"{'with the upcard ' if self.takes else ''}you hold {trumps} in {self.suit.label}"

    @property
    def trumps(self) -> str:
        """The holding without its side aces."""
        return self._in_suit(self.hand.in_trumps)

    @property
    def length(self) -> str:
        """The holding at its briefest."""
        return self._in_suit(counted(len(self.hand.trumps), "trump"))

    def told(self, *sentences: str) -> str:
        """The first sentence that can be short, with as much of the holding in place of {} as then fits."""
        holdings = [self.holding] * bool(self.hand.trumps) + [self.trumps, self.length]
        return short(*(words.format(holding) for words in sentences for holding in holdings))

    @property
    def assets(self) -> str:
        """The holding, and its shape where that helps."""
        return self.holding + self.hand.shape


class Choice:
    """The best action against its rival. `bid` is the best where it is a bid, and otherwise the rival."""

    def __init__(self, hint: Assessment, rival: Action) -> None:
        view = self.view = hint.view
        self.rules, self.position = view.rules, view.seat.position(view.dealer)
        self.first_round, self.up = view.phase is Phase.ROUND_1, view.upcard.suit or Suit.NT
        self.bid = Bid(hint, hint.best if hint.best.makes_trump else rival)
        self.other = Bid(hint, rival) if rival.makes_trump and hint.best.makes_trump else self.bid
        self.after, self.by_score = AfterPass(hint), score_decides(hint, hint.options[0], hint.option(rival))
        self.outscored = is_outscored(hint, rival)
        self.doing_best, self.doing_rival = doing(hint.best, view), doing(rival, view)
        self.tricks = counted(view.rules.trick_target, "trick")

    def needs(self, ours: bool) -> int | None:
        """The points that our team, or theirs, still needs to win the game."""
        if self.rules.hands_to_play is not None:
            return None
        seat = self.view.seat if ours else self.view.seat.left
        return self.rules.points_to_win - self.view.score[seat.team]

    def pays_in(self, test: Callable[[Case], bool]) -> Case | None:
        """The case in which passing gains most on the bid, if it is of this kind."""
        gains = self.after.gains(self.bid.option.action)
        case = max(gains, key=gains.__getitem__, default=None)
        return case if case and test(case) else None

    def gain(self, test: Callable[[Case], bool]) -> float:
        """What passing gains on the bid in the cases of one kind."""
        return sum(gain for case, gain in self.after.gains(self.bid.option.action).items() if test(case))

    def is_mine(self, case: Case) -> bool:
        return case.seat == self.view.seat

    def is_their_upcard(self, case: Case) -> bool:
        return not case.ours and case.suit == self.up

    def euchres(self, suit: Suit | None) -> str | None:
        """How often the opponents are euchred in this suit, or with None in another, if that is worth a wait."""
        chance, euchred = self.after.theirs_in(suit)
        if chance < _SELDOM or euchred < _OFTEN_EUCHRED:
            return None
        return f"you will {'usually' if euchred > 0.5 else 'often'} euchre them"

    @property
    def ambush(self) -> str | None:
        """The euchre in the upcard's suit, where a pass waits for that rather than for a better suit."""
        if not self.first_round or self.bid.makes < LOSING:
            return None
        pays = self.pays_in(self.is_their_upcard) or (
            self.pays_in(self.is_mine) and not self.better_suit() and self.gain(self.is_their_upcard) > 0
        )
        return self.euchres(self.up) if pays else None

    @property
    def partner_picks_up(self) -> float:
        """The chance, after a pass."""
        return self.after.chance(Case(True, self.view.dealer, self.up)) if self.position == 2 else 0

    @property
    def better_elsewhere(self) -> str:
        later = self.better_suit()
        return f"; your hand is better in {later.trump.label}" if later else ""

    def better_suit(self) -> Strength | None:
        """The later suit, if it is better by its trumps and not merely by an ace that becomes a side ace."""
        later, now = self.later_suit(), self.bid.hand
        if later is None or len(later.trumps) + later.bowers <= len(now.trumps) + now.bowers:
            return None
        return later if later.count > now.count else None

    def later_suit(self) -> Strength | None:
        """The hand in a suit that the viewer may get to call, if it is as good or is often called."""
        mine = [case for case in self.after.cases if case.seat == self.view.seat and case.suit in SUITS]
        case = max(mine, key=self.after.chance, default=None)
        if case is None or case.suit is None:
            return None
        later, chance = Strength(self.view.hand, case.suit), self.after.chance(case)
        better = later.count >= self.bid.hand.count and later.is_worth(self.rules.trick_target)
        return (
            later if (better and chance >= 0.05) or (chance >= OFTEN and self.bid.makes >= LOSING) else None
        )
