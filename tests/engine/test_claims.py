from itertools import combinations

import pytest

from euchre_tutor.engine import EuchreError
from tests.engine.random_play import random_hand
from tests.engine.worked import MARCH, deal_of


def test_an_accepted_claim_scores_the_hand():
    deal = deal_of().apply("order alone", "discard 9H")
    assert "claim" not in map(str, deal.legal_actions())
    assert (deal.apply("claim").tricks, deal.apply("claim").points) == ((5, 0), (4, 0))


def test_a_refusal_names_a_card_and_gives_nothing_away():
    refusals = set()
    for west in ("9C 10C 9S 10S AD", "9C 10C 9S 10S QD"):
        deal = deal_of(MARCH | {"S": "JH JD AH KH KD", "W": west}).apply("order", "discard 9H")
        with pytest.raises(EuchreError, match="might hold A♦") as refusal:
            deal.apply("claim")
        refusals.add(str(refusal.value))
    assert len(refusals) == 1


def test_only_the_leader_may_claim():
    with pytest.raises(EuchreError, match="on lead"):
        deal_of().apply("order", "discard 9H", "play JH", "claim")


def can_beat(leads, hand, trump):
    """Whether this hand, played any legal way, takes one of these leads."""
    if not leads:
        return False
    legal = [card for card in hand if card.suit_in(trump) == leads[0].suit_in(trump)] or hand
    return any(
        card.beats(leads[0], trump) or can_beat(leads[1:], set(hand) - {card}, trump) for card in legal
    )


def beatable(view):
    trump, leads = view.trump, sorted(view.hand, key=lambda card: -card.power(view.trump))
    return any(
        can_beat(leads, hand, trump) and view._whereabouts.may_hold(seat.index, [card.index for card in hand])
        for seat in (view.seat.left, view.seat.partner, view.seat.partner.left)
        if seat not in view.sitting_out
        for hand in combinations(view.could_hold(seat), len(leads))
    )


def test_a_claim_is_accepted_exactly_when_no_layout_beats_it():
    accepted = refused = 0
    for seed in range(250):
        for deal in random_hand(seed):
            if deal.phase != "play" or deal.trick.plays or deal.hand_size(deal.turn) > 3:
                continue
            view = deal.view(deal.turn)
            try:
                deal.apply("claim")
            except EuchreError:
                refused += 1
                assert beatable(view) or len(view.legal_actions()) < len(view.hand)
            else:
                accepted += 1
                assert not beatable(view)
                leads = sorted(view.hand, key=lambda card: -card.power(deal.trump))
                in_play = set("SWNE") - {deal.turn, *deal.sitting_out}
                assert not any(can_beat(leads, deal.hand(seat), deal.trump) for seat in in_play)
    assert accepted > 40 and refused > 40
