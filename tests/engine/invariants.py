"""What must hold in every hand under any rules, checked without the engine's own scoring."""

import random
from itertools import combinations

import pytest

from euchre_tutor.engine import Action, EuchreError
from tests.engine.random_play import random_hand

WORDS = ["pass", "order", "order alone", "misdeal", "ask", "decline", "defend alone"]
CALLS = [f"call {suit}{alone}" for suit in ("C", "S", "D", "H", "NT") for alone in ("", " alone")]
CARDLESS = [Action.parse(text) for text in WORDS + CALLS]


def scoring_table(deal, taken):
    """The makers' points with this many tricks; negative for the defenders'."""
    rules, all_tricks = deal.rules, deal.rules.hand_size
    if taken == all_tricks:
        return ((deal.asked and rules.assisted_loner_points) or rules.loner_points) if deal.alone else 2
    must_march = rules.loner_must_march == "always" or (
        rules.loner_must_march == "when_assisted" and deal.asked
    )
    if taken >= (rules.tricks_needed or {5: 3, 7: 4}[all_tricks]) and not (deal.alone and must_march):
        return 1
    return -max(
        2,
        4 * (rules.super_euchre and taken == 0),
        4 * (deal.lone_defender is not None),
        rules.loner_euchred_points * deal.alone,
    )


def possible_scores(deal):
    taken, left = deal.tricks[deal.maker.team], deal.rules.hand_size - sum(deal.tricks)
    return {scoring_table(deal, taken + more) for more in range(left + 1)}


def check_cards(deal):
    held = [card for seat in "SWNE" for card in deal.hand(seat)]
    gone = [card for action in deal.actions if action.kind != "give" for card in action.cards]
    drawn = [card for move in deal.history for card in move.drawn]
    assert set(drawn) == set(deal.kitty[: len(drawn)])
    everything = [*held, *gone, *deal.kitty[len(drawn) :], *([] if deal.taker else [deal.upcard])]
    assert sorted(everything) == sorted(deal.rules.cards)
    assert all(len(deal.hand(seat)) == deal.hand_size(seat) for seat in "SWNE")


def every_action(deal):
    swaps = [Action("under", three) for three in combinations(deal.hand(deal.turn), 3)]
    with_card = [Action(kind, (card,)) for kind in ("play", "discard", "give") for card in deal.rules.cards]
    return CARDLESS + swaps + with_card


def check_actions(deal):
    legal = deal.legal_actions()
    assert legal
    assert legal == deal.view(deal.turn).legal_actions()
    for action in legal:
        assert Action.parse(str(action)) == action
        check_cards(deal.apply(action))
    for action in set(every_action(deal)) - set(legal):
        with pytest.raises(EuchreError, match=r"\w+ \w+.*\.$"):
            deal.apply(action)


def check_hand(seed, positions_in_depth=64):
    """Play one hand under random rules. Every possible action is tried at some or all of its positions."""
    *during, end = random_hand(seed)
    assert len(during) < 50
    for deal in random.Random(seed).sample(during, min(positions_in_depth, len(during))):
        check_actions(deal)
    for deal in during:
        assert deal.points == (0, 0)
        if deal.rules.finish_early and sum(deal.tricks):
            assert len(possible_scores(deal)) > 1
    check_cards(end)
    assert end.turn is None and not end.legal_actions() and min(end.points) == 0
    if end.maker:
        assert possible_scores(end) == {end.points[end.maker.team] - end.points[1 - end.maker.team]}
        assert end.rules.finish_early or sum(end.tricks) == end.rules.hand_size
    else:
        assert end.points == (0, 0)
    return end
