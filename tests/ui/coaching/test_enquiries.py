"""What-ifs, written hands, comparisons and the chart, as their pages use them."""

from dataclasses import asdict

import pytest

import euchre_tutor as et
from euchre_tutor.coach import whatif
from euchre_tutor.coach.trials import typed
from euchre_tutor.play import review_history
from euchre_tutor.present.advice import seats_of
from euchre_tutor.records.links import WrittenLink
from euchre_tutor.records.saves import KeptHand, ReviewRecord, Settings

BLUNDER = "JS JC AS AH x, KS up, dealer: p p p p"


@pytest.fixture
def analyzer(show, monkeypatch):
    monkeypatch.setattr(whatif, "_LAYOUTS", 1000)
    monkeypatch.setattr("euchre_tutor.ui.analyzer.compare.DEALS", 60)
    return show(et.BidAnalyzer())


def test_a_pinned_analysis_stays_beside_a_changed_one_and_through_a_reload(analyzer, show):
    analyzer.ask("type_cards", hand="QS 10S 9S 10C 9C", upcard="JH")
    assert analyzer.widget.state["count"].startswith("By the count: pass.")
    analyzer.ask("pin", pinned=True)
    analyzer.ask("set_score", name="us", value=9)
    analyzer.ask("set_score", name="them", value=6)
    state = analyzer.widget.state
    assert (state["pin"]["advice"]["headline"], state["advice"]["headline"]) == ("Pass", "Order it up")
    assert state["pin"]["note"].startswith("Changed: the score. The gain over passing goes from −")
    assert state["count"] is None
    again = et.BidAnalyzer()
    again.begin(state["entered"])
    assert show(again).widget.state["pin"] == state["pin"]


def test_a_cell_opens_in_the_form_and_its_grid_stays_until_the_question_changes(analyzer):
    analyzer.ask("type_cards", hand="QS 10S 9S 10C 9C", upcard="JH")
    analyzer.ask("vary", across="seat")
    analyzer.ask("open_cell", row=1, column=2)
    state = analyzer.widget.state
    assert (state["form"]["round"], state["form"]["position"], state["whatIf"]["grid"]["here"]) == (
        2,
        3,
        (1, 2),
    )
    assert not state["whatIf"]["busy"]
    analyzer.ask("set_score", name="us", value=3)
    assert analyzer.widget.state["whatIf"]["grid"] is None


def test_a_wrong_hand_keeps_its_text_and_is_read_again_under_new_rules(analyzer):
    text = "JS AS 9S AH 7D KS 2 p order"
    assert analyzer.ask("grade", text=text)["result"] is None
    assert analyzer.widget.state["writing"]["text"] == text
    assert "7♦ is not in this deck" in analyzer.widget.state["writing"]["problem"]
    analyzer.ask("set_preset", name="32-card")
    assert analyzer.widget.state["writing"]["lines"][1].startswith("East passed, you ordered")


def test_a_question_gets_its_hint_and_an_empty_box_a_reply(analyzer):
    assert analyzer.ask("grade", text=" ")["result"] is None
    assert "Write the hand in the box first" in analyzer.widget.state["writing"]["problem"]
    assert analyzer.ask("grade", text="JH JD AH KH QH, 9H up, seat 2")["result"] is None
    writing = analyzer.widget.state["writing"]
    assert (writing["problem"], writing["question"]) == ("", "If it is passed to you…")
    assert writing["advice"]["headline"] == "Order it up alone"
    analyzer.ask("write", text="JH JD AH KH QH, 9H up, seat 2: I ordered")
    assert not analyzer.widget.state["writing"]["advice"]


def test_a_stored_hand_that_is_refused_opens_as_text_to_mend(show, guest):
    text, rules = "JS AS 9S AH 10D, KS up, seat 2, 12-12: p order", et.Rules(stick_the_dealer=True)
    guest.save(KeptHand(text=text, rules=rules.changes()))
    listed = show(et.ReviewPanel())
    listed.ask("open_kept", hand=listed.widget.state["kept"][0]["id"])
    linked = show(et.ReviewPanel(), "?" + str(WrittenLink(text, rules)).partition("?")[2])
    unread = listed.widget.state["unread"]
    assert unread == linked.widget.state["unread"] and unread["text"] == text
    state = show(et.BidAnalyzer(), "?" + unread["mend"].partition("?")[2]).widget.state
    assert (state["tab"], state["writing"]["text"], state["rules"]["preset"]) == ("write", text, "tournament")
    assert "already over" in state["writing"]["problem"]


