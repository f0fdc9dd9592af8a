"""The review panel: step through a game from any seat, with each decision graded."""

from euchre_tutor.ui.review.widget import ReviewPanel

__all__ = ["ReviewPanel"]
