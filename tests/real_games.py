"""Recorded games and EGN's schema. They are other people's, so they lie beside the checkout, if anywhere."""

from pathlib import Path

import pytest

_EGN = Path(__file__).parents[2] / "shared" / "egn"
GAMES = _EGN / "games"
SCHEMA = _EGN / "egn-schema-v1.json"

needs_real_games = pytest.mark.skipif(
    not _EGN.is_dir(), reason="needs real games and EGN's schema in ../shared/egn"
)
