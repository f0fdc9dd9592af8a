"""Clicking through a hand from one player's chair, with the other three hands unknown."""

from contextlib import suppress

from euchre_tutor.engine import Action, EuchreError, Kind, Phase, Suit, View
from euchre_tutor.records.positions import SavedView

_BIDS = [(Kind.ORDER, None), *((Kind.CALL, suit) for suit in Suit)]
_PUBLIC = [
    Action(Kind.PASS),
    *(Action(kind, suit=suit, alone=alone) for kind, suit in _BIDS for alone in (False, True)),
    *map(Action, (Kind.UNDER, Kind.MISDEAL, Kind.ASK, Kind.DEFEND_ALONE, Kind.DECLINE)),
]


def advance(view: View, action: str, drawn: str = "", hand: str = "") -> View:
    """The view after an action.

    `drawn` is what the viewer took from the kitty on going under, and `hand` what they see after a blind call.
    """
    saved = SavedView.of(view)
    changes = {"actions": (*saved.actions, action), "drawn": saved.drawn or drawn, "hand": saved.hand or hand}
    after = saved.model_copy(update=changes).open()
    if view.turn == view.seat and not after.knows_hand:
        raise EuchreError("Name the three cards that you drew from the kitty.")
    return after


def back_to(view: View, moves: int) -> View:
    """The view when only its first `moves` moves had been made."""
    kept = view.history[:moves]
    drawn = " ".join(str(move.drawn) for move in kept if move.drawn)
    changes = {"actions": tuple(str(move.action) for move in kept), "drawn": drawn}
    earlier = SavedView.of(view).model_copy(update=changes).open()
    # Another player's discard follows by itself, so taking it back means taking back the order.
    return back_to(view, moves - 1) if len(earlier.history) > moves else earlier


def as_far_as_fits(start: View, walked: View, hand: str = "") -> View:
    """The same moves from another start, as after a correction, up to the first that cannot have happened."""
    view = back_to(start, 0)
    with suppress(EuchreError):
        for number, move in enumerate(walked.history):
            after = (
                view if len(view.history) > number else advance(view, str(move.action), str(move.drawn), hand)
            )
            if after.history[number].action != move.action:
                break
            view = after
    return view


def possible_actions(view: View) -> list[Action]:
    """What the player to move may have done, as far as the viewer can tell. The engine is the judge."""
    if view.turn is None:
        return []
    if view.turn == view.seat:
        return list(view.legal_actions())
    actions = _PUBLIC
    if view.phase in (Phase.PLAY, Phase.GIVE):
        kind = Kind.PLAY if view.phase is Phase.PLAY else Kind.GIVE
        actions = [Action(kind, [card]) for card in view.could_hold(view.turn)]
    return [action for action in actions if _is_possible(view, str(action))]


def _is_possible(view: View, action: str) -> bool:
    try:
        history = advance(view, action).history
    except EuchreError:
        return False
    # The engine would also take a later step, with the ones between left out.
    return [str(move.action) for move in history[len(view.history) :]][:1] == [action]
