from dataclasses import replace

import pytest

import euchre_tutor as et
from euchre_tutor.ai.average import Average
from euchre_tutor.coach.trials import findings, habits
from euchre_tutor.coach.trials.comparison import Finding, compare
from euchre_tutor.coach.trials.maxims import MAXIMS
from euchre_tutor.engine import Cards, Phase, Seat

UNBEATABLE = et.Situation(position=1, holding="JH JD AH KH QH", upcard="9H")


def test_deals_have_the_seat_the_cards_and_the_bids():
    situation = et.Situation(position=3, holding="js, as", upcard="9♠", bids="pass, pass")
    deals = list(situation.deals(20))
    for deal in deals:
        assert (deal.turn, deal.dealer, str(deal.upcard)) == (Seat.S, Seat.W, "9S")
        assert set(Cards.parse("JS AS")) < set(deal.hand("S"))
        assert [str(action) for action in deal.actions] == ["pass", "pass"]
    assert len({deal.hand("N") for deal in deals}) > 15


def test_the_others_really_made_their_bids():
    situation = et.Situation(position=2, bids=["order"])
    for deal in situation.deals(10):
        assert str(situation.played_out(deal.at(0)).actions[0]) == "order"


def test_a_comparison_agrees_with_the_hint():
    option = et.analyze_bid("JC AS 9S AH AD", "10S", 1).longer().option
    situation = et.Situation(position=1, holding="JC AS 9S AH AD", upcard="10S")
    gap = compare(situation, "order", "pass", deals=1500).gap.points
    assert gap.sign == 1 and gap.mean == pytest.approx(
        option("order").points - option("pass").points, abs=gap.margin
    )


def test_a_comparison_deals_hands_that_reach_its_choices():
    found = compare(et.Situation(position=2, holding="JS 10S AH", upcard="QS"), "order", "pass", deals=60)
    assert found.deals == 60 and found.gap.points.margin > 0


def test_souths_bids_are_taken_as_given_with_a_whole_hand():
    passed = replace(UNBEATABLE, bids=["pass"] * 4)
    assert all(deal.phase is Phase.ROUND_2 for deal in passed.deals(3))


def test_a_deal_stops_at_the_first_choice_that_passes_the_test():
    situation = et.Situation(when=lambda view: len(view.hand) == 3)
    assert {(deal.turn, len(deal.finished_tricks)) for deal in situation.deals(10)} == {(Seat.S, 2)}


def test_a_deal_stops_in_the_trick_named_under_the_maker_named():
    deals = et.Situation(maker="west", trick=2).deals(10)
    assert {(deal.turn, deal.maker, len(deal.finished_tricks)) for deal in deals} == {(Seat.S, Seat.W, 1)}


def test_offers_of_a_misdeal_are_declined_on_the_way():
    rules = et.Rules(misdeal="no_face")
    situation = et.Situation(position=2, holding="9C 9S 9D 10C 10S", bids=["pass"], rules=rules)
    assert {deal.phase for deal in situation.deals(3)} == {Phase.ROUND_1}


def test_the_seed_decides_the_deals():
    def hands(seed):
        return [deal.hand("S") for deal in et.Situation(position=1).deals(5, seed)]

    assert hands(1) == hands(1)
    assert not set(hands(1)) & set(hands(2))


def test_a_certain_result_has_the_exact_gap_and_no_margin():
    found = et.compare(UNBEATABLE, "order alone", "order", deals=30)
    assert (found.first.points, found.second.points, found.gap.points) == ((4, 0), (2, 0), (2, 0))
    assert found.first.tricks == (5, 0)
    assert repr(found) == "<order alone against order: +2.00 ± 0.00 points over 30 deals>"
    assert "2.00 ± 0.00" in found._repr_svg_()


def test_near_the_end_the_finding_is_in_games_won():
    found = compare(replace(UNBEATABLE, score=(8, 9)), "order alone", "order", deals=30).finding()
    assert (found.unit, found.gap, found.figures["order"]) == ("win_chance", (0, 0), (1, 0))


def test_both_choices_meet_the_same_deals():
    found = compare(et.Situation(position=1), "order", lambda view: "order", deals=40)
    assert found.first.points.margin > 0
    assert found.gap.points == (0, 0)


def test_a_choice_may_be_a_card_and_progress_is_reported():
    steps = []
    situation = et.Situation(
        position=4, holding="JH JD AH", upcard="9H", when=lambda view: len(view.hand) == 6
    )
    found = compare(
        situation,
        lambda view: view.upcard,
        habits.highest_trump,
        30,
        progress=lambda *step: steps.append(step),
    )
    assert found.names == ("first choice", "highest trump")
    assert steps == [(done, 30) for done in range(1, 31)]


def test_the_margin_is_a_95_percent_interval():
    assert Average.of([1, -1] * 50) == (0, pytest.approx(1.96 * (100 / 99) ** 0.5 / 10, abs=1e-4))


@pytest.mark.parametrize(
    ("attempt", "cause"),
    [
        (lambda: et.Situation(position=5), "position is 1"),
        (lambda: et.Situation(holding="JH JH"), "twice"),
        (lambda: et.Situation(bids=["shrug"]), "shrug"),
        (lambda: UNBEATABLE.deals(10**9), "100,000"),
        (lambda: compare(UNBEATABLE, "order", "pass", deals=5), "at least 30"),
        (
            lambda: compare(UNBEATABLE, "call S", "pass"),
            "met those conditions with “call S” and “pass” both open",
        ),
        (lambda: next(et.Situation(holding=lambda hand, upcard: False).deals(1)), "None of 200 deals"),
    ],
)
def test_bad_requests_are_refused_with_the_cause(attempt, cause, monkeypatch):
    monkeypatch.setattr("euchre_tutor.coach.trials.situation.PATIENCE", 200)
    with pytest.raises(et.EuchreError, match=cause):
        attempt()


@pytest.mark.slow
def test_the_stored_findings_are_fresh():
    assert findings.staleness(findings.stored()) is None, "run: python -m euchre_tutor.course.refresh"


def test_stale_findings_are_noticed(monkeypatch):
    stored = findings.stored()
    assert "network" in findings.staleness(stored.model_copy(update={"digest": "another"}))
    assert "list of trials" in findings.staleness(stored.model_copy(update={"maxims": {}}))

    maxim = MAXIMS["partner"]
    changed = replace(maxim.trials[0], situation=UNBEATABLE)
    monkeypatch.setitem(MAXIMS, "partner", replace(maxim, trials=(changed,)))
    assert "plays out differently" in findings.staleness(stored)


@pytest.mark.parametrize(
    ("gaps", "verdict"),
    [
        ([(0.2, 0.1)], "Upheld"),
        ([(-0.2, 0.1), (-0.3, 0.1)], "Overturned"),
        ([(0.2, 0.1), (-0.2, 0.1)], "It depends"),
        ([(0.05, 0.1)], "Not proven"),
    ],
)
def test_a_verdict_follows_the_intervals(gaps, verdict):
    assert findings.verdict([Finding(100, "points", Average(*gap), {}) for gap in gaps]) == verdict
