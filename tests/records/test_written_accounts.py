"""Any true account of a hand, in any of the forms that people use, reads back as that hand."""

import random
from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st

import euchre_tutor as et
from euchre_tutor.ai import play_out
from euchre_tutor.records.written import read_hand
from euchre_tutor.records.written.words import FILLERS

SEATS = {
    1: ["seat 1", "S1", "first chair", "1st seat", "dealer's left"],
    2: ["seat 2", "S2", "second chair", "position 2", "dealer’s partner"],
    3: ["seat 3", "s3", "third seat", "3rd", "dealer's right"],
    4: ["dealer", "S4", "the dealer", "seat 4", "fourth chair"],
}
PEOPLE = {"S": ["I", "South"], "W": ["West", "LHO"], "N": ["partner", "my partner"], "E": ["East", "RHO"]}
seeds = st.integers(0, 2**32)
seeded = settings(max_examples=150, derandomize=True, deadline=None)


def view_of(text):
    return read_hand(text).readings[0].view


class Teller:
    """One seeded deal, stopped somewhere, and South's account of it."""

    def __init__(self, seed):
        self.rng = rng = random.Random(seed)
        deal = play_out(et.Deal.random(seed, dealer=rng.choice("NESW")), rng.choice(["timid", "expert"]))
        moves = rng.choice([rng.randint(0, 9), rng.randint(0, 28)])
        while moves < len(deal.history) and deal.at(moves).phase == "discard":
            moves += 1
        self.view = deal.at(min(moves, len(deal.history))).view(
            "S", score=(rng.randrange(10), rng.randrange(10))
        )

    def any(self, *forms):
        return self.rng.choice(forms)

    def card(self, card):
        trump = self.view.trump
        if trump and card.rank == "J" and card.suit_in(trump) == trump and self.any(True, False):
            return self.any("R", "the right bower") if card.suit == trump else self.any("L", "the left")
        return self.any(
            str(card), str(card).lower(), card.symbol, f"the {card.label}", str(card).replace("10", "T")
        )

    def who(self, seat):
        return self.any(*PEOPLE[seat], *SEATS[seat.position(self.view.dealer)] * (seat != "S"))

    def facts(self):
        view, (us, them) = self.view, self.view.score
        suits = {suit: [card.rank for card in view.dealt_hand if card.suit == suit] for suit in "CSDH"}
        groups = [
            f"{self.any('-', ',', ' ').join(ranks)} {self.any('of ', '')}{et.Suit(suit).label}"
            for suit, ranks in suits.items()
            if ranks
        ]
        hand = self.any(
            ", ".join(map(self.card, view.dealt_hand)), "".join(map(str, view.dealt_hand)), ", ".join(groups)
        )
        seat, up = (
            self.any(*SEATS[view.seat.position(view.dealer)]),
            self.any(str(view.upcard), view.upcard.symbol),
        )
        facts = [
            self.any("", "I had ", "My hand: ") + hand,
            self.any(f"{up} up", f"{up} is up", f"upcard {up}", f"the dealer turned up the {up}"),
            self.any(seat, f"I'm in {seat}", f"{self.any(*PEOPLE[view.dealer])} dealt"),
            self.any(f"{us}-{them}", f"{us}:{them}", f"Score is {us}–{them}", f"them {them}, us {us}"),
        ]
        if facts[0].startswith(("I had", "My hand")):
            self.rng.shuffle(facts)
        return facts

    def bids(self):
        """Each pass is written, or left to follow from the next bid's player and round."""
        view = self.view
        bids = [move for move in view.history if move.action.kind in ("pass", "order", "call")]
        told, is_gap = [], False
        for at, (seat, action, _) in enumerate(bids):
            if at < len(bids) - 1 and at != 3 and self.any(True, False):
                is_gap = True
                continue
            if at == 3 and action.kind == "pass" and at < len(bids) - 1 and self.any(True, False):
                told.append(self.any("round 2", "second round", "all pass", f"{view.upcard} turned down"))
                is_gap = False
                continue
            suit, alone = (
                action.suit and action.suit.label,
                self.any(" alone", " and went alone") * action.alone,
            )
            short, long = {
                "pass": ("p", "turned it down" if at == 3 and self.any(True, False) else "passed"),
                "order": ("order", "picked it up" if at == 3 else self.any("ordered it up", "ordered")),
                "call": (suit, f"called {'next' if action.suit == view.upcard.suit.next else suit}"),
            }[action.kind]
            is_named = is_gap or self.any(True, False)
            told.append(f"{self.who(seat)} {long}{alone}" if is_named else short + " alone" * action.alone)
            is_gap = False
        return told

    def play(self):
        view, ours = self.view, 0
        told = [
            f"discard {action.card}" for action in view.actions if action.kind == "discard" and action.card
        ]
        for number, trick in enumerate((*view.finished_tricks, view.trick), 1):
            told += [f"trick {number}"] * (bool(trick.plays) and self.any(True, False))
            for at, (seat, card) in enumerate(trick.plays):
                verb = self.any("played", "plays") if at else "led"
                told.append(self.any("", "", f"{self.who(seat)} {verb} ") + self.card(card))
            if number <= len(view.finished_tricks):
                ours += trick.winner in "NS"
                told += self.any([], [f"({ours}-{number - ours})"], [f"{self.who(trick.winner)} won"])
        return told

    def phrases(self):
        return [*self.facts(), *self.bids(), *self.play()]

    def written(self, phrases):
        text = "".join(phrase + self.any(", ", ". ", "; ", "! ", "? ") for phrase in phrases)
        return "".join(self.any(*" " * 20, "  ", "\n") if letter == " " else letter for letter in text)


