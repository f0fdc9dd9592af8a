import random
from itertools import islice

import numpy as np
import pytest

from euchre_tutor.ai import Player, play_out
from euchre_tutor.ai.arena import match, quick_match
from euchre_tutor.engine import Deal, EuchreError, Rules, View
from euchre_tutor.engine.deal import deals_that_fit
from tests.engine.random_play import random_hand
from tests.engine.worked import MARCH, deal_of, plays

LEVELS = range(1, 7)


def choice(level, deal):
    return str(Player(level).choose(deal.view(deal.turn)))


@pytest.mark.slow
def test_every_level_makes_a_legal_choice_under_any_rules():
    for seed in range(60):
        for at, deal in enumerate(random_hand(seed)[:-1]):
            level = 4 if seed < 6 else 1 + (seed + at) % 3
            assert Player(level).choose(deal.view(deal.turn)) in deal.legal_actions()


@pytest.mark.parametrize("players", ["expert", "club", "beginner", "sandbagger"])
def test_seats_in_a_playout_cannot_peek(players):
    """Playouts run on whole deals, so the first move must not depend on the cards that its player cannot see."""
    for seed in range(150):
        deal = random.Random(seed).choice(random_hand(seed)[:-1])
        view = deal.view(deal.turn)
        alike = islice(deals_that_fit(view.evidence(), view.rules, seed), 3)
        moves = {play_out(twin, players).actions[len(twin.history)] for twin in (deal, *alike)}
        assert len(moves) == 1


@pytest.mark.parametrize("level", LEVELS)
def test_new_decisions_are_made_sensibly(level):
    assert choice(level, deal_of(misdeal="no_face")) == "misdeal"
    assert choice(level, deal_of(going_under=True).apply("pass")).startswith("under")
    assert choice(level, deal_of(upcard="joker", benny="joker")) == "call S"
    lone = deal_of(MARCH | {"S": "JH JD AH KH QD", "N": "JC QC KC 9D QH"}, call_for_best=True)
    lone = lone.apply("order alone", "discard 9H")
    assert (choice(level, lone), choice(level, lone.apply("ask"))) == ("ask", "give QH")
    assert choice(level, lone.apply("ask", "give QH")) == "discard QD"
    against_west = deal_of(defend_alone=True).apply("pass", "order alone")
    assert (choice(level, against_west), choice(level, against_west.apply("decline"))) == (
        "decline",
        "defend alone",
    )


@pytest.mark.parametrize("level", LEVELS)
def test_nobody_trumps_partners_winner_or_orders_on_nothing(level):
    view = View.from_history(
        "AH 9H KC 9D 10D", "S", "S", "QD", [*["pass"] * 5, "call H", *plays("9S AS 10S")]
    )
    assert Player(level).choose(view).card.suit != "H"
    assert str(Player(level).choose(View.from_history("9C 10C 9S QS 10D", upcard="AH"))) == "pass"


def test_level_3_wins_cheaply_and_leads_trump_to_partners_call():
    last = View.from_history(
        "AS KS JC 9D 10D", "S", "S", "QD", [*["pass"] * 5, "call H", *plays("9S 10S QS")]
    )
    assert str(Player(3).choose(last)) == "play KS"
    lead = View.from_history("JD AS KC 9C 10D", upcard="9H", actions="pass, pass, order")
    assert str(Player(3).choose(lead)) == "play JD"


@pytest.mark.parametrize("level", LEVELS)
def test_aggression_leans_the_bidding(level):
    views = [Deal.random(seed, "W").apply("pass").view("E") for seed in range(40 if level > 3 else 300)]
    orders = [
        sum(Player(level, aggression=lean).choose(view).kind == "order" for view in views)
        for lean in (-2, 0, 2)
    ]
    assert orders[0] < orders[1] < orders[2]


def test_the_bidding_level_is_apart_from_the_play():
    for seed in range(30):
        deal = play_out(Deal.random(seed, rules="tournament"), "club")
        for at, (seat, action, _) in enumerate(deal.history):
            view = deal.view(seat, at=at)
            assert Player(1, bid_level=3).choose(view) == Player(1 if action.card else 3).choose(view)


@pytest.mark.parametrize(("level", "rival"), [(2, 1), (3, 2), (0, 3)])
def test_the_ladder_without_search(level, rival):
    result = quick_match(level, rival, Rules(), 3000, seed=5)
    assert result.points > result.margin > 0


def test_duplicate_deals_give_each_team_the_same_cards():
    first_hands = {"team": [], "rivals": []}

    def chooser(name):
        def choose(view):
            if not view.history:
                first_hands[name].append(view.hand)
            return Player(3).choose(view)

        return choose

    team, rivals = chooser("team"), chooser("rivals")
    assert np.array_equal(match((team, team), (rivals, rivals), Rules(), 10, seed=1), (0, 0))
    assert len(first_hands["team"]) == 10 and first_hands["team"] == first_hands["rivals"]


def test_bad_settings_are_refused():
    for settings in ({"level": 7}, {"bid_level": 0}, {"aggression": 3}, {"seed": "x"}):
        with pytest.raises(EuchreError):
            Player(**settings)
    with pytest.raises(EuchreError, match="South's turn, not West's"):
        Player().choose(deal_of().view("W"))
    with pytest.raises(EuchreError, match="one player's view"):
        Player().choose(deal_of())
