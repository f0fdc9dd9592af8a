"""Why a hint's choice is best: a principle that holds for it and fails for a worse one, and the numbers."""

from euchre_tutor.coach.reasons.explain import Explanation, explain

__all__ = ["Explanation", "explain"]
