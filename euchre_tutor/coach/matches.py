"""A duplicate match between any two ways of playing, with where the points came from."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from statistics import fmean
from typing import TYPE_CHECKING, NamedTuple

from euchre_tutor.ai import Player
from euchre_tutor.ai.arena import Chooser, choice, play, positions
from euchre_tutor.ai.average import Average
from euchre_tutor.ai.threads import Progress, with_progress
from euchre_tutor.coach.choosers import AnyPlayer, chooser_for, name_of
from euchre_tutor.coach.frames import frame
from euchre_tutor.coach.trials.comparison import FEWEST_DEALS
from euchre_tutor.engine import Action, Deal, EuchreError, Phase, Pictured, Rules, Seat
from euchre_tutor.engine.dealing import derived
from euchre_tutor.engine.errors import whole_number
from euchre_tutor.engine.rules import rules_or_standard

if TYPE_CHECKING:
    from pandas import DataFrame

MOST_DEALS = 100_000


class Departure(NamedTuple):
    """The first choice in a hand at which the player left the rival's way, and the points that came of it."""

    position: int
    kind: str
    action: Action
    instead_of: Action
    points: int
    seat: Seat
    deal: Deal


class DuplicateDeal(NamedTuple):
    """One deal. It has a departure for each side of the table on which there was one."""

    seed: int
    departures: tuple[Departure, ...]

    @property
    def points(self) -> float:
        return sum(departure.points for departure in self.departures) / 2


class Share(NamedTuple):
    """The hands whose first departure was of one kind, and their part of the match's points a hand."""

    hands: int
    points: float
    margin: float


@dataclass(frozen=True, repr=False)
class MatchReport(Pictured):
    """`points` are net points a hand for the first player's team, and `margin` their 95% half-width."""

    names: tuple[str, str]
    rows: tuple[DuplicateDeal, ...]

    @property
    def deals(self) -> int:
        return len(self.rows)

    @property
    def points(self) -> float:
        return fmean(row.points for row in self.rows)

    @property
    def margin(self) -> float:
        return Average.of([row.points for row in self.rows]).margin

    @property
    def by_seat(self) -> dict[int, Share]:
        """By position, 1 to 4. The shares add up to `points`."""
        return {int(position): share for position, share in self._split("position").items()}

    @property
    def by_kind(self) -> dict[str, Share]:
        """By "round 1", "round 2", "discard", "lead", "follow" and any decision of the house rules."""
        return self._split("kind")

    def _split(self, by: str) -> dict[str, Share]:
        points: dict[str, list[float]] = defaultdict(lambda: [0.0] * self.deals)
        hands: dict[str, int] = defaultdict(int)
        for number, row in enumerate(self.rows):
            for departure in row.departures:
                points[key := str(getattr(departure, by))][number] += departure.points / 2
                hands[key] += 1
        return {key: Share(hands[key], *Average.of(points[key])) for key in sorted(points)}

    def worst(self, count: int = 5) -> list[Deal]:
        """The hands that cost most, turned so that the player who first departed is South, ready for `review`."""
        lost = (departure for row in self.rows for departure in row.departures if departure.points < 0)
        costliest = sorted(lost, key=lambda departure: departure.points)
        return [
            _from_south(one.deal, one.seat)
            for one in costliest[: whole_number(count, "count", 0, 2 * MOST_DEALS)]
        ]

    def to_frame(self) -> "DataFrame":
        """A row for each deal, with the departure that mattered most. `Deal.random(seed, rules=...)` deals it again."""

        def rows() -> Iterator[dict[str, object]]:
            for row in self.rows:
                main = max(row.departures, key=lambda departure: abs(departure.points), default=None)
                about = {
                    name: main and getattr(main, name)
                    for name in ("position", "kind", "action", "instead_of")
                }
                yield {"seed": row.seed, "points": row.points, **about}

        return frame(rows())

    def __repr__(self) -> str:
        figures = f"{self.points:+.3f} ± {self.margin:.3f} points a hand over {self.deals:,} deals"
        return f"<{self.names[0]} against {self.names[1]}: {figures}>"


def match(
    player: AnyPlayer,
    against: AnyPlayer = 3,
    deals: int = 1000,
    rules: Rules | str | None = None,
    seed: int = 1,
    otherwise: AnyPlayer | None = None,
    progress: Progress | None = None,
) -> MatchReport:
    """Each deal is played with `player` in both seats of one team, then of the other, so that luck cancels."""
    rules, deals = rules_or_standard(rules), whole_number(deals, "deals", 0, MOST_DEALS)
    if deals < FEWEST_DEALS:
        raise EuchreError(f"A match needs at least {FEWEST_DEALS} deals to give an honest margin.")
    otherwise, seed = against if otherwise is None else otherwise, whole_number(seed, "A seed", 0, 2**63 - 1)
    seated = (chooser_for(who, otherwise) for who in (player, against))
    ours, theirs = (who if isinstance(who, Player) else who.choose for who in seated)

    def duplicate(dealt_by: int) -> DuplicateDeal:
        # The rival's own hand is the yardstick. Each side follows it until its first departure.
        line = list(positions(Deal.random(dealt_by, rules=rules), [theirs] * 4))
        departures = (_departure(line, team, ours, theirs) for team in (0, 1))
        return DuplicateDeal(dealt_by, tuple(filter(None, departures)))

    # Not on other threads, since a user's function may keep notes as it goes.
    rows = with_progress((duplicate(derived(seed, number)) for number in range(deals)), deals, progress)
    return MatchReport((name_of(player), name_of(against)), tuple(rows))


def _departure(line: list[Deal], team: int, ours: Chooser, theirs: Chooser) -> Departure | None:
    def net(deal: Deal) -> int:
        return deal.points[team] - deal.points[1 - team]

    for deal, usual in zip(line, line[-1].actions, strict=False):
        seat = deal.turn
        if seat and seat.team == team and len(deal.legal_actions()) > 1:
            action = choice(deal, ours)
            if action != usual:
                end = play(deal.apply(action), [ours if other.team == team else theirs for other in Seat])
                in_play = "follow" if deal.trick.plays else "lead"
                kind = in_play if deal.phase is Phase.PLAY else str(deal.phase)
                return Departure(
                    seat.position(deal.dealer), kind, action, usual, net(end) - net(line[-1]), seat, end
                )
    return None


def _from_south(deal: Deal, seat: Seat) -> Deal:
    seats = list(Seat)
    turned = {other: seats[other.index - seat.index] for other in seats}
    hands = {turned[other]: deal.dealt_hand(other) for other in seats}
    return Deal.from_hands(hands, deal.upcard, turned[deal.dealer], deal.rules, deal.kitty).apply(
        *deal.actions
    )
