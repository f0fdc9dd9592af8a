import pytest

import euchre_tutor as et
from euchre_tutor.coach.bids import BidAnalysis, analyze_view, bid_view
from tests.coach.made_up import made_up, option

HAND = "JS AS 9S AH 10D"


@pytest.mark.parametrize("position", [1, 2, 3, 4])
@pytest.mark.parametrize("round", [1, 2])
def test_the_view_is_of_that_seat_and_round(position, round):
    view = bid_view(HAND, "KS", position, round, us=3, them=7)
    assert (view.turn, view.seat.position(view.dealer), view.round, view.score) == (
        "S",
        position,
        round,
        (3, 7),
    )


def test_clear_cut_bids():
    assert str(et.analyze_bid("JS JC AS KS AH", "9S", position=4, level=4).best) == "order alone"
    assert str(et.analyze_bid("9C 10H QD 9D 10D", "JS", level=4).best) == "pass"


def test_cards_may_be_typed_in_any_spelling():
    typed = et.analyze_bid("j♠️, ace of spades;9sAhTd", "k♠", position=2, level=4)
    assert typed == et.analyze_bid(HAND, "KS", position=2, level=4)


def test_the_other_seats_hold_the_same_cards_at_the_same_score():
    west = et.Deal.around({"W": HAND}, "KS", "E", seed=1).apply("pass").view("W", score=(2, 8))
    analysis = analyze_view(west, level=4)
    assert analysis.seats[2] is analysis
    for position in (1, 3, 4):
        expected = et.analyze_bid(HAND, "KS", position, us=8, them=2, level=4)
        assert analysis.seats[position].options == expected.options


def test_a_hand_that_could_be_thrown_in_is_analyzed_as_kept():
    analysis = et.analyze_bid("9S 10S 9C 10D AD", "KS", 3, rules=et.Rules(misdeal="no_face"), level=4)
    assert {str(o.action) for o in analysis.options} == {"pass", "order", "order alone"}


def test_with_the_benny_up_only_the_dealer_has_a_choice():
    analysis = et.analyze_bid(HAND, "JOKER", position=4, rules="joker", level=4)
    assert (str(analysis.best), list(analysis.seats)) == ("call S", [4])
    with pytest.raises(et.EuchreError, match="no bidding"):
        et.analyze_bid(HAND, "JOKER", position=1, rules="joker")


def analysis_of(order, passing):
    options = sorted([option("order", order), option("pass", passing)], key=lambda o: -o.points)
    return made_up(bid_view(HAND, "KS"), *options, option("order alone", -1), kind=BidAnalysis)


def test_a_close_call_is_called_close():
    assert analysis_of(0.5, 0.1).close_note is None
    assert "cannot tell ordering it up and passing apart" in analysis_of(0.5, 0.49).close_note


def test_it_says_when_a_club_table_changes_the_advice():
    analysis = analysis_of(0.1, 0.5)
    vars(analysis)["other_table"] = analysis_of(0.2, 0.6)
    assert analysis.table_note is None
    club = analysis_of(0.6, 0.2)
    vars(club)["players"], vars(analysis)["other_table"] = "club", club
    assert analysis.table_note == (
        "The advice differs at a table of club players: there it is ordering it up, which is clearly better "
        "than passing."
    )


def test_the_other_table_is_the_same_search_among_the_other_players():
    expert, club = (et.analyze_bid(HAND, "KS", players=players, level=4) for players in ("expert", "club"))
    assert expert.other_table.options == club.options != expert.options == club.other_table.options


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"hand": "JS AS 9S AH"}, "5|five"),
        ({"hand": "JS JS 9S AH 10D"}, "twice"),
        ({"hand": "JS AS 7S AH 10D"}, "7♠"),
        ({"upcard": "AS"}, "A♠"),
        ({"position": 5}, "1 to 4"),
        ({"position": [1]}, "1 to 4"),
        ({"round": 3}, "1 to 2"),
        ({"us": -1}, "score"),
        ({"them": 10}, "over"),
    ],
)
def test_bad_input_names_its_cause(changes, cause):
    with pytest.raises(et.EuchreError, match=cause):
        et.analyze_bid(**{"hand": HAND, "upcard": "KS"} | changes)


@pytest.mark.parametrize(("hand", "upcard"), [("JH JD AH KH QH", "9H"), ("JH JD AH KH AS", "QH")])
def test_the_dealers_reason_counts_five_cards(hand, upcard):
    assert (
        "five trumps (with both bowers) and no side aces" in et.analyze_bid(hand, upcard, 4, level=2).reason
    )


def test_no_bid_is_analyzed_past_the_end_of_the_game():
    with pytest.raises(et.EuchreError, match="At 12–12 the game is already over"):
        et.analyze_bid("JH JD AH KH QH", "9H", us=12, them=12)
