"""Principles for bids. Each weighs the best bid against its rival, and goes by their numbers as well as the cards."""

from collections.abc import Callable, Sequence

from euchre_tutor.coach.assessment import Assessment
from euchre_tutor.coach.reasons.after_pass import THEY_CALL, AfterPass, Case
from euchre_tutor.coach.reasons.figures import score_decides
from euchre_tutor.coach.reasons.strength import SUITS, Strength
from euchre_tutor.coach.wording import counted, named
from euchre_tutor.engine import Action, Kind, Phase, Suit

# How often a bid makes. It breaks even at two in three, since a euchre costs twice what making it earns.
_LOSING, _SOUND, _SAFE = 0.45, 0.68, 0.85
_FAIR_MARCH, _STRONG_MARCH = 0.15, 0.6
_MUCH_SAFER = 0.08
_OFTEN = 0.25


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

    @property
    def partner_picks_up(self) -> float:
        """The chance, after a pass."""
        return self.after.chance(Case(True, self.view.dealer, self.up)) if self.position == 2 else 0

    @property
    def better_elsewhere(self) -> str:
        later = self.later_suit()
        return (
            f"; your hand is better in {later.trump.label}"
            if later and later.count > self.bid.hand.count
            else ""
        )

    def later_suit(self) -> Strength | None:
        """The hand in a suit that the viewer may get to call, if it is a better one."""
        mine = [case for case in self.after.cases if case.seat == self.view.seat and case.suit in SUITS]
        case = max(mine, key=self.after.chance, default=None)
        if case is None or case.suit is None:
            return None
        later, chance = Strength(self.view.hand, case.suit), self.after.chance(case)
        better = later.count >= self.bid.hand.count and later.is_worth(self.rules.trick_target)
        return (
            later if (better and chance >= 0.05) or (chance >= _OFTEN and self.bid.makes >= _LOSING) else None
        )


Test = Callable[[Choice], str | None]


def why_close(choice: Choice) -> str:
    """Why a bid and a pass fare alike."""
    bid = choice.bid
    if bid.makes < _LOSING:
        return f"{bid.holding}, so expect a euchre, but passing costs about as much"
    if choice.partner_picks_up >= 0.5:
        return f"{bid.holding}, and partner will usually pick it up anyway, perhaps alone"
    if (later := choice.later_suit()) and later.count >= bid.hand.count:
        return f"{bid.holding}, but passing keeps the chance to call {later.trump.label}"
    if bid.makes >= _SAFE:
        return f"{bid.holding}, a sound bid, but the hand also does well if someone else calls"
    return f"{bid.assets}, which is borderline"


# A bid against a pass


def block_the_loner(choice: Choice) -> str | None:
    needs, bid = choice.needs(ours=False), choice.bid
    if needs and 2 < needs <= choice.rules.loner_points and bid.makes < _LOSING and choice.after.their_loner:
        return f"they need {needs} points, so a loner would win them the game: bid to stop it, even into a euchre"
    return None


def nothing_to_lose(choice: Choice) -> str | None:
    if choice.needs(ours=False) == 1 and choice.bid.makes < _SOUND:
        return f"they need only one point, so a euchre costs no more than letting them make it: {choice.bid.assets}"
    return None


def sacrifice(choice: Choice) -> str | None:
    if choice.bid.makes >= _LOSING:
        return None
    threat = "a loner" if choice.after.their_loner >= 0.08 else "their bid"
    return (
        f"this is a sacrifice: expect a euchre, which costs less than passing with so little to stop {threat}"
    )


def go_alone(choice: Choice) -> str | None:
    bid = choice.bid
    if not bid.alone or bid.option.march_chance < _FAIR_MARCH:
        return None
    if choice.rules.canadian_loner and choice.first_round and choice.position == 2:
        return f"{bid.assets}: enough to play alone, as the dealer's partner must under these rules"
    help_ = ", with partner's best card to come" if choice.rules.call_for_best else ""
    march = f"a {'strong' if bid.option.march_chance >= _STRONG_MARCH else 'fair'} chance of every trick"
    if choice.other is not bid and choice.other.makes - bid.makes < _MUCH_SAFER:
        return f"{bid.assets}: about as safe without partner, with {march} alone{help_}"
    return f"{bid.assets}: {march}, which pays most alone{help_}"


def call_next(choice: Choice) -> str | None:
    bid, up, known = choice.bid, choice.up, (*choice.view.hand, choice.view.upcard)
    if (
        choice.view.phase is Phase.ROUND_2
        and choice.position == 1
        and bid.suit == up.next
        and bid.makes < _SAFE
        and sum(card.rank == "J" and card.suit in (up, up.next) for card in known) < 2
    ):
        return (
            f"call next, since a dealer who turns down {up.label} seldom has a {'red' if up.is_red else 'black'} "
            f"jack: {bid.assets}"
        )
    return None


def cross_the_suit(choice: Choice) -> str | None:
    bid = choice.bid
    crosses = bid.suit in SUITS and bid.suit.is_red != choice.up.is_red
    if choice.view.phase is Phase.ROUND_2 and choice.position == 2 and crosses and bid.makes < _SAFE:
        return (
            f"partner turned down {choice.up.label}, so look for their help in the other colour: {bid.assets}"
        )
    return None


