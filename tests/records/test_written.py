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


# As on a forum, and then plainly.
FORUM = """
9H 10H QH 9D 9S, AD up, seat 1, round 2: pass => 9H 10H QH 9D 9S AD 1 ppppp
9C 10C QD 9D 10H, JS up, seat 2: I passed, dealer picked it up => 9C 10C QD 9D 10H JS 2 ppp order
JS AS 9S AH 10D, KS up, seat 3: I ordered it up => JS AS 9S AH 10D KS 3 pp order
JS AS 9S AH 10D, KS up, dealer: partner ordered => JS AS 9S AH 10D KS 4 p order
JS AS 9S AH 10D, KS up, dealer: partner, pass, order => JS AS 9S AH 10D KS 2 p order
JS AS 9S AH 10D, KS up, seat 2: p order, 9D 10D QD AD (1-0) => JS AS 9S AH 10D KS 2 p order 9D 10D QD AD
JS AS 9S AH 10D KS 2 p order, round 1: 9D 10D QD AD, 9-6 => JS AS 9S AH 10D KS 2 9-6 p order 9D 10D QD AD
You're 2nd, JS up, with 10S QS AH AD 9C. Do you order your partner up? => 10S QS AH AD 9C JS 2 p
9hJdJcAsKs, 10h up, S2 => 9H JD JC AS KS 10H 2
Score is 8-8. I'm in first chair with A-K of hearts, 10,9 clubs and the JD. 9♠ is up => AH KH 10C 9C JD 9S 1 8-8
R2S1, 9:6, dealer turned down the Q♦. I have J♥ A♥ 9♣ 10♣ K♠. Next! => JH AH 9C 10C KS QD 1 9-6 pppp hearts
R2S3: JH AH KH 9C 10S, QD turned down. hearts alone => JH AH KH 9C 10S QD 3 pppppp hearts alone
I’m the dealer’s partner, holding “JS 10S AH KD 9C”, QS is up. Order or pass? => JS 10S AH KD 9C QS 2 p
Dealer turns up a 9 of hearts. 3rd seat: R L AH AC 9S. Passed to me, I go alone => JH JD AH AC 9S 9H 3 pp alone
We're down 9-6, I dealt and turned up KC. I had JC 9C AH AD 10S. I picked it up => JC 9C AH AD 10S KC 4 6-9 ppp o
me: JC JS 9S AD KD, upcard 10H, 1st seat, all pass, I call spades and lead the right => JC JS 9S AD KD 10H 1 pppp S JS
us 7 them 9, 2nd seat, J-A-9 of spades, AK♦, KS showing, I ordered my partner up => JS AS 9S AD KD KS 2 7-9 p order
As dealer I picked up the 9H holding JH JD AS KS 10C and went alone => JH JD AS KS 10C 9H 4 ppp alone
JH 9H AS KS 10C, QH up, dealer. S1 ordered, I picked it up and discarded the 10C => JH 9H AS KS 10C QH 4 o 10C
JS AS 9S AH 10D KS dealer N: E pass, S order, E 9D, S 10D, W QD, N AD, N wins => JS AS 9S AH 10D KS 2 p o 9D 10D QD AD
"""


@pytest.mark.parametrize("line", FORUM.strip().splitlines())
def test_what_forums_write(line):
    text, plainly = line.split(" => ")
    assert view_of(text) == view_of(plainly)


@pytest.mark.parametrize(
    ("text", "actions"),
    [
        (HEAD + "p", ["pass"]),
        (HEAD, ["pass"]),
        (HEAD + "turned down", ["pass"] * 5),
        (HEAD + "seat 1 ordered and led 9D. What should I play?", ["order", "play 9D"]),
        (HEAD + "p order", None),
        (HEAD + "p p", None),
    ],
)
def test_a_hand_that_stops_on_your_turn_gets_a_hint(text, actions):
    if actions is None:
        with pytest.raises(et.EuchreError, match="does not stop on your turn"):
            et.hint(text)
    else:
        assert et.hint(text, level=1) == et.hint(
            et.View.from_history("JS AS 9S AH 10D", "S", "N", "KS", actions), level=1
        )


