"""What goes wrong, in a player's words."""

from collections.abc import Iterable


class EuchreError(ValueError):
    """Input that the game cannot accept. The message names the cause."""


def quoted(value: object) -> str:
    """A user's value for a message, cut short."""
    too_long_to_print = isinstance(value, int) and value.bit_length() > 128
    text = "a huge number" if too_long_to_print else repr(value)
    return text if len(text) <= 40 else text[:39] + "…"


def listed(items: Iterable[object], joint: str = "or") -> str:
    """Items as in a sentence: "a, b or c"."""
    *rest, last = map(str, items)
    return f"{', '.join(rest)} {joint} {last}" if rest else last


def plural(number: int, noun: str) -> str:
    """ "1 card", "3 cards"."""
    return f"{number:,} {noun}" if number == 1 else f"{number:,} {noun}s"


def whole_number(value: object, name: str, lowest: int, highest: int) -> int:
    """The value as an int (numpy's integers count), if it lies in the range."""
    if not isinstance(value, bool) and hasattr(value, "__index__") and lowest <= value.__index__() <= highest:
        return int(value.__index__())
    raise EuchreError(f"{name} must be a whole number from {lowest:,} to {highest:,}, not {quoted(value)}.")