def assist(choice: Choice) -> str | None:
    bid = choice.bid
    if choice.first_round and choice.position == 2 and not (bid.takes or bid.alone) and bid.makes >= _SOUND:
        return f"ordering gives partner {choice.view.upcard.symbol}, and {bid.assets}: enough between you"
    return None


def pick_it_up(choice: Choice) -> str | None:
    if choice.first_round and choice.position == 4 and choice.bid.makes >= _SOUND:
        return f"count the upcard too: {choice.bid.assets}, which is enough to bid on"
    return None


def enough_to_bid(choice: Choice) -> str | None:
    return f"{choice.bid.assets}, which is enough to bid on" if choice.bid.makes >= _SOUND else None


def bid_before_they_do(choice: Choice) -> str | None:
    theirs = [case for case in choice.after.cases if not case.ours]
    called = sum(map(choice.after.chance, theirs))
    euchred = sum(choice.after.chance(case) * choice.after.euchred(case) for case in theirs)
    if called >= 0.4 and euchred < called / 3:
        return f"{choice.bid.assets}: thin, but better than defending against a suit that they choose"
    return None


def count_on_partner(choice: Choice) -> str | None:
    if choice.bid.alone:
        return None
    return f"{choice.bid.assets}: thin, but worth a bid when you count on partner for a trick"


# A pass against a bid


def wait_for_a_better_suit(choice: Choice) -> str | None:
    if choice.position != 1 or choice.bid.makes < _LOSING or not (later := choice.later_suit()):
        return None
    if later.count < choice.bid.hand.count:
        return (
            f"{choice.bid.holding}, so wait: you defend well if they make that trump, and otherwise get the first "
            f"chance to call {later.trump.label}"
        )
    return f"wait for round 2, where you speak first: with {later.trump.label} as trump you hold {later}"


def hope_for_a_better_suit(choice: Choice) -> str | None:
    later = choice.later_suit()
    if later is None or choice.bid.makes < _LOSING or later.count < choice.bid.hand.count:
        return None
    if later.bowers < 2 and not choice.pays_in(lambda case: case.seat == choice.view.seat):
        return None
    return (
        f"with {later.trump.label} as trump you hold {later}, so pass: you may get to call them in round 2, "
        "and can defend well if the opponents call"
    )


def do_not_order_a_bower(choice: Choice) -> str | None:
    if choice.bid.feeds_them and choice.view.upcard.rank == "J" and choice.bid.makes < _SOUND:
        return f"ordering would hand the dealer the right bower, and {choice.bid.holding}"
    return None


def too_weak(choice: Choice) -> str | None:
    bid = choice.bid
    if bid.makes >= 0.5 or bid.option.tricks >= choice.rules.trick_target:
        return None
    if choice.first_round:
        return f"{bid.holding}, too little to count on {choice.tricks}{choice.better_elsewhere}"
    return f"{bid.holding}, too little to count on {choice.tricks}, so leave the risk to the others"


def a_euchre_loses(choice: Choice) -> str | None:
    if choice.by_score and choice.needs(ours=False) == 2:
        return f"they need only two points, so a euchre would lose the game: {choice.bid.holding}"
    return None


def leave_it_to_the_dealer(choice: Choice) -> str | None:
    if not (choice.first_round and choice.position == 2):
        return None
    if choice.rules.canadian_loner:
        return f"the dealer's partner may order only alone, and {choice.bid.holding}, so leave it to partner"
    picks_up = choice.partner_picks_up
    if picks_up >= 0.6 and choice.rules.loners and choice.bid.makes >= _SOUND:
        return f"{choice.bid.holding}, and partner will usually pick it up anyway, so leave them the chance to go alone"
    if picks_up >= _OFTEN:
        return (
            f"{choice.bid.holding}, so do not force it on partner, who will pick it up with a good hand"
            f"{choice.better_elsewhere}"
        )
    return None


def lie_in_wait(choice: Choice) -> str | None:
    case = choice.pays_in(lambda case: not case.ours and case.suit == choice.up)
    if case and choice.after.euchred(case) >= 0.3 and choice.bid.makes < _SAFE:
        return f"{choice.bid.holding}: risky to order, but good for a euchre if they make that trump, so wait"
    return None


def third_seat(choice: Choice) -> str | None:
    if choice.bid.feeds_them and choice.position == 3:
        return (
            f"partner has passed and the dealer would gain {choice.view.upcard.symbol}, so third seat needs a "
            f"very strong hand: {choice.bid.holding}"
        )
    return None


def stick_the_dealer(choice: Choice) -> str | None:
    if not choice.first_round and choice.rules.stick_the_dealer and choice.position in (1, 3):
        return "the dealer must call if everyone passes, so defend and play for a euchre"
    return None


