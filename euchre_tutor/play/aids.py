"""The help that a game records, so that "no aids" is never said of one that had some."""

from dataclasses import dataclass
from enum import StrEnum


class Aid(StrEnum):
    """The values are both what the player reads and what is saved."""

    HINTS = "hints"
    ESTIMATES = "trick estimates"
    OBJECTIONS = "the tutor's objections"
    ANALYSIS = "bid analysis"
    COUNTER = "card counter"
    HOLDINGS = "who holds what"
    UNDO = "undo or replay"
    OPEN_HANDS = "all hands shown"
    REVIEW = "review"
    # The game began in a save that does not list its aids.
    UNRECORDED = "not recorded from the start"


# These show cards that the player would not have seen, which helps until the hand is over.
LASTING = frozenset({Aid.UNDO, Aid.OPEN_HANDS, Aid.REVIEW})


@dataclass(frozen=True)
class Help:
    """The moves of one hand that were made with help: these `moves`, and every one `since` that move, if any."""

    moves: frozenset[int] = frozenset()
    since: int | None = None

    def __contains__(self, move: int) -> bool:
        return move in self.moves or (self.since is not None and move >= self.since)

    def __or__(self, other: "Help") -> "Help":
        since = min((one.since for one in (self, other) if one.since is not None), default=None)
        return Help(self.moves | other.moves, since)

    @classmethod
    def from_saved(cls, bits: int) -> "Help":
        """A save has a bit for each move, and a negative number has all the later bits too."""
        length = (~bits if bits < 0 else bits).bit_length()
        return cls(
            frozenset(move for move in range(length) if bits >> move & 1), length if bits < 0 else None
        )

    def to_saved(self) -> int:
        return sum(1 << move for move in self.moves) | (0 if self.since is None else -1 << self.since)
