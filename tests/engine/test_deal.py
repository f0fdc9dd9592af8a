import copy
import pickle

import pytest

from euchre_tutor.engine import Deal, EuchreError, Game, Rules, Seat
from tests.engine.worked import MARCH, deal_of, finish


def test_a_seed_gives_the_same_deal_for_ever():
    deal = Deal.random(seed=7, dealer="E")
    assert (str(deal.hand("S")), str(deal.upcard)) == ("QH JD JS QC 9C", "AS")
    assert str(Game(seed=7).next_deal().hand("S")) == "KH 10H QD KS QC"


@pytest.mark.parametrize(
    ("hands", "cause"),
    [
        (MARCH | {"W": "JH 10C 9S 10S AD"}, "J♥ cannot be both in South's hand and in West's hand"),
        (MARCH | {"S": "JH JD AH KH"}, "5 cards, but South's has 4"),
        (MARCH | {"S": "JH JD AH KH 7H"}, "7♥ is not in this deck"),
        (MARCH | {"S": "JH JD AH KH 9H"}, "9♥ cannot be both the upcard"),
        ({"S": MARCH["S"]}, "none for West, North or East"),
        ({"X": MARCH["S"]}, "not a seat"),
    ],
)
def test_bad_hands(hands, cause):
    with pytest.raises(EuchreError, match=cause):
        deal_of(hands)


@pytest.mark.parametrize(
    ("actions", "cause"),
    [
        (["pass"] * 4 + ["call H"], "Hearts were turned down"),
        (["play JH"], "South's turn to pass or order up 9♥"),
        (["order", "discard JH"], "J♥ is not in East's hand"),
        (["order", "discard"], "needs its card"),
        (
            ["order", "discard 9H", "play JH", "play 9C"],
            "J♦ is the left bower, a heart in this hand, so you must",
        ),
        (["pass"] * 9, "over"),
    ],
)
def test_an_illegal_action_says_why_and_changes_nothing(actions, cause):
    hands = MARCH | {"S": "JH AD AH KH QH", "W": "9C 10C 9S 10S JD"}
    deal = deal_of(hands)
    with pytest.raises(EuchreError, match=cause):
        deal.apply(*actions)
    assert deal == deal_of(hands) and deal.turn == "S"


def test_a_deal_can_be_rewound_and_copied():
    start = deal_of().apply("order", "discard 9H")
    end = finish(start)
    assert (
        end.at(2) == start
        and end.outcome == "North-South made trump and took all 5 tricks: a march, for 2 points."
    )
    for twin in (copy.deepcopy(start), pickle.loads(pickle.dumps(start))):
        assert finish(twin) == end and twin.view("S") == start.view("S")


def test_the_outcome_is_told_to_each_player_in_their_own_words():
    end = finish(deal_of(defend_alone=True).apply("pass", "order alone", "decline", "defend alone"))
    story = "{}, alone, took 0 of the 3 tricks needed: euchred by {} alone, so {} score 4."
    assert end.outcome == story.format("West", "South", "North-South")
    assert end.outcome_for("S") == story.format("West", "you", "we")
    assert end.outcome_for("W") == story.format("You", "South", "they")
    assert end.outcome_for("N", {seat: f"player {seat}" for seat in Seat}) == story.format(
        "Player W", "player S", "we"
    )
    assert deal_of().outcome_for("S") is None


def test_dealing_around_given_cards():
    deal = Deal.around({"N": "JH JD"}, upcard="9H", seed=3)
    assert str(deal.upcard) == "9H" and {"JH", "JD"} < set(map(str, deal.hand("N")))
    assert len({card for seat in "SWNE" for card in deal.hand(seat)} | {*deal.kitty, deal.upcard}) == 24


def test_a_game_moves_the_deal_on_and_ends_at_ten():
    game = Game(seed=1, first_dealer="E").add(deal_of().apply(*["pass"] * 8))
    assert (game.next_deal().dealer, game.hands_played) == ("S", 0)
    for _ in range(5):
        game = game.add(finish(deal_of().apply("order", "discard 9H")))
    assert (game.score, game.is_over, game.view(3, "S", 0).score) == ((10, 0), True, (4, 0))
    with pytest.raises(EuchreError, match="game is over"):
        game.next_deal()


def test_a_game_refuses_a_hand_that_does_not_belong():
    with pytest.raises(EuchreError, match="not over"):
        Game().add(deal_of())
    with pytest.raises(EuchreError, match="played under"):
        Game(Rules(deck=32)).add(deal_of().apply(*["pass"] * 8))
