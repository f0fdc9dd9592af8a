"""The levels' names, for the settings."""

from euchre_tutor.coach.scale import LEVEL_NAMES

__all__ = ["LEVEL_NAMES"]
