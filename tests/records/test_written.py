import random

import pytest

import euchre_tutor as et
from euchre_tutor.ai import play_out
from euchre_tutor.present.written import as_read
from euchre_tutor.records.written import EXAMPLE, Misfit, read_hand, written

HEAD = "JS AS 9S AH 10D, KS up, seat 2: "
PLAYED = ["pass", "order", "play 9D", "play 10D", "play QD", "play AD"]


def view_of(text, rules=None):
    return read_hand(text, rules).readings[0].view


@pytest.mark.parametrize(
    "text",
    [
        HEAD + "p order 9D 10D QD AD",
        "js as 9s ah td ks 2 p o 9d td qd ad",
        "J♠️ A♠️ 9♠️ A❤️ 10♦️ | K♠ | 2nd seat | pass, assist | 9♦ 10♦ Q♦ A♦ …",
        "\ufeffUpcard: KS\r\nHand: JS, AS, 9S, AH, 10D\r\nNorth dealt\r\npass, order it up\r\n1. 9D 10D QD AD\r\n",
        "jack of spades, ace of spades, nine of spades, ace of hearts and 10D; KS turned up; position 2. "
        "Passed, ordered spades. Trick 1: 9D-10D-QD-AD",
        "JSAS9SAH10D KS dealer N p order, play 9D, play 10D, play QD, play AD",
    ],
)
def test_a_hand_reads_the_same_however_it_is_written(text):
    assert view_of(text) == et.View.from_history("JS AS 9S AH 10D", "S", "N", "KS", PLAYED)


def test_second_round_calls_loners_and_the_score():
    view = view_of("JC AC 9C AH 10D KS seat 1 9–6 pppp next alone JC")
    assert (view.score, view.trump, view.alone, view.maker) == ((9, 6), "C", True, "S")
    assert view_of("JC AC 9C AH 10D KS 1 p p p p p hearts").maker == "W"


@pytest.mark.parametrize(
    "rules",
    [
        et.Rules(),
        et.Rules.preset("british"),
        et.Rules(
            going_under=True, call_for_best=True, defend_alone=True, misdeal="ace_no_face", no_trump=True
        ),
        et.Rules(deck=32, hand_size=7),
    ],
    ids=["standard", "british", "house", "seven"],
)
def test_any_hand_reads_back_from_its_text(rules):
    for seed in range(25):
        view = play_out(et.Deal.random(seed, rules=rules)).view("S", score=(seed % 9, 3))
        hand = read_hand(written(view), rules)
        assert (hand.readings[0].view, hand.guesses) == (view, {}), written(view)


def test_forgetting_small_losers_never_changes_who_played_what():
    for seed in range(30):
        view, rng = play_out(et.Deal.random(seed)).view("S"), random.Random(seed)
        losers = [
            card
            for trick in view.finished_tricks
            for seat, card in trick.plays
            if seat not in ("S", trick.winner) and card.rank in ("9", "10", "Q") and card != view.upcard
        ]
        head, _, moves = written(view).partition(":")
        for card in rng.sample(losers, min(4, len(losers))):
            moves = moves.replace(f" {card}", " x")
        again = view_of(f"{head}:{moves}")
        assert [move.seat for move in again.history] == [move.seat for move in view.history], head + moves


def test_how_it_was_read_marks_each_guess():
    assert as_read(read_hand(EXAMPLE).readings[0]) == [
        "You held A♥ 10♦ A♠ J♠ 9♠ in seat 2, and partner turned up K♠, at 0–0.",
        "East passed, you ordered it up, partner discarded.",
        "Trick 1: East 9♦, you 10♦, West x (as J♦), partner A♦; partner won.",
    ]


def test_the_dealers_discard_may_be_named_or_left_to_follow_from_the_play():
    head, tricks = (
        "JS JC AS AH 9D KS dealer p p p order ",
        "9H 10H QH AH, JS 9S 10S QS, JC 9C 10C QC, AS KC AC 10D, KS JD QD KD",
    )
    named, left_out = read_hand(head + "9D " + tricks), read_hand(head + tricks)
    assert named.deals == left_out.deals and not left_out.guesses
    assert read_hand(head + "9H 10H QH AH").guesses == {et.Card.parse("9D"): 4}


