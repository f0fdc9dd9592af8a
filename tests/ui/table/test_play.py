import json
import re
import threading
from types import SimpleNamespace

import pytest

from euchre_tutor.ai import Player
from euchre_tutor.engine import Deal, EuchreError, Rules, Seat
from euchre_tutor.records.egn import parse_egn
from euchre_tutor.ui import background
from euchre_tutor.ui.table import Table
from tests.ui.table.positions import (
    BOWERS,
    BRITISH,
    HANDS,
    LAYDOWN,
    LONER_AGAINST_US,
    MISDEAL,
    MUST_PLAY_THE_LEFT,
    ON_LEAD,
)

EVERYTHING = Rules(
    deck=32,
    hand_size=7,
    no_trump=True,
    going_under=True,
    misdeal="no_face",
    call_for_best=True,
    defend_alone=True,
)


def test_a_game_is_played_to_its_result_and_saved_as_egn(sit):
    page = sit(seed=3, level=2)
    page.finish_game()
    assert max(page.state["score"]) >= 10
    assert "the game" in page.state["result"]["headline"]
    assert "over" in page.here("next_hand")["error"]
    assert list(parse_egn(page.send("save_egn")["result"].encode()).score) == page.state["score"]


@pytest.mark.parametrize("rules", [Rules(), BRITISH, EVERYTHING], ids=["standard", "british", "everything"])
def test_the_page_is_never_sent_a_hidden_card_or_the_seed(sit, rules):
    page = sit(rules, seed=123456789, level=1)
    page.table.configure(counter=False)
    page.heard.clear()
    for move in range(150):
        deal, state = page.table.deal, page.state
        view = deal.view("S")
        known = {deal.upcard, *view.dealt_hand, *view.hand, *view.played}
        known.update(card for own in view.history for card in (*own.action.cards, *own.drawn))
        sent = json.dumps([state | {"house_rules": None}, page.heard], ensure_ascii=False)
        page.heard.clear()
        if not deal.is_over:
            hidden = [card for card in rules.cards if card not in known]
            assert [card for card in hidden if re.search(rf"\b{card}\b|{card.symbol}", sent)] == []
        assert "123456789" not in sent
        if state["game_over"]:
            page.send("new_game")
        elif state["hand_over"]:
            page.here("next_hand")
        elif state["legal"]:
            assert "error" not in page.act(state["legal"][move % len(state["legal"])])
        else:
            page.here("step")


def test_the_scene_is_the_same_whatever_the_others_hold(sit):
    def scene(seed):
        page = sit(
            deal=Deal.around({"S": "JH JD AH KS 9C"}, upcard="9H", dealer="E", seed=seed), hints="always"
        )
        page.table.configure(counter=True, holdings=True)
        page.table.wait()
        return page.state

    first = scene(1)
    assert first["advice"] and first["holdings"]["figures"]
    assert first == scene(2)


def test_a_computers_declined_misdeal_leaves_no_trace(sit, monkeypatch):
    monkeypatch.setattr(Player, "choose", lambda self, view: "decline")
    rest = {"S": "QH AS QS KS 9D", "N": "KH JH AC KC QD"}
    poor, fair = "9C 9S 10D 10C 10H", "AD KD JS 10S QC"
    states = [
        sit(
            deal=Deal.from_hands({**rest, "W": west, "E": east}, upcard="9H", dealer="S", rules=MISDEAL.rules)
        ).state
        for west, east in [(poor, fair), ("9C 9S 10D 10C QC", "AD KD JS 10S 10H")]
    ]
    assert states[0] == states[1]


def test_an_illegal_card_is_refused_with_its_reason(sit):
    page = sit(deal=MUST_PLAY_THE_LEFT)
    assert page.state["seats"][0]["cards"][0] == {
        "card": "JD",
        "badge": "Left",
        "from_partner": False,
        "drawn": False,
    }
    assert [offer["card"] for offer in page.state["choices"]] == ["JD"]
    assert "left bower" in page.act("play AD")["error"]
    assert page.table.deal == MUST_PLAY_THE_LEFT


def test_a_double_or_stale_click_plays_once(sit):
    page = sit(deal=LAYDOWN.apply("order", "discard QC"))
    version = page.state["version"]
    page.send("act", action="play JH", version=version)
    page.send("act", action="play JH", version=version)
    page.await_turn()
    page.send("act", action="play JD", version=version)
    page.send("step", version=version)
    assert len(page.table.deal.view("S").played) == 4


@pytest.mark.parametrize(
    "action", ["", "play", "play ZZ", "order order", "call H", "x" * 10_000, None, 7, ["pass"]]
)
def test_a_malformed_move_changes_nothing(sit, action):
    page = sit(deal=BOWERS)
    before = page.state
    assert "Something went wrong" not in page.act(action)["error"]
    assert page.state == before


def test_the_learner_cannot_move_for_a_computer_player(sit):
    page = sit(deal=BOWERS.apply("pass"))
    assert "not your turn" in page.act("pass")["error"]


def test_undo_redo_and_replay(sit):
    page = sit(deal=ON_LEAD)
    assert "error" in page.send("rewind", how="undo")
    page.act("play JH")
    page.await_turn()
    second_trick = page.table.deal
    page.send("rewind", how="undo")
    assert page.table.deal == ON_LEAD
    page.send("rewind", how="redo")
    assert page.table.deal == second_trick
    page.send("rewind", how="undo")
    page.act("play JD")
    assert page.state["can"]["redo"] is False
    page.finish_hand()
    assert page.state["score"] != [0, 0]
    page.send("rewind", how="replay")
    assert (page.table.deal, page.state["score"]) == (ON_LEAD, [0, 0])


