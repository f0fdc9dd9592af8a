from itertools import islice
from statistics import fmean

import pytest

import euchre_tutor as et
from euchre_tutor.ai import PEOPLE
from euchre_tutor.ai.digest import digest
from euchre_tutor.coach.chart import derive, stored
from euchre_tutor.coach.chart.drill import NEAR, count_drill
from euchre_tutor.coach.chart.kinds import KINDS, TITLES, examples
from euchre_tutor.coach.playbook.chart_fit import Judged, fitted
from euchre_tutor.coach.playbook.count import (
    PASS,
    TERMS,
    TURNS,
    BiddingTurn,
    Call,
    Count,
    Thresholds,
    candidates,
)
from euchre_tutor.engine import PRESETS
from euchre_tutor.records.saves import KeptChart
from euchre_tutor.records.store import Store

REMAKE = "run python -m euchre_tutor.coach.remake"
MOST_COST = 0.02  # points a decision
STANDARD = stored.conditions_of(None, "expert", 0, 0)


def terms(hand, upcard, position, round=1):
    found = candidates(STANDARD.view(hand, upcard, BiddingTurn(round, position)))[0].terms
    return {name: number for name, number in found.items() if number and name in TERMS}


def test_the_dealer_counts_the_upcard_and_leaves_out_the_discard():
    assert terms("JC AS AH KH 9D", "JS", 4) == {
        "right bower": 1,
        "left bower": 1,
        "ace of trump": 1,
        "three trumps": 1,
        "side ace": 1,
        "void": 2,
    }
    assert terms("JC AS AH JH 9C", "JS", 1) == {
        "left bower": 1,
        "ace of trump": 1,
        "side ace": 1,
        "side jack": 1,
        "void": 1,
        "weak suit": 1,
        "low card": 1,
        "card of next": 1,
        "jack given away": 1,
    }


def test_a_side_jack_counts_against_the_dealer_even_as_the_discard():
    found = terms("AS KS AH KH JD", "9S", 4)
    assert (found["side jack"], found["void"]) == (1, 2)


def test_a_king_is_an_ace_only_once_its_ace_is_turned_down():
    aces = [terms("JC AC KS KH 9D", upcard, 1, round=2).get("side ace", 0) for upcard in ("AS", "QS")]
    assert aces == [1, 0]


def test_round_two_counts_the_dead_suit_and_the_suits_stopped():
    found = terms("AC 9C JH QD 9S", "JS", 1, round=2)
    assert (found["dead bower"], found["dead card"], found["suit stopped"]) == (1, 1, 2)


@pytest.mark.parametrize("name", PRESETS)
def test_a_presets_chart_belongs_to_the_network(name):
    assert stored.preset_file(name).digest == digest(), REMAKE
    chart = et.bidding_chart(name)
    assert max(cost.mean for cost in chart.costs.values()) <= MOST_COST
    assert all(abs(weight) <= 10 for column in chart.count.weights for weight in column.values())
    # The search can change under the same network.
    again = derive.gain(chart.conditions, KINDS[5], Call.NEXT, 1, stored.PRESET_EFFORT * derive.IN_A_CELL)
    assert again == chart.figures.gains[Call.NEXT][5][0], REMAKE


def cost_on_new_hands(count, hands):
    views = (view for turn in TURNS for view in islice(STANDARD.views(turn, "tested"), hands))
    return fmean(derive.cost(STANDARD, view, count.bid(view), seed) for seed, view in enumerate(views))


def stricter(count, by):
    needs = [
        Thresholds(calls={call: n + by for call, n in t.calls.items()}, alone=t.alone)
        for t in count.thresholds
    ]
    return Count(weights=count.weights, thresholds=needs)


def test_on_new_hands_the_count_keeps_within_the_limit_and_one_with_wrong_thresholds_does_not():
    count = et.bidding_chart().count
    assert cost_on_new_hands(count, 10) <= MOST_COST < cost_on_new_hands(stricter(count, 4), 3)


@pytest.mark.parametrize(
    "rules",
    [
        et.Rules.preset("british"),
        et.Rules(
            stick_the_dealer=True, need_suit="natural", going_under=True, misdeal="ace_no_face", no_trump=True
        ),
        et.Rules(loners=False, deck=32, hand_size=7),
    ],
    ids=["british", "house", "seven"],
)
def test_the_count_gives_a_legal_bid_and_its_sums_under_any_rules(rules):
    conditions, count = stored.conditions_of(rules, "expert", 0, 0), et.bidding_chart("tournament").count
    for turn in TURNS:
        for view in islice(conditions.views(turn, "legal"), 6):
            assert count.bid(view) in view.legal_actions()
            assert "the hand counts" in count.working(view)


def test_a_dealer_who_turns_up_the_benny_names_the_best_suit():
    assert str(et.bidding_chart("joker").advise("JH AH 9H 9C 10S", "joker", 4)) == "call H"


