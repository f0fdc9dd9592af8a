"""What the table says: each move as everyone saw it, each player's bid, and what to do next."""

from euchre_tutor.engine import Game, Move, Phase, Seat, View
from euchre_tutor.ui.table.match import LEARNER

# What a move is called after "You", and after another player's name.
_DOINGS = {
    "pass": ("pass", "passes"),
    "order": ("order it up", "orders it up"),
    "call": ("call", "calls"),
    "discard": ("discard", "discards"),
    "play": ("play", "plays"),
    "misdeal": ("call a misdeal", "calls a misdeal"),
    "under": ("go under", "goes under"),
    "ask": ("ask for partner's best card", "asks for partner's best card"),
    "give": ("pass a card to partner", "passes a card to partner"),
    "defend alone": ("defend alone", "defends alone"),
    "decline": ("decline", "declines"),
    "claim": ("claim the rest", "claims the rest"),
}
_ASIDES = {
    "under": "Went under",
    "misdeal": "Misdeal",
    "ask": "Asked for best",
    "defend alone": "Defends alone",
}


def _says(seat: Seat, yours: str, theirs: str) -> str:
    return f"You {yours}" if seat == LEARNER else f"{seat.label} {theirs}"


def _told(view: View, move: Move) -> str:
    action = move.action
    doings = _DOINGS[action.kind]
    if action.kind == "order" and move.seat == view.dealer:
        doings = ("pick it up", "picks it up")
    parts = [_says(move.seat, *doings)]
    if action.kind in ("play", "discard"):
        parts += [card.symbol for card in action.cards]
    if action.kind == "call" and action.suit:
        parts.append(action.suit.label)
    if action.alone and action.kind != "defend alone":
        parts.append("and go alone" if move.seat == LEARNER else "and goes alone")
    if move.drawn:
        parts.append(f"({move.drawn.symbols} received)")
    return " ".join(parts) + "."


def story(view: View) -> list[str]:
    """The hand so far, a sentence for each event."""
    lines = [f"{_says(view.dealer, 'deal', 'deals')}, and the upcard is {view.upcard.symbol}."]
    endings = {trick.plays[-1]: trick.winner for trick in view.finished_tricks}
    for move in view.history:
        lines.append(_told(view, move))
        if move.action.kind == "play" and (winner := endings.get((move.seat, move.action.cards[0]))):
            lines.append(f"{_says(winner, 'take', 'takes')} the trick.")
    return lines


def bid_of(view: View, seat: Seat) -> str | None:
    """The seat's last word in the bidding."""
    bids = [move.action for move in view.history if move.seat == seat]
    bids = [action for action in bids if action.kind in ("pass", "order", "call", "under")]
    if not bids:
        return None
    if seat == view.maker and view.trump:
        suit = view.trump.symbol
        verb = "Called" if bids[-1].kind == "call" else "Took" if seat == view.dealer else "Ordered"
        return f"{suit} alone" if view.alone else f"{verb} {suit}"
    return "Pass again" if len(bids) > 1 else "Pass"


def asides(view: View, seat: Seat) -> list[str]:
    """What else everyone knows about a seat."""
    kinds = [move.action.kind for move in view.history if move.seat == seat]
    return [_ASIDES[kind] for kind in kinds if kind in _ASIDES] + ["Sits out"] * (seat in view.sitting_out)


def prompt(view: View) -> str:
    """What the learner is asked, or whom the table is waiting for."""
    if view.turn is None:
        return ""
    if view.turn != LEARNER:
        return f"{view.turn.label}'s turn"
    if view.phase == Phase.PLAY:
        return _play_prompt(view)
    may_pass = any(action.kind == "pass" for action in view.legal_actions())
    upcard = view.upcard
    return {
        Phase.MISDEAL: "You may throw this hand in.",
        Phase.ROUND_1: f"Do you want {upcard.suit.label if upcard.suit else 'this'} as trump?",
        Phase.ROUND_2: "Name another suit, or pass." if may_pass else "You are stuck: name a suit.",
        Phase.NAME_TRUMP: "The Benny is up: name trump.",
        Phase.DISCARD: "Choose a card to discard.",
        Phase.ASK: "Do you want partner's best card?",
        Phase.GIVE: "Choose your best card for partner.",
        Phase.DEFEND: "Will you defend alone?",
    }[view.phase]


def _play_prompt(view: View) -> str:
    led = view.trick.led if view.trick.plays else None
    if led is None or view.trump is None:
        return "Your lead."
    if any(card.suit_in(view.trump) == led for card in view.hand):
        return f"Your turn: follow {led.label}."
    return f"You have no {led.label}: play any card."


def hand_headline(view: View) -> str:
    ours, theirs = view.points
    if not ours and not theirs:
        return "Thrown in"
    points = ours or theirs
    return f"{'We' if ours else 'They'} score {points} point{'s' * (points > 1)}"


def game_headline(game: Game) -> str:
    return "We win the game!" if game.winner == LEARNER.team else "They win the game"


def goal(view: View) -> str:
    hands = view.rules.hands_to_play
    if hands is None:
        return f"Game to {view.rules.points_to_win}"
    return f"Hand {view.hands_played + 1} of {hands}" if view.hands_played < hands else "Tie-break hand"
