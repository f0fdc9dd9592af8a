"""Between the coach and the store: what is kept of a review, and what is read back from it."""

from collections import defaultdict
from dataclasses import replace

from euchre_tutor.coach import progress
from euchre_tutor.coach.review import Review
from euchre_tutor.records.saves import DrillResult, Mistake, ReviewRecord, Totals, hand_id
from euchre_tutor.records.store import Store

# A browser's storage is small, and a game's worst few are the ones worth practising.
MISTAKES_KEPT = 5


def keep_review(store: Store, review: Review) -> None:
    """Add a review to the learner's progress, leaving out any hand that is already in it."""
    first_hand = hand_id(review.game.deals[0], review.seat)
    earlier = [record for record in store.records(ReviewRecord) if record.first_hand == first_hand]
    counted = {hand for record in earlier for hand in record.hand_ids}
    hands = [h for h in review.hands if h.deal.is_over and hand_id(h.deal, review.seat) not in counted]
    if not hands:
        return
    fresh = replace(review, hands=tuple(hands))
    worst = sorted(fresh.errors, key=lambda decision: -decision.cost)[:MISTAKES_KEPT]
    store.save(
        ReviewRecord(
            first_hand=first_hand,
            hand_ids=tuple(hand_id(hand.deal, review.seat) for hand in hands),
            totals={t.theme: Totals(t.decisions, t.errors, t.cost) for t in progress.tallies(fresh)},
            mistakes=tuple(
                Mistake.of(d.view, theme=d.theme.key, action=d.action, grade=d.grade, points_lost=d.cost)
                for d in worst
            ),
        )
    )


def games_reviewed(store: Store) -> list[progress.Played]:
    """One entry a game, even if it was reviewed a hand at a time."""
    games: dict[str, list[ReviewRecord]] = defaultdict(list)
    for record in store.records(ReviewRecord):
        games[record.first_hand].append(record)
    return [
        progress.Played(
            records[0].time.timestamp(),
            [progress.Tally(theme, *totals) for record in records for theme, totals in record.totals.items()],
        )
        for records in games.values()
    ]


def mistakes_due(store: Store, now: float) -> list[Mistake]:
    """The learner's past mistakes that it is time to practise, the longest overdue first."""
    mistakes, made = {}, {}
    for record in store.records(ReviewRecord):
        for mistake in record.mistakes:
            mistakes[mistake.id], made[mistake.id] = mistake, record.time.timestamp()
    attempts = [
        progress.Attempt(result.mistake_id, result.time.timestamp(), result.correct)
        for result in store.records(DrillResult)
        if result.mistake_id
    ]
    return [mistakes[key] for key in progress.due(made, attempts, now)]
