import contextlib
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from euchre_tutor.engine import Action, Card, Cards, EuchreError, Rules, Suit


@pytest.mark.parametrize(
    "typed",
    [
        "JH 10D AC",
        "jh,td,ac",
        "JhTdAc",
        "J♥ 10♦ A♣",
        "J♥️10♦️A♣️",
        "J♡; 10♢; A♧",
        "jack of hearts, ten of diamonds and the ace of clubs",
        "\ufeff J H\u00a010 d\tＡＣ\r\n",
        ["JH", Card.parse("10d"), "Ace of Clubs"],
    ],
)
def test_cards_as_people_type_them(typed):
    assert str(Cards.parse(typed)) == "JH 10D AC"


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("JH JH", "twice"),
        ("5H", "not in a euchre deck"),
        ("JH 9X", "'9X' is not a card"),
        ("9H " * 999, "too long"),
        (7, "7"),
    ],
)
def test_bad_cards(typed, cause):
    with pytest.raises(EuchreError, match=cause):
        Cards.parse(typed)


def test_trumps_in_order():
    trumps = [card for card in Rules(benny="joker").cards if card.suit_in("H") == Suit.H]
    assert str(Cards(sorted(trumps, key=lambda card: -card.power("H")))) == "JOKER JH JD AH KH QH 10H 9H"
    assert not Card.parse("AC").beats("9S", "H") and Card.parse("JD").beats("AD", "H")


def test_published_counts_of_trumps_in_a_hand():
    trumps = [card.suit_in("S") == Suit.S for card in Rules().cards]
    counts = [sum(hand) for hand in combinations(trumps, 5)]
    assert [counts.count(number) for number in range(6)] == [6188, 16660, 14280, 4760, 595, 21]


@pytest.mark.parametrize(
    ("typed", "text"),
    [
        ("Order  it up", "order"),
        ("order it up, alone", "order alone"),
        ("call hearts alone", "call H alone"),
        ("call no-trump", "call NT"),
        ("PLAY j♥", "play JH"),
        ("under 10d 9s 9c", "under 9C 9S 10D"),
    ],
)
def test_actions_as_people_type_them(typed, text):
    assert str(Action.parse(typed)) == text


@settings(derandomize=True, max_examples=400, deadline=None)
@given(st.sampled_from(["", "play ", "call ", "under "]), st.text() | st.text("JQKAT0129hsdc♥ ,ofalne"))
def test_only_euchre_errors_come_out(verb, text):
    for kind in (Cards, Action):
        with contextlib.suppress(EuchreError):
            parsed = kind.parse(verb + text)
            assert kind.parse(str(parsed)) == parsed
