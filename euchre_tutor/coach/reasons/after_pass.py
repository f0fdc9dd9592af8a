"""What follows a pass, gathered into the few cases that a player thinks of."""

from collections import defaultdict
from collections.abc import Callable
from typing import NamedTuple

from euchre_tutor.ai.search.estimates import PassOutcome
from euchre_tutor.coach.assessment import Assessment
from euchre_tutor.coach.wording import joined, sampled
from euchre_tutor.engine import Action, Phase, Seat, Suit, View

_WORTH_TELLING, _MOST_TOLD = 0.08, 3


class Case(NamedTuple):
    """Someone makes trump. `seat` is None for either opponent in round 2, `suit` for whatever they call."""

    ours: bool
    seat: Seat | None
    suit: Suit | None


THEY_CALL = Case(False, None, None)
THROWN_IN = Case(True, None, None)


def _case(view: View, outcome: PassOutcome) -> Case:
    if outcome.maker is None:
        return THROWN_IN
    ours = outcome.maker.team == view.seat.team
    if outcome.maker == view.seat or outcome.trump == view.upcard.suit:
        return Case(ours, outcome.maker, outcome.trump)
    return Case(True, outcome.maker, None) if ours else THEY_CALL


class AfterPass:
    def __init__(self, hint: Assessment) -> None:
        self.view, self._all = hint.view, hint.after_pass
        self.cases: dict[Case, list[PassOutcome]] = defaultdict(list)
        for outcome in self._all:
            self.cases[_case(self.view, outcome)].append(outcome)

    def chance(self, case: Case) -> float:
        return sum(outcome.chance for outcome in self.cases.get(case, ()))

    def euchred(self, case: Case) -> float:
        """The share of a case in which its makers are euchred."""
        return self._share(case, lambda outcome: (outcome.points < 0) == case.ours)

    def theirs_in(self, suit: Suit | None) -> tuple[float, float]:
        """How often the opponents make this suit trump, or with None another, and the share of those euchred."""
        cases = [case for case in self.cases if not case.ours and case.suit == suit]
        chance = sum(map(self.chance, cases))
        return chance, sum(self.chance(case) * self.euchred(case) for case in cases) / (chance or 1)

    def _share(self, case: Case, test: Callable[[PassOutcome], bool]) -> float:
        return sum(outcome.chance for outcome in self.cases[case] if test(outcome)) / self.chance(case)

    @property
    def their_loner(self) -> float:
        """The chance that the other team takes every trick alone."""
        theirs = (s for s in self._all if s.maker and s.maker.team != self.view.seat.team)
        return sum(outcome.chance for outcome in theirs if outcome.alone and outcome.points < -1)

    def gains(self, bid: Action) -> dict[Case, float]:
        """What each case adds to the chance to win, for passing as against a bid."""
        return {case: sum(s.gains[bid] for s in outcomes) for case, outcomes in self.cases.items()}

    def gain_by_our_loner(self, bid: Action) -> float:
        """The part of those gains that comes where partner goes alone."""
        return sum(s.gains[bid] for s in self._all if s.alone and s.maker == self.view.seat.partner)

    def told(self) -> str | None:
        """The likeliest cases, and always the one in which the viewer gets to call."""
        view = self.view
        if list(self.cases) == [THROWN_IN] and view.seat == view.dealer:
            return "if you pass, the hand is thrown in"
        common = [case for case in self.cases if self.chance(case) >= _WORTH_TELLING]
        if not common:
            return None
        common.sort(key=lambda case: (case.seat != view.seat, -self.chance(case)))
        shown = sorted(common[:_MOST_TOLD], key=self.chance, reverse=True)
        clauses = [self._clause(case, " of the time" if case == shown[0] else "") for case in shown]
        loner = f"; in all they make a loner {sampled(self.their_loner)} of the time"
        return f"if you pass, {joined(clauses)}{loner if self.their_loner >= _WORTH_TELLING else ''}"

    def _clause(self, case: Case, unit: str) -> str:
        view, often = self.view, sampled(self.chance(case)) + unit
        if case == THROWN_IN:
            return f"the hand is thrown in {often}"
        if case.seat == view.seat and case.suit:
            return f"you call {case.suit.label} {often}"
        if case.suit:
            does = "picks it up" if case.seat == view.dealer else "orders it up"
        else:
            does = (
                f"{'calls' if case.ours else 'call'} {'another' if view.phase is Phase.ROUND_1 else 'a'} suit"
            )
        if not case.ours:
            who = case.seat.label if case.seat else "the opponents"
            return f"{who} {does} {often} (euchred in {sampled(self.euchred(case))} of those)"
        alone = self._share(case, lambda outcome: outcome.alone)
        return f"partner {does} {often}" + (f" (alone in {sampled(alone)} of those)" if alone >= 0.15 else "")
