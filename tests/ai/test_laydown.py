from itertools import combinations

import pytest

import euchre_tutor as et
from euchre_tutor.ai import play_out
from euchre_tutor.engine.claims import check_claim


@pytest.mark.parametrize("score", [(0, 0), (6, 0), (0, 9), (7, 2), (8, 8), (9, 0)])
@pytest.mark.parametrize(
    ("hand", "upcard", "position"),
    [("JH JD AH KH AS", "QH", 4), ("JH JD AH KH QH", "9H", 4), ("JH JD AH KH AS", "9H", 1)],
)
def test_a_certain_march_is_certain_at_any_score(hand, upcard, position, score):
    analysis = et.analyze_bid(hand, upcard, position, 1, *score, level=4)
    assert analysis.option("order alone").points == 4
    assert analysis.option("order").points == 2


def test_whoever_could_claim_takes_every_trick():
    claims = 0
    for seed, score in enumerate(list(combinations(range(10), 2)) * 6):
        deal = play_out(et.Deal.random(seed), score=score)
        for at, move in enumerate(deal.history):
            if (
                move.action.kind == "play"
                and not (before := deal.at(at)).trick.plays
                and sum(before.tricks) < 4
            ):
                try:
                    check_claim(before.view(move.seat))
                except et.EuchreError:
                    continue
                claims, theirs = claims + 1, 1 - move.seat.team
                assert deal.tricks[theirs] == before.tricks[theirs], seed
    assert claims > 30
