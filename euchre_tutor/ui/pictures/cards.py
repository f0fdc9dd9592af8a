"""Pictures of a card and of a hand."""

from collections.abc import Collection, Iterable, Mapping, Sequence

from euchre_tutor.engine import Card, Cards, Suit
from euchre_tutor.ui.pictures.canvas import CARD_SHAPE, GOLD, WIDTH, Canvas

PAD = 13
CARD = 58
_GAP = 6
_MOST_IN_A_ROW = 8


def card_svg(card: Card | str, trump: Suit | str | None = None) -> str:
    canvas, card = Canvas(background=None), Card.parse(card)
    canvas.card(card, 1, 1, CARD, _suit(trump))
    return canvas.svg(CARD * CARD_SHAPE + 2, card.label, CARD + 2)


def hand_svg(
    cards: str | Iterable[Card | str],
    trump: Suit | str | None = None,
    notes: Mapping[Card, str] | None = None,
    highlighted: Collection[Card] = (),
) -> str:
    """Cards in the order given, with the bowers of `trump` badged, a note under any, and some outlined."""
    canvas, hand = Canvas(), Cards.parse(cards)
    width = min(WIDTH, 2 * PAD + max(1, len(hand)) * (CARD + _GAP) - _GAP)
    per_row = _MOST_IN_A_ROW if len(hand) % 6 else 6
    bottom: float = 0
    for start in range(0, len(hand), per_row):
        row = hand[start : start + per_row]
        bottom = draw_row(
            canvas, row, width / 2, bottom + PAD, _suit(trump), notes, highlighted, width - 2 * PAD
        )
    if not hand:
        canvas.text(width / 2, bottom := 24, "No cards")
    return canvas.svg(bottom + PAD, spoken(hand), width)


def draw_row(
    canvas: Canvas,
    cards: Sequence[Card | None],
    centre: float,
    top: float,
    trump: Suit | None,
    notes: Mapping[Card, str] | None = None,
    highlighted: Collection[Card] = (),
    room: float = WIDTH - 2 * PAD,
    size: int = CARD,
) -> float:
    """Draw cards side by side, overlapping if there is too little room, and return where they end below."""
    step = min(size + _GAP, (room - size) / max(1, len(cards) - 1))
    left, bottom = centre - (size + step * (len(cards) - 1)) / 2, top + size * CARD_SHAPE
    for number, card in enumerate(cards):
        x = left + number * step
        canvas.card(card, x, top, size, trump, card in highlighted)
        if notes and card is not None and card in notes:
            fill = GOLD if card in highlighted else None
            canvas.text(x + min(size, step or size) / 2, bottom + 18, notes[card], font_weight=700, fill=fill)
    return bottom + (18 if notes else 0)


def spoken(cards: Iterable[Card]) -> str:
    return ", ".join(card.label for card in cards) or "no cards"


def _suit(trump: Suit | str | None) -> Suit | None:
    return None if trump is None else Suit.parse(trump)
