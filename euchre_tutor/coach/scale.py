"""The rating's scale: what the review charges each computer level for a decision."""

from collections.abc import Iterator
from enum import StrEnum
from functools import cache
from itertools import count
from pathlib import Path
from statistics import pvariance

from euchre_tutor.ai import Player
from euchre_tutor.ai.arena import play
from euchre_tutor.ai.average import Average
from euchre_tutor.ai.digest import digest
from euchre_tutor.coach.grading import grade
from euchre_tutor.coach.hints import hint
from euchre_tutor.engine import Action, Game, Rules, View
from euchre_tutor.records.packing import Model

FILE = Path(__file__).with_name("scale.json")
HANDS = 900
LEVEL_NAMES = ("Beginner", "Casual", "Club player", "Strong", "Expert", "Master")
CLUB = LEVEL_NAMES.index("Club player")
# The table's usual level, which is whom a learner's games are played against.
_OTHERS = 4
# The scale is measured under the standard rules. These change when a game ends, or one bid in twenty hands.
_SAME_SCALE = {"points_to_win", "finish_early", "stick_the_dealer"}


def hold_under(rules: Rules) -> bool:
    return rules.changes().keys() <= _SAME_SCALE


class Discipline(StrEnum):
    BIDDING = "bidding"
    DECLARING = "declaring"
    DEFENDING = "defending"

    @classmethod
    def of(cls, view: View) -> "Discipline":
        if view.maker is None:
            return cls.BIDDING
        return cls.DECLARING if view.maker.team == view.seat.team else cls.DEFENDING


class DisciplineScale(Model):
    """Each level's cost for a decision, the variance of a club player's, and how many decisions a hand has."""

    rates: tuple[Average, ...]
    variance: float
    in_a_hand: float


class Scale(Model):
    digest: str
    hands: int
    parts: dict[Discipline, DisciplineScale]


@cache
def stored() -> Scale:
    return Scale.model_validate_json(FILE.read_bytes())


def measure(hands: int = HANDS, seed: int = 1, rules: Rules | None = None) -> Scale:
    """Every level answers the same decisions, which separates them with far fewer hands than their own games would."""
    costs: dict[Discipline, list[list[float]]] = {part: [] for part in Discipline}
    for _, decisions in zip(range(hands), _hands(seed, rules), strict=False):
        for part, by_level in decisions:
            costs[part].append(by_level)
    parts = {
        part: DisciplineScale(
            rates=tuple(map(Average.of, zip(*rows, strict=True))),
            variance=round(pvariance([row[CLUB] for row in rows]), 5),
            in_a_hand=round(len(rows) / hands, 2),
        )
        for part, rows in costs.items()
    }
    return Scale(digest=digest(), hands=hands, parts=parts)


def _hands(seed: int, rules: Rules | None) -> Iterator[list[tuple[Discipline, list[float]]]]:
    """South's decisions in whole games, with what each level loses by them. The levels take turns to play South."""
    for number in count(seed << 20):
        game, levels = Game(rules, seed=number), [Player(level, seed=number) for level in range(1, 7)]
        while not game.is_over:
            game, decisions = _next_hand(game, levels, (number + len(game.deals)) % len(levels))
            yield decisions


def _next_hand(
    game: Game, levels: list[Player], south: int
) -> tuple[Game, list[tuple[Discipline, list[float]]]]:
    decisions = []

    def ask_every_level(view: View) -> Action:
        advice, choices = hint(view), [player.choose(view) for player in levels]
        decisions.append((Discipline.of(view), [grade(advice, choice).cost for choice in choices]))
        return choices[south]

    others = [levels[_OTHERS - 1]] * 3
    return game.add(
        play(game.next_deal(), [ask_every_level, *others], game.score, game.hands_played)
    ), decisions


def remake() -> None:
    FILE.write_text(measure().model_dump_json() + "\n", encoding="utf-8", newline="\n")
    stored.cache_clear()
