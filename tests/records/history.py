"""A learner's saved history, of any length, for tests and benchmarks."""

from datetime import UTC, datetime, timedelta

from euchre_tutor.coach.themes import THEMES
from euchre_tutor.engine import Seat
from euchre_tutor.records.saves import DrillResult, FinishedGame, Mistake, ReviewRecord, Totals, hand_id
from tests.records.samples import random_game


def history(games):
    """Each game comes with a review, which has made-up totals that improve, and with one drill."""
    records = []
    for number in range(games):
        game, time = random_game(number), datetime.now(UTC) - timedelta(hours=7 * (games - number))
        finished = FinishedGame.of(f"game-{number}", game).model_copy(update={"time": time})
        moves = ((deal, at, move) for deal in game.deals for at, move in enumerate(deal.history))
        deal, at, move = next(found for found in moves if found[2].seat == Seat.S)
        slip = Mistake.of(
            deal.view("S", at=at), theme="loners", action=move.action, grade="mistake", points_lost=1
        )
        cost = (2 - number / games) * (1 + number * 7 % 5) / 20
        review = ReviewRecord(
            time=time,
            first_hand=finished.first_hand,
            hand_ids=tuple(hand_id(deal, Seat.S) for deal in game.deals),
            totals={
                theme: Totals(6, 1, round(cost / rank, 3)) for rank, theme in enumerate(list(THEMES)[:6], 1)
            },
            mistakes=(slip,),
        )
        records += [finished, review, DrillResult(time=time, theme="loners", correct=number % 3 > 0)]
    return records
