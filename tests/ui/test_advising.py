"""Wherever a hint shows, it has its lesson and its example, and a close call can be searched longer."""

import re
from dataclasses import replace

import pytest

import euchre_tutor as et
from euchre_tutor.ai import play_out
from euchre_tutor.coach.hints import Hint
from euchre_tutor.present.advice import advice_of, is_unsettled
from tests.ui.table.positions import LAYDOWN, ON_LEAD


@pytest.fixture(autouse=True)
def _every_search_is_rough_until_it_is_longer(monkeypatch):
    """Which real positions are close changes with the network, and a long search is slow."""
    search = Hint._search.__func__

    def short(cls, view, level, players, seed, aggression=0, layouts=None):
        return replace(
            search(cls, view, level, players, seed, aggression, 256 if layouts else 64), rough=not layouts
        )

    monkeypatch.setattr(Hint, "_search", classmethod(short))


def ask(widget, name, **fields):
    with widget.lock:  # as a request has it, or a quick search could be published first and overwritten
        getattr(widget, name)(**fields)
    widget.wait()


def at_the_table():
    table = et.Table(deal=ON_LEAD, hints="always")
    ask(table, "watch")
    return table, lambda: table.state["advice"]


def in_the_tables_analysis():
    table = et.Table(deal=LAYDOWN)
    ask(table, "analyze", version=table.state["version"])
    return table, lambda: table.state["analysis"]


def in_the_analyzer():
    analyzer = et.BidAnalyzer("JS AS 9S AH 10D", upcard="KS")
    ask(analyzer, "begin")
    return analyzer, lambda: analyzer.state["advice"]


def in_a_review():
    panel = et.ReviewPanel(play_out(LAYDOWN))
    ask(panel, "begin")
    return panel, lambda: panel.state["step"]["decision"]["advice"]


def in_an_exercise():
    exercise = et.Workbook("longer").decision(LAYDOWN.view("S"))
    ask(exercise, "answer", step=0, choice="order alone")
    return exercise, lambda: exercise.state["reply"]["advice"]


@pytest.mark.parametrize(
    "where", [at_the_table, in_the_tables_analysis, in_the_analyzer, in_a_review, in_an_exercise]
)
def test_rough_advice_says_so_and_can_be_searched_longer(guest, where):
    guest._receive(None, {"type": "hello", "query": ""}, [])
    widget, advice = where()
    assert " ".join([advice()["text"], *advice()["notes"]]).count("rough") == 1
    ask(widget, "search_longer", place="nowhere")
    ask(widget, "search_longer", place=advice()["longer"])
    deals = re.match(r"A longer search, of (\d+) deals", advice()["notes"][-1])[1]
    assert int(deals) > 64
    assert f"{deals} deals" in advice()["options"]["key"]
    assert not advice()["searching"]
    widget.close()


def in_an_objection():
    table = et.Table(deal=LAYDOWN, hints="disagree")
    ask(table, "watch")
    ask(table, "act", version=table.state["version"], action="pass")
    return table, lambda: table.state["objection"]


def after_a_wrong_answer():
    exercise = et.Workbook("wrong").decision(LAYDOWN.view("S"))
    ask(exercise, "answer", step=0, choice="pass")
    assert exercise.state["reply"]["advice"]["options"] is None
    return exercise, lambda: exercise.state["reply"]["advice"]


def example_of(widget, advice):
    heard = []
    widget.send = heard.append
    ask(widget, "show_me", place=advice["example"], asked="once")
    return heard[-1]["example"]


@pytest.mark.parametrize(
    "where",
    [
        in_the_tables_analysis,
        in_an_objection,
        in_the_analyzer,
        in_a_review,
        in_an_exercise,
        after_a_wrong_answer,
    ],
)
def test_advice_is_short_first_with_a_lesson_and_an_example(guest, where):
    guest._receive(None, {"type": "hello", "query": "", "here": "https://club.example/"}, [])
    widget, advice = where()
    assert re.match(r"https://club.example/\d\d-[\w-]+\.ipynb", advice()["lesson"][1])
    assert "%" not in advice()["text"]
    example = example_of(widget, advice())
    assert example["stages"][:2] == ["The choice", "The bidding"]
    for line in example["lines"]:
        assert len(line["steps"]) == len(example["stages"])
        assert all(seat["cards"] and not seat["hidden"] for seat in line["steps"][0]["scene"]["seats"])
    widget.close()


def test_the_example_at_the_table_is_the_same_whatever_the_others_hold(guest):
    guest._receive(None, {"type": "hello", "query": ""}, [])
    examples = []
    for seed in (1, 2):
        table = et.Table(deal=et.Deal.around({"S": "JH JD AH KH 9C"}, "9H", "E", seed=seed), hints="always")
        ask(table, "watch")
        examples.append(example_of(table, table.state["advice"]))
        table.close()
    assert examples[0] == examples[1]


def test_with_reasons_off_there_is_no_example_to_ask_for(guest):
    guest._receive(None, {"type": "hello", "query": ""}, [])
    table = et.Table(deal=LAYDOWN, hints="always")
    table.configure(reasons=False)
    ask(table, "watch")
    assert (table.state["advice"]["lesson"], table.state["advice"]["example"]) == (None, None)
    with pytest.raises(et.EuchreError, match="no longer"):
        table.show_me("hint", "once")
    table.close()


def test_cards_that_always_do_the_same_are_not_a_close_call():
    hint = et.hint(LAYDOWN.apply("order alone", "discard QC").view("S"), layouts=256)
    assert hint.too_close
    assert not is_unsettled(hint)


def test_only_what_the_cards_make_certain_reads_as_certain():
    def shown(hand):
        analysis = et.analyze_bid(hand, upcard="9H", us=9, them=9)
        return next(row.cells for row in advice_of(analysis).options.rows if row.action == "order")

    assert not {"0%", "100%", "100.0%"} & set(shown("JD AH KH QH AS"))
    assert {"0%", "100%", "100.0%"} <= set(shown("JH JD AH KH QH"))
