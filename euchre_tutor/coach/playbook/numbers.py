"""The numbers that a playbook can hold, and the count that they add up to."""

from collections import Counter
from collections.abc import Mapping
from itertools import product
from typing import NamedTuple

from euchre_tutor.coach.playbook.count import (
    ALONE,
    COLUMNS,
    TERMS,
    TURNS,
    BiddingTurn,
    Call,
    Count,
    Thresholds,
)

_EVERY_COLUMN = range(len(COLUMNS))
_SECOND = (Call.NEXT, Call.CROSS)


class Number(NamedTuple):
    """It adds to some `weights`, by column and term, or to some `needs`, by turn and call (None for going alone)."""

    label: str
    why: str = ""
    weights: tuple[tuple[int, str, int], ...] = ()
    needs: tuple[tuple[BiddingTurn, Call | None, int], ...] = ()


def _adds(columns: range | tuple[int, ...], **signs: int) -> tuple[tuple[int, str, int], ...]:
    return tuple((column, term.replace("_", " "), sign) for column in columns for term, sign in signs.items())


def _needs(
    rounds: tuple[int, ...], positions: tuple[int, ...], calls: tuple[Call | None, ...], sign: int = 1
) -> tuple[tuple[BiddingTurn, Call | None, int], ...]:
    return tuple(
        (BiddingTurn(round, at), call, sign) for round, at, call in product(rounds, positions, calls)
    )


SHORT_COUNT = {
    "trump": Number("Each trump", "Even a small trump can win a trick.", _adds(_EVERY_COLUMN, trump=1)),
    "right": Number(
        "More for the right bower",
        "It wins a trick and draws their trumps with it.",
        _adds(_EVERY_COLUMN, right_bower=1, Benny=1),
    ),
    "ace": Number(
        "Each side ace", "It may be trumped, and it defends just as well.", _adds(_EVERY_COLUMN, ace=1)
    ),
    "next": Number(
        "More for next in seats 1 and 3, and less in the others",
        "A dealer who turns a suit down seldom holds the jacks of its colour.",
        tuple(
            (at, *term) for at in _EVERY_COLUMN for term in (("next", 1), ("next on the dealer's side", -1))
        ),
    ),
    "alone": Number(
        "To go alone", "Only all five tricks earn more.", needs=_needs((1, 2), (1, 2, 3, 4), (None,))
    ),
    "against": Number(
        "Round 1, seats 1 and 3",
        "Your order gives the upcard to an opponent.",
        needs=_needs((1,), (1, 3), (Call.ORDER,)),
    ),
    "with": Number(
        "Round 1, seat 2 and the dealer",
        "The upcard goes to your team.",
        needs=_needs((1,), (2, 4), (Call.ORDER,)),
    ),
    "second": Number(
        "Round 2", "Four passes say that nobody is strong.", needs=_needs((2,), (1, 2, 3, 4), _SECOND)
    ),
    "stops": Number(
        "Round 2: less for each other suit that you stop",
        "A hand that defends well loses little by passing.",
        _adds((1,), suit_stopped=-1),
    ),
    "jacks": Number(
        "Round 2: less for each side jack",
        "If they name trump, it may be a bower.",
        _adds((1,), side_jack=-1),
    ),
    "king": Number(
        "A king whose ace was turned down",
        "Nothing in its suit can beat it.",
        _adds((1, 2, ALONE), king_under_a_dead_ace=1),
    ),
    "partner": Number(
        "Round 2: less needed in seat 2",
        "Your partner may be stuck with worse.",
        needs=_needs((2,), (2,), _SECOND, -1),
    ),
    "left": Number(
        "Alone: more for the left bower",
        "With no partner, high trumps matter more.",
        _adds((ALONE,), left_bower=1),
    ),
    "weak": Number(
        "Alone: less for each side suit with no ace or king",
        "That is where a loner loses a trick.",
        _adds((ALONE,), weak_suit=-1),
    ),
}
CHART_COUNT = {
    f"{COLUMNS[column]}: {name}": Number(f"{COLUMNS[column]}: {term.label}", weights=((column, name, 1),))
    for column in _EVERY_COLUMN
    for name, term in TERMS.items()
} | {
    f"{turn.round}.{turn.position}: {call or 'alone'}": Number(
        f"Round {turn.round}, {turn.seat.lower()}: {call or 'alone'}", needs=((turn, call, 1),)
    )
    for turn in TURNS
    for call in (*Call, None)
}
NUMBERS = SHORT_COUNT | CHART_COUNT


def count_of(numbers: Mapping[str, int]) -> Count:
    weights: list[Counter[str]] = [Counter() for _ in COLUMNS]
    needs: dict[BiddingTurn, Counter[Call | None]] = {turn: Counter() for turn in TURNS}
    for key, value in numbers.items():
        for column, term, sign in NUMBERS[key].weights:
            weights[column][term] += sign * value
        for turn, call, sign in NUMBERS[key].needs:
            needs[turn][call] += sign * value
    return Count(
        weights=tuple({term: weight for term, weight in column.items() if weight} for column in weights),
        thresholds=tuple(
            Thresholds(calls={call: n for call, n in least.items() if call}, alone=least.get(None))
            for least in needs.values()
        ),
    )


def numbers_of(count: Count) -> dict[str, int]:
    """The reverse of `count_of`, for a chart."""
    found: dict[str, int | None] = {}
    for key, number in CHART_COUNT.items():
        for column, term, _ in number.weights:
            found[key] = count.weights[column].get(term)
        for turn, call, _ in number.needs:
            found[key] = count.at(turn).calls.get(call) if call else count.at(turn).alone
    return {key: value for key, value in found.items() if value is not None}
