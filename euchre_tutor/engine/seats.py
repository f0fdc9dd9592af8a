"""The four seats."""

from __future__ import annotations

from enum import StrEnum

from .errors import EuchreError, quoted

TEAMS = ("North-South", "East-West")


class Seat(StrEnum):
    """A place at the table. Play goes clockwise, in this order."""

    S = "S"
    W = "W"
    N = "N"
    E = "E"

    @classmethod
    def parse(cls, seat: object) -> Seat:
        """A seat from its letter or its name, in any case."""
        if isinstance(seat, str) and (found := _BY_NAME.get(seat.strip().lower())):
            return found
        raise EuchreError(f"{quoted(seat)} is not a seat. The seats are S, W, N and E.")

    @property
    def index(self) -> int:  # type: ignore[override]
        return "SWNE".index(self)

    @property
    def left(self) -> Seat:
        return SEATS[(self.index + 1) % 4]

    @property
    def partner(self) -> Seat:
        return SEATS[self.index ^ 2]

    @property
    def team(self) -> int:
        """0 for North-South, 1 for East-West: the place in a pair of scores."""
        return self.index % 2

    @property
    def label(self) -> str:
        return ("South", "West", "North", "East")[self.index]

    def position(self, dealer: str) -> int:
        """1 on the dealer's left, up to 4 for the dealer."""
        return (self.index - Seat.parse(dealer).index - 1) % 4 + 1

    def __repr__(self) -> str:
        return repr(self.value)


SEATS = tuple(Seat)
COMPASS = {seat: seat.label for seat in SEATS}
_BY_NAME = {name.lower(): seat for seat in SEATS for name in (seat.value, seat.label)}
