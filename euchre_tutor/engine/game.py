"""A game: its rules and its deals."""

from __future__ import annotations

import os
from collections.abc import Iterable

from .deal import Deal
from .dealing import dealer_or_random, derived, seed_or_random
from .display import Pictured
from .errors import EuchreError, quoted, whole_number
from .rules import Rules, rules_or_standard
from .seats import Seat
from .view import View, checked_score


def winner_at(rules: Rules, score: tuple[int, int], hands_played: int) -> int | None:
    """The team that has won at this score (0 is North-South), or None while the game goes on."""
    ended = hands_played >= rules.hands_to_play if rules.hands_to_play else max(score) >= rules.points_to_win
    return int(score[1] > score[0]) if ended and score[0] != score[1] else None


def check_unfinished(rules: Rules, score: tuple[int, int], hands_played: int) -> None:
    """Refuse a score at which no hand is dealt."""
    is_past_the_end = not rules.hands_to_play and max(score) >= rules.points_to_win
    if is_past_the_end or winner_at(rules, score, hands_played) is not None:
        raise EuchreError(f"At {score[0]}–{score[1]} the game is already over.")


class Game(Pictured):
    """An immutable game. The seed fixes the cards of every deal, however the earlier ones went."""

    def __init__(
        self,
        rules: Rules | str | None = None,
        seed: int | None = None,
        first_dealer: str | None = None,
        start_score: tuple[int, int] = (0, 0),
        deals: Iterable[Deal] = (),
    ) -> None:
        self._rules, self._seed = rules_or_standard(rules), seed_or_random(seed)
        self._first_dealer = dealer_or_random(first_dealer, self._seed)
        self._deals: tuple[Deal, ...] = ()
        # The score and the number of hands played, before the first deal and after each.
        self._standings = [(checked_score(start_score), 0)]
        self._ends_unfinished = False
        for deal in deals:
            self._append(deal)

    @property
    def rules(self) -> Rules:
        return self._rules

    @property
    def seed(self) -> int:
        return self._seed

    @property
    def deals(self) -> tuple[Deal, ...]:
        return self._deals

    @property
    def first_dealer(self) -> Seat:
        return self._deals[0].dealer if self._deals else self._first_dealer

    @property
    def dealer(self) -> Seat:
        """Who deals next."""
        return self._deals[-1].dealer.left if self._deals else self._first_dealer

    @property
    def start_score(self) -> tuple[int, int]:
        return self._standings[0][0]

    @property
    def score(self) -> tuple[int, int]:
        """(North-South, East-West)."""
        return self._standings[-1][0]

    @property
    def hands_played(self) -> int:
        """Thrown-in hands do not count."""
        return self._standings[-1][1]

    @property
    def winner(self) -> int | None:
        """0 for North-South, 1 for East-West, or None while the game goes on."""
        return winner_at(self._rules, *self._standings[-1])

    @property
    def is_over(self) -> bool:
        return self.winner is not None

    def next_deal(self) -> Deal:
        self._check_open()
        return Deal.random(derived(self._seed, f"deal {len(self._deals)}"), self.dealer, self._rules)

    def add(self, deal: Deal, unfinished: bool = False) -> Game:
        """The game with one more deal. With `unfinished`, a record may end in a deal that is not over."""
        self._check_open()
        game = self.before(len(self._deals))
        game._append(deal)
        if not deal.is_over and not unfinished:
            raise EuchreError("This hand is not over yet, so it cannot be scored.")
        return game

    def score_before(self, deal: int) -> tuple[int, int]:
        """The score as the deal at this index began."""
        return self._standings[whole_number(deal, "The deal's index", 0, len(self._deals))][0]

    def before(self, deal: int) -> Game:
        """The game as the deal at this index began."""
        game = Game(self._rules, self._seed, self._first_dealer, self.start_score)
        for index in range(whole_number(deal, "The deal's index", 0, len(self._deals))):
            game._enter(self._deals[index], self.points(index))
        # Play went on from there, even if a record has a gap in the deal before.
        game._ends_unfinished = False
        return game

    def points(self, deal: int) -> tuple[int, int]:
        """What the deal at this index added to the score."""
        before, after = self.score_before(deal), self.score_before(deal + 1)
        return after[0] - before[0], after[1] - before[1]

    def view(self, deal: int, seat: str, at: int | None = None) -> View:
        """A player's view of the deal at this index, with the score as it then stood."""
        deal = whole_number(deal, "The deal's index", 0, len(self._deals) - 1)
        return self._deals[deal].view(seat, *self._standings[deal], at)

    def _check_open(self) -> None:
        if self.is_over:
            raise EuchreError(f"This game is over, at {self.score[0]}–{self.score[1]}.")
        if self._ends_unfinished:
            raise EuchreError("The last hand of this game was not finished.")

    def _append(self, deal: Deal) -> None:
        if not isinstance(deal, Deal):
            raise EuchreError(f"A game is made of deals, not of {quoted(deal)}.")
        self._check_open()
        if deal.rules != self._rules:
            raise EuchreError(
                f"This hand was played under {deal.rules!r}, but the game under {self._rules!r}."
            )
        self._enter(deal, deal.points)

    def _enter(self, deal: Deal, points: tuple[int, int]) -> None:
        """A record with gaps enters its deals itself, since it may know the points of one that it cannot finish."""
        score = self.score[0] + points[0], self.score[1] + points[1]
        self._standings.append((score, self.hands_played + any(points)))
        self._deals += (deal,)
        self._ends_unfinished = not deal.is_over

    def _key(self) -> tuple[object, ...]:
        return self._rules, self._seed, self.first_dealer, self.start_score, self._deals

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Game) and self._key() == other._key()

    def __hash__(self) -> int:
        return hash(self._key())

    def __repr__(self) -> str:
        return f"<Game at {self.score[0]}–{self.score[1]} after {len(self._deals)} deals{', over' * self.is_over}>"


def as_game(played: object) -> Game:
    """What a `game` argument means: the game, or a game of just that deal."""
    if isinstance(played, Deal):
        return Game(played.rules, seed=0, first_dealer=played.dealer).add(played, unfinished=True)
    if not isinstance(played, Game):
        advice = " Open a file with read_egn first." if isinstance(played, str | os.PathLike) else ""
        raise EuchreError(f"This takes a game or a deal, not {quoted(played)}.{advice}")
    return played
