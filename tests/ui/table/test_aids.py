import re

import pytest

from euchre_tutor import playbook
from euchre_tutor.ai import Player
from euchre_tutor.coach.hints import hint
from euchre_tutor.engine import Deal, Rules, Seat
from euchre_tutor.play import session
from euchre_tutor.present.advice import advice_of
from euchre_tutor.records.saves import FinishedGame
from euchre_tutor.ui.storage import visitor
from tests.ui.table import positions
from tests.ui.table.positions import BOWERS, LAYDOWN, ON_LEAD


def test_a_hint_comes_only_when_asked_for_with_an_estimate_for_each_legal_card(sit):
    page = sit(deal=ON_LEAD)
    assert page.state["advice"] is None
    page.here("hint")
    advice = page.state["advice"]
    assert advice["text"]
    assert {row["action"] for row in advice["options"]["rows"]} == set(page.state["legal"])
    assert all(3 <= float(row["tricks"]) <= 5 for row in advice["options"]["rows"])
    page.act(advice["best"])
    assert page.state["advice"] is None


@pytest.mark.parametrize(
    "name", ["POOR_HAND", "BENNY_TURNED_UP", "PARTNER_ASKS", "LONER_AGAINST_US", "MISDEAL"]
)
def test_every_decision_of_a_house_rule_has_a_prompt_a_hint_and_something_to_click(sit, name):
    page = sit(deal=getattr(positions, name), hints="always", level=3)
    state = page.state
    clickable = {choice["action"] for choice in state["choices"]}
    assert state["prompt"]
    assert state["advice"]["best"] in state["legal"]
    assert set(state["legal"]) <= clickable


def test_each_aid_has_its_own_switch(sit):
    page = sit(deal=ON_LEAD)
    page.table.configure(estimates="always", hints="off")
    page.table.wait()
    assert page.state["advice"]["options"] and not page.state["advice"]["best"]
    assert "turned off" in page.here("hint")["error"]
    page.table.configure(estimates="off", hints="always", reasons=False)
    page.table.wait()
    assert (page.state["advice"]["text"], page.state["advice"]["options"]) == ("", None)


def test_the_tutor_objects_to_a_blunder_and_lets_it_be_taken_back_or_played(sit):
    page = sit(deal=LAYDOWN, hints="disagree")
    assert page.state["advice"] is None
    page.act("pass")
    assert page.table.deal == LAYDOWN
    assert "costs" in page.state["objection"]["text"]
    page.here("answer", insist=False)
    assert (page.state["objection"], page.state["advice"]["best"]) == (None, "order alone")
    page.act("pass")
    page.here("answer", insist=True)
    assert page.table.deal == LAYDOWN.apply("pass")


def test_the_tutor_checks_a_discard(sit):
    hands = {"S": "JH JD AH AS 9C", "W": "QH KS QS 10D 9D", "N": "KH 10H AC KC QD", "E": "AD KD JS 10S QC"}
    deal = Deal.from_hands(hands, upcard="9H", dealer="S").apply("pass", "pass", "pass", "order alone")
    page = sit(deal=deal, hints="disagree")
    page.act("discard JH")
    assert "9♣" in page.state["objection"]["headline"]


def test_the_tutor_lets_an_equal_choice_through_even_at_its_strictest(sit):
    for card in ("JH", "QH"):
        page = sit(deal=LAYDOWN.apply("order alone", "discard QC"), hints="disagree")
        page.table.configure(interrupt=1)
        page.act(f"play {card}")
        assert page.table.deal.turn == Seat.W


def test_the_analysis_sets_every_bid_beside_the_pass(sit):
    page = sit(deal=LAYDOWN)
    page.here("analyze")
    options = page.state["analysis"]["options"]["rows"]
    assert len(options) == 3
    assert (options[0]["label"], options[0]["cells"][1]) == ("Order it up alone", "100%")
    assert "no bid" in sit(deal=ON_LEAD).here("analyze")["error"]


