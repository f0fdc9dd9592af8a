"""One bid with one thing changed: the score, the seat, the upcard or a card of the hand."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from euchre_tutor.ai import Players
from euchre_tutor.ai.search.ranking import HINT_LAYOUTS, check_turn
from euchre_tutor.ai.threads import search_many
from euchre_tutor.coach.assessment import NEGLIGIBLE
from euchre_tutor.coach.bids import bid_view
from euchre_tutor.coach.grids import Cell, Grid
from euchre_tutor.coach.hints import Hint, hint
from euchre_tutor.coach.playbook.count import PASS, SUITS, TURNS
from euchre_tutor.engine import Card, EuchreError, Phase, View
from euchre_tutor.engine.errors import listed, quoted, whole_number

# A grid shares these among its cells, so that a large one takes seconds. A close cell gets a whole hint.
_LAYOUTS = 50_000
_SCORES_SHOWN = 11


class _Plan(NamedTuple):
    """`change(row, column)` gives the arguments of `bid_view` that differ in that cell."""

    title: str
    corner: str
    rows: Sequence[str]
    columns: Sequence[str]
    change: Callable[[int, int], dict[str, Any]]


def _scores(view: View, lowest: int = 0) -> _Plan:
    goal, team = view.rules.points_to_win, view.seat.team
    if view.rules.hands_to_play:
        goal = max(_SCORES_SHOWN, max(view.score) + _SCORES_SHOWN // 2)
    # A longer game shows its end, where the score matters, and the score as it stands.
    last = range(max(whole_number(lowest, "lowest", 0, goal - 1), goal - _SCORES_SHOWN), goal)
    ours, theirs = ([min(view.score[side], last[0]), *last[1:]] for side in (team, 1 - team))
    return _Plan(
        f"At every score from {lowest}" if lowest else "At every score",
        "Us ↓ them →",
        list(map(str, ours)),
        list(map(str, theirs)),
        lambda row, column: {"us": ours[row], "them": theirs[column]},
    )


def _seats(view: View) -> _Plan:
    return _Plan(
        "In every seat",
        "",
        ["Round 1", "Round 2"],
        [turn.seat for turn in TURNS[:4]],
        lambda row, column: {"round": row + 1, "position": column + 1},
    )


def _upcards(view: View) -> _Plan:
    ranks = list(dict.fromkeys(card.rank for card in reversed(view.rules.cards) if card.suit))
    return _Plan(
        "With every upcard",
        "",
        [suit.symbol for suit in SUITS],
        ranks,
        lambda row, column: {"upcard": ranks[column] + SUITS[row]},
    )


def _swaps(view: View) -> _Plan:
    others: list[Card] = [
        card for card in reversed(view.rules.cards) if card not in (*view.hand, view.upcard)
    ]
    return _Plan(
        "With one card swapped",
        "In ↓ out →",
        [card.symbol for card in others],
        [card.symbol for card in view.hand],
        lambda row, column: {"hand": [others[row], *view.hand[:column], *view.hand[column + 1 :]]},
    )


CHANGES: dict[str, Callable[[View], _Plan]] = {
    "score": _scores,
    "seat": _seats,
    "upcard": _upcards,
    "card": _swaps,
}


def can_vary(view: View) -> bool:
    """Whether the viewer is to bid, after nothing but passes."""
    is_bid = view.turn == view.seat and view.phase in (Phase.ROUND_1, Phase.ROUND_2)
    return is_bid and view.knows_hand and not any(move.drawn for move in view.history)


def gain_over_passing(advice: Hint) -> Cell | None:
    """None for a player who may not pass, or may not bid."""
    bids = [option for option in advice.options if option.action.makes_trump]
    if not bids or PASS not in advice.view.legal_actions():
        return None
    (passing, passing_margin), (bidding, margin) = advice.loss(advice.option(PASS)), advice.loss(bids[0])
    gain, bid = round(passing - bidding, 3), bids[0].action
    return Cell(gain, bid.alone, bid.suit, abs(gain) <= max(margin, passing_margin, NEGLIGIBLE))


def filling(
    view: View,
    across: str,
    players: Players = "expert",
    seed: int = 1,
    lowest: int = 0,
    check: Callable[[], object] = tuple,
) -> Iterator[Grid]:
    """The grid with no figures, and again as each row is searched. `check` is called after each cell.

    All cells share their random numbers, so that neighbours differ by less noise than each has.
    """
    check_turn(view)
    if not isinstance(across, str) or across not in CHANGES:
        raise EuchreError(f"across must be {listed(map(repr, CHANGES))}, not {quoted(across)}.")
    if not can_vary(view):
        raise EuchreError("A what-if grid compares bidding with passing, so it needs your turn to bid.")
    team, position = view.seat.team, view.seat.position(view.dealer)
    at = partial(bid_view, hand=view.hand, upcard=view.upcard, position=position, round=view.round)
    at = partial(at, us=view.score[team], them=view.score[1 - team], rules=view.rules)
    at = partial(at, hands_played=view.hands_played)
    plan = _scores(view, lowest) if across == "score" else CHANGES[across](view)
    rows, columns, views = range(len(plan.rows)), range(len(plan.columns)), {}
    for row in rows:
        for column in columns:
            with suppress(EuchreError):  # such as an upcard that is in the hand
                views[row, column] = at(**plan.change(row, column))
    asked, layouts = at(), min(HINT_LAYOUTS[6], _LAYOUTS // len(views))
    here = next((place for place, changed in views.items() if changed == asked), None)
    cells: list[list[Cell | None]] = [[None for _ in columns] for _ in rows]

    def so_far() -> Grid:
        def hands(row: int, column: int) -> list[View]:
            return [views[row, column]] if (row, column) in views else []

        return Grid(
            plan.title, plan.corner, plan.rows, plan.columns, list(map(tuple, cells)), hands, players, here
        )

    def searched(changed: View) -> Cell | None:
        if changed != asked and layouts < HINT_LAYOUTS[6]:
            cell = gain_over_passing(hint(changed, 6, players, seed, layouts=layouts))
            if not (cell and cell.close):
                return cell
        return gain_over_passing(hint(changed, 6, players, seed))

    yield so_far()
    found = search_many(searched, views.values(), lambda *_: check())
    for row in rows:
        cells[row] = [next(found) if (row, column) in views else None for column in columns]
        yield so_far()


def what_if(view: View, across: str, players: Players = "expert", seed: int = 1, lowest: int = 0) -> Grid:
    """A bid's gain over passing across every "score" from `lowest`, "seat" or "upcard", or with one "card" swapped."""
    *_, grid = filling(view, across, players, seed, lowest)
    return grid
