"""A deal's comments: which move each is about, and which of them the tutor wrote."""

import re
from collections.abc import Iterator

from euchre_tutor.engine import Deal, Kind, Suit
from euchre_tutor.records.egn import cards
from euchre_tutor.records.egn.document import Bidding, DealRecord, Line

# The actions that EGN numbers among the calls, and among the cards played.
CALLS = (Kind.PASS, Kind.ORDER, Kind.CALL, Kind.UNDER)
PLAYS = (Kind.PLAY, Kind.CLAIM)
# Saved files are read by these words, so they must not change.
CLAIMED = "The remaining tricks were claimed here. This is one way to play them out."
# A player may begin with "Tutor:" too, so the verdict must follow, in any wording that a saved file has.
_VERDICT = re.compile(
    r"Tutor: (The best choice\. |Fine: it (costs|is too close to) |Fine\. .+ are (equally good|about equal))"
    r"|\[[?!]{1,2}\] Tutor: (Dubious|A mistake|A blunder): it costs "
)


def is_tutors(comment: str) -> bool:
    """Whether a comment is from one of our own reviews."""
    return _VERDICT.match(comment) is not None


def comments_on(deal: Deal, record: DealRecord) -> Iterator[tuple[int, str]]:
    """Each comment and alternative line, with the index of its move."""
    calls = [move for move, action in enumerate(deal.actions) if action.kind in CALLS]
    plays = [move for move, action in enumerate(deal.actions) if action.kind in PLAYS]

    def nearest(moves: list[int], number: int) -> int:
        return moves[min(number, len(moves) - 1)] if moves else max(len(deal.actions) - 1, 0)

    for moves, notes in ((calls, record.bidding.call_annotations), (plays, record.play.play_annotations)):
        for number, texts in (notes or {}).items():
            yield from ((nearest(moves, number), text) for text in texts if text.strip() and text != CLAIMED)
    for line in record.alternative_lines or []:
        yield nearest(calls + plays, line.branch_index), _describe(line)


def _describe(line: Line) -> str:
    steps: list[str] = []
    remarks: list[str] = []
    words = {"Pass": "pass", "Order": "order", "n": "no-trump", "x": "a call"}
    for phase in line.phases:
        if isinstance(phase, Bidding):
            calls = (words.get(call) or Suit.parse(call).label for call in phase.calls)
            steps.append(", ".join(calls) + (" alone" if phase.is_alone else ""))
            notes = phase.call_annotations
        else:
            steps += [" ".join(map(cards.symbol, trick)) for trick in phase.tricks]
            notes = phase.play_annotations
        remarks += [text for texts in (notes or {}).values() for text in texts]
    return " ".join([f"Another line: {'; '.join(filter(None, steps))}.", *remarks])
