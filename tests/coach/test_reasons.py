import random
import re
from itertools import islice

import pytest

from euchre_tutor.coach.hints import Hint, hint
from euchre_tutor.coach.reasons.explain import principles_for
from euchre_tutor.coach.reasons.facts import Facts
from euchre_tutor.engine import Deal, Rules
from tests.coach.fact_check import faults
from tests.coach.made_up import made_up, option, preferring, south
from tests.coach.positions import HOUSE_RULES, decisions
from tests.coach.principles import separates
from tests.engine.random_play import random_action

PARTNER_ORDERED = Deal.from_hands(
    {"S": "QH AC 9S 10S KD", "W": "9C 10C QS KS 9D", "N": "JH JD AH QC AS", "E": "KH 10H KC JS AD"},
    upcard="9H",
).apply("pass", "pass", "order", "discard JS")
FOUR_PASSES = ["pass"] * 4
BEST = Rules(call_for_best=True, defend_alone=True, assisted_loner_points=2)


def test_a_reason_is_a_principle_and_the_numbers():
    view = PARTNER_ORDERED.view("S")
    rest = [option(f"play {card}", 0.1, make_chance=0.6) for card in ("9S", "10S", "KD")]
    best, ace = option("play QH", 0.7, make_chance=0.84), option("play AC", 0.45, make_chance=0.76)
    assert made_up(view, best, ace, *rest).reason == (
        "Partner made trump, so lead yours to draw the opponents'. "
        "The bid makes 84% of the time this way and 76% with A♣."
    )


@pytest.mark.parametrize(
    ("view", "best", "principle"),
    [
        (south("JH JD AH KS 9C", "9H", "E", "order"), "play JH", "draw-trump"),
        (south("AC AS 9D 10D QC", "9H", "E", "pass, order alone"), "play AS", "lead-one-of-two-aces"),
        (south("AC 9S 9D 10D QC", "9H", "E", "pass, order alone"), "play 9S", "keep-the-lone-ace"),
        (
            south("AC QC 9S KS AD", "9H", "S", "order, discard 9H, play 10C, play 9C, play JC"),
            "play QC",
            "win-cheaply",
        ),
        (south("JH QH 9S KS KD", "9H", "S", "order"), "discard KD", "make-a-void"),
        (south("9C 10C QS 9D 10D", "JH", "E", score=(9, 6)), "order", "block-the-loner"),
        (south("JH JD AH KH AS", "9H", "E"), "order alone", "go-alone"),
        (south("JD AD KD AS 9C", "9H", "E"), "pass", "wait-for-a-better-suit"),
        (
            south("AS AC AD KD KS", "9H", "E", FOUR_PASSES, rules=Rules(no_trump=True)),
            "call NT alone",
            "go-alone",
        ),
        (south("JS AS 9S AH 9C", "JOKER", "S", rules="joker"), "call S", "best-suit"),
        (south("9S 10S 9C KD QD", "9H", "E", rules=Rules(going_under=True)), "under 9S 10S 9C", "go-under"),
        (south("9S 10S 9C 10D AD", "9H", "E", rules=Rules(misdeal="no_face")), "misdeal", "take-the-deal"),
        (south("JH JD AH KH 9C", "9H", "E", "order alone", rules=BEST), "ask", "ask-to-replace-a-loser"),
        (south("JH JD AH KH AC", "9H", "E", "order alone", rules=BEST), "decline", "asking-has-a-price"),
        (
            south("JD QH AS KS 9C", "9H", "W", "order alone, ask", rules=BEST),
            "give JD",
            "give-the-best-trump",
        ),
        (
            south("9D QD AS KS 9C", "9H", "N", "order alone, decline", rules=BEST),
            "decline",
            "defend-together",
        ),
    ],
)
def test_the_principle_that_a_player_would_give(view, best, principle):
    assert preferring(view, best).principle == principle


def test_the_principle_answers_the_rival():
    view = south("JH QH 9S KS AD", "9H", "W", "order, play AC, play 9C")
    assert preferring(view, "play 9S", rival="play QH").principle == "leave-it-to-partner"
    assert preferring(view, "play 9S", rival="play AD").principle == "keep-side-winners"
    advice = preferring(south("JH JD AH KH AS", "9H", "E", score=(9, 2)), "order")
    assert "which is enough to bid on" in advice.why_not("pass")
    assert advice.why_not("order alone").startswith("You need only one point to win")


