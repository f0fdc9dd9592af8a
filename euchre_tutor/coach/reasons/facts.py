"""What a player can work out from their view, in the terms that principles are stated in.

A principle is a function of these facts and one legal action. It returns its sentence if the action follows
the principle here, None if it does not, and "" if the principle has nothing to say of such an action. Every
fact in the sentence is one that the function has tested.
"""

from collections.abc import Callable, Iterable
from functools import cached_property, wraps

from euchre_tutor.coach.wording import one_of
from euchre_tutor.engine import Action, Card, Seat, Suit, View


class Facts:
    def __init__(self, view: View) -> None:
        self.view = view
        self.hand = view.hand
        self.trump: Suit = view.trump or Suit.NT
        self.partner = view.seat.partner
        self.making = view.maker is not None and view.maker.team == view.seat.team
        self.has_partner = self.partner not in view.sitting_out
        self.opponents = [s for s in Seat if s.team != view.seat.team and s not in view.sitting_out]
        self.trumps = self.held(self.trump)

    @cached_property
    def choices(self) -> list[Card]:
        return [action.cards[0] for action in self.view.legal_actions() if len(action.cards) == 1]

    @cached_property
    def _might_hold(self) -> dict[Seat, tuple[Card, ...]]:
        others = [*self.opponents, *([self.partner] if self.has_partner else [])]
        return {seat: tuple(self.view.could_hold(seat)) for seat in others}

    @cached_property
    def _unseen(self) -> set[Card]:
        return {card for cards in self._might_hold.values() for card in cards}

    def suit(self, card: Card) -> Suit:
        return card.suit_in(self.trump)

    def power(self, card: Card) -> int:
        return card.power(self.trump)

    def is_trump(self, card: Card) -> bool:
        return self.suit(card) == self.trump

    def noun(self, card: Card) -> str:
        """What to call one card of this card's suit: "trump" or "club"."""
        return "trump" if self.is_trump(card) else one_of(self.suit(card))

    def of_suit(self, cards: Iterable[Card], suit: Suit) -> list[Card]:
        """Those of the cards that are in a suit, highest first."""
        return sorted((card for card in cards if self.suit(card) == suit), key=self.power, reverse=True)

    def held(self, suit: Suit) -> list[Card]:
        return self.of_suit(self.hand, suit)

    def out(self, suit: Suit) -> list[Card]:
        """The cards of a suit that another player might hold."""
        return self.of_suit(self._unseen, suit)

    def above(self, card: Card) -> list[Card]:
        """The higher cards of its suit that another player might hold."""
        return [other for other in self.out(self.suit(card)) if self.power(other) > self.power(card)]

    def is_top(self, card: Card) -> bool:
        return not self.above(card)

    def top_of_suit(self, card: Card) -> str:
        """That nothing out can beat this card in its suit, in words."""
        if card == self.held(self.suit(card))[0]:
            return f"{card.symbol} is the highest {self.noun(card)} in play"
        return f"no one else has a higher {self.noun(card)} than {card.symbol}"

    def are_touching(self, cards: Iterable[Card]) -> bool:
        return len({(self.suit(card), len(self.above(card))) for card in cards}) == 1

    def is_loser(self, card: Card) -> bool:
        return not self.is_trump(card) and not self.is_top(card)

    def is_single(self, card: Card) -> bool:
        return len(self.held(self.suit(card))) == 1

    def is_lowest(self, card: Card, among: Iterable[Card]) -> bool:
        """Whether none of these is cheaper. Cards with nothing unseen between them cost the same."""
        return all(self._price(card) <= self._price(other) for other in among)

    def is_highest(self, card: Card, among: Iterable[Card]) -> bool:
        return all(self._price(card) >= self._price(other) for other in among)

    def _price(self, card: Card) -> tuple[bool, int]:
        return self.is_trump(card), -len(self.above(card))

    def might_have(self, seats: Iterable[Seat], suit: Suit) -> bool:
        return any(self.of_suit(self._might_hold[seat], suit) for seat in seats)

    def might_beat(self, seats: Iterable[Seat], card: Card) -> list[Seat]:
        """Those of the seats that might hold a card to beat this one."""
        return [s for s in seats if any(other.beats(card, self.trump) for other in self._might_hold[s])]

    def shown_out(self, seats: Iterable[Seat], suit: Suit) -> list[Seat]:
        return [seat for seat in seats if suit in self.view.voids(seat)]

    def was_led(self, suit: Suit) -> bool:
        return any(trick.led == suit for trick in self.view.finished_tricks)

    @cached_property
    def side_winners(self) -> list[Card]:
        """The plain cards in hand that no one can beat in their suit."""
        return [card for card in self.hand if not self.is_trump(card) and self.is_top(card)]

    @cached_property
    def guarded(self) -> Card | None:
        """A plain card with only one unseen card above it, and one spare card below it to play meanwhile."""
        for card in self.hand:
            suit = self.held(self.suit(card))
            if not self.is_trump(card) and len(suit) == 2 and card == suit[0] and len(self.above(card)) == 1:
                return card
        return None

    @cached_property
    def stake(self) -> str | None:
        """What winning one more trick would settle, if anything."""
        rules, ours = self.view.rules, self.view.tricks[self.view.seat.team]
        target = self.view.trick_target
        if self.making:
            return "makes the bid" if ours == target - 1 else None
        if ours == rules.hand_size - target:
            return "euchres them"
        return "stops the march" if not ours and self.view.tricks[1 - self.view.seat.team] >= target else None


Principle = Callable[[Facts, Action], str | None]


def about_card(test: Callable[[Facts, Card], str | None]) -> Principle:
    """Make a principle of a test on the one card that an action plays, discards or gives."""

    @wraps(test)
    def principle(facts: Facts, action: Action) -> str | None:
        return test(facts, action.cards[0])

    return principle
