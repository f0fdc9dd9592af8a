import pytest

from euchre_tutor.engine import Action, Card, EuchreError, Kind, Tense
from euchre_tutor.engine.actions import PHRASES


def test_every_kind_has_a_phrase_in_every_tense():
    assert set(PHRASES) == set(Kind) and {len(forms) for forms in PHRASES.values()} == {len(Tense)}


@pytest.mark.parametrize(
    ("action", "tense", "words"),
    [
        ("call H alone", Tense.DOES, "calls hearts alone"),
        ("misdeal", Tense.DID, "claimed a misdeal"),
        ("under 9C 9S 10D", Tense.DOING, "going under with 9♣ 9♠ 10♦"),
        ("under", Tense.DID, "went under"),
        ("give", Tense.DOES, "gives a card"),
        ("order", Tense.DO, "pick it up"),
    ],
)
def test_phrases(action, tense, words):
    assert Action.parse(action).phrase(tense, by_dealer=True) == words


def test_an_action_is_made_from_plain_text_too():
    assert Action("play", "jh") == Action(Kind.PLAY, [Card.parse("JH")]) == Action.parse("play J♥")
    assert Action("call", suit="hearts", alone=True) == Action.parse("call H alone")
    assert Action("pass").kind == "pass" and repr(Action("pass").kind) == "'pass'"


@pytest.mark.parametrize(
    "fields",
    [
        {"kind": "pass", "alone": True},
        {"kind": "pass", "cards": "JH"},
        {"kind": "order", "suit": "H"},
        {"kind": "call"},
        {"kind": "play"},
        {"kind": "under", "cards": "9C"},
        {"kind": "dance"},
        {"kind": None},
    ],
)
def test_an_action_that_makes_no_sense_is_refused(fields):
    with pytest.raises(EuchreError):
        Action(**fields)


@pytest.mark.parametrize("typed", ["A❤️", "A❤", "A♥️", "a ❤"])
def test_a_phones_heart_is_a_heart(typed):
    assert str(Card.parse(typed)) == "AH"
