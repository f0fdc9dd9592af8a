"""The bids and the play of a written hand, and what is said of them: who, in which round, who won."""

import re
from typing import NamedTuple

from euchre_tutor.engine import Action, Card, EuchreError, Kind, Rules, Seat, Suit
from euchre_tutor.engine.rules import from_deck
from euchre_tutor.engine.seats import SEATS
from euchre_tutor.records.written.words import Word, words_of

ME, ANYONE = Seat.S, frozenset(Seat)
MAKING = (Kind.ORDER, Kind.CALL)
BIDS = (*MAKING, Kind.PASS, Kind.UNDER)
_CARDS_TAKEN = {Kind.DISCARD: 1, Kind.GIVE: 1, Kind.PLAY: 1, Kind.UNDER: 3}


class Forgotten(NamedTuple):
    """An `x`: a small card, of this suit if it was written as `xH`."""

    suit: Suit | None = None


class Step(NamedTuple):
    """A bid, a card, or a remark such as "round 2" that the hand must bear out. `by` is whose it may be.

    `kind` is None for a remark, and for a bare card, which is played unless a discard or a gift is due.
    """

    word: Word
    kind: Kind | None = None
    by: frozenset[Seat] = ANYONE
    cards: tuple[Card | Forgotten, ...] = ()
    suit: Suit | None = None
    alone: bool = False
    round: int = 0
    drawn: tuple[Card | Forgotten, ...] = ()

    @property
    def is_remark(self) -> bool:
        return self.kind is None and not self.cards

    def bid(self, upcard: Card, in_round_one: bool) -> Action:
        """An order or a call. Naming the upcard's suit orders it, and ordering another suit calls that."""
        if not self.suit or (in_round_one and self.suit == upcard.suit):
            return Action(Kind.ORDER, alone=self.alone)
        return Action(Kind.CALL, suit=self.suit, alone=self.alone)


def card_of(word: Word, rules: Rules, trump: Suit | None) -> Card | Forgotten:
    """`trump` gives their suit to R, L and "ace of trump"."""
    rank, _, suit = word.text.partition(" of ")
    is_bower = word.has(r"^(?:r|l|both)")
    if "trump" in suit or (is_bower and not suit):
        if trump in (None, Suit.NT):
            raise word.refused("depends on trump, which is not known here. Name the card, as in JH")
        suit = str(trump)
    if is_bower:
        rank, suit = "j", Suit.parse(suit).next if rank[0] == "l" else suit
    if rank[0] == "x":
        return Forgotten(Suit.parse(rank[1:] + suit) if rank[1:] or suit else None)
    return from_deck(rank + suit, rules)[0]


def seat_at(position: int, dealer: Seat) -> Seat:
    return SEATS[(dealer.index + position) % 4]


