"""A position worked out afresh from the true cards and the moves, sharing no logic with the reasons."""

RANKS = ["7", "8", "9", "10", "J", "Q", "K", "A"]
SEATS = "SWNE"
SAME_COLOUR = {"C": "S", "S": "C", "D": "H", "H": "D"}


def suit_of(card, trump):
    if card in ("JOKER", "2S") or (card[0] == "J" and SAME_COLOUR[card[-1]] == trump):
        return trump
    return card[-1]


def rank_of(card, trump):
    if card in ("JOKER", "2S"):
        return 30
    if card[0] == "J" and suit_of(card, trump) == trump:
        return 21 if card[-1] == trump else 20
    return RANKS.index(card[:-1])


class Position:
    def __init__(self, deal, score):
        self.deal, self.rules = deal, deal.rules
        self.me, self.dealer, self.upcard = str(deal.turn), str(deal.dealer), str(deal.upcard)
        self.trump = deal.trump and str(deal.trump)
        self.maker = deal.maker and str(deal.maker)
        self.team = SEATS.index(self.me) % 2
        self.partner = SEATS[(SEATS.index(self.me) + 2) % 4]
        self.needs = [deal.rules.points_to_win - score[team] for team in (self.team, 1 - self.team)]
        self.hands = {seat: [str(card) for card in deal.hand(seat)] for seat in SEATS}
        self.hand = self.hands[self.me]
        self.active = [seat for seat in SEATS if seat not in map(str, deal.sitting_out)]
        self.others = [seat for seat in self.active if seat != self.me]
        self.opponents = [seat for seat in self.others if seat != self.partner]
        self.making = self.maker in (self.me, self.partner)
        plays = [(str(m.seat), str(m.action.cards[0])) for m in deal.history if m.action.kind == "play"]
        self.played = [card for _, card in plays]
        size = len(self.active)
        self.tricks = [plays[start : start + size] for start in range(0, len(plays) + 1, size)]
        self.trick = self.tricks[-1]
        self.to_play = [seat for seat in self.others if seat not in dict(self.trick)]
        self.threats = [seat for seat in self.to_play if seat != self.partner]
        winners = [self.winning(trick)[0] for trick in self.tricks[:-1]]
        self.our_tricks = sum(seat in (self.me, self.partner) for seat in winners)
        self.their_tricks = len(winners) - self.our_tricks

    def suit(self, card):
        return suit_of(card, self.trump)

    def beats(self, card, other):
        if self.suit(card) != self.suit(other):
            return self.suit(card) == self.trump
        return rank_of(card, self.trump) > rank_of(other, self.trump)

    def winning(self, trick=None):
        best, *rest = trick or self.trick
        for play in rest:
            best = play if self.beats(play[1], best[1]) else best
        return best

    def held(self, suit, seats=None):
        return [card for seat in seats or [self.me] for card in self.hands[seat] if self.suit(card) == suit]

    def legal(self, seat, led):
        return self.held(led, [seat]) or self.hands[seat]

    def can_beat(self, seats, card):
        led = self.suit(self.trick[0][1] if self.trick else card)
        return any(self.beats(other, card) for seat in seats for other in self.legal(seat, led))

    def is_top(self, card):
        return not any(self.beats(other, card) for other in self.held(self.suit(card), self.others))

    def has_only_trumps(self, seat):
        """Whether a player has led trump when the rules allow it only from a hand of nothing else."""
        barred = self.rules.trump_lead != "any_time"
        for trick in filter(None, self.tricks):
            trumps = [self.suit(card) == self.trump for _, card in trick]
            if barred and trumps[0] and trick[0][0] == seat:
                return True
            barred &= self.rules.trump_lead == "once_broken" and (trumps[0] or not any(trumps))
        return False

    def shown_out(self, seat, suit):
        return (suit != self.trump and self.has_only_trumps(seat)) or any(
            self.suit(trick[0][1]) == suit and self.suit(dict(trick)[seat]) != suit
            for trick in self.tricks
            if seat in dict(trick)
        )

    def out(self, suit):
        """The cards of a suit whose whereabouts the player has not seen, unless no one can hold the suit."""
        if all(self.shown_out(seat, suit) for seat in self.others):
            return []
        mine = [str(card) for m in self.deal.history if str(m.seat) == self.me for card in m.action.cards]
        gone = {*self.hand, *self.played, *mine}
        taker = self.deal.taker and str(self.deal.taker)
        passed_on = self.deal.asked and taker and taker not in self.active and self.maker != self.me
        holder = self.maker if passed_on else taker
        if holder not in self.others or self.shown_out(holder, self.suit(self.upcard)):
            gone.add(self.upcard)
        return [card for card in map(str, self.rules.cards) if card not in gone and self.suit(card) == suit]

    def above(self, card):
        return [other for other in self.out(self.suit(card)) if self.beats(other, card)]
