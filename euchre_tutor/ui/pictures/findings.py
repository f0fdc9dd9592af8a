"""A trial's findings in words, and as a gap with its error bar."""

from collections.abc import Sequence
from dataclasses import dataclass
from html import escape
from textwrap import wrap

from euchre_tutor.coach.trials.comparison import Comparison, Finding

_WIDTH, _LINE, _LETTERS = 340, 18, 46
_COLOURS = {1: "#14663f", 0: "#55625b", -1: "#b0201f"}
# Each unit's factor, its name, and the least half-width of a chart, so that a tiny gap looks tiny.
_UNITS = {
    "points": (1, "points a hand", 0.5),
    "tricks": (1, "tricks", 0.5),
    "win_chance": (100, "games in a hundred", 5.0),
}


@dataclass(frozen=True)
class Bar:
    """`low`, `middle` and `high` run from -1 to 1 across the chart, with no difference at 0."""

    title: str
    summary: str
    details: str
    sign: int
    low: float
    middle: float
    high: float


def bars(findings: Sequence[tuple[str, Finding]], subject: str) -> list[Bar]:
    """Titled findings on one scale. `subject` is what a gap above zero speaks for."""
    factor, unit, least = _UNITS[findings[0][1].unit]
    reach = max(least, *(1.1 * factor * (abs(found.gap.mean) + found.gap.margin) for _, found in findings))
    drawn = []
    for title, found in findings:
        mean, margin = (factor * value for value in found.gap)
        outcome = {1: "comes out ahead by", -1: "falls behind by", 0: "is too close to call:"}[found.gap.sign]
        size = f"{abs(mean):.2f}" if found.gap.sign else f"{mean:+z.2f}"
        summary = f"{subject} {outcome} {size} ± {margin:.2f} {unit}."
        figures = "; ".join(
            f"{name}: {_figure(factor * value.mean)}" for name, value in found.figures.items()
        )
        details = f"{figures[0].upper()}{figures[1:]}. From {found.deals:,} deals."
        places = (round(value / reach, 3) for value in (mean - margin, mean, mean + margin))
        drawn.append(
            Bar(title, summary.replace("-", "−"), details.replace(": -", ": −"), found.gap.sign, *places)
        )
    return drawn


def _figure(value: float) -> str:
    return f"{value:z.{1 if abs(value) >= 10 else 2}f}"


def comparison_svg(found: Comparison) -> str:
    first, second = (f"“{name}”" for name in found.names)
    return bars_svg(f"{first} against {second}", bars([("", found.finding())], first))


def bars_svg(heading: str, drawn: Sequence[Bar]) -> str:
    parts: list[str] = []
    y = 6

    def write(text: str, style: str = "") -> None:
        nonlocal y
        for line in wrap(text, _LETTERS):
            y += _LINE
            parts.append(f'<text x="10" y="{y}"{style}>{escape(line)}</text>')

    def across(place: float) -> int:
        return round(_WIDTH / 2 + place * (_WIDTH / 2 - 10))

    write(heading, ' font-weight="bold"')
    for bar in drawn:
        write(bar.title)
        y += _LINE
        colour = _COLOURS[bar.sign]
        parts.append(
            f'<path d="M10 {y}H{_WIDTH - 10}M{across(0)} {y - 9}v18" stroke="#aab3ac"/>'
            f'<path d="M{across(bar.low)} {y - 6}v12v-6H{across(bar.high)}v-6v12" fill="none" '
            f'stroke="{colour}" stroke-width="2"/>'
            f'<circle cx="{across(bar.middle)}" cy="{y}" r="3" fill="{colour}"/>'
        )
        y += 8
        write(bar.summary, f' fill="{colour}"')
        write(bar.details, ' fill="#55625b"')
        y += 8
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{_WIDTH}" height="{y + 6}" '
        f'viewBox="0 0 {_WIDTH} {y + 6}" font-family="sans-serif" font-size="13">'
        '<rect width="100%" height="100%" rx="8" fill="#f3f5f1"/>'
        f"{''.join(parts)}</svg>"
    )