def better_on_defence(choice: Choice) -> str | None:
    jacks = [card for card in choice.view.hand if card.rank == "J"]
    stoppers = len(jacks) + (sum(card.rank == "A" for card in choice.view.hand) > 1)
    if stoppers > 1 and choice.after.chance(THEY_CALL) >= _OFTEN and choice.after.euchred(THEY_CALL) >= 0.3:
        return f"you hold {named(jacks)}, so the hand defends well: let them take the risk of calling"
    return None


def leave_it_to_partner_to_call(choice: Choice) -> str | None:
    partner = choice.view.seat.partner
    if choice.pays_in(lambda case: case.seat == partner and case.suit is None):
        return f"{choice.bid.holding}, which is thin, and partner may have a better suit to call"
    return None


def too_risky(choice: Choice) -> str | None:
    bid = choice.bid
    if bid.makes >= _SAFE:
        return None
    gift = f", and the dealer would gain {choice.view.upcard.symbol}" if bid.feeds_them else ""
    return f"{bid.holding}{gift}: too risky, when a euchre costs more than making it earns"


# Alone or with partner


def no_needless_loner(choice: Choice) -> str | None:
    needs = choice.needs(ours=True)
    if choice.bid.alone or needs is None or needs > 2:
        return None
    return f"you need only {counted(needs, 'point')} to win, so going alone gains nothing: take partner along"


def protect_the_lead(choice: Choice) -> str | None:
    ours, theirs, bid, other = choice.needs(ours=True), choice.needs(ours=False), choice.bid, choice.other
    if other.alone and other.option.points > bid.option.points and ours and theirs and ours < theirs:
        return "you are ahead, so a safe point counts for more than the chance of a loner: take partner along"
    return None


def take_partner_along(choice: Choice) -> str | None:
    if choice.other.alone and choice.bid.makes - choice.other.makes >= _MUCH_SAFER:
        return f"{choice.bid.holding}, so take partner along: alone you are too often euchred"
    return None


def march_with_partner(choice: Choice) -> str | None:
    if choice.other.alone and choice.bid.option.march_chance > choice.other.option.march_chance:
        return "take partner along for the march: the bid is about as safe alone, but every trick needs their help"
    return None


def go_for_four(choice: Choice) -> str | None:
    ours, theirs = choice.needs(ours=True), choice.needs(ours=False)
    if choice.bid.alone and choice.by_score and ours and theirs and ours > theirs:
        return f"you are behind, so a single point is little use: {choice.bid.assets}, and a loner is worth the risk"
    return None


def little_to_lose_alone(choice: Choice) -> str | None:
    bid = choice.bid
    if bid.alone and choice.other.makes - bid.makes < 0.1:
        return f"{bid.holding}, and partner adds little to that, so even a long shot at a loner pays"
    return None


# One suit against another


def best_suit(choice: Choice) -> str | None:
    bid, other = choice.bid, choice.other
    if Suit.NT in (bid.suit, other.suit) or bid.hand.count <= other.hand.count:
        return None
    return f"choose your stronger suit: {bid.assets}, but {other.holding}"


def aces_for_no_trump(choice: Choice) -> str | None:
    if choice.bid.suit is Suit.NT and choice.bid.hand.aces:
        return f"{choice.bid.holding}, and nothing can trump an ace"
    return None


TO_BID: list[Test] = [
    block_the_loner,
    nothing_to_lose,
    sacrifice,
    go_alone,
    call_next,
    cross_the_suit,
    assist,
    pick_it_up,
    aces_for_no_trump,
    enough_to_bid,
    bid_before_they_do,
    count_on_partner,
]
TO_PASS: list[Test] = [
    wait_for_a_better_suit,
    hope_for_a_better_suit,
    do_not_order_a_bower,
    too_weak,
    a_euchre_loses,
    leave_it_to_the_dealer,
    lie_in_wait,
    third_seat,
    stick_the_dealer,
    better_on_defence,
    leave_it_to_partner_to_call,
    too_risky,
]
ALONE_OR_NOT: list[Test] = [
    no_needless_loner,
    protect_the_lead,
    take_partner_along,
    march_with_partner,
    go_alone,
    go_for_four,
    little_to_lose_alone,
]
WHICH_SUIT: list[Test] = [best_suit, aces_for_no_trump, call_next, cross_the_suit]


def is_between_bids(best: Action, rival: Action) -> bool:
    return all(action.makes_trump or action.kind is Kind.PASS for action in (best, rival))


def principle(hint: Assessment, rival: Action, tied: Sequence[Action]) -> tuple[str, str] | None:
    """The name and words of the first principle that fits, and that takes no side in a tie."""
    best, choice = hint.best, Choice(hint, rival)
    if not best.makes_trump:
        tests = TO_PASS
    elif not rival.makes_trump:
        tests = TO_BID
    else:
        tests = ALONE_OR_NOT if best.suit == rival.suit else WHICH_SUIT
    sided: list[Test] = []
    if any(action.alone != best.alone for action in tied):
        sided += ALONE_OR_NOT
    if any(action.suit != best.suit for action in tied):
        sided += [call_next, cross_the_suit, aces_for_no_trump]
    return next(((t.__name__, words) for t in tests if t not in sided and (words := t(choice))), None)
