"""Who makes a seat's moves."""

from collections.abc import Mapping

from euchre_tutor.ai import Player
from euchre_tutor.coach.choosers import Chooser
from euchre_tutor.engine import Action, Seat, View
from euchre_tutor.records.links import SeatStrength


class Human:
    """The session waits for this seat's moves, and offers it the tutor."""


class Computer:
    """It is given only its own view, and plays at the strength that the settings give its seat."""

    def choose(self, view: View, strength: SeatStrength) -> Action:
        # One fixed seed, so that a replayed deal and a class link meet the same play.
        return Player(**dict(strength), seed=1).choose(view)


# A chooser of the user's own, such as a function, plays whatever the settings say.
Controllers = Mapping[Seat, Human | Computer | Chooser]


def against_computers(*people: Seat) -> Controllers:
    return {seat: Human() if seat in people else Computer() for seat in Seat}