@pytest.mark.parametrize(
    ("told", "plainly"),
    [
        ("dealer. Everyone passed, I picked it up", "dealer: p p p order"),
        ("dealer. Everyone passed, I picked up spades", "dealer: p p p order"),
        ("dealer. All passed, I picked it up and tossed the 10D", "dealer: p p p order discard 10D"),
        ("dealer. All passed, I picked it up and threw away the 10D", "dealer: p p p order discard 10D"),
        ("seat 3. Everyone passed and I ordered it up", "seat 3: p p order"),
        ("seat 1. Everyone passed, dealer picked it up", "seat 1: p p p order"),
        ("seat 1. Everyone passed, I ordered hearts", "seat 1: p p p p call hearts"),
    ],
)
def test_everyone_is_those_before_when_the_upcard_is_then_taken(told, plainly):
    head = "JS AS 9S AH 10D, KS up, "
    assert view_of(head + told) == view_of(head + plainly)


def test_the_opening_lead_is_asked_past_the_dealers_unseen_discard():
    view = read_hand("JS AS 9S AH 10D, KS up, seat 1: order").question
    assert (view.turn, view.phase) == ("S", "play")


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
        (HEAD + "p hearts", "In the bidding, at “hearts”: .* turn to pass or order up K♠"),
        (HEAD + "p order 9D AH QD AD", "Trick 1, at A♥: Diamonds were led, so you must follow suit with 10♦"),
        (HEAD + "p order 9D 10D x AD 9D", "Trick 2, at 9♦: North cannot hold 9♦: East has already played it"),
        (HEAD + "p order 9D 10D 9C AD KD 9H 9S QD", "Trick 2, at Q♦: West .* renege"),
        ("JS AS 9S AH x KS 2 p order 9D AD", "A♦ is not in your hand"),
        ("JS AS 9S AH 10D KS 2 12-12", "At 12–12 the game is already over"),
        ("JH JD AD JC 10C, seat 2, AH turned down, alone", "A♥ was turned down, so name the suit"),
        ("JS AS 9S AH Ace KS 2", "'ACE' needs its suit"),
        ("R L AH KH 9C, 9S turned down, seat 1", "“r” depends on trump"),
        ("JS AS 9S AH 10D KS up, dealer picked it up", "seat is missing"),
        ("JS AS 9S AH 10D KS up, seat 2, seat 3", "seat is given twice"),
        ("JS AS 9S AH 10D KS up, seat 3: ordered it up", "does not say who"),
        ("JS AS 9S AH 10D KS up, seat 3: they ordered", "which of the two"),
        ("JS AS 9S AH 10D KS up, seat 3: I picked it up", "“picked it up” cannot be said of “i”"),
        ("partner had JS AS 9S AH 10D KS up, seat 3", "must be your own"),
        (HEAD + "9-6, p order, score 6-9", "score is given twice"),
        (HEAD + "stick the dealer, p order", "not so under the rules chosen"),
        (HEAD + "P O(A)", "'O.A.' is not a card"),
        (HEAD + "p order A 9D", "'A' needs its suit"),
        (HEAD + "I didn't order", "DIDN'T"),
        (HEAD + "I ordered up the QS", "is not the upcard"),
        (HEAD + "p order, hearts are trump", "Trump is spades"),
        (HEAD + "p order, I led AH", "It is East's turn"),
        (HEAD + "p order, 9D, I led 10D", "“led” is not what that card did"),
        (HEAD + "p order, trick 2: 9D", "This is trick 1"),
        (HEAD + "p order, 9D 10D QD AD (2-0)", "Your team has 1 of the tricks, and theirs 0"),
        (HEAD + "p order, 9D 10D QD AD, we're up 2-0", "Your team has 1 of the tricks"),
        (HEAD + "p order, 9D 10D QD AD, I won", "North won the trick"),
        (HEAD + "p order, partner", "“partner” is not followed by a bid or a card"),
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