class Steps:
    """Reads words as steps. Each player named belongs to the step that follows."""

    def __init__(
        self, words: list[Word], rules: Rules, upcard: Card, dealer: Seat, trump: Suit | None = None
    ) -> None:
        self._words, self._rules, self._upcard, self._dealer = list(words), rules, upcard, dealer
        self._trump, self._named, self._subject = trump, list[Word](), frozenset([ME])
        self.steps: list[Step] = []
        while self._words:
            self._read(self._words.pop(0))
        if self._named:
            raise self._named[-1].refused("is not followed by a bid or a card")

    @property
    def trump(self) -> Suit | None:
        """The suit made, or else the upcard's while it is still up."""
        if made := next((step for step in self.steps if step.kind in MAKING), None):
            return made.suit or self._upcard.suit
        passes = [step for step in self.steps if step.kind is Kind.PASS]
        is_down = len(passes) >= 4 or any(step.by == {self._dealer} for step in passes)
        return None if is_down or any(step.round == 2 for step in self.steps) else self._upcard.suit

    def _at(self, position: int) -> frozenset[Seat]:
        return frozenset([seat_at(position, self._dealer)])

    def _seats(self, word: Word) -> frozenset[Seat]:
        return word.seats if word.name == "who" else self._at(word.position)

    def _actor(self, word: Word, implied: frozenset[Seat] = ANYONE) -> frozenset[Seat]:
        """Whoever was named since the last step, who must be among those that the word itself implies."""
        by = implied.intersection(*map(self._seats, self._named))
        if not by:
            raise word.refused(
                f"cannot be said of {' and '.join(f'“{one.text}”' for one in self._named)} here"
            )
        if self._named or word.name not in ("turned down", "all pass"):
            self._subject = by
        self._named = []
        return by

    def _next_is(self, *names: str) -> bool:
        return bool(self._words) and self._words[0].name in names

    def _cards(self, most: int) -> tuple[Card | Forgotten, ...]:
        cards: list[Card | Forgotten] = []
        while self._next_is("card") and len(cards) < most:
            cards.append(card_of(self._words.pop(0), self._rules, self._trump or self.trump))
        return tuple(cards)

    def _suit(self, word: Word) -> Suit:
        return (
            (self._upcard.suit or Suit.NT).next
            if word.name == "next"
            else Suit.parse(word.text.split(" suit")[0])
        )

    def _read(self, word: Word) -> None:
        name, steps = word.name, self.steps
        if name in ("who", "position"):
            self._named.append(word)
        elif name == "and":
            if not self._named and self._words and self._words[0].is_told and len(self._subject) == 1:
                self._named.append(Word("who", next(iter(self._subject)).label.lower(), word.clause))
        elif name == "card":
            self._words.insert(0, word)
            steps.append(Step(word, None, self._actor(word), self._cards(1)))
        elif name in (Kind.PASS, "passes", "all pass", "turned down"):
            self._pass(word)
        elif name in (*MAKING, "alone", "suit", "next"):
            self._make_trump(word)
        elif name == "drew" and steps and steps[-1].kind is Kind.UNDER and not steps[-1].drawn:
            steps[-1] = steps[-1]._replace(by=self._actor(word, steps[-1].by & {ME}), drawn=self._cards(3))
        elif isinstance(name, Kind):
            is_apart = word.is_told and self._next_is("card") and self._words[0].clause != word.clause
            cards = self._cards(0 if is_apart and name is not Kind.PLAY else _CARDS_TAKEN.get(name, 0))
            if name is Kind.PLAY and not cards:
                raise word.refused("needs its card, or x for a small one forgotten")
            steps.append(Step(word, name, self._actor(word), cards))
        else:
            self._remark(word)

    def _pass(self, word: Word) -> None:
        if word.name == "all pass":
            by = self._actor(word, self._at(4))
            if word.has("twice|again") or not self._upcard_is_taken_next():
                self.steps.append(Step(word, Kind.PASS, by, round=2 * word.has("twice|again")))
        elif word.name == "turned down":
            # It may be mentioned late, as in "R2S1, with A♥ turned down".
            at = next((at for at, step in enumerate(self.steps) if step.round == 2), len(self.steps))
            self.steps.insert(
                at, Step(word, Kind.PASS, self._actor(word, ANYONE if self._named else self._at(4)))
            )
            if self._next_is("suit") and self._suit(self._words[0]) == self._upcard.suit:
                del self._words[0]
            self._skip_upcard(word)
        else:
            # "Seat 1 and partner passed" is two passes, but "I (seat 2) passed" is one.
            everyone = list(dict.fromkeys(map(self._seats, self._named)))
            self.steps += [Step(word, Kind.PASS, by) for by in everyone[:-1]]
            del self._named[:-1]
            count = (word.numbers or [len(word.text)])[0] if word.name == "passes" else 1
            self.steps.append(Step(word, Kind.PASS, self._actor(word), round=2 * word.has("again")))
            self.steps += [Step(word, Kind.PASS)] * (count - 1)

    def _upcard_is_taken_next(self) -> bool:
        """In "everyone passed and I picked it up", everyone is those who spoke before."""
        told = [word for word in self._words if word.name not in ("who", "position", "and")]
        suits = {self._suit(word) for word in told[1:2] if word.name in ("suit", "next")}
        return bool(told) and told[0].name is Kind.ORDER and suits <= {self._upcard.suit}

    def _skip_upcard(self, verb: Word) -> None:
        """As in "picked up the K♠"."""
        if self._next_is("card") and self._words[0].clause == verb.clause:
            word = self._words[0]
            is_upcard = card_of(word, self._rules, self._upcard.suit) == self._upcard
            if verb.has(" the$") and not is_upcard:
                raise word.refused(f"is not the upcard, which is {self._upcard.symbol}")
            if is_upcard and (verb.is_told or verb.has(" the$")):
                del self._words[0]

    def _make_trump(self, word: Word) -> None:
        """The verb, the suit and "alone" come in any order, and any of them makes the bid."""
        suit = self._suit(word) if word.name in ("suit", "next") else None
        if suit and suit == self._upcard.suit and self._next_is("turned down"):
            return
        # Only the dealer picks up, though anyone may say "pick it up".
        picks = word.is_told and word.has("^(?:pick|took|take)") and self._rules.upcard_to == "dealer"
        by = self._actor(
            word, self._at(4) if picks else self._at(2) if word.has("assist|partner") else ANYONE
        )
        at = max((at for at, step in enumerate(self.steps) if step.kind in MAKING), default=None)
        if at is not None and not any(
            step.cards for step in self.steps[at:] if step.kind is not Kind.DISCARD
        ):
            made = self.steps[at]
            adds = (word.name == "alone" and not made.alone) or (suit and not made.suit)
            if adds and by & made.by:
                self.steps[at] = made._replace(
                    by=by & made.by, suit=made.suit or suit, alone=made.alone or not suit
                )
                return
            if word.has("^(?:pick|took|take)") and word.is_told:
                self.steps.append(Step(word._replace(name="picked up"), by=by))
                self._skip_upcard(word)
                return
        self.steps.append(Step(word, Kind.ORDER, by, suit=suit, alone=word.name == "alone"))
        self._skip_upcard(word)

    def _remark(self, word: Word) -> None:
        name, steps = word.name, self.steps
        has_trump = any(step.kind in MAKING for step in steps)
        if name in ("round", "trick", "number"):
            # "I passed in round 1" is about the step before it.
            is_after = (
                word.has("^[io]n ") and steps and steps[-1].word.clause == word.clause and not self._named
            )
            is_trick = name != "round" or (has_trump and not is_after and not word.has("^in "))
            if not is_trick and word.numbers[0] not in (1, 2):
                raise word.refused("is not a round: the bidding has two")
            step = Step(word._replace(name="trick")) if is_trick else Step(word, round=word.numbers[0])
            steps.insert(len(steps) - (1 if is_after else 0), step)
        elif name == "spot":
            round_, position = (int(re.findall(rf"{letter}(\d)", word.text)[0]) for letter in "rs")
            steps.append(Step(word._replace(name="turn"), by=self._at(position), round=round_))
        elif name == "stuck":
            if not self._rules.stick_the_dealer:
                raise word.refused("needs the rule “stick the dealer”. Change the rules, or leave it out")
            steps.append(Step(word._replace(name="turn"), by=self._actor(word, self._at(4)), round=2))
        elif name in ("turn", "question"):
            is_again = word.has(r"\bback\b|\bnext\b") and not has_trump
            if not word.has(r"\bhave\b"):  # "should I have passed?" asks for the grade
                steps.append(
                    Step(
                        word._replace(name="turn"),
                        by=self._actor(word, frozenset([ME])),
                        round=2 if is_again else 0,
                    )
                )
        elif name == "trump":
            steps.append(
                Step(word, suit=Suit.parse(re.sub(r"trumps?|\b(?:is|are|was|were)\b|:", "", word.text)))
            )
        elif name in ("won", "tally"):
            steps.append(Step(word, by=self._actor(word)))
        else:
            raise word.refused("does not belong among the bids and tricks")


