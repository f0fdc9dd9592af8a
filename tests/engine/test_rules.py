import dataclasses
import pickle
from pathlib import Path

import numpy as np
import pytest

from euchre_tutor.engine import OPTIONS, EuchreError, Rules
from euchre_tutor.engine.reference import options_table
from euchre_tutor.engine.state import STATE


@pytest.mark.parametrize(
    ("options", "named"),
    [
        ({"benny": "joker", "no_trump": True}, ["benny", "no_trump"]),
        ({"hand_size": 7}, ["hand_size", "deck", "32"]),
        ({"tricks_needed": 5}, ["hand_size", "tricks_needed", "3 or 4"]),
        ({"deck": 32, "hand_size": 7, "tricks_needed": 3}, ["tricks_needed", "4, 5 or 6"]),
        ({"loners": False, "upcard_to": "lone_maker"}, ["loners", "upcard_to"]),
        ({"loners": False, "defend_alone": True}, ["loners", "defend_alone"]),
        ({"assisted_loner_points": 3}, ["assisted_loner_points", "call_for_best"]),
        ({"assisted_loner_points": 2, "call_for_best": True, "loner_points": 3}, ["loner_points must be 4"]),
        ({"loner_must_march": "when_assisted"}, ["loner_must_march", "call_for_best"]),
        ({"deck": 52}, ["deck", "24, 28 or 32"]),
        ({"stick_the_dealer": "no"}, ["False or True"]),
        ({"points_to_win": True}, ["1 to 100"]),
        ({"stick_dealer": True}, ["Did you mean stick_the_dealer"]),
    ],
)
def test_refusals_name_the_options_and_values(options, named):
    with pytest.raises(EuchreError) as refusal:
        Rules(**options)
    assert all(word in str(refusal.value) for word in named)


def test_rules_are_frozen_values_that_rebuild_themselves():
    rules = Rules.preset("Joker", points_to_win=11)
    assert eval(repr(rules)) == Rules(**rules.changes()) == pickle.loads(pickle.dumps(rules)) == rules
    assert dataclasses.replace(rules, benny="2s") == Rules(benny="2S", points_to_win=11)
    with pytest.raises(dataclasses.FrozenInstanceError):
        rules.deck = 32


def test_every_field_has_one_description():
    assert [field.name for field in dataclasses.fields(Rules)] == [option.name for option in OPTIONS]


@pytest.mark.parametrize("option", OPTIONS, ids=lambda option: option.name)
def test_each_value_is_described_differently(option):
    assert len({option.sentence(value) for value in option.values}) == len(option.values)


def test_house_rules_in_sentences():
    text = str(Rules(stick_the_dealer=True, hands_to_play=8))
    assert "the dealer must name trump" in text and "after 8 hands" in text and "reach 10" not in text


def test_the_reference_page_is_current():
    page = (Path(__file__).parents[2] / "docs" / "rules.md").read_text(encoding="utf-8")
    assert options_table() in page, "paste in the output of: python -m euchre_tutor.engine.reference"


def test_no_state_field_is_hidden_by_a_numpy_method():
    assert [name for name in STATE.names if hasattr(np.void, name)] == []
