"""Pictures of the table: a deal with every hand showing, and what one player sees."""

from collections.abc import Collection, Mapping
from textwrap import wrap

from euchre_tutor.engine import Card, Deal, Phase, Seat, Suit, View
from euchre_tutor.ui.hands import in_order
from euchre_tutor.ui.pictures.canvas import CARD_SHAPE, GOLD, WIDTH, Canvas
from euchre_tutor.ui.pictures.cards import PAD, draw_row, spoken

_MIDDLE = WIDTH / 2
_LINE = 17
_SOFT = "#cfe6d8"
_SHORT_BIDS = {"pass": "pass", "order": "order", "under": "under", "misdeal": "misdeal", "ask": "asks"}


def view_svg(view: View, notes: Mapping[Card, str] | None = None, marked: Collection[Card] = ()) -> str:
    """The table from the viewer's chair, with a note under any card of the hand and some outlined."""
    canvas, seat = Canvas(), view.seat
    us, them = view.score[seat.team], view.score[1 - seat.team]
    y = _heading(canvas, view, f"Score: us {us}, them {them}" if us or them else "")
    _name(canvas, view, seat.partner, _MIDDLE, y + 4)
    height = _centre(canvas, view, seat, y + 16, size=44)
    for other, x in ((seat.left, 58), (seat.left.partner, WIDTH - 58)):
        _name(canvas, view, other, x, y + 18 + height / 2, stacked=True)
    y += height + 38
    _name(canvas, view, seat, _MIDDLE, y, you=True)
    if view.hand:
        y = draw_row(canvas, in_order(view.hand, view.trump), _MIDDLE, y + 10, view.trump, notes, marked)
    label = f"{'. '.join(filter(None, _state(view)))}. {seat.label} holds {spoken(view.hand)}."
    return canvas.svg(_tricks_so_far(canvas, view, y) + PAD, label)


def deal_svg(deal: Deal) -> str:
    """All four hands: as they are now, or as they were at the opening lead once the deal is over."""
    canvas, shown = Canvas(), deal
    if deal.is_over:
        plays = [at for at, move in enumerate(deal.history) if move.action.kind in ("play", "claim")]
        shown = deal.at(plays[0]) if plays else deal

    def hand(seat: Seat, x: float, y: float, room: float) -> float:
        known = in_order(shown.hand(seat), deal.trump)
        cards = [*known, *[None] * (shown.hand_size(seat) - len(known))]
        return draw_row(canvas, cards, x, y, deal.trump, room=room, size=38)

    y = _heading(canvas, deal)
    _name(canvas, deal, Seat.N, _MIDDLE, y + 4)
    y = hand(Seat.N, _MIDDLE, y + 11, 210) + 8
    height = max(106.0, _centre(canvas, deal, Seat.S, y, size=36, least=100))
    for seat, x in ((Seat.W, 66), (Seat.E, WIDTH - 66)):
        _name(canvas, deal, seat, x, y + 27, stacked=True)
        hand(seat, x, y + 51, 120)
    _name(canvas, deal, Seat.S, _MIDDLE, y + height + 16)
    y = hand(Seat.S, _MIDDLE, y + height + 23, 210)
    hands = " ".join(f"{seat.label}: {shown.hand(seat).symbols}." for seat in Seat)
    return canvas.svg(_tricks_so_far(canvas, deal, y) + PAD, f"{_state(deal)[0]}. {hands}")


def _state(position: Deal | View) -> tuple[str, str]:
    upcard = position.upcard.symbol
    if position.trump is None or position.maker is None:
        if position.is_over:
            return "Thrown in", ""
        second = position.phase is Phase.ROUND_2
        return f"Round 2: {upcard} was turned down" if second else f"{upcard} is turned up", ""
    trump = (
        "No-trump"
        if position.trump is Suit.NT
        else f"{position.trump.symbol} Trump is {position.trump.label}"
    )
    fate = (
        f"{position.taker.label} took {upcard}"
        if position.taker
        else f"{upcard} was turned down"
        if position.turned_down
        else f"{upcard} stayed in the kitty"
    )
    return f"{trump} · {position.maker.label} {'is alone' if position.alone else 'made it'}", fate


def _heading(canvas: Canvas, position: Deal | View, score: str = "") -> float:
    title, detail = _state(position)
    canvas.text(_MIDDLE, 22, title, font_weight=700, font_size=14)
    if second_line := " · ".join(filter(None, (detail, score))):
        canvas.text(_MIDDLE, 22 + _LINE, second_line, fill=_SOFT)
    return 42 + (_LINE if second_line else 0)


def _name(
    canvas: Canvas,
    position: Deal | View,
    seat: Seat,
    x: float,
    y: float,
    stacked: bool = False,
    you: bool = False,
) -> None:
    """A player's name, in gold if it is their turn, with what they have said."""
    name, deals = f"You, {seat.label}" if you else seat.label, seat == position.dealer
    said = "sits out" if seat in position.sitting_out else _bids(position, seat)
    fill = GOLD if seat == position.turn else None
    if not stacked:
        canvas.text(
            x, y, f"{name}{' (dealer)' * deals}{f': {said}' * bool(said)}", font_weight=700, fill=fill
        )
        return
    canvas.text(x, y - _LINE, "dealer" * deals, fill=_SOFT)
    canvas.text(x, y, name, font_weight=700, fill=fill)
    canvas.text(x, y + _LINE, said, fill=_SOFT)


def _bids(position: Deal | View, seat: Seat) -> str:
    words = []
    for action in (move.action for move in position.history if move.seat == seat):
        if action.suit is not None:
            words.append(f"call {action.suit.symbol}")
        elif action.kind in _SHORT_BIDS:
            words.append(_SHORT_BIDS[action.kind])
    return ", ".join(words)


def _centre(
    canvas: Canvas, position: Deal | View, bottom: Seat, top: float, size: int, least: float = 0
) -> float:
    """Draw the trick in progress, or else the upcard while it shows, and return the height taken."""
    tall = size * CARD_SHAPE
    if position.phase is Phase.PLAY and position.trick.plays:
        apart = size / 2 + 2 if least else size + 4
        drop = tall * (0.62 if least else 0.53)
        places = {
            bottom: (0.0, 2 * drop),
            bottom.left: (-apart, drop),
            bottom.partner: (0.0, 0.0),
            bottom.left.partner: (apart, drop),
        }
        # From the top down, so that no card hides another's corner.
        for seat, card in sorted(position.trick.plays, key=lambda play: places[play[0]][1]):
            canvas.card(
                card, _MIDDLE - size / 2 + places[seat][0], top + places[seat][1], size, position.trump
            )
        return 2 * drop + tall
    if position.trump is None and not position.is_over:
        showing = None if position.phase is Phase.ROUND_2 else position.upcard
        canvas.card(showing, _MIDDLE - size / 2, top + max(0.0, least - tall) / 2, size)
        return tall
    return 34


def _tricks_so_far(canvas: Canvas, position: Deal | View, y: float) -> float:
    lines = []
    for number, trick in enumerate(position.finished_tricks, 1):
        cards = "  ".join(card.symbol for _, card in trick.plays)
        lines.append(
            f"{number}. {trick.plays[0][0].label} led: {cards} → {trick.winner and trick.winner.label}"
        )
    lines += wrap(position.outcome or "", 44)
    y += 5 if lines else 0
    for line in lines:
        y += _LINE
        canvas.text(PAD, y, line, "start")
    return y