def read_bids(text: str, rules: Rules, upcard: Card | None, dealer: Seat) -> list[Action]:
    """Bids on their own, such as "p p order" or "dealer turned it down". The upcard may be left open."""
    words, bids = words_of(text, "a list of bids"), list[Action]()
    for step in Steps(words, rules, upcard or rules.cards[0], dealer).steps:
        if step.cards or step.drawn or not (step.kind or step.round or step.word.name == "turn"):
            raise step.word.refused(
                "is no bid. Give only bids there, such as “p p order”; your own cards go with the hand"
            )
        if step.kind in (*BIDS, None):
            calls = step.suit and upcard and step.suit != upcard.suit and step.by != ANYONE
            passes = sum(bid.kind in BIDS for bid in bids)
            if step.word.name == "turned down" and passes == 4:
                continue
            if len(step.by) == 2 or (step.round == 1 and passes >= 4):
                raise step.word.refused(
                    "does not fit there. Give the bids in order, and say whose they are by seat"
                )
            while (passes < 4 and (step.round == 2 or calls)) or seat_at(passes + 1, dealer) not in step.by:
                bids, passes = [*bids, Action(Kind.PASS)], passes + 1
        if step.kind in MAKING:
            if not upcard and step.suit and (passes < 4 or any(word.name == "next" for word in words)):
                raise EuchreError("To have “next”, or a suit in round 1, among the bids, choose the upcard.")
            bids.append(step.bid(upcard or rules.cards[0], passes < 4))
            if upcard and not upcard.is_benny and (bids[-1].kind is Kind.CALL) != (passes >= 4):
                raise step.word.refused(
                    f"cannot be bid in round {2 if passes >= 4 else 1} with {upcard.symbol} turned up"
                )
        elif step.kind:
            bids.append(Action(step.kind))
    return bids


def read_choice(text: str, rules: Rules, upcard: Card, dealer: Seat, trump: Suit | None) -> Action | Card:
    """One bid or card of the writer's, such as "next alone". A bare card stays a card."""
    steps = Steps(words_of(text, "a choice"), rules, upcard, dealer, trump).steps
    if len(steps) != 1 or steps[0].is_remark or steps[0].drawn:
        raise EuchreError("Give two choices, each one bid or one card, such as “order” and “pass”.")
    (step,) = steps
    cards = [card for card in step.cards if isinstance(card, Card)]
    if len(cards) < len(step.cards):
        raise EuchreError("An x will not do here: name the card.")
    if ME not in step.by:
        raise step.word.refused("is not a choice of yours in this seat")
    if step.kind in MAKING:
        return step.bid(upcard, in_round_one=True)
    return Action(step.kind, cards) if step.kind else cards[0]
