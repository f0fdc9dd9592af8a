"""What playbooks, and each part of one, are worth: measured on duplicate deals, each played from both sides."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from euchre_tutor.ai import Players, win_chance
from euchre_tutor.ai.average import Average
from euchre_tutor.ai.network.features import new_evaluation
from euchre_tutor.ai.network.weights import shipped
from euchre_tutor.ai.people import STYLE
from euchre_tutor.ai.playbook import cards, trials
from euchre_tutor.ai.score import points_to_win
from euchre_tutor.ai.styles import styles_of, table_styles
from euchre_tutor.ai.threads import Progress, search_many
from euchre_tutor.ai.winning import MOST_POINTS, POINTS
from euchre_tutor.coach.playbook.book import Playbook
from euchre_tutor.coach.playbook.rules import AGREEMENTS, CARD_RULES, FACTS, LEADS_ONLY, PICKS, VERBS
from euchre_tutor.engine import Deal, Rules, Seat, View
from euchre_tutor.engine.compiled import state as s
from euchre_tutor.engine.compiled.codes import unpack_kitty
from euchre_tutor.engine.compiled.state import Array
from euchre_tutor.engine.deal import after_codes
from euchre_tutor.engine.dealing import derived
from euchre_tutor.engine.rules import card_at, cards_in

DEALS = 20_000
_BATCH = 500
# In points, by the network: what a card must lose to be an exception, and what an example's rule must gain.
_CLEAR = 0.1


class Batch(NamedTuple):
    """Some deals with the playbooks on one team. `trials.play_books` says what the arrays hold."""

    team: int
    deals: Array
    hands: Array
    points: Array
    parted: Array

    def view(self, hand: int, step: int, rules: Rules, score: tuple[int, int] = (0, 0)) -> View:
        """The position at a step of the first playbook's hand."""
        state, codes = self.deals[hand], self.hands[hand]["codes"][:step].tolist()
        hands = {seat: cards_in(int(state.hands[seat.index]), rules) for seat in Seat}
        top = [card_at(card, rules) for card in unpack_kitty(state)]
        dealt = {card_at(state.upcard, rules), *top, *(card for held in hands.values() for card in held)}
        kitty = [*top, *(card for card in rules.cards if card not in dealt)]
        deal = after_codes(Deal.from_hands(hands, card_at(state.upcard, rules), "S", rules, kitty), codes)
        assert deal.turn
        return deal.view(deal.turn, score[::-1] if self.team else score)


def played(
    books: Sequence[Playbook],
    against: Players | int = "expert",
    deals: int = DEALS,
    seed: object = 1,
    score: tuple[int, int] = (0, 0),
    progress: Progress | None = None,
) -> list[Batch]:
    """The same deals by each playbook, against people or a level up to 3. Batches come in pairs, one for each side."""
    rules, records = books[0].rules, np.array([book.usual_style() for book in books], STYLE)
    styles = (
        styles_of(*[against] * len(Seat)).reshape(-1, 1)
        if isinstance(against, int)
        else table_styles(against)
    )
    key = derived(0, f"playbooks {seed}") >> 2

    def play(job: tuple[int, int]) -> Batch:
        start, team = job
        size = min(_BATCH, deals - start)
        states, hands = np.full(size, s.undealt(rules), s.STATE), np.zeros(size, trials.HAND)
        states["to_win"] = points_to_win(rules, score[::-1] if team else score)
        points, parted = (np.zeros((size, len(books)), np.int8) for _ in range(2))
        seated, table = np.zeros(len(Seat), STYLE), (shipped(), new_evaluation(), key + start)
        trials.play_books(states, team, records, styles, *table, seated, s.states(2), hands, points, parted)
        return Batch(team, states, hands, points, parted)

    jobs = [(start, team) for start in range(0, deals, _BATCH) for team in (0, 1)]
    return list(search_many(play, jobs, progress))


def by_deal(batches: Sequence[Batch], worth: Callable[[Batch], Array] = lambda batch: batch.points) -> Array:
    """For each deal and playbook, the mean of its two sides: by default, of their net points."""
    sides = zip(batches[::2], batches[1::2], strict=True)
    return np.concatenate([(worth(first) + worth(second)) / 2 for first, second in sides])


def over(
    book: Playbook, against: Players | int, deals: int = DEALS, progress: Progress | None = None
) -> Average:
    """The net points a hand of a team that plays by the book."""
    return Average.of(by_deal(played([book], against, deals, progress=progress))[:, 0])


def gain(book: Playbook, other: Playbook, deals: int = DEALS, progress: Progress | None = None) -> Average:
    """The points a hand that one playbook makes beyond another, on the same deals among league players."""
    points = by_deal(played([other, book], deals=deals, progress=progress))
    return Average.of(points[:, 1] - points[:, 0])


@dataclass(frozen=True)
class Misfire:
    """A rule's commonest exception, which comes in this `share` of the times that the rule decides."""

    sentence: str
    share: float
    view: View


@dataclass(frozen=True)
class RuleEvidence:
    """What having a rule is worth, in points a hand or, with a `score`, in the chance to win from there.

    `rate` is how often in a hand it decides for one of the team, and `example` a position where that works.
    """

    worth: Average
    rate: float
    example: View | None = None
    exception: Misfire | None = None
    score: tuple[int, int] | None = None


