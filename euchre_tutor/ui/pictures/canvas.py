"""A drawing in progress: text, shapes, and cards in the style of the table's."""

import json
import re
from functools import cache
from html import escape

from euchre_tutor.engine import Card, Suit
from euchre_tutor.paths import WIDGETS
from euchre_tutor.present.hands import badge

WIDTH = 340  # Fits the 360 px that a phone leaves.
CARD_SHAPE = 1.4
FELT, PAPER, GOLD, INK, RED = "#17633f", "#fffefa", "#ffd25e", "#1b1f24", "#c4161c"
_PURPLE = "#6a35a8"
_STAR = "M50 2l13 33l35 2l-27 23l9 35l-30-19l-30 19l9-35L2 37l35-2z"


@cache
def _outlines() -> dict[str, str]:
    return {**json.loads((WIDGETS / "common" / "suits.json").read_text(encoding="utf-8")), "R": _STAR}


def element(tag: str, inside: str = "", **attributes: object) -> str:
    """One SVG element. An underscore in an attribute's name stands for a hyphen."""
    values = {name.replace("_", "-"): value for name, value in attributes.items() if value is not None}
    written = "".join(
        f" {name}='{round(value, 2):g}'" if isinstance(value, float) else f" {name}='{escape(str(value))}'"
        for name, value in values.items()
    )
    return f"<{tag}{written}>{inside}</{tag}>" if inside else f"<{tag}{written}/>"


class Canvas:
    def __init__(self, background: str | None = FELT, ink: str = "#fff") -> None:
        self._background, self._ink = background, ink
        self._parts: list[str] = []
        self._suits: set[str] = set()

    def add(self, tag: str, **attributes: object) -> None:
        self._parts.append(element(tag, **attributes))  # type: ignore[arg-type]

    def text(self, x: float, y: float, words: str, anchor: str | None = None, **style: object) -> None:
        """Write centred on x, or from it or up to it with `anchor` "start" or "end"."""
        if words:
            inside = escape(words, quote=False)
            if self._background == FELT:
                inside = re.sub("[♥♦]", r"<tspan fill='#ffa39c'>\g<0></tspan>", inside)
            self._parts.append(element("text", inside, x=round(x), y=round(y), text_anchor=anchor, **style))

    def card(
        self,
        card: Card | None,
        x: float,
        y: float,
        width: int,
        trump: Suit | None = None,
        highlighted: bool = False,
    ) -> None:
        """Draw a card, face down if it is None, with a badge if it is a bower."""
        parts = []
        if highlighted:
            parts.append(element("rect", x=-6, y=-6, width=112, height=152, rx=14, fill=GOLD))
        if card is None:
            parts.append(
                element("rect", width=100, height=140, rx=9, fill="#8e2434", stroke=PAPER, stroke_width=5)
            )
            ink = None
        else:
            suit = str(card)[-1]  # R is the joker.
            self._suits.add(suit)
            ink = {"R": _PURPLE, "H": RED, "D": RED}.get(suit, INK)
            parts += [element("use", href=f"#et{suit}"), _index(card), _badge(card, trump, width)]
        place = f"translate({round(x)} {round(y)})scale({width / 100:g})"
        self._parts.append(element("g", "".join(parts), transform=place, fill=ink))

    def inset(self, picture: str, y: float) -> float:
        """Draw a finished picture, centred, and return where it ends below."""
        width, height = map(int, re.findall(r"viewBox='0 0 (\d+) (\d+)'", picture)[0])
        place = f"<svg x='{(WIDTH - width) // 2}' y='{round(y)}' height='{height}'"
        self._parts.append(picture.replace("<svg", place, 1))
        return y + height

    def svg(self, height: float, label: str, width: float = WIDTH) -> str:
        width, height = round(width), round(height)
        ground = element("rect", width=width, height=height, rx=10, fill=self._background)
        return element(
            "svg",
            self._definitions() + (ground if self._background else "") + "".join(self._parts),
            xmlns="http://www.w3.org/2000/svg",
            viewBox=f"0 0 {width} {height}",
            width=width,
            role="img",
            aria_label=label,
            fill=self._ink,
            text_anchor="middle",
            style="max-width:100%;font:13px system-ui,sans-serif",
        )

    def _definitions(self) -> str:
        """A blank card of each suit in use. Ids mean the same in every picture, so two can share a page."""
        if not self._suits:
            return ""
        parts = [element("rect", id="et", width=100, height=140, rx=9, fill=PAPER, stroke="#888")]
        for suit in sorted(self._suits):
            small = element(
                "path", id=f"et{suit}p", d=_outlines()[suit], transform="translate(6 44)scale(.27)"
            )
            large = element("use", href=f"#et{suit}p", transform="translate(20-26)scale(2.2)")
            parts.append(element("g", element("use", href="#et") + small + large, id=f"et{suit}"))
        return element("defs", "".join(parts))


def _index(card: Card) -> str:
    if card.rank == "JOKER":
        return element("text", "JOKER", x=50, y=30, font_size=24, font_weight=700)
    squeezed = {"textLength": 42, "lengthAdjust": "spacingAndGlyphs"} if card.rank == "10" else {}
    return element(
        "text", card.rank, x=24 if squeezed else 21, y=37, font_size=40, font_weight=700, **squeezed
    )


def _badge(card: Card, trump: Suit | None, width: int) -> str:
    if not trump or not (word := badge(card, trump)):
        return ""
    word, length, size = (word, 60, 18) if width >= 50 else (word[0], 34, 27)
    tag = element("rect", x=4, y=132 - size * 1.2, width=length, height=size * 1.3, rx=12, fill=GOLD)
    return tag + element("text", word, x=4 + length // 2, y=128, font_size=size, font_weight=700, fill=INK)