def test_where_no_principle_fits_the_numbers_stand_alone():
    advice = preferring(south("9C 10C QS 9D 10D", "JH", "E"), "order alone")
    assert advice.principle is None
    assert advice.reason.startswith("Alone you take every trick 0% of the time, and average +0.50 points")


def test_equal_choices_are_called_equal():
    advice = preferring(PARTNER_ORDERED.view("S"), "play 9S", "play 10S")
    assert advice.reason.endswith("; 10♠ is just as good.")
    assert advice.why_not("play 10S") == "9♠ and 10♠ are equally good: nothing still out ranks between them."
    bids = option("order", 0.31), option("pass", 0.30), option("order alone", 0.295)
    assert made_up(south("JH 9H AS KS 9C", "QH", "E"), *bids).reason == (
        "Ordering it up, passing and ordering it up alone are about equal: the gap is too small to tell."
    )


def test_a_card_with_more_tricks_is_explained():
    view = PARTNER_ORDERED.view("S")
    best, rest = (
        option("play QH", 0.7, make_chance=0.84),
        [option(f"play {c}", 0.4) for c in ("9S", "10S", "KD")],
    )
    greedy = option("play AC", 0.2, make_chance=0.7, tricks=2.75)
    assert made_up(view, best, *rest, greedy).reason.endswith(
        "A♣ averages more tricks, 2.75 to 2.50, but the bid makes 84% of the time this way and 70% with A♣."
    )
    tied = option("play AC", 0.695, tricks=2.75)
    assert (
        "A♣ is about as good (A♣ averages more tricks, 2.75 to 2.50"
        in made_up(view, best, tied, *rest).reason
    )


def test_a_choice_made_for_the_score_quotes_the_chance_to_win():
    bids = (
        option("order", -1.8, win_chance=0.72),
        option("pass", -1.3, win_chance=0.66),
        option("order alone", -2),
    )
    reason = made_up(south("9C 10C QS 9D 10D", "JH", "E", score=(9, 6)), *bids).reason
    assert reason.endswith("At this score you win the game 72% of the time this way and 66% by passing.")


def test_a_bid_that_only_aggression_prefers_is_not_called_best():
    view = south("JH 9H AS KS 9C", "QH", "E")
    bids = option("order", 0.1), option("pass", 0.3), option("order alone", -1)
    advice = Hint(view, bids, {}, 1000, 0.08, 6, "expert", 1, aggression=2)
    assert advice.reason.startswith("Ordering it up follows your aggression setting.")
    assert not advice.equals


@pytest.mark.parametrize("rules", [Rules(), *HOUSE_RULES], ids=repr)
def test_every_principle_is_true_of_every_action_it_is_said_of(rules):
    chance, said = random.Random(5), set()
    for seed in range(6):
        deal, score = Deal.random(seed, rules=rules), (chance.randrange(rules.points_to_win), 3)
        while not deal.is_over:
            view = deal.view(deal.turn, score=score)
            facts, legal = Facts(view), view.legal_actions()
            for action in legal:
                for principle in principles_for(facts):
                    if text := principle(facts, action):
                        said.add(principle)
                        assert faults(text, preferring(view, action), deal) == [], (text, deal.history)
            deal = deal.apply(random_action(chance, deal))
    assert len(said) > 25


def test_real_reasons_are_short_true_and_mostly_name_a_principle():
    clear = []
    for rules in [Rules(), *HOUSE_RULES]:
        for deal, view in islice(decisions(rules, seed=3), 8):
            advice = hint(view, level=4)
            for text in (advice.reason, advice.why_not(advice.options[-1].action)):
                assert faults(text, advice, deal) == [], text
                assert 1 <= len(re.findall(r"\.(?: |$)", text)) <= 2, text
            clear += [separates(advice, advice.worse)] if advice.worse else []
    assert sum(clear) >= 0.8 * len(clear) > 12


@pytest.mark.parametrize(
    "lie",
    [
        "The opponents made trump.",
        "Q♥ is the highest trump in play.",
        "The opponents have no trumps left.",
        "West has shown out of clubs.",
        "9♠ is your only spade.",
        "A♣ is still out.",
        "The bid makes 84% of the time this way and 76% with A♣.",
        "East holds K♥.",
    ],
)
def test_the_checker_catches_a_false_or_unknown_statement(lie):
    assert faults(lie, preferring(PARTNER_ORDERED.view("S"), "play QH"), PARTNER_ORDERED)