def test_the_counter_and_the_holdings_follow_the_play(sit):
    hands = {"S": "JH JD AH KS 9C", "W": "9S AS QS 10D 9D", "N": "KH 10H AC KC QD", "E": "AD KD JS 10S QC"}
    deal = Deal.from_hands(hands, upcard="9H", dealer="E")
    page = sit(deal=deal.apply("order", "discard QC", "play JH", "play 9D", "play 10H", "play 9H"))
    page.send("switch", name="counter", value=True)
    page.send("switch", name="holdings", value=True)
    trumps = page.state["counter"][0]
    places = dict(trumps["cards"])
    assert list(places) == ["JH", "JD", "AH", "KH", "QH", "10H", "9H"]
    assert (places["JH"], places["JD"], places["KH"], trumps["void"]) == ("played", "yours", "out", ["West"])
    rows = page.state["holdings"]["figures"]["rows"]
    west, north, east, _ = next(row["cells"] for row in rows if row["label"] == "K♥")
    assert west == "0%"
    assert "0%" not in (north, east)
    page.finish_hand()
    assert page.state["holdings"]["figures"] is None, "the aid stays switched on between hands"


def test_souths_settings_are_the_strength_of_the_hints(sit, monkeypatch):
    asked, real = [], session.hint
    monkeypatch.setattr(
        session, "hint", lambda view, *how, **more: asked.append((*how, more)) or real(view, 4)
    )
    south = {"level": 5, "bid_level": 4, "aggression": 2}
    for deal in (BOWERS, ON_LEAD):
        page = sit(deal=deal)
        page.table.configure(per_seat=True, seats=[south] * 4, advice_for="club")
        page.here("hint")
    assert asked == [(4, "club", {"aggression": 2}), (5, "club", {"aggression": 2})]


def test_a_failed_search_is_reported_and_play_goes_on(sit, monkeypatch):
    page = sit(deal=BOWERS)
    monkeypatch.setattr(session, "hint", lambda *_, **__: 1 / 0)
    page.here("hint")
    assert any(message.get("event") == "notice" for message in page.heard)
    assert not page.state["thinking"]
    page.act("pass")
    assert page.table.deal.turn == Seat.W


def test_competitive_mode_is_enforced_in_python(sit):
    page = sit(Rules(), seed=5, hints="always", level=1)
    page.table.configure(holdings=True, estimates="always")
    page.send("show_hands", shown=True)
    page.finish_hand()
    page.here("next_hand")
    page.await_turn()
    page.send("show_hands", shown=True)
    page.table.configure(competitive=True)
    page.send("switch", name="counter", value=True)
    refused = [
        page.here("hint"),
        page.here("analyze"),
        page.send("show_hands", shown=True),
        page.send("open_review", whole_game=False),
        *(page.send("rewind", how=how) for how in ("undo", "redo", "replay")),
    ]
    assert all("competitive" in reply["error"] for reply in refused)
    assert not any(page.state[aid] for aid in ("advice", "analysis", "counter", "holdings"))
    assert not any(seat["cards"] for seat in page.state["seats"][1:])
    assert list(page.send("share")["result"]) == ["class"]


def test_undo_during_an_objection_takes_back_only_the_choice_objected_to(sit):
    page = sit(deal=BOWERS, hints="disagree", level=1)
    page.table.configure(interrupt=1)
    page.act("order")
    page.here("answer", insist=True)
    page.await_turn()
    on_lead = page.table.deal
    page.here("hint")
    page.act(page.state["advice"]["options"]["rows"][-1]["action"])
    assert page.state["objection"]
    page.send("rewind", how="undo")
    assert (page.table.deal, page.state["objection"], page.state["held"]) == (on_lead, None, None)


def test_switching_competitive_mode_off_and_on_leaves_a_record(visit):
    page = visit()()
    page.table.configure(competitive=True, level=1)
    page.table.play_by(Rules(points_to_win=1, stick_the_dealer=True))
    page.await_turn()
    assert page.state["aids_used"] == []
    page.table.configure(competitive=False)
    page.send("show_hands", shown=True)
    page.table.configure(competitive=True)
    page = visit()()
    assert "all hands shown" in page.state["aids_used"]
    page.finish_game()
    (game,) = visitor().store.records(FinishedGame)
    assert "all hands shown" in game.aids
    page.send("new_game")
    assert page.state["aids_used"] == []


