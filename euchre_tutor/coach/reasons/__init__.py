"""Why a hint's choice beats the one that a person would make: a plain sentence, and then the numbers."""

from euchre_tutor.coach.reasons.brief import brief
from euchre_tutor.coach.reasons.explain import Explanation, explain
from euchre_tutor.coach.reasons.lessons import LessonSection
from euchre_tutor.coach.reasons.rivals import rival_of

__all__ = ["Explanation", "LessonSection", "brief", "explain", "rival_of"]