def test_advice_is_the_printed_table_added_up():
    chart = et.bidding_chart()
    weights = {label: int(first.replace("−", "-") or 0) for label, first, *_ in chart.weight_rows[1:]}
    total = (
        weights["Right bower"] + weights["Each other trump"] + weights["Each void, with two trumps or more"]
    )
    needs = [int(cell) for cell in chart.threshold_rows[1][1:4]]
    bids = [chart.advise("JS 9S QH 9H 10D", "KS", position).makes_trump for position in (1, 2, 3)]
    assert bids == [total >= need for need in needs] == [False, True, False]
    assert f"counts {total} " in chart.working("JS 9S QH 9H 10D", "KS", 2)


def test_a_fit_finds_the_count_that_the_losses_came_from():
    known = et.bidding_chart().count
    first = known.weights[0] | {"side ace": known.weights[0]["side ace"] + 2}
    truth = Count(weights=(first, *known.weights[1:]), thresholds=stricter(known, 2).thresholds)
    views = [list(islice(STANDARD.views(turn, "fit"), 200 if turn.round == 1 else 40)) for turn in TURNS]
    count = fitted(
        [[Judged(v, {a: a != truth.bid(v) for a in v.legal_actions()}) for v in some] for some in views]
    )

    def misses(count):
        return sum(count.bid(view) != truth.bid(view) for some in views for view in some)

    assert misses(count) < misses(known) / 3


def test_a_cost_is_judged_by_a_search_that_did_not_choose(monkeypatch):
    view, seeds = STANDARD.view("JS JC AS KS AH", "9S", BiddingTurn(1, 4)), []
    worth, hint = type(STANDARD).worth, derive.hint
    monkeypatch.setattr(type(STANDARD), "worth", lambda *given: seeds.append(given[-1]) or worth(*given))
    monkeypatch.setattr(derive, "hint", lambda view, **more: seeds.append(more["seed"]) or hint(view, **more))
    assert derive.cost(STANDARD, view, PASS, 1) > 2
    assert len(seeds) == len(set(seeds)) >= 2
    assert derive.cost(STANDARD, view, et.Action.parse("order alone"), 1) == 0


@pytest.mark.parametrize("call", TITLES)
def test_a_cells_examples_are_of_its_kind(call):
    for kind in KINDS:
        for position in (1, 4):
            view, bid = next(examples(STANDARD, kind, call, position))
            (suit,) = (one for one in candidates(view) if one.bid() == bid)
            has = [
                suit.terms.get(name, 0)
                for name in ("right bower", "left bower", "ace of trump", "other trump")
            ]
            assert (suit.call, *has[:2], sum(has[2:]), suit.terms["side ace"]) == (call, *kind)


def test_another_chart_is_made_once_with_progress_and_kept(monkeypatch):
    for name, few in (("_FITTED", 4), ("_MEASURED", 2), ("IN_A_CELL", 1), ("_CELL_LAYOUTS", 2)):
        monkeypatch.setattr(derive, name, few)
    monkeypatch.setattr(derive, "KINDS", KINDS[:1])
    steps = []
    conditions = stored.conditions_of(et.Rules(loners=False), {"N": "club", "W": et.Player(2)}, 9, 6)
    chart = stored.chart_for(conditions, Store(), lambda *step: steps.append(step))
    assert steps == sorted(steps) and steps[-1][0] == steps[-1][1]
    monkeypatch.setattr(stored, "derive", None)
    assert et.bidding_chart(et.Rules(loners=False), {"west": et.Player(2), "N": "Club"}, 9, 6) == chart
    assert (
        stored.ready_chart(stored.conditions_of(conditions.rules, conditions.players, 9, 7), Store()) is None
    )
    monkeypatch.setitem(PEOPLE, "club", PEOPLE["club"]._replace(card_habit=0.5))
    monkeypatch.setattr(stored, "digest", digest.__wrapped__)
    assert stored.ready_chart(conditions, Store()) is None and len(Store().records(KeptChart)) == 1


@pytest.mark.parametrize("wrong", [{"rules": "whist"}, {"players": "wizard"}, {"us": 10}, {"them": "six"}])
def test_bad_arguments_are_refused_before_any_work(wrong):
    with pytest.raises(et.EuchreError):
        et.bidding_chart(**wrong)


def test_a_drill_lies_near_a_threshold_on_either_side_and_shows_its_sums():
    chart = et.bidding_chart()
    drills = [count_drill(chart, seed) for seed in (0, 1, 4, 12)]
    for drill in drills:
        bid = chart.count.bid(drill.view)
        assert min(abs(chart.count.spare(drill.view, alone)[0] + 0.5) for alone in (False, True)) < NEAR
        assert drill.accepts(bid) and chart.count.working(drill.view) in drill.feedback(bid)
    assert {drill.hint.best == PASS for drill in drills} == {True, False}


def test_the_count_for_going_alone_is_of_the_suit_named():
    chart = et.bidding_chart("tournament")
    view = et.analyze_bid("9H AD KS KC QC", "10C", 4, 2, rules="tournament", level=1).view
    assert "Alone it counts 3," in chart.count.working(view)
