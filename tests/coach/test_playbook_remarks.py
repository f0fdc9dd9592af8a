"""Hints and reviews in the words of the learner's playbook."""

import pytest

import euchre_tutor as et
from euchre_tutor.coach.grading import grade
from euchre_tutor.coach.playbook.remarks import next_rule, on_choice, on_review
from euchre_tutor.coach.review import Decision
from euchre_tutor.records.saves import KeptPlaybook
from euchre_tutor.ui.storage import visitor

POCKET = et.playbook("pocket")
# South is on lead after partner ordered. The club playbook leads the trump, and the pocket card does not.
HANDS = {"S": "JD 10C 9S 10S KD", "W": "9C AC QS KS 9D", "N": "JH QH AH QC AS", "E": "KH 10H KC JS AD"}
DEAL = et.Deal.from_hands(HANDS, upcard="9H", dealer="E").apply("pass", "pass", "order", "discard JS")
GROWN = POCKET.switched("partners-call")
RULE = "If partner made trump and trump has not been led, lead your lowest trump."


@pytest.fixture(scope="module")
def hint():
    return et.hint(DEAL.view("S"), level=5)


def decision(hint, card):
    return Decision(**vars(grade(hint, card)), hand=0, move=4, hint=hint, comments=())


def test_a_hint_names_the_rule_or_the_exception_and_its_cost(hint):
    assert on_choice(GROWN, hint) == f"Your playbook agrees. {RULE}"
    cost = grade(hint, POCKET.choose(hint.view)).cost
    assert f"whose choice is {POCKET.choose(hint.view).card.symbol}." in on_choice(POCKET, hint)
    assert cost and f"Here that costs {cost:.2f} points." in on_choice(POCKET, hint)


def test_a_bid_shows_its_sum():
    bid = et.hint("JS JC AS AH KS, 9S up, dealer: p p p", level=2)
    assert "the hand counts 18 (trump ×5 +15, right bower +3)" in on_choice(POCKET, bid)


def test_an_error_either_breaks_a_rule_or_is_not_covered(hint):
    error = decision(hint, "play 9S")
    assert on_choice(GROWN, hint, error.action) == f"This breaks a rule of your playbook. {RULE}"
    assert on_choice(POCKET, hint, error.action).startswith("Your playbook does not cover this yet")
    assert on_review(GROWN, [error]) == "One error broke a rule of your playbook."
    assert on_review(POCKET, [error]).startswith(
        "Your playbook does not yet cover one error. Here one more rule"
    )


def test_the_next_rule_is_one_that_would_have_spared_an_error(hint):
    key, saved = next_rule(POCKET, [error := decision(hint, "play 9S")])
    assert POCKET.switched(key).choose(hint.view) == hint.best and 0 < saved <= error.cost
    assert next_rule(POCKET, [decision(hint, hint.best)]) is None


def test_the_table_speaks_a_playbook_once_it_is_kept_and_advises_as_before():
    def advice():
        table = et.Table(deal=DEAL, hints="always")
        table.watch()
        table.wait()
        return table.state["advice"]

    visitor().shown_at({}, print)
    plain = advice()
    visitor().save(KeptPlaybook(playbook=GROWN.to_saved()))
    assert plain["playbook"] == ""
    assert advice() == plain | {"playbook": f"Your playbook agrees. {RULE}"}
