"""Charts of a hint and of a review."""

from __future__ import annotations

from typing import TYPE_CHECKING

from euchre_tutor.coach.wording import percent
from euchre_tutor.present.words import label
from euchre_tutor.ui.pictures.canvas import INK, PAPER, RED, WIDTH, Canvas

if TYPE_CHECKING:
    from euchre_tutor.coach.hints import Hint
    from euchre_tutor.coach.review import Review

_PAD = 13
_BLUE, _GREY, _GRID = "#1257c4", "#66726b", "#d3dad2"
# Orange below a majority of the tricks and blue from there, which reads in any colour vision.
_FEW = ("#f6d9b8", "#eab070", "#d98a3d", "#c9762a")
_MANY = ("#bfd8f5", "#8fb8ec", "#6a9fe4")
_MOST_BARS = 9


def tricks_chart(hint: Hint) -> str:
    """A bar for each choice, split by the chance that our team ends the hand with each number of tricks."""
    canvas, rules = Canvas(PAPER, INK), hint.view.rules
    colours = [*reversed(_FEW[: rules.hand_size // 2 + 1]), *_MANY[: rules.hand_size // 2], _BLUE]
    canvas.text(_PAD, 22, "Tricks your team takes", "start", font_weight=700)
    for tricks, colour in enumerate(colours):
        x = _PAD + 38 * tricks
        canvas.add("rect", x=x, y=32, width=14, height=14, rx=3, fill=colour)
        canvas.text(x + 18, 44, str(tricks), "start")
    y, told = 52, []
    for option in hint.options[:_MOST_BARS]:
        name = label(option.action, hint.view)
        canvas.text(_PAD, y + 16, name, "start", font_weight=700 if option.action == hint.best else None)
        canvas.text(WIDTH - _PAD, y + 16, f"{option.tricks:.1f} on average", "end", fill=_GREY)
        told.append(f"{name} {option.tricks:.1f}")
        left = float(_PAD)
        for colour, chance in zip(colours, option.trick_chances, strict=False):
            width = float(chance) * (WIDTH - 2 * _PAD)
            if width >= 0.5:
                canvas.add("rect", x=left, y=y + 22, width=width, height=20, fill=colour, stroke=PAPER)
            if width >= 28:
                ink = PAPER if colour == _BLUE else None
                canvas.text(left + width / 2, y + 36, percent(chance), font_size=11, fill=ink)
            left += width
        y += 46
    return canvas.svg(y + 8, f"Tricks your team takes on average: {', '.join(told)}")


def win_graph(review: Review) -> str:
    """The chance to win after each hand and, below it, each hand's change split into luck and decisions."""
    canvas, hands = Canvas(PAPER, INK), review.hands
    left, step = 48, (WIDTH - 48 - _PAD) / max(1, len(hands))
    canvas.text(_PAD, 22, f"Chance to win for {review.seat.label}'s team", "start", font_weight=700)
    for chance in (0, 0.5, 1):
        _rule(canvas, left, 140 - 100 * chance, percent(chance))
    chances = [hands[0].win_before, *(hand.win_after for hand in hands)] if hands else []
    points = " ".join(f"{left + step * n:.0f},{140 - 100 * chance:.0f}" for n, chance in enumerate(chances))
    canvas.add(
        "polyline", points=points, fill="none", stroke=_BLUE, stroke_width=2.5, stroke_linejoin="round"
    )

    for x, colour, words in ((_PAD, _GREY, "Cards and other players"), (200, RED, "Your decisions")):
        canvas.add("rect", x=x, y=158, width=12, height=12, rx=3, fill=colour)
        canvas.text(x + 17, 169, words, "start")
    reach = max([0.1, *(abs(hand.luck) for hand in hands), *(hand.cost for hand in hands)])
    for change in (reach, 0, -reach):
        _rule(canvas, left, 228 - 42 * change / reach, f"{change:+.0%}".replace("-", "−") if change else "0")
    bar = min(14.0, step * 0.4)
    for number, hand in enumerate(hands):
        middle = left + step * (number + 0.5)
        for edge, change, colour in ((middle - bar, hand.luck, _GREY), (middle, -hand.cost, RED)):
            if change:
                height = max(1.0, 42 * abs(change) / reach)
                canvas.add(
                    "rect",
                    x=edge,
                    y=228 - (height if change > 0 else 0),
                    width=bar,
                    height=height,
                    fill=colour,
                )
        if number % (1 + len(hands) // 16) == 0:
            canvas.text(middle, 288, str(hand.index + 1), font_size=11)
    canvas.text(left - 5, 288, "Hand", "end", font_size=11)
    return canvas.svg(298, f"The chance to win, hand by hand. {review.summary}")


def _rule(canvas: Canvas, left: int, y: float, words: str) -> None:
    canvas.add("path", d=f"M{left} {y:.0f}H{WIDTH - _PAD}", stroke=_GRID)
    canvas.text(left - 5, y + 4, words, "end", font_size=11, fill=_GREY)
