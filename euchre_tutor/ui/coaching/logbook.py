"""Between the coach and the store: what is kept of a review, and what is read back from it."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace

from euchre_tutor.ai import players_by_seat
from euchre_tutor.coach import progress
from euchre_tutor.coach.marks import Discipline
from euchre_tutor.coach.rating import RatedHand
from euchre_tutor.coach.review import HandReview, Review
from euchre_tutor.engine import Game, Seat
from euchre_tutor.play.sittings import Owner, saved_sittings
from euchre_tutor.records.egn import EgnGame
from euchre_tutor.records.saves import (
    Costs,
    DrillResult,
    FinishedGame,
    Mistake,
    ReviewRecord,
    Totals,
    hand_id,
)
from euchre_tutor.records.store import Store
from euchre_tutor.records.written import RecalledHand

# Few enough that a record stays within its size, even if every decision was an error.
_HANDS_A_RECORD = 20


def reviews_counted(store: Store) -> list[ReviewRecord]:
    return [record for record in store.records(ReviewRecord) if not record.withdrawn]


def is_from_elsewhere(game: Game | None) -> bool:
    """Whether it was played at a real table, perhaps by someone else."""
    return isinstance(game, EgnGame | RecalledHand)


def can_count(game: Game, hand: int) -> bool:
    """A hand counts once it is over, or at any length if it is all that the player recalls."""
    return game.deals[hand].is_over or isinstance(game, RecalledHand)


def _id_of(game: Game, hand: int, seat: Seat) -> str:
    """A recalled hand is known by its deal alone, so that a fuller telling of it takes the first one's place."""
    deal = game.deals[hand]
    return hand_id(deal.at(0) if isinstance(game, RecalledHand) else deal, seat)


def _records_of(store: Store, game: Game) -> dict[Seat, list[ReviewRecord]]:
    seats = {_id_of(game, 0, seat): seat for seat in Seat}
    found = defaultdict(list)
    for record in reviews_counted(store):
        if record.first_hand in seats:
            found[seats[record.first_hand]].append(record)
    return found


def seats_counted(store: Store, game: Game) -> list[Seat]:
    """The seats from which a game is in the learner's progress. Only an import or an old save makes it two."""
    return list(_records_of(store, game))


def keep_review(store: Store, review: Review) -> None:
    """Add a review's finished hands to the learner's progress: each once, and a game from one seat only."""
    earlier = _records_of(store, review.game)
    if earlier and review.seat not in earlier:
        return
    game, helped = review.game, _helped(store, review)
    counted = {hand for record in earlier.get(review.seat, []) for hand in record.hand_ids}
    hands = [
        hand
        for hand in review.hands
        if isinstance(game, RecalledHand)
        or (hand.deal.is_over and _id_of(game, hand.index, review.seat) not in counted)
    ]
    for start in range(0, len(hands), _HANDS_A_RECORD):
        record = _record(replace(review, hands=tuple(hands[start : start + _HANDS_A_RECORD])), helped)
        if all(
            old.totals != record.totals or old.hand_ids != record.hand_ids
            for old in earlier.get(review.seat, [])
        ):
            store.save(record)


def _helped(store: Store, review: Review) -> Sequence[int] | None:
    """The game's `Match.helped`, or None if nothing says whether it had aids."""
    game = review.game
    first = hand_id(game.deals[0], review.seat)
    for saved in store.records(FinishedGame):
        if saved.first_hand == first:
            return () if saved.helped is None and saved.aids == () else saved.helped
    for sitting in saved_sittings(store, review.seat):
        match = sitting.match
        if hand_id((*match.game.deals, match.deal)[0], review.seat) == first:
            # Whoever shares a position may have told how it goes on.
            return None if sitting.owner == Owner.VISIT else match.helped
    return () if is_from_elsewhere(game) else None


def withdraw_review(store: Store, game: Game, seat: Seat) -> None:
    """Take one seat's part in a game out of the learner's progress and drills."""
    for record in _records_of(store, game).get(seat, []):
        store.save(
            ReviewRecord(first_hand=record.first_hand, hand_ids=record.hand_ids, totals={}, withdrawn=True)
        )


def _unaided(hand: HandReview, helped: Sequence[int] | None) -> tuple[Costs, Costs, Costs]:
    """Only a review like the one that measured the scale's marks can be placed on it."""
    aided = -1 if helped is None else helped[hand.index] if hand.index < len(helped) else 0
    rated = [
        decision
        for decision in hand.decisions
        if not aided >> decision.move & 1
        and players_by_seat(decision.hint.players) == players_by_seat("expert")
    ]
    bidding, declaring, defending = (
        tuple(round(d.cost, 3) for d in rated if Discipline.of(d.view) is part) for part in Discipline
    )
    return bidding, declaring, defending


def _record(review: Review, helped: Sequence[int] | None) -> ReviewRecord:
    return ReviewRecord(
        first_hand=_id_of(review.game, 0, review.seat),
        hand_ids=tuple(_id_of(review.game, hand.index, review.seat) for hand in review.hands),
        rated=tuple(_unaided(hand, helped) for hand in review.hands),
        totals={t.theme: Totals(t.decisions, t.errors, t.cost) for t in progress.tallies(review)},
        mistakes=tuple(
            Mistake.of(d.view, theme=d.theme.key, action=d.action, grade=d.grade, points_lost=d.cost)
            for d in review.errors
        ),
    )


def hands_rated(store: Store) -> list[RatedHand]:
    """The hands with an unaided decision, in the order played, which is not always that of their reviews."""
    played = {game.first_hand: game.time for game in store.records(FinishedGame)}
    records = sorted(reviews_counted(store), key=lambda record: played.get(record.first_hand, record.time))
    return [
        dict(zip(Discipline, hand, strict=True)) for record in records for hand in record.rated if any(hand)
    ]


def games_unreviewed(store: Store) -> list[FinishedGame]:
    """A game that the learner has taken out of their progress is not among them."""
    counted: Counter[str] = Counter()
    for record in store.records(ReviewRecord):
        counted[record.first_hand] += len(record.hand_ids)
    return [game for game in store.records(FinishedGame) if counted[game.first_hand] < game.hands]


def games_reviewed(store: Store) -> list[progress.Played]:
    """One entry a game, even if it was reviewed a hand at a time."""
    games: dict[str, list[ReviewRecord]] = defaultdict(list)
    for record in reviews_counted(store):
        games[record.first_hand].append(record)
    played = {game.first_hand: game.time for game in store.records(FinishedGame)}
    found = [
        progress.Played(
            played.get(records[0].first_hand, records[0].time).timestamp(),
            [progress.Tally(theme, *totals) for record in records for theme, totals in record.totals.items()],
        )
        for records in games.values()
    ]
    return sorted(found, key=lambda game: game.when)


def mistakes_due(store: Store, now: float) -> list[Mistake]:
    """The learner's past mistakes that it is time to practise, the longest overdue first."""
    mistakes, made = {}, {}
    for record in reviews_counted(store):
        for mistake in record.mistakes:
            mistakes[mistake.id], made[mistake.id] = mistake, record.time.timestamp()
    attempts = [
        progress.Attempt(result.mistake_id, result.time.timestamp(), result.correct)
        for result in store.records(DrillResult)
        if result.mistake_id
    ]
    return [mistakes[key] for key in progress.due(made, attempts, now)]
