"""Euchre Game Notation, the open JSON format for recorded games (docs/formats.md)."""

from euchre_tutor.records.egn.reading import EgnGame, parse_egn, read_egn
from euchre_tutor.records.egn.writing import format_egn, is_tutors, write_egn

__all__ = ["EgnGame", "format_egn", "is_tutors", "parse_egn", "read_egn", "write_egn"]
