import subprocess
import sys

import pytest

import euchre_tutor as et


def test_a_hint_covers_every_legal_action_and_repeats_exactly():
    view = et.Deal.random(7, "E").apply("pass", "pass", "pass", "pass").view("S")
    advice = et.hint(view, level=4)
    assert {option.action for option in advice.options} == set(view.legal_actions())
    assert {advice.best, *advice.equals, *advice.worse} == set(view.legal_actions())
    assert advice == et.hint(view, level=4) != et.hint(view, level=4, seed=2)
    assert repr(advice) == f"<Hint for South: {advice.best}>"


def test_hidden_cards_change_neither_the_advice_nor_its_reason():
    deals = [et.Deal.around({"S": "JH QH AS KD 9C"}, "9H", "W", seed=seed) for seed in (1, 2)]
    assert deals[0].hand("N") != deals[1].hand("N")
    one, other = (et.hint(deal.apply("pass", "pass").view("S"), level=4) for deal in deals)
    assert (one.options, one.reason) == (other.options, other.reason)


def test_a_forced_card_is_called_the_only_choice():
    view = et.View.from_history("JH QH AS KD 9C", "S", "N", "9H", "order, play AC")
    assert et.hint(view, level=4).reason == "9♣ is your only choice."


@pytest.mark.parametrize(
    ("asked", "cause"),
    [
        (lambda deal: et.hint(deal), "view"),
        (lambda deal: et.hint(deal.view("N")), "South's turn"),
        (lambda deal: et.hint(deal.view("S"), players="sharks"), "club"),
    ],
)
def test_a_hint_that_cannot_be_given_says_why(asked, cause):
    with pytest.raises(et.EuchreError, match=cause):
        asked(et.Deal.random(7, "E"))


def test_a_hint_loads_no_library_for_files_plots_or_widgets():
    script = (
        "import sys, euchre_tutor as et; et.analyze_bid('JS AS 9S AH 10D', 'KS', level=4).reason;"
        "print(*{'matplotlib', 'pydantic', 'ipywidgets', 'anywidget', 'rich'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == ""
