import pytest

import euchre_tutor as et
from euchre_tutor.ai.styles import PEOPLE
from euchre_tutor.play import entered_moves
from euchre_tutor.present.advice import advice_of
from euchre_tutor.records.links import AnalysisLink, read_link
from euchre_tutor.records.saves import Settings
from tests.records.samples import EXCHANGES, play_at_random
from tests.ui.table.positions import ON_LEAD

STRONG = "JH JD AH KH AS"


def test_picking_fills_the_hand_then_the_upcard(show):
    page = show(et.BidAnalyzer())
    for card in ["9C", *STRONG.split()[:4], "9C", "AS"]:
        page.ask("pick", card=card)
    assert page.widget.state["story"] is None
    page.ask("pick", card="9H")
    state = page.widget.state
    assert (state["form"]["hand"], state["form"]["upcard"]) == (STRONG, "9H")
    assert state["advice"]["options"]["rows"][0]["action"] == "order alone"
    assert [seat["highlighted"] for seat in state["seats"]["rows"]] == [True, False, False, False]


def test_it_shows_what_the_function_returns(show):
    page = show(et.BidAnalyzer("JS AS 9S AH 10D", upcard="KS", position=2, us=3, them=8))
    analysis = et.analyze_bid("JS AS 9S AH 10D", upcard="KS", position=2, us=3, them=8)
    assert page.widget.state["advice"]["options"] == advice_of(analysis).for_page()["options"]


@pytest.mark.parametrize(
    "typed", ["JH JH AH KH AS", "JH JD AH KH", "JH JD AH KH 7S", "JH JD AH KH <b>", "9H JD AH KH AS"]
)
def test_bad_cards_get_a_message_and_stay_as_typed(show, typed):
    page = show(et.BidAnalyzer())
    page.ask("type_cards", hand=typed, upcard="9h")
    assert page.widget.state["problem"]
    assert (page.widget.state["form"]["hand"], page.widget.state["story"]) == (typed, None)


def test_it_starts_from_the_tables_rules_and_marks_both_sides_of_a_clash(show, guest):
    guest.save(Settings(rules={"benny": "joker"}))
    page = show(et.BidAnalyzer())
    assert "JOKER" in page.widget.state["deck"]
    page.ask("set_rule", name="no_trump", value=True)
    state = page.widget.state
    assert [field["name"] for field in state["rules"]["options"] if field["clash"]] == ["benny", "no_trump"]
    assert state["problem"] == state["rules"]["clash"]
    page.ask("set_rule", name="benny", value=None)
    assert (page.widget.state["problem"], "JOKER" in page.widget.state["deck"]) == ("", False)


@pytest.mark.parametrize("typed", ["JS AS 9S AH 1D", "jsas9sah1d", "jack of spades, AS 9S 7C AH AH"])
def test_picking_a_card_mends_a_typo_and_keeps_the_rest(show, typed):
    page = show(et.BidAnalyzer())
    page.ask("type_cards", hand=typed, upcard="KS")
    page.ask("pick", card="10D")
    assert (page.widget.state["form"]["hand"], page.widget.state["problem"]) == ("JS AS 9S AH 10D", "")


def clicked_through(show):
    deal = play_at_random(ON_LEAD, 1)
    page = show(et.BidAnalyzer())
    page.ask("type_cards", hand=str(deal.dealt_hand("S")), upcard="9H")
    for move in deal.view("S").history:
        version = page.widget.version if move.action.kind != "discard" else -1
        page.widget.act(action=str(move.action), version=version)
    assert len(page.widget.state["story"]["moves"]) == 22
    return page


def test_a_correction_keeps_the_moves_clicked_through(show):
    page = clicked_through(show)
    moves = page.widget.state["story"]["moves"]
    page.ask("set_score", name="us", value=7)
    page.ask("set_rule", name="stick_the_dealer", value=True)
    story = page.widget.state["story"]
    assert (story["moves"], story["scene"]["score"], page.widget.state["leftOut"]) == (moves, [7, 0], "")
    page.ask("set_scene", name="position", value=2)
    assert "22 of the 22 moves" in page.widget.state["leftOut"]
    page.ask("set_scene", name="position", value=1)
    page.ask("type_cards", hand="JH JD AH KS 10C", upcard="9H")
    assert "do not fit" in page.widget.state["leftOut"]
    page.ask("type_cards", hand="JH 9D QC AS 10C", upcard="9H")
    assert page.widget.state["story"]["moves"] == [], "another hand starts from its bid"
    page.ask("type_cards", hand="JH JD AH KS 9C", upcard="9H")
    assert page.widget.state["story"]["moves"] == moves


