"""A hint's first view: one short sentence whose terms explain themselves, with nothing lost behind it."""

import pytest

import euchre_tutor as et
from euchre_tutor.course import terms
from euchre_tutor.present.advice import advice_of, at_a_glance
from tests.benchmarks.glance import FIGURE, positions


@pytest.fixture(scope="module")
def glances():
    hints = [et.hint(view, level=4, layouts=64) for view in positions(60, seed=2)]
    return [(hint, at_a_glance(hint, advice_of(hint))) for hint in hints]


def test_it_is_one_short_sentence_and_the_whole_reason_is_behind_it(glances):
    for hint, advice in glances:
        assert ". " not in advice.text and len(FIGURE.findall(advice.text)) <= 1
        assert f"{advice.whole or advice.text} {advice.figures}".strip() == hint.explain().text
    assert sum(len(advice.text.split()) > 25 for _, advice in glances) <= 2
    assert sum(len(hint.explain().headline.split()) > 25 for hint, _ in glances) > 10


def test_a_tie_that_the_sentence_leaves_out_is_named_beside_the_choice(glances):
    tied = [advice for hint, advice in glances if "little to choose" in hint.reason]
    assert tied and all(advice.alike.startswith("About as good: ") for advice in tied)


def test_a_card_with_fewer_tricks_than_a_worse_one_is_accounted_for(glances):
    for hint, advice in glances:
        best = round(hint.options[0].tricks, 1)
        is_behind = any(a.card and round(hint.option(a).tricks, 1) > best for a in hint.worse)
        assert not is_behind or "decide" in " ".join([advice.text, *advice.notes])


def test_each_term_is_explained_once_and_no_word_is_lost():
    text = "Call next: the right bower draws trumps, and a void lets you trump the next trick."
    pieces = terms.terms_in(text)
    assert "".join(words for words, _ in pieces) == text
    explained = {words: meaning for words, meaning in pieces if meaning}
    assert list(explained) == ["next", "right bower", "draws", "trumps", "void", "trick"]
    assert explained["void"] == "Void. A suit in which you hold no cards."


def test_every_term_with_forms_is_in_the_glossary():
    assert terms._FORMS.keys() | terms._EVERYDAY <= terms.meanings().keys()
