"""A game gone through decision by decision, each judged on what that player could know."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING

from euchre_tutor.ai import Players, open_hand_tricks, win_chance
from euchre_tutor.ai.threads import Progress, search_many
from euchre_tutor.coach.frames import frame
from euchre_tutor.coach.grading import Grade, Judgement, grade
from euchre_tutor.coach.hints import Hint, hint
from euchre_tutor.coach.themes import Theme, theme_of
from euchre_tutor.coach.wording import counted, doing, joined, percent
from euchre_tutor.engine import Deal, EuchreError, Game, Kind, Pictured, Rules, Seat, View
from euchre_tutor.engine.errors import plural, quoted, whole_number
from euchre_tutor.records.game_record import GameRecord, as_record
from euchre_tutor.records.written import RecalledHand, names_a_file, read_hand

if TYPE_CHECKING:
    from pandas import DataFrame


@dataclass(frozen=True, repr=False)
class Decision(Judgement):
    """The graded move `move` of deal `hand`, both counted from 0, with the players' own comments on it."""

    hand: int
    move: int
    hint: Hint
    comments: tuple[str, ...]

    @property
    def view(self) -> View:
        return self.hint.view

    @property
    def theme(self) -> Theme:
        return theme_of(self.view, self.action, self.hint.best)

    @property
    def explanation(self) -> str:
        """The verdict, the better choice if there was one, and the reason."""
        if self.grade is Grade.BEST:
            return f"{self.summary} {self.hint.reason}"
        better = f" Better was {doing(self.hint.best, self.view)}." if self.cost else ""
        return " ".join(
            filter(None, (self.summary + better, self.hint.why_not(self.action), self.hint.rough_note))
        )

    def __repr__(self) -> str:
        return f"<Decision in hand {self.hand + 1}: {self.action}, {self.grade}>"


@dataclass(frozen=True, repr=False)
class HandReview:
    """One deal of a review. Chances to win are those of the reviewed seat's team."""

    index: int
    seat: Seat
    deal: Deal
    score: tuple[int, int]
    decisions: tuple[Decision, ...]
    unjudged: tuple[int, ...]
    win_before: float
    win_after: float
    open_tricks: tuple[int, int] | None
    comments: Mapping[int, tuple[str, ...]]

    @property
    def cost(self) -> float:
        """The chance to win that the seat's errors gave away."""
        return sum(decision.win_chance_lost for decision in self.decisions if decision.cost)

    @property
    def luck(self) -> float:
        """The rest of the change in that chance: the cards, and the other three players."""
        return self.win_after - self.win_before + self.cost

    @property
    def open_note(self) -> str | None:
        if self.open_tricks is None:
            return None
        team = self.seat.team
        took = f"; it took {self.deal.tricks[team]}" if self.deal.is_over else ""
        tricks = plural(self.open_tricks[team], "trick")
        return f"With all hands open and perfect play all round, your team takes {tricks}{took}."

    def __repr__(self) -> str:
        return f"<Review of hand {self.index + 1}: {counted(len(self.decisions), 'decision')}>"


