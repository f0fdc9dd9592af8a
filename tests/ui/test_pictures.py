import re
from xml.etree import ElementTree

import pytest

import euchre_tutor as et
from euchre_tutor.ai import play_out
from euchre_tutor.ui import pictures
from tests.coach.positions import HOUSE_RULES

SVG = "{http://www.w3.org/2000/svg}"


def drawn(svg):
    """The faces in a picture, read back from its shapes."""
    faces = [g for g in ElementTree.fromstring(svg).findall(f"{SVG}g") if g.find(f"{SVG}use") is not None]
    return [
        (g.findtext(f"{SVG}text") + g.find(f"{SVG}use").get("href")[-1]).replace("RR", "R") for g in faces
    ]


def words(svg):
    return ["".join(text.itertext()) for text in ElementTree.fromstring(svg).iter(f"{SVG}text")]


def test_a_hand_is_small_and_shows_its_cards_in_order_with_the_bowers_named():
    svg = pictures.hand_svg("JD JH 10S JC AC", trump="H")
    assert drawn(svg) == ["JD", "JH", "10S", "JC", "AC"]
    assert words(svg)[:4] == ["J", "Left", "J", "Right"]
    assert len(svg) < 2600


def test_a_note_stays_text():
    assert "<b>'&" in words(pictures.hand_svg("JD", notes={et.Card.parse("JD"): "<b>'&"}))


@pytest.mark.parametrize("rules", [et.Rules(), *HOUSE_RULES], ids=repr)
def test_a_view_shows_only_what_its_player_sees_and_a_deal_shows_every_hand(rules):
    finished = play_out(et.Deal.random(2, rules=rules))
    for at in range(len(finished.history)):
        deal = finished.at(at)
        svg = pictures.view_svg(deal.view("W"))
        public = {str(card) for card in (deal.upcard, *deal.played)}
        assert set(drawn(svg)) - public == set(map(str, deal.hand("W"))) - public
        named = et.Cards.parse(set(re.findall(r"(?:10|[789JQKA])[♣♠♦♥]", " ".join(words(svg)))))
        assert set(map(str, named)) <= public
        assert {str(card) for seat in "SWNE" for card in deal.hand(seat)} <= set(
            drawn(pictures.deal_svg(deal))
        )
    assert finished.outcome in " ".join(words(pictures.deal_svg(finished)))


def test_cards_that_a_record_lacks_are_drawn_face_down():
    record = et.Deal.from_record("order", "9H", "E", hands={"S": "JH JD AH KS 9C"})
    assert sorted(drawn(pictures.deal_svg(record))) == ["9C", "9H", "AH", "JD", "JH", "KS"]


def test_the_tricks_chart_fills_each_bar_by_the_chances():
    analysis = et.analyze_bid("JS AS 9S AH 10D", "KS", level=4)
    bars = ElementTree.fromstring(pictures.tricks_chart(analysis)).findall(f"{SVG}rect[@height='20']")
    expected = [314 * chance for o in analysis.options for chance in o.trick_chances if 314 * chance >= 0.5]
    assert [float(bar.get("width")) for bar in bars] == pytest.approx(expected, abs=0.01)


def test_the_win_graph_runs_from_the_first_deal_to_the_result():
    game = et.Game(et.Rules(points_to_win=1, stick_the_dealer=True), seed=1)
    review = et.review(game.add(play_out(game.next_deal())), level=1)
    line = ElementTree.fromstring(pictures.win_graph(review)).find(f"{SVG}polyline").get("points")
    chances = [(140 - int(point.split(",")[1])) / 100 for point in line.split()]
    assert chances == pytest.approx([review.hands[0].win_before, 1 - review.game.winner], abs=0.01)