def test_the_other_seats_follow_a_longer_search(analyzer):
    analyzer.ask("type_cards", hand="JC 9S 10S AH 9D", upcard="QS")
    first = analyzer.widget._answer.result
    longer = first.longer()
    analyzer.widget._longer[id(first)] = first, longer
    analyzer.ask("set_tab", tab="hand")
    assert analyzer.widget.state["seats"] == asdict(seats_of(longer)) != asdict(seats_of(first))


@pytest.mark.parametrize(
    ("text", "action"),
    [
        ("alone in hearts", "call H alone"),
        ("spades", "order"),
        ("order hearts", "call H"),
        ("next", "call C"),
    ],
)
def test_a_typed_choice_names_its_suit(text, action):
    view = et.View.from_history("JH JD AH KH QH", "S", "E", "QS")
    assert str(typed.choice_from(text, et.Rules(), et.Seat.E)(view)) == action


def test_typed_bids_imply_the_passes_before_them():
    assert typed.bids_from("partner ordered", et.Rules(), "QS", et.Seat.S) == ["pass", "order"]
    assert typed.bids_from("turned down, hearts", et.Rules(), "QS", et.Seat.S) == ["pass"] * 4 + ["call H"]
    with pytest.raises(et.EuchreError, match="cannot be bid in round 1"):
        typed.bids_from("p order hearts", et.Rules(), "QS", et.Seat.S)


def test_a_clicked_hand_is_graded_too(analyzer):
    analyzer.ask("type_cards", hand="JH JD AH KH QH", upcard="9H")
    analyzer.here("act", action="pass")
    assert analyzer.ask("grade")["result"]["state"]["recalled"]["lines"][1] == "You passed."


def test_a_written_hand_is_saved_shared_and_counted_once(show, guest):
    page = show(et.ReviewPanel(BLUNDER))
    assert page.widget.state["step"]["decision"]["grade"] == "blunder"
    assert "error" in page.ask("sit_at", seat="W") and "error" in page.ask("save_egn")
    assert not guest.store.records(ReviewRecord)
    for _ in range(2):
        page.ask("keep_hand")
        page.ask("count_as_mine")
    assert len(guest.store.records(KeptHand)) == len(review_history.hands_rated(guest.store)) == 1
    link = page.ask("share")["result"]
    assert link == f"https://club.example/{WrittenLink(BLUNDER, et.Rules())}"
    opened = show(et.ReviewPanel(), link[link.index("?") :])
    assert opened.widget.state["recalled"]["lines"] == page.widget.state["recalled"]["lines"]
    opened.ask("choose_another")
    assert [kept["text"] for kept in opened.widget.state["kept"]] == [BLUNDER]


@pytest.mark.parametrize(
    ("hand", "asked", "answer"),
    [
        ("JS JC AS", {"first": "Order alone", "second": "p"}, "“Order alone” against “p”"),
        ("", {"first": "next", "second": "pass"}, "From 60"),
        ("JS JC AH", {"bids": "o", "first": "J♠", "second": "side ace"}, "“side ace”"),
        ("JS", {"first": "order pass"}, "each one bid or one card"),
        ("JS", {"bids": "p 9D"}, "only bids"),
        ("JS 1D", {}, "not a card"),
    ],
)
def test_a_comparison_is_asked_in_words(analyzer, hand, asked, answer):
    analyzer.ask("type_cards", hand=hand, upcard="9S" if hand else "")
    analyzer.ask("compare", **{"bids": "", "first": "order", "second": "pass"} | asked)
    found = analyzer.widget.state["comparison"]
    assert answer in found["chart"] + found["problem"]


def test_the_chart_page_follows_the_tables_rules_and_offers_to_make_another(show, guest):
    guest.save(Settings(rules={"stick_the_dealer": True}))
    page = show(et.ChartPanel())
    assert page.widget.state["sheet"]["thresholds"]["rows"][2]["cells"][3] == "stuck"
    opened = page.ask("open_cell", grid=1, row=3, column=0, example=1)["result"]
    assert len(set(opened["examples"])) == 3 and opened["inner"]["state"]["form"]["round"] == 2
    assert opened["inner"]["state"]["rules"]["preset"] == "tournament"
    assert "error" in page.ask("open_cell", grid=1, row=3, column=3, example=0)
    page.ask("set_score", name="us", value=9)
    assert page.widget.state["sheet"] is None and "error" in page.ask("open_drill")


def test_a_chart_draws_itself_in_a_notebook_running_or_not(guest):
    shown = et.bidding_chart()._repr_mimebundle_()
    assert "application/vnd.jupyter.widget-view+json" in shown
    assert all(words in shown["text/html"] for words in ("Right bower", "Round 2: crossing", "not fitted to"))
