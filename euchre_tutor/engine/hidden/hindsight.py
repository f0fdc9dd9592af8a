"""What each player held at each point of a record, worked out from what they played later."""

from collections.abc import Sequence

from ..actions import Action, Kind, Move
from ..rules import cards_in
from ..seats import SEATS
from .replay import Replay


def with_hindsight(checked: Replay, pinned: Sequence[Sequence[int]]) -> tuple[Replay, list[list[int]]]:
    """The replay, and each seat's known cards before the first move and after each."""
    rules, moves, table = checked.rules, list(checked.moves), checked.state
    upcard = cards_in(1 << table.upcard, rules)[0]
    replay = Replay(rules, SEATS[table.dealer], upcard, checked.dealt)
    held, sizes = [list(replay.known_hands())], []
    for at, move in enumerate(moves, 1):
        replay.follow(move)
        replay.pin(pinned[at] if at < len(pinned) else ())
        held.append(list(replay.known_hands()))
        sizes.append(replay.cards.sizes[move.seat.index])
    for at in reversed(range(len(moves))):
        (seat, action, drawn), before, after = moves[at], held[at], list(held[at + 1])
        gone = before[seat.index] & ~after[seat.index]
        if (
            action.is_hidden
            and action.kind is not Kind.UNDER
            and gone
            and after[seat.index].bit_count() == sizes[at]
        ):
            # Every card that stayed is known, so a known card that did not stay is the one.
            action = Action(action.kind, cards_in(gone, rules))
            moves[at] = Move(seat, action)
        if action.kind is Kind.GIVE:
            after[seat.partner.index] &= ~action.cards.mask if action.cards else 0
        elif action.kind is Kind.UNDER:
            after[seat.index] &= ~drawn.mask if drawn else 0
        elif action.makes_trump:
            after = [cards & ~(1 << upcard.index) for cards in after]
        after[seat.index] |= action.cards.mask
        held[at] = [known | later for known, later in zip(before, after, strict=True)]
    replay.moves = moves
    return replay, held
