"""Positions and hints as the JSON that `widgets/coach/` draws."""

from collections.abc import Iterable, Mapping

from euchre_tutor.coach.hints import Hint
from euchre_tutor.engine import OPTIONS, Action, Deal, Phase, Rules, Seat, View
from euchre_tutor.engine.seats import COMPASS
from euchre_tutor.ui.hands import in_order
from euchre_tutor.ui.widget import Json

_SAID = ("pass", "order", "call", "under", "ask", "defend alone", "misdeal")
_DONE = {
    "pass": "passed",
    "order": "ordered it up",
    "call": "called",
    "play": "played",
    "discard": "discarded",
    "give": "passed partner",
    "under": "went under",
    "ask": "asked for partner's best",
    "misdeal": "threw the hand in",
    "defend alone": "defended alone",
    "decline": "declined",
    "claim": "claimed the rest",
}


def in_words(action: Action, show_cards: bool = True) -> str:
    """What a player did, as in "called hearts alone"."""
    words = [_DONE[action.kind]]
    if action.suit:
        words.append(action.suit.label)
    if action.cards and (show_cards or action.kind == "play"):
        words += ["with"] * (action.kind == "under") + [card.symbol for card in action.cards]
    elif action.kind == "give":
        words.append("a card")
    return " ".join(words + ["alone"] * action.alone)


def choices(actions: Iterable[Action]) -> list[Json]:
    """An action on a single card is made by pressing that card; the others get buttons."""
    return [
        {
            "action": str(action),
            "label": action.label,
            "card": action.card and str(action.card),
        }
        for action in actions
    ]


def position(view: View, names: Mapping[Seat, str] = COMPASS, open_deal: Deal | None = None) -> Json:
    """The table from the viewer's chair. Other hands appear only if `open_deal` is given."""
    around = [view.seat, view.seat.left, view.seat.partner, view.seat.partner.left]
    on_table = {seat: str(card) for seat, card in view.trick.plays}
    us, them = view.seat.team, 1 - view.seat.team

    def seat_state(seat: Seat) -> Json:
        hand = view.hand if seat == view.seat else open_deal.hand(seat) if open_deal else None
        bids = [m.action for m in view.history if m.seat == seat and m.action.kind in _SAID]
        return {
            "seat": seat,
            "name": names[seat],
            "dealer": seat == view.dealer,
            "maker": seat == view.maker,
            "out": seat in view.sitting_out,
            "turn": seat == view.turn,
            "said": ", ".join(in_words(action, show_cards=False) for action in bids),
            "card": on_table.get(seat),
            "led": seat == next(iter(on_table), view.turn),
            "hand": None if hand is None else list(map(str, in_order(hand, view.trump))),
            "unknown": 0 if hand is None else max(0, view.hand_size(seat) - len(hand)),
        }

    discards = [move.action for move in view.history if move.action.kind == "discard" and move.action.cards]
    return {
        "seats": [seat_state(seat) for seat in around],
        "upcard": str(view.upcard),
        "turnedDown": bool(view.turned_down),
        "playing": view.phase is Phase.PLAY or bool(view.finished_tricks),
        "trump": view.trump,
        "tricks": [view.tricks[us], view.tricks[them]],
        "score": [view.score[us], view.score[them]],
        "discards": [card.symbol for action in discards for card in action.cards],
        "earlier": [
            {
                "plays": [[names[seat], card.symbol] for seat, card in trick.plays],
                "winner": trick.winner and names[trick.winner],
            }
            for trick in view.finished_tricks
        ],
        "outcome": view.outcome_for(view.seat, names),
    }


def advice(hint: Hint) -> Json:
    equals = hint.equals
    return {
        "best": hint.best.label,
        "reason": hint.reason,
        "bidding": hint.view.trump is None,
        "layouts": hint.layouts,
        "options": [
            {
                "action": str(option.action),
                "label": option.action.label,
                "equal": option.action in equals,
                "tricks": option.tricks,
                "points": option.points,
                "margin": option.points_margin,
                "win": option.win_chance,
                "make": option.make_chance,
                "march": option.march_chance,
                "euchred": option.euchred_chance,
            }
            for option in hint.options
        ],
    }


def house_rules(rules: Rules) -> list[str]:
    """Each difference from the standard game, in a few words."""
    changes = rules.changes()
    return [f"{o.label}: {o.value_label(changes[o.name])}" for o in OPTIONS if o.name in changes]
