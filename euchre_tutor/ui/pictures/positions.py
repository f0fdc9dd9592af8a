"""A scene as a picture: what one player sees, or a deal with every hand showing."""

from collections.abc import Collection, Mapping
from textwrap import wrap

from euchre_tutor.engine import Card, Deal, Suit, View
from euchre_tutor.present.scene import Scene, ShownSeat, open_scene, scene_of
from euchre_tutor.ui.pictures.canvas import CARD_SHAPE, GOLD, WIDTH, Canvas
from euchre_tutor.ui.pictures.cards import CARD, PAD, draw_row, spoken

_MIDDLE = WIDTH / 2
_LINE = 17
_SOFT = "#cfe6d8"


def view_svg(view: View, notes: Mapping[Card, str] | None = None, highlighted: Collection[Card] = ()) -> str:
    return scene_svg(scene_of(view), notes, highlighted)


def deal_svg(deal: Deal) -> str:
    """All four hands: as they are now, or as they were at the opening lead once the deal is over."""
    return scene_svg(open_scene(deal))


def scene_svg(
    scene: Scene, notes: Mapping[Card, str] | None = None, highlighted: Collection[Card] = ()
) -> str:
    """The table, with a note under any card of the viewer's hand and some outlined."""
    canvas, (near, left, far, right) = Canvas(), scene.seats
    is_open = scene.score is None and scene.upcard is not None
    # A scene with no bidding behind it is a lesson's, whose question a bower's badge would answer.
    trump = scene.trump if scene.upcard else None

    def hand(seat: ShownSeat, x: float, y: float, room: float) -> float:
        cards = [*_cards(seat), *[None] * seat.hidden]
        return (
            draw_row(canvas, cards, x, y, trump, notes, highlighted, room, 38 if is_open else CARD)
            if cards
            else y
        )

    heading = _heading(scene)
    for number, line in enumerate(heading):
        style = {"fill": _SOFT} if number else {"font_weight": 700, "font_size": 14}
        canvas.text(_MIDDLE, 22 + number * _LINE, line, None, **style)
    y = _name(canvas, far, _MIDDLE, 29 + len(heading) * _LINE, 44)
    y = (hand(far, _MIDDLE, y + 7, 210) if is_open else y) + 10
    bottom = _centre(canvas, scene, y, 34 if is_open else 44, trump)
    for seat, x in ((left, 59), (right, WIDTH - 59)):
        below = _name(canvas, seat, x, y + (14 if is_open else 30), 15)
        bottom = max(bottom, hand(seat, x, below + 7, 108) if is_open else below)
    y = hand(near, _MIDDLE, _name(canvas, near, _MIDDLE, bottom + 20, 44) + 9, WIDTH - 2 * PAD)
    for line in _tricks_so_far(scene):
        canvas.text(PAD, y := y + _LINE + 1, line, "start")
    hands = [f"{seat.name}: {spoken(_cards(seat))}" for seat in scene.seats if seat.cards]
    played = [
        f"{scene.seats[at].name} played {spoken([Card.parse(shown.card)])}" for at, shown in scene.trick.plays
    ]
    return canvas.svg(y + PAD, ". ".join([*heading, *played, *hands]))


def _cards(seat: ShownSeat) -> list[Card]:
    return [Card.parse(held.card) for held in seat.cards]


def _heading(scene: Scene) -> list[str]:
    trump = scene.trump
    made = trump and ("No-trump" if trump is Suit.NT else f"{trump.symbol} Trump is {trump.label}")
    lines = [
        ", ".join(filter(None, (made, scene.contract))),
        scene.upcard and f"{Card.parse(scene.upcard).symbol} {scene.fate}",
        scene.trick.plays and f"{scene.seats[scene.trick.plays[0][0]].name} led",
        scene.score and any(scene.score) and "Score: us {}, them {}".format(*scene.score),
    ]
    said = [line for line in lines if line and isinstance(line, str)]
    return said[:1] + ([" · ".join(said[1:])] if len(said) > 1 else [])


def _name(canvas: Canvas, seat: ShownSeat, x: float, y: float, letters: int) -> float:
    """A player's name, in gold if it is their turn, over what they have said. Returns the last line's height."""
    canvas.text(
        x,
        y,
        seat.name + (" (dealer)" if seat.dealer else ""),
        font_weight=700,
        fill=GOLD if seat.turn else None,
    )
    for line in wrap(" · ".join(filter(None, (seat.bid, *seat.asides))), letters):
        canvas.text(x, y := y + _LINE, line, fill=_SOFT)
    return y


def _centre(canvas: Canvas, scene: Scene, top: float, size: int, trump: Suit | None) -> float:
    """Draw the trick, or else the upcard during the bidding, and return where it ends below."""
    tall, apart = size * CARD_SHAPE, size + 2
    places = [(0, 1.06 * tall), (-apart, 0.53 * tall), (0, 0), (apart, 0.53 * tall)]
    for place, played in scene.trick.plays:
        across, down = places[place]
        canvas.card(Card.parse(played.card), _MIDDLE - size / 2 + across, top + down, size, trump)
    if scene.trick.plays:
        return top + 2.06 * tall
    if scene.upcard and not scene.trump and not scene.outcome:
        canvas.card(None if scene.turned_down else Card.parse(scene.upcard), _MIDDLE - size / 2, top, size)
    return top + tall


def _tricks_so_far(scene: Scene) -> list[str]:
    lines = []
    for number, trick in enumerate(scene.earlier, 1):
        cards = "  ".join(Card.parse(played.card).symbol for _, played in trick.plays)
        leader, winner = (scene.seats[place or 0].name for place in (trick.plays[0][0], trick.winner))
        lines.append(f"{number}. {leader} led: {cards} → {winner}")
    return lines + wrap(scene.outcome or "", 44)