@seeded
@given(seeds)
def test_a_true_account_reads_back_as_its_deal(seed):
    teller = Teller(seed)
    text = teller.written(teller.phrases())
    assert view_of(text) == teller.view, text


@seeded
@given(seeds)
def test_a_word_added_changes_the_reading_or_is_refused_or_is_a_filler(seed):
    """A word that only repeats what is so, as "partner" does before partner's bid, is checked in the next test."""
    teller = Teller(seed)
    phrases, view = teller.phrases(), teller.view
    suits = [suit.label for suit in map(et.Suit, "CSDH") if suit not in (view.trump, view.upcard.suit)]
    words = ["alone", "x", "9", "A", "ace", "under", "misdeal", "drew", "not", "maybe", "euchred", "or", "if"]
    words += [*suits, *map(str, teller.rng.sample(view.rules.cards, 3))]
    words += ["order"] * (view.maker is None) + ["pass", "p"] * _lists_every_pass(phrases)
    for word in [*teller.rng.sample(words, 4), teller.any(*FILLERS)]:
        at = teller.rng.randint(0, len(phrases))
        text = ", ".join([*phrases[:at], word, *phrases[at:]])
        if word in FILLERS:
            assert view_of(text) == view, text
        else:
            with suppress(et.EuchreError):
                assert view_of(text) != view, text


def _lists_every_pass(phrases):
    """Otherwise one more may only spell out a pass that was implied."""
    return not any(
        word in phrase
        for phrase in phrases
        for word in ("passed", "round", "all", "down", "ordered", "picked")
    )


@seeded
@given(seeds)
def test_a_move_is_never_given_to_anyone_but_the_player_named(seed):
    teller = Teller(seed)
    moves = [move for move in teller.view.history if not move.action.is_hidden]
    if moves:
        at, seat = teller.rng.randrange(len(moves)), teller.any(*et.Seat)
        phrases = [str(move.action) for move in moves[:at]] + [f"{teller.who(seat)} {moves[at].action}"]
        text = ", ".join([*teller.facts(), *phrases])
        try:
            *_, last = (move for move in view_of(text).history if not move.action.is_hidden)
        except et.EuchreError:
            assert seat != moves[at].seat, text
        else:
            assert last.seat == seat, text