@dataclass(frozen=True, repr=False)
class Review(Pictured):
    game: GameRecord
    seat: Seat
    hands: tuple[HandReview, ...]
    players: Players = "expert"
    hint: Hint | None = None  # for a written hand that stops on its writer's turn

    @property
    def decisions(self) -> tuple[Decision, ...]:
        return tuple(decision for hand in self.hands for decision in hand.decisions)

    @property
    def errors(self) -> tuple[Decision, ...]:
        """The decisions graded dubious or worse."""
        return tuple(decision for decision in self.decisions if decision.grade.is_error)

    @property
    def counts(self) -> dict[Grade, int]:
        found = Counter(decision.grade for decision in self.decisions)
        return {word: found[word] for word in Grade}

    @property
    def error_rate(self) -> float:
        """The errors' cost, in points, per decision."""
        return sum(decision.cost for decision in self.decisions) / max(1, len(self.decisions))

    @property
    def cost(self) -> float:
        return sum(hand.cost for hand in self.hands)

    @property
    def luck(self) -> float:
        return sum(hand.luck for hand in self.hands)

    @property
    def gaps(self) -> tuple[str, ...]:
        """What a recorded game lacks, and what that does to its score."""
        return self.game.gaps

    @property
    def summary(self) -> str:
        return " ".join([self.findings, *self.gaps])

    @property
    def findings(self) -> str:
        who, total = self.seat.label, len(self.decisions)
        if total:
            grades = joined(
                f"{count} {word}{'s' if count > 1 and word.severity > Grade.DUBIOUS.severity else ''}"
                for word, count in self.counts.items()
                if count
            )
            text = f"{who} made {plural(total, 'decision')}: {grades}."
            if errors := self.errors:
                cost = sum(error.cost for error in errors)
                text += f" The {'errors' if len(errors) > 1 else 'error'} cost {cost:.2f} points."
            first, last = self.hands[0].win_before, self.hands[-1].win_after
            text += f" The team's chance to win went from {percent(first)} to {percent(last)}"
            text += (
                ", which also comes of the cards and the others' play." if errors and last > first else "."
            )
        else:
            text = f"{who} had no decision to judge."
        if unjudged := sum(len(hand.unjudged) for hand in self.hands):
            moves = plural(unjudged, "move")
            if self.game.guesses:
                return f"{text} {moves} cannot be judged without the cards forgotten."
            text += f" The record does not show all the cards that {who} held for {moves}, left unjudged."
        return text

    def to_frame(self) -> "DataFrame":
        """A row for each decision. Hands and moves count from 0."""
        plain = ("hand", "move", "action", "grade", "cost", "points_lost", "win_chance_lost", "explanation")
        rows = (
            {name: getattr(d, name) for name in plain}
            | {"best": d.hint.best, "theme": d.theme.key, "position": d.view.position, "cards": d.view.hand}
            for d in self.decisions
        )
        return frame(rows, (*plain, "best", "theme", "position", "cards"))

    def annotations(self) -> dict[tuple[int, int], str]:
        """The review as comments for `write_egn`, by deal and move."""
        return {
            (d.hand, d.move): f"{f'[{d.grade.sign}] ' if d.grade.sign else ''}Tutor: {d.explanation}"
            for d in self.decisions
        }

    def __repr__(self) -> str:
        return f"<Review for {self.seat.label}: {len(self.decisions)} decisions, {len(self.errors)} errors>"


def review(
    game: Game | Deal | View | str,
    seat: Seat | str | None = None,
    seed: int = 1,
    level: int = 6,
    players: Players = "expert",
    progress: Progress | None = None,
    hands: int | Iterable[int] | None = None,
    rules: Rules | str | None = None,
) -> Review:
    """Grade every unforced decision of one seat, South by default, in a game or in one deal.

    A hand known from one seat only is given as its view, or as text with the `rules` that it was played under.
    `hands` picks a deal, or several, by index. `progress(done, total)` is called before the first search and
    after each.
    """
    game, seat = game_and_seat(game, seat, rules)
    if not (progress is None or callable(progress)):
        raise EuchreError(f"progress must be a function of (done, total), not {quoted(progress)}.")
    choices = {index: _choices(game, index, seat) for index in picked_hands(game, hands)}

    def judge(turn: tuple[int, int, View]) -> Decision | None:
        index, move, view = turn
        advice = hint(view, level, players, seed)
        judged = grade(advice, game.deals[index].history[move].action)
        if not all(
            _is_judged_alike(hint(other, level, players, seed), judged) for other in game.other_views(move)
        ):
            return None
        said = _comments(game, index).get(move, ())
        return Decision(**vars(judged), hand=index, move=move, hint=advice, comments=said)

    turns = [(index, move, view) for index, (views, _) in choices.items() for move, view in views.items()]
    if progress:
        progress(0, len(turns))
    found, reviewed = search_many(judge, turns, progress), []
    for index, (views, unjudged) in choices.items():
        deal, comments, by_move = (
            game.deals[index],
            _comments(game, index),
            {move: next(found) for move in views},
        )
        decisions = list(filter(None, by_move.values()))
        unjudged = tuple(sorted([*unjudged, *(move for move in views if by_move[move] is None)]))
        before, after = _win_chances(game, index, seat)
        if not _is_scored(game, index) and decisions:
            after = decisions[-1].hint.option(decisions[-1].action).win_chance
        score, possible = game.score_before(index), None if game.guesses else _open_tricks(deal)
        reviewed.append(
            HandReview(
                index, seat, deal, score, tuple(decisions), unjudged, before, after, possible, comments
            )
        )
    question = game.question
    answer = None if question is None else hint(question, level, players, seed)
    return Review(game, seat, tuple(reviewed), players, answer)


