"""Trying a reviewed hand again from one decision, with the computer in the other three seats."""

from dataclasses import dataclass, replace
from typing import Self

from euchre_tutor.ai import Player
from euchre_tutor.coach.grading import grade
from euchre_tutor.coach.hints import hint
from euchre_tutor.engine import Deal, Game, Seat, View

OPPONENT_LEVEL = 5


@dataclass(frozen=True)
class Retry:
    """`deal` is complete: cards that the record lacks are dealt at random, in a way that fits it."""

    deal: Deal
    seat: Seat
    score: tuple[int, int]
    hands_played: int
    verdict: str = ""

    @classmethod
    def start(cls, game: Game, hand: int, move: int, seat: Seat) -> Self:
        view, deal = game.view(hand, seat, move), game.deals[hand]
        complete = deal if deal.is_complete else deal.fill_in(seed=1)
        return cls(complete.at(move), seat, view.score, view.hands_played)

    @property
    def view(self) -> View:
        return self._view(self.deal, self.seat)

    def _view(self, deal: Deal, seat: Seat) -> View:
        return deal.view(seat, score=self.score, hands_played=self.hands_played)

    def after(self, action: str) -> Self:
        """Grade the learner's action, then play on until it is their turn again."""
        deal, verdict = self.deal.apply(action), ""
        if len(self.deal.legal_actions()) > 1:
            advice = hint(self.view)
            judgement = grade(advice, action)
            why = advice.reason if judgement.action == advice.best else advice.why_not(action)
            verdict = f"{judgement.action.label}. {judgement.summary} {why}"
        computer = Player(level=OPPONENT_LEVEL)
        while deal.turn not in (None, self.seat):
            deal = deal.apply(computer.choose(self._view(deal, deal.turn)))
        return replace(self, deal=deal, verdict=verdict)