def test_a_move_thought_out_for_an_undone_position_is_dropped(sit, monkeypatch):
    started, release = threading.Event(), threading.Event()

    def slow(self, view):
        started.set()
        release.wait(60)
        return view.legal_actions()[0]

    monkeypatch.setattr(Player, "choose", slow)
    page = sit(deal=BOWERS)
    page.act("pass")
    page.table.step(version=page.state["version"])
    started.wait(60)
    page.table.rewind(how="undo")
    release.set()
    page.table.wait()
    assert page.table.deal == BOWERS


def test_a_claim_is_accepted_or_refused_with_the_card_that_beats_it(sit):
    page = sit(deal=LAYDOWN.apply("order alone", "discard QC"))
    page.act("claim")
    assert (page.state["score"], page.state["result"]["headline"]) == ([4, 0], "We score 4 points")
    assert [seat["tricks"] for seat in page.state["seats"]] == [5, 0, None, 0]
    page = sit(deal=ON_LEAD)
    assert re.search("[♣♠♦♥]", page.act("claim")["error"])
    assert page.table.deal == ON_LEAD


@pytest.mark.parametrize(
    ("bids", "why"),
    [
        (["order alone"], "You, alone, took all 5 tricks: a lone march, for 4 points."),
        (["pass", "order"], "They made trump and took 0 of the 3 tricks needed: euchred, so we score 2."),
    ],
)
def test_the_result_names_the_sides_as_the_score_board_does(sit, bids, why):
    page = sit(deal=LAYDOWN.apply(*bids), level=3)
    page.finish_hand()
    assert page.state["outcome"] == why


def test_the_scene_says_who_bid_what(sit):
    state = sit(deal=BOWERS.apply("pass", "pass", "pass", "pass", "pass", "call S alone")).state
    assert [seat["bid"] for seat in state["seats"]] == [
        "Passed twice",
        "Called spades alone",
        "Passed",
        "Passed",
    ]
    assert state["seats"][3]["asides"] == ["Sits out"]
    assert (state["trump"], state["contract"], state["fate"]) == ("S", "by West alone", "turned down")
    assert state["story"][-1] == "West calls spades alone."


@pytest.mark.parametrize(
    "options",
    [
        {"rules": "jokre"},
        {"rules": BOWERS},
        {"score": 9},
        {"deal": "JH JD"},
        {"hints": "loud"},
        {"level": 7},
        {"deal": BOWERS, "score": (10, 0)},
        {"deal": BOWERS, "rules": BRITISH},
    ],
)
def test_bad_arguments_are_refused(options):
    with pytest.raises(EuchreError):
        Table(**options)


def test_showing_all_hands(sit):
    page = sit(deal=BOWERS)
    page.send("show_hands", shown=True)
    assert {card["card"] for card in page.state["seats"][1]["cards"]} == set(map(str, BOWERS.hand(Seat.W)))


def test_the_card_that_partner_gives_is_named_and_marked(sit):
    deal = Deal.from_hands(HANDS, upcard="9H", dealer="E", rules=BRITISH)
    state = sit(deal=deal.apply("order alone", "discard QC", "ask", "give KH")).state
    assert state["prompt"] == "Partner gave you K♥. Choose a card to discard."
    assert state["story"][-1] == "North gives K♥ to partner."
    assert [card["card"] for card in state["seats"][0]["cards"] if card["from_partner"]] == ["KH"]
    assert len(state["house_rules"]) == 3


@pytest.mark.parametrize(
    ("deal", "said"),
    [
        (MISDEAL, "You decline to claim a misdeal."),
        (LONER_AGAINST_US, "You decline to defend alone."),
        (
            Deal.from_hands(HANDS, upcard="9H", dealer="W", rules=BRITISH).apply("order alone", "discard 9D"),
            "North declines to ask for partner's best.",
        ),
    ],
)
def test_the_log_says_what_was_declined(sit, deal, said):
    assert sit(deal=deal.apply("decline")).state["story"][-1] == said


def test_a_table_and_its_review_work_without_threads(sit, monkeypatch):
    monkeypatch.setattr(background, "executor", SimpleNamespace(submit=lambda job: job()))
    page = sit(deal=BOWERS, hints="disagree", level=1)
    while not page.state["hand_over"]:
        page.here("hint")
        page.act(page.state["advice"]["best"])
        page.await_turn()
    assert page.send("open_review", whole_game=False)["result"]["state"]["overview"] is None
    page.send("tell_inner", message={"type": "begin"})
    states = [message["state"] for message in page.heard if message.get("event") == "inner-state"]
    assert states[-1]["overview"]["summary"]


def test_a_table_starts_where_the_front_end_starts_no_hidden_widget(guest):
    table = Table()
    table.receive({"type": "shown", "address": {"query": "", "in_editor": True}})
    assert len(table.state["seats"][0]["cards"]) == 5
    assert table.share()["class"].startswith("http://127.0.0.1:8866/play.ipynb?v=1&class=")
    heard = []
    table.send = heard.append
    guest.notify("Could not save.")
    assert heard == [{"event": "notice", "text": "Could not save."}]
    table.close()


def test_an_editors_links_stay_on_its_server_only_beside_the_apps_pages(guest, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    hello = {"type": "hello", "in_editor": True, "app": "https://hub.example/voila/render/"}
    guest._receive(None, hello, [])
    assert guest.share_url("play.ipynb") == "http://127.0.0.1:8866/play.ipynb"
    (tmp_path / "play.ipynb").touch()
    guest._receive(None, hello, [])
    assert guest.share_url("play.ipynb") == "https://hub.example/voila/render/play.ipynb"