def evidence(book: Playbook, deals: int = DEALS, progress: Progress | None = None) -> dict[str, RuleEvidence]:
    """For every card rule and agreement: those that the playbook has are left out in turn, and the others put in."""
    rules, found = book.rules, {}
    scores = {key: agreement.score for key, agreement in AGREEMENTS.items()}
    has_scores = not rules.hands_to_play and rules.points_to_win > rules.loner_points and rules.loners
    runs = [None, *dict.fromkeys(filter(None, scores.values()) if has_scores else ())]
    for number, short in enumerate(runs):
        keys = [key for key in (*CARD_RULES, *AGREEMENTS) if scores.get(key) == short]
        score = (rules.points_to_win - short[0], rules.points_to_win - short[1]) if short else (0, 0)

        def report(done: int, total: int, number: int = number) -> None:
            if progress:
                progress(number * total + done, len(runs) * total)

        batches = played([book, *map(book.switched, keys)], deals=deals, score=score, progress=report)
        results = by_deal(batches, _chance_to_win(rules, score)) if short else by_deal(batches)
        # Reporting no advance still lets a click through.
        surveyed = (
            None
            if short
            else _Survey(book, batches[: len(batches) // 4 or 2], lambda _, total: report(total, total))
        )
        for place, key in enumerate(keys, 1):
            sign = 1 if key in (*book.card_rules, *book.agreements) else -1
            worth = Average.of(sign * (results[:, 0] - results[:, place]))
            if surveyed and key in book.card_rules:
                found[key] = RuleEvidence(worth, *surveyed.of(book.card_rules.index(key)))
            else:
                rate = float(np.mean(np.concatenate([batch.parted[:, place] >= 0 for batch in batches])))
                example = next(_paid_off(batches, place, sign, rules, score), None)
                found[key] = RuleEvidence(worth, rate, example, score=score if short else None)
    return found


def _chance_to_win(rules: Rules, score: tuple[int, int]) -> Callable[[Batch], Array]:
    def after(points: int, next_dealer: str) -> float:
        return win_chance(rules, (score[0] + max(points, 0), score[1] - min(points, 0)), next_dealer)

    # South deals every hand, so the next deal is the second team's.
    chances = np.array([[after(points, dealer) for points in POINTS] for dealer in ("W", "S")])
    return lambda batch: chances[batch.team, batch.points + MOST_POINTS]


def _paid_off(
    batches: Sequence[Batch], place: int, sign: int, rules: Rules, score: tuple[int, int]
) -> Iterator[View]:
    for batch in batches:
        for hand in np.flatnonzero(sign * (batch.points[:, 0] - batch.points[:, place]) > 0).tolist():
            yield batch.view(hand, int(batch.parted[hand, place]), rules, score)


class _Survey:
    """Every choice of a card in some hands, with what the network says that each pick would lose."""

    def __init__(self, book: Playbook, batches: Sequence[Batch], progress: Progress) -> None:
        def survey(batch: Batch) -> Array:
            rows = np.zeros(len(batch.deals) * (2 * book.rules.hand_size + 2), trials.DECISION)
            table = (shipped(), new_evaluation(), s.states(1), rows)
            return rows[: trials.survey(batch.deals, batch.team, book.style, batch.hands, *table)]

        parts = list(search_many(survey, batches, progress))
        self._book, self._batches, self._rows = book, batches, np.concatenate(parts)
        self._batch_of = np.repeat(np.arange(len(parts)), [len(part) for part in parts])

    def _view(self, row: int) -> View:
        batch, decision = self._batches[int(self._batch_of[row])], self._rows[row]
        return batch.view(int(decision["hand"]), int(decision["step"]), self._book.rules)

    def of(self, place: int) -> tuple[float, View | None, Misfire | None]:
        rule, rows = CARD_RULES[self._book.card_rules[place]], np.flatnonzero(self._rows["rule"] == place)
        rate = len(rows) / sum(len(batch.deals) for batch in self._batches)
        losses = self._rows["losses"][rows]
        own = losses[:, rule.pick]
        works = np.flatnonzero((own == 0) & (losses.max(axis=1, initial=0) > 2 * _CLEAR))
        example = self._view(int(rows[works[0]])) if len(works) else None
        is_better = (losses >= 0) & (own[:, None] - losses > _CLEAR)
        if rule.kind != cards.LEADING:
            is_better[:, LEADS_ONLY] = False
        if not is_better.any():
            return rate, example, None
        # The pick that is most often clearly better, and the fact that best tells those times from the rest.
        pick = int(is_better.sum(axis=0).argmax())
        holds, times = (
            self._rows["facts"][rows, None] >> np.array(list(FACTS), np.int64) & 1,
            is_better[:, pick],
        )
        fact = int(np.argmax(holds[times].mean(axis=0) - holds.mean(axis=0)))
        shown = rows[np.argmax(times * (1 + holds[:, fact]))]
        sentence = (
            f"it is better to {VERBS[rule.kind]} {PICKS[pick]}, above all when {list(FACTS.values())[fact]}"
        )
        return rate, example, Misfire(sentence, float(times.mean()), self._view(int(shown)))