def test_an_aid_is_recorded_when_it_shows_something(sit):
    page = sit(deal=BOWERS, level=1)
    page.table.configure(counter=True)
    assert page.state["aids_used"] == []
    page.here("hint")
    page.here("analyze")
    page.act("order")
    page.send("rewind", how="undo")
    assert page.state["aids_used"] == ["hints", "trick estimates", "bid analysis", "undo or replay"]
    page.act("order")
    page.finish_hand()
    page.send("open_review", whole_game=False)
    page.here("next_hand")
    assert {"card counter", "review", "hints"} <= set(page.state["aids_used"])


def test_advice_can_follow_the_players_who_are_seated(sit):
    page = sit(deal=BOWERS, hints="always")
    for level in (1, 3):
        page.table.configure(advice_for="seated", level=level, aggression=2)
        page.table.wait()
        expected = hint(BOWERS.view("S"), players=Player(level, aggression=2))
        assert page.state["advice"]["options"] == advice_of(expected).for_page()["options"]


def test_a_hint_assumes_and_names_the_players_who_are_seated(sit):
    def assumed():
        return [note for note in page.state["advice"]["notes"] if "assumes" in note]

    page = sit(deal=BOWERS, hints="always")
    assert assumed() == []
    page.send("switch", name="per_seat", value=True)
    page.send("set_skill", seat="N", name="aggression", value=-1)
    page.send("set_skill", seat="W", name="aggression", value=2)
    expected = hint(BOWERS.view("S"), players={"N": Player(4, aggression=-1), "W": Player(4, aggression=2)})
    assert page.state["advice"]["options"] == advice_of(expected).for_page()["options"]
    assert assumed() == ["This assumes that West is a bold bidder and your partner is a timid bidder."]


def test_cards_drawn_by_going_under_are_marked(sit):
    deal = Deal.around(
        {"S": "9C 9D 10S AH KH"}, upcard="QS", dealer="E", rules=Rules(going_under=True), seed=1
    )
    page = sit(deal=deal)
    page.act("under 9C 9D 10S")
    assert {held["card"] for held in page.state["seats"][0]["cards"] if not held["drawn"]} == {"AH", "KH"}


def test_a_dealer_who_calls_blind_is_sent_none_of_their_cards(sit):
    page = sit(deal=positions.CALLED_BLIND, hints="always")
    assert (page.state["seats"][0]["cards"], page.state["seats"][0]["hidden"]) == ([], 5)
    assert not re.search(r"\b(JH|JD|AH|KS|9C)\b|J♥|J♦|A♥|K♠|9♣", str(page.state))
    page.act("call H")
    assert len(page.state["seats"][0]["cards"]) == 6


def test_a_playbook_takes_a_seat_and_the_hint_reads_it(visit):
    page = visit()()
    page.table.configure(level=3, hints="always")
    page.send("draft_rules")
    page.send("set_playbook", seat="N", name="pocket")
    page = visit()()
    page.await_turn()
    assert page.state["hand_over"] or "by the playbook" in str(page.state["advice"]["notes"])
    page.table.configure(hints="off")
    page.finish_hand()
    deal, book = page.table.deal, playbook()
    moves = [(at, move.action) for at, move in enumerate(deal.history) if move.seat == "N"]
    assert [book.choose(deal.view("N", at=at)) for at, _ in moves] == [action for _, action in moves]


def test_a_function_sits_at_the_table_and_its_fault_is_shown(sit):
    page = sit(deal=BOWERS, players={"W": lambda view: "order" if view.phase == "round 1" else 1 / 0})
    page.act("pass")
    page.await_turn()
    assert page.table.deal.maker == "W"
    page.act(page.state["legal"][0])
    page.here("step")
    assert any("raised ZeroDivisionError" in message.get("text", "") for message in page.heard)