def test_what_the_page_kept_brings_the_hand_back_after_a_reload(show):
    page = clicked_through(show)
    page.ask("set_rule", name="stick_the_dealer", value=True)
    reloaded, damaged = et.BidAnalyzer(), et.BidAnalyzer()
    reloaded.begin(page.widget.state["entered"])
    damaged.begin(page.widget.state["entered"][:-9])
    assert reloaded.state == page.widget.state
    assert damaged.state["form"]["hand"] == ""


def test_clicking_on_through_a_hand_gives_a_hint_that_can_be_shared(show):
    page = show(et.BidAnalyzer("AC 9C 9H 10D QD", upcard="KS", position=2))
    page.ask("go_back", moves=0)
    version = page.widget.state["version"]
    for _ in range(2):  # a double click
        page.ask("act", action="order", version=version)
    assert page.widget.state["story"]["moves"] == ["East ordered it up", "North discarded"]
    page.here("act", action="play KC")
    assert {row["action"] for row in page.widget.state["advice"]["options"]["rows"]} == {"play AC", "play 9C"}
    link = page.ask("share")["result"]
    assert link.startswith("https://club.example/analyze.ipynb?v=1&")
    assert str(read_link(link).view.actions[-1]) == "play KC"
    assert (
        show(et.BidAnalyzer(), link[link.index("?") :]).widget.state["advice"] == page.widget.state["advice"]
    )


def test_a_damaged_link_goes_home_with_a_message(show):
    (message,) = show(et.BidAnalyzer(), "?v=1&analysis=abc").to_page
    assert message["type"] == "go-home"
    assert "damaged" in message["text"]


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.slow
def test_any_real_hand_can_be_clicked_through(seed):
    deal = play_at_random(et.Deal.random(seed, "SWNE"[seed % 4], EXCHANGES), seed)
    seen = deal.view("S").history
    view = deal.view("S", at=0)
    while len(view.history) < len(seen):
        move = seen[len(view.history)]
        assert move.action in entered_moves.possible_actions(view)
        earlier, view = view, entered_moves.advance(view, str(move.action), str(move.drawn))
        assert entered_moves.back_to(view, len(earlier.history)) == earlier
    assert view.points == deal.points


def options(hint):
    return advice_of(hint).for_page()["options"]


def test_each_player_can_be_described_and_a_link_or_a_reload_keeps_them(show):
    page = show(et.BidAnalyzer())
    page.ask("type_cards", hand="JS AS 9S AH 10D", upcard="KS")
    page.ask("set_players", players="timid", seat="N")
    page.ask("set_players", players="sandbagger", seat="W")
    assert "players must be" in page.ask("set_players", players="wizard", seat="E")["error"]
    state = page.widget.state
    assert [field["value"] for field in state["players"]] == [None, "sandbagger", "timid", "expert"]
    expected = et.analyze_bid("JS AS 9S AH 10D", upcard="KS", players="N=timid, W=sandbagger")
    assert state["advice"]["options"] == options(expected)
    assert "error" not in page.ask("set_players", players="club")
    assert read_link(page.ask("share")["result"]).players == "club"
    reloaded = et.BidAnalyzer()
    reloaded.begin(state["entered"])
    reloaded.wait()
    assert reloaded.state["players"] == state["players"]


def test_a_link_carries_a_player_and_refuses_an_unknown_kind(show):
    players = {"N": et.Player(2, aggression=0.5), "E": "beginner"}
    page = show(et.BidAnalyzer("JS AS 9S AH 10D", upcard="KS", players=players))
    link = page.ask("share")["result"]
    expected = et.analyze_bid("JS AS 9S AH 10D", upcard="KS", players=players)
    assert show(et.BidAnalyzer(), link[link.index("?") :]).widget.state["advice"]["options"] == options(
        expected
    )
    link = str(AnalysisLink(expected.view, "wizard"))
    assert "kind of player" in show(et.BidAnalyzer(), link[link.index("?") :]).to_page[0]["text"]


def test_the_form_offers_every_kind_of_person(show):
    assert [kind for kind, _ in show(et.BidAnalyzer()).widget.state["players"][0]["choices"]] == list(PEOPLE)


def test_a_dealer_who_calls_blind_can_click_on_into_the_hand(show):
    page = show(et.BidAnalyzer(STRONG, upcard="JOKER", position=4, rules=et.Rules.preset("british")))
    assert page.widget.state["story"]["scene"]["seats"][0]["hidden"] == 5
    page.here("act", action="call H")
    page.ask("set_score", name="us", value=3)
    assert len(page.widget.state["story"]["scene"]["seats"][0]["cards"]) == 6
