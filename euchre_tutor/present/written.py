"""A written hand told back, so that its writer can see how it was understood."""

from euchre_tutor.coach.wording import phrased, sentence
from euchre_tutor.engine import Card, Kind, Seat, Tense
from euchre_tutor.records.game_record import GameRecord, Reading


def as_read(reading: Reading) -> list[str]:
    """How a hand was understood, a line for the deal, the bidding and each trick."""
    view, guesses = reading

    def card(card: Card) -> str:
        return f"x (as {card.symbol})" if card in guesses else card.symbol

    def who(seat: Seat) -> str:
        return "you" if seat == view.seat else "partner" if seat == view.seat.partner else seat.label

    team, position = view.seat.team, view.seat.position(view.dealer)
    lines = [
        f"You held {' '.join(map(card, view.dealt_hand))} in seat {position}, and {who(view.dealer)} turned up "
        f"{view.upcard.symbol}, at {view.score[team]}–{view.score[1 - team]}."
    ]
    bids = [
        f"{who(seat)} {phrased(action, view, Tense.DID, at)}{' (a guess)' if at in guesses.values() else ''}"
        for at, (seat, action, _) in enumerate(view.history)
        if action.kind not in (Kind.PLAY, Kind.CLAIM)
    ]
    lines += [sentence(", ".join(bids))] if bids else []
    for number, trick in enumerate((*view.finished_tricks, view.trick), 1):
        if trick.plays and trick.winner:
            won = f"; {who(trick.winner)} won" if number <= len(view.finished_tricks) else ""
            lines.append(
                f"Trick {number}: {', '.join(f'{who(seat)} {card(c)}' for seat, c in trick.plays)}{won}."
            )
    return [*lines, *filter(None, [view.outcome_for(view.seat)])]


def as_asked(hand: GameRecord) -> str:
    """What leads in to the hint on a hand that stops on its writer's turn."""
    skipped = hand.question.actions[len(hand.deals[0].history) :] if hand.question else ()
    passes = any(action.kind is Kind.PASS for action in skipped)
    return " ".join(["If it is passed to you…" if passes else "It is your turn.", *hand.gaps])