def game_and_seat(
    played: object, seat: Seat | str | None, rules: Rules | str | None = None
) -> tuple[GameRecord, Seat]:
    """What the arguments of `review` mean."""
    if isinstance(played, str) and not names_a_file(played):
        played = read_hand(played, rules)
    elif rules is not None:
        raise EuchreError("rules is for a hand given as text. A game, a deal or a view has its own.")
    game = RecalledHand.of(played) if isinstance(played, View) else as_record(played)
    if game.seat is None:
        return game, Seat.S if seat is None else Seat.parse(seat)
    if seat is not None and Seat.parse(seat) != game.seat:
        raise EuchreError(
            f"This hand is known only from {game.seat.label}'s seat, so no other can be graded."
        )
    return game, game.seat


def _is_judged_alike(advice: Hint, judged: Judgement) -> bool:
    """Whether a choice is right, or wrong, with other cards in place of the forgotten ones too."""
    is_legal = judged.action in advice.view.legal_actions()
    return is_legal and grade(advice, judged.action).grade.is_error == judged.grade.is_error


def picked_hands(game: Game, hands: int | Iterable[int] | None) -> list[int]:
    """The indices that `hands` names, in order. As in a list, -1 is the last."""
    count = len(game.deals)
    if hands is None:
        return list(range(count))
    name = f"This game has {counted(count, 'hand')}, counted from 0. A hand's index"
    picks = hands if isinstance(hands, Iterable) else [hands]
    return sorted({whole_number(pick, name, -count, count - 1) % count for pick in picks})


def _choices(game: GameRecord, index: int, seat: Seat) -> tuple[dict[int, View], tuple[int, ...]]:
    """The seat's view at each move where it had a choice, and the moves for which the record lacks cards."""
    views, unjudged = {}, []
    for number, move in enumerate(game.deals[index].history):
        if move.seat != seat or move.action.kind is Kind.CLAIM:
            continue
        view = game.view(index, seat, number)
        if not view.knows_hand or move.action.is_hidden or number in game.guesses.values():
            unjudged.append(number)
        elif len(view.legal_actions()) > 1:
            views[number] = view
    return views, tuple(unjudged)


def _comments(game: GameRecord, index: int) -> dict[int, tuple[str, ...]]:
    return {move: texts for (hand, move), texts in game.comments.items() if hand == index}


def _is_scored(game: Game, index: int) -> bool:
    """A record may know the points of a deal that it cannot finish."""
    return game.deals[index].is_over or any(game.points(index))


def _win_chances(game: Game, index: int, seat: Seat) -> tuple[float, float]:
    """The seat's chance to win the game before this deal, and after it."""
    deal, start = game.deals[index], game.view(index, seat, 0)
    before = win_chance(game.rules, start.score, deal.dealer, start.hands_played)
    played = start.hands_played + any(game.points(index))
    after = (
        win_chance(game.rules, game.score_before(index + 1), deal.dealer.left, played)
        if _is_scored(game, index)
        else before
    )
    return (1 - before, 1 - after) if seat.team else (before, after)


def _open_tricks(deal: Deal) -> tuple[int, int] | None:
    """The open-hand result from the opening lead, if every card that was in play is known."""
    plays = [
        number for number, move in enumerate(deal.history) if move.action.kind in (Kind.PLAY, Kind.CLAIM)
    ]
    if not plays:
        return None
    start = deal.at(plays[0])
    if any(len(start.hand(seat)) < start.hand_size(seat) for seat in Seat if seat not in start.sitting_out):
        return None
    return open_hand_tricks(start)
