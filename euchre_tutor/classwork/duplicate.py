"""Matchpoints, as at a club's duplicate night: a result counts only against the others made with the same cards."""

from collections.abc import Sequence


def matchpoints(points: int, others: Sequence[int]) -> float:
    """The share of the others that a result beats, with a tie as half. With no others it is average."""
    if not others:
        return 0.5
    return sum(1 if points > other else 0.5 if points == other else 0 for other in others) / len(others)


def places(scores: Sequence[float]) -> list[str]:
    """Each score's place, the highest first: "1", or "2=" where it is shared."""
    rounded = [round(score, 9) for score in scores]
    return [
        f"{1 + sum(other > own for other in rounded)}{'=' if rounded.count(own) > 1 else ''}"
        for own in rounded
    ]
