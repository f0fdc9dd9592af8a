"""Clicking through a hand from one player's chair, with the other three hands unknown."""

from euchre_tutor.engine import Action, EuchreError, Phase, Seat, Suit, View
from euchre_tutor.records.positions import SavedView

_BIDS = [f"{bid}{alone}" for bid in ("order", *(f"call {suit}" for suit in Suit)) for alone in ("", " alone")]
_PUBLIC = ["pass", *_BIDS, "under", "misdeal", "ask", "defend alone", "decline"]


def _with(view: View, action: str, drawn: str = "") -> View:
    saved = SavedView.of(view)
    changes = {"actions": (*saved.actions, action), "drawn": f"{saved.drawn} {drawn}".strip()}
    return saved.model_copy(update=changes).open()


def _is_hidden(view: View) -> bool:
    """Whether the next move is another player's, and shows the viewer nothing."""
    if view.turn in (None, view.seat):
        return False
    return view.phase is Phase.DISCARD or (view.phase is Phase.GIVE and view.maker != view.seat)


def advance(view: View, action: str, drawn: str = "") -> View:
    """The view after an action. `drawn` is what the viewer took from the kitty on going under."""
    view = _with(view, action, drawn)
    while _is_hidden(view):
        view = _with(view, "discard" if view.phase is Phase.DISCARD else "give")
    return view


def back_to(view: View, moves: int) -> View:
    """The view when only its first `moves` moves had been made."""
    kept = view.history[:moves]
    drawn = " ".join(card for move in kept if move.seat == view.seat for card in move.drawn)
    changes = {"actions": tuple(str(move.action) for move in kept), "drawn": drawn}
    earlier = SavedView.of(view).model_copy(update=changes).open()
    return back_to(view, moves - 1) if _is_hidden(earlier) else earlier


def possible_actions(view: View) -> list[Action]:
    """What the player to move may have done, as far as the viewer can tell. The engine is the judge."""
    if view.turn is None:
        return []
    if view.turn == view.seat:
        return list(view.legal_actions())
    texts = _PUBLIC
    if view.phase in (Phase.PLAY, Phase.GIVE):
        kind = "play" if view.phase is Phase.PLAY else "give"
        texts = [f"{kind} {card}" for card in view.could_hold(Seat(view.turn))]
    return [Action.parse(text) for text in texts if _is_possible(view, text)]


def _is_possible(view: View, action: str) -> bool:
    try:
        _with(view, action)
    except EuchreError:
        return False
    return True