def test_an_x_in_the_hand_is_the_small_card_played_later():
    hand = read_hand("JS AS 9S AH x, KS up, seat 2: p order 9D 10D QD AD")
    assert "10D" in str(hand.deals[0].dealt_hand("S")) and not hand.guesses
    (guess,) = read_hand("JS AS 9S AH xC KS 2 p order").guesses
    assert guess.suit == "C" and guess.rank in ("9", "10", "Q")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "Begin with your cards"),
        ("JS AS 9S AH, KS up, seat 2", "make 6, but 5 come before"),
        ("JS AS 9S AH 1D KS 2", "'1D' is not a card"),
        ("JS AS 9S AH 7D KS 2", "7♦ is not in this deck"),
        ("JS AS 9S AH JS KS 2", "J♠ is there twice"),
        ("JS AS 9S AH KS KS 2", "cannot be both the upcard"),
        ("JS AS 9S AH 10D x 2", "upcard cannot be an x"),
        ("JS AS 9S AH 10D KS p order", "seat is missing"),
        ("JS AS 9S AH 10D KS seat 5", "no seat 5"),
        ("JS AS 9S AH 10D KS 2 10-3", "already over"),
        (HEAD + "p hearts", "In the bidding: .* turn to pass or order up K♠"),
        (HEAD + "p order 9D AH QD AD", "Trick 1, at A♥: Diamonds were led, so you must follow suit with 10♦"),
        (HEAD + "p order 9D 10D x AD 9D", "Trick 2, at 9♦: North cannot hold 9♦: East has already played it"),
        (HEAD + "p order 9D 10D 9C AD KD 9H 9S QD", "Trick 2, at Q♦: West .* renege"),
        ("JS AS 9S AH x KS 2 p order 9D AD", "A♦ is not in your hand"),
        (HEAD + "p " * 600, "too long"),
    ],
)
def test_the_first_thing_that_cannot_be_right_is_named(text, message):
    with pytest.raises(et.EuchreError, match=message):
        read_hand(text)


def test_a_misfit_keeps_what_was_read_before_it():
    with pytest.raises(Misfit) as refusal:
        read_hand(HEAD + "p order 9D 10D QD AD 9D")
    assert refusal.value.so_far.view == view_of(HEAD + "p order 9D 10D QD AD")


def test_a_view_is_graded_as_its_seat_is_in_the_whole_deal():
    deal = play_out(et.Deal.random(3), "beginner")
    whole = et.review(et.Game(start_score=(7, 4)).add(deal), "W", level=2)
    seen = et.review(deal.view("W", score=(7, 4)), level=2)
    assert seen.seat == "W" and seen.decisions
    assert [(d.move, d.grade, d.cost) for d in seen.decisions] == [
        (d.move, d.grade, d.cost) for d in whole.decisions
    ]
    with pytest.raises(et.EuchreError, match="known only from West's seat"):
        et.review(deal.view("W"), "N")


def test_a_blunder_stands_whatever_was_forgotten():
    review = et.review("JS JC AS AH x, KS up, dealer: p p p p", level=3, rules="tournament")
    assert [error.grade for error in review.errors] == ["blunder"]
    assert "stands in for the card forgotten" in review.summary


def test_a_forgotten_play_of_ones_own_is_not_judged():
    review = et.review("JS AS 9S QD 10D KS 2 p order AD x", level=2)
    assert review.hands[0].unjudged == (4,) and [d.move for d in review.decisions] == [1]
    assert "1 move cannot be judged" in review.summary


def test_a_grade_that_depends_on_a_forgotten_card_is_withheld(monkeypatch):
    text = "JS AS x x x KS 2 p order"
    views = [reading.view for reading in read_hand(text).readings]
    assert len(set(views)) > 1
    strong, weak = (
        et.analyze_bid(hand, "KS", 2, level=2) for hand in ("JS AS 9S AH 10D", "9H 9D 9C 10H 10C")
    )
    monkeypatch.setattr(
        "euchre_tutor.coach.review.hint", lambda view, *_: strong if view.hand == views[0].hand else weak
    )
    assert et.review(text).hands[0].unjudged == (1,)
