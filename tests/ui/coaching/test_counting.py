"""What is counted in a learner's progress changes only when they say so."""

import time

import pytest

import euchre_tutor as et
from euchre_tutor.play import review_history
from euchre_tutor.records.archive import export_progress, import_progress
from euchre_tutor.records.egn import parse_egn
from euchre_tutor.records.saves import FinishedGame, KeptHand, ReviewRecord
from tests.records.samples import FIXTURES, THREE_HANDS

PASSED = "JH JD AH KH QH, 9H up, seat 1: pass"
ORDERED = "JH JD AH KH QH, 9H up, seat 1: order alone"


def errors(guest):
    return [entry.errors for entry in review_history.entries(guest.store) if entry.counted]


def test_grading_another_bid_leaves_the_real_one_counted_until_told(show, guest):
    show(et.ReviewPanel(PASSED)).ask("count_as_mine")
    before = export_progress(guest.store)
    page = show(et.ReviewPanel(ORDERED))
    assert export_progress(guest.store) == before
    assert page.widget.state["counting"] == {"seats": ["S"], "isThis": False, "inGame": False}
    page.ask("count_as_mine")
    assert (errors(guest), page.widget.state["counting"]["isThis"]) == ([0], True)


def test_a_verdict_keeps_its_players_when_saved_shared_retried_and_drilled(show, guest):
    players = {"N": "timid"}
    page = show(et.ReviewPanel(PASSED, players=players))
    options = page.widget.state["step"]["decision"]["advice"]["options"]
    assert options != show(et.ReviewPanel(PASSED)).widget.state["step"]["decision"]["advice"]["options"]
    page.ask("keep_hand")
    page.ask("count_as_mine")
    before, link = export_progress(guest.store), page.ask("share")["result"]

    page.ask("try_again")
    page.here("act", action="pass")
    assert page.widget.state["retry"]["verdict"]["options"] == options
    shared, saved = show(et.ReviewPanel(), link[link.index("?") :]), show(et.ReviewPanel())
    saved.ask("open_kept", hand=guest.store.records(KeptHand)[0].id)
    for again in (shared, saved):
        assert again.widget.state["step"]["decision"]["advice"]["options"] == options
    assert export_progress(guest.store) == before
    drill = show(et.Drills())
    drill.ask("answer", version=1, action="pass")
    assert drill.widget.state["feedback"]["advice"]["options"] == options


@pytest.mark.parametrize("hand", [PASSED, "JH JD AH KH 9C, 9H up, dealer: p p p p"])
def test_a_hand_reopened_from_its_own_file_counts_once(show, guest, hand):
    hand += ", p" * (8 - hand.count(" p"))
    page = show(et.ReviewPanel(hand))
    page.ask("count_as_mine")
    counted = errors(guest)
    reopened = show(et.ReviewPanel(parse_egn(page.ask("save_egn")["result"])))
    assert reopened.widget.state["counting"]["isThis"]
    reopened.ask("count_as_mine")
    assert errors(guest) == counted == [2]


def test_a_hand_of_a_counted_game_does_not_count_again_by_itself(show, guest):
    game = et.read_egn(THREE_HANDS)
    hand = game.view(0, "S")
    show(et.ReviewPanel(hand)).ask("count_as_mine")
    show(et.ReviewPanel(game)).ask("count_as_mine")
    page = show(et.ReviewPanel(hand))
    page.ask("count_as_mine")
    assert page.widget.state["counting"]["inGame"]
    assert [entry.hands for entry in review_history.entries(guest.store)] == [3]


def test_removing_a_saved_hand_uncounts_it_and_can_be_undone(show, guest):
    page = show(et.ReviewPanel(PASSED))
    page.ask("keep_hand")
    page.ask("count_as_mine")
    page = show(et.ReviewPanel())
    page.ask("remove_kept", hand=page.widget.state["kept"][0]["id"])
    assert (errors(guest), page.widget.state["kept"]) == ([], [])
    page.ask("undo_latest")
    assert (errors(guest), len(page.widget.state["kept"])) == ([1], 1)


def own_game(rules=None):
    deal = et.Deal.around({"S": "JH JD AH KH QH"}, upcard="9H", dealer="E", seed=1, rules=rules)
    while not deal.is_over:
        deal = deal.apply(et.Player(1).choose(deal.view(deal.turn)) if deal.history else "pass")
    return et.Game(rules, seed=1, first_dealer="E").add(deal)


def test_a_game_unticked_in_progress_stays_out_however_it_is_looked_at(show, guest):
    guest.save(FinishedGame.of("one", own_game(), aids=()))
    page = show(et.Progress())
    (entry,) = page.widget.state["report"]["entries"]
    page.ask("set_counted", first_hand=entry["first_hand"], counted=False)
    show(et.ReviewPanel(own_game()))
    page = show(et.Progress())
    assert (errors(guest), review_history.mistakes_due(guest.store, time.time())) == ([], [])
    page.ask("set_counted", first_hand=entry["first_hand"], counted=True)
    assert page.widget.state["report"]["entries"] == [entry]


@pytest.mark.parametrize(("rules", "hands"), [("tournament", 1), ("32-card", 0)])
def test_the_rating_takes_only_rules_that_its_scale_holds_for(show, guest, rules, hands):
    guest.save(FinishedGame.of("one", own_game(et.Rules.preset(rules)), aids=(), players="club"))
    show(et.Progress())
    assert len(review_history.hands_rated(guest.store)) == hands
    (record,) = guest.store.records(ReviewRecord)
    guest.save(record.anew(title=None, rated=(((0.1,), (), ()),)))
    assert len(review_history.hands_rated(guest.store)) == hands


def test_hands_and_reviews_saved_before_they_had_players_open_whole(show, guest):
    """Never regenerate this fixture: the release that first kept hands wrote it."""
    assert import_progress(guest.store, (FIXTURES / "progress-v1-hands.json").read_bytes())[:2] == (6, 0)
    report = show(et.Progress()).widget.state["report"]
    assert sorted(entry["hands"] for entry in report["entries"] if entry["counted"]) == [1, 8]
    # The game had 32 cards, so only the written hand is on the rating's scale.
    assert "over 1 decision." in report["rating"][0]["summary"]
    counted, ambiguous = guest.store.records(KeptHand)
    page = show(et.ReviewPanel())
    page.ask("open_kept", hand=counted.id)
    assert page.widget.state["counting"]["seats"] == ["S"]
    page.ask("choose_another")
    page.ask("open_kept", hand=ambiguous.id)
    assert ambiguous.text in str(page.widget.state["unread"])
    page.ask("remove_kept", hand=counted.id)
    assert [
        entry["hands"] for entry in show(et.Progress()).widget.state["report"]["entries"] if entry["counted"]
    ] == [8]
