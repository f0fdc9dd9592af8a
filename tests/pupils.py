"""Made-up classes, for tests and benchmarks."""

from euchre_tutor import Deal, Player, Seat, View
from euchre_tutor.classwork.attempt import PupilsAttempt
from euchre_tutor.classwork.codes import spelled
from euchre_tutor.play.controllers import Computer
from euchre_tutor.records.assignments import Assignment
from euchre_tutor.records.links import SeatStrength

# Passing the first is a blunder, and so is ordering up the second.
STRONG = View.from_history("JS JC AS AH 9D", upcard="KS", dealer="N", actions="pass")
WEAK = View.from_history("9C 10C QD 9H 10D", upcard="JS", dealer="E")


def assignment_of(*views, **fields):
    assignment = Assignment(**{"seed": 7, "title": "Week 1"} | fields)
    for view in views:
        assignment = assignment.with_position(view)
    return assignment


def done_by(assignment, name, player=None):
    """The whole assignment, with a computer player as the pupil."""
    attempt, player = PupilsAttempt.begun(assignment, name), player or Player(level=2)
    for item, position in enumerate(assignment.items):
        if isinstance(position, Deal):
            while seat := position.turn:
                view, strength = position.view(seat), SeatStrength(level=assignment.level)
                position = position.apply(
                    player.choose(view) if seat == Seat.S else Computer().choose(view, strength)
                )
            attempt = attempt.after(item, spelled(*position.actions))
        else:
            attempt = attempt.after(item, spelled(player.choose(position)))
    return attempt
