"""Which choices tie with the best, and which one a reason should argue against."""

from euchre_tutor.ai.search.appeal import appeal
from euchre_tutor.coach.assessment import Assessment
from euchre_tutor.coach.reasons.facts import Facts
from euchre_tutor.engine import Action, Phase

_NEAR_TIE = 0.03  # In points. A long search can prove such a gap, but there is no lesson in it.
_UNTHINKABLE = 0.05


def tied_with_best(hint: Assessment) -> list[Action]:
    near = [action for action in hint.worse if hint.loss(hint.option(action))[0] < _NEAR_TIE]
    return [*hint.equals, *near]


def _ruffs_in_place_of(hint: Assessment, rival: Action, worse: list[Action]) -> list[Action]:
    """Someone who cannot follow suit wonders whether to trump, not whether to throw a winner away."""
    facts, led = Facts(hint.view), hint.view.trick.led
    if (
        led is None
        or facts.held(led)
        or rival.card not in facts.side_winners
        or hint.best.card in facts.trumps
    ):
        return []
    return [action for action in worse if action.card in facts.trumps]


def rival_of(hint: Assessment) -> Action | None:
    """Of the choices that do not tie, the one that a person is likeliest to make, or a bid that scores more."""
    tied = tied_with_best(hint)
    if not (worse := [action for action in hint.worse if action not in tied]):
        return None
    richest = max(map(hint.option, worse), key=lambda option: option.points)
    if richest.action.makes_trump and richest.points > hint.options[0].points + _NEAR_TIE:
        return richest.action
    chances = appeal(hint.view)
    rival = max(worse, key=chances.__getitem__)
    rival = max(_ruffs_in_place_of(hint, rival, worse) or [rival], key=chances.__getitem__)
    # Someone who is torn between two bids or discards has no use for the case against a third that nobody makes.
    torn = hint.view.phase is not Phase.PLAY and any(hint.loss(hint.option(action))[0] for action in tied)
    return None if torn and chances[rival] < _UNTHINKABLE else rival
