"""A lesson's answer key: its written words, filed by position and out of the learner's sight.

It is `answers/NAME.toml`, beside the notebook or among the course's own. docs/course.md has the format.
"""

import tomllib
from functools import cached_property
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict, ValidationError

from euchre_tutor.engine import Cards, Deal, EuchreError, Rules, Seat, View
from euchre_tutor.paths import LESSONS
from euchre_tutor.records.positions import rules_from


def south_view(
    hand: str, dealer: str, upcard: str, bids: str, plays: str, score: tuple[int, int], rules: Rules | None
) -> View:
    actions = ",".join([bids, *(f"play {card}" for card in Cards.parse(plays))])
    return View.from_history(
        hand, seat=Seat.S, dealer=dealer, upcard=upcard, actions=actions, rules=rules, score=score
    )


class _KeyPart(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class KeyEntry(_KeyPart):
    """What is written about one position. `best` and `claims` are for checking the words against the tutor."""

    hand: str
    dealer: str
    upcard: str
    bids: str = ""
    plays: str = ""
    score: tuple[int, int] = (0, 0)
    rules: dict[str, Any] = {}

    card: str = ""
    question: str = ""
    right: dict[str, str] = {}
    wrong: dict[str, str] = {}
    best: str = ""
    claims: dict[str, str] = {}

    @cached_property
    def view(self) -> View:
        rules = rules_from(self.rules)
        return south_view(self.hand, self.dealer, self.upcard, self.bids, self.plays, self.score, rules)


class Guide(_KeyPart):
    """A whole hand, with the words before and after each of South's turns."""

    hands: dict[str, str]
    dealer: str
    upcard: str
    bids: str
    plays: str
    steps: list[tuple[str, str]]

    @cached_property
    def deal(self) -> Deal:
        dealt = Deal.from_hands(self.hands, upcard=self.upcard, dealer=self.dealer)
        return dealt.apply(*self.bids.split(","), *(f"play {card}" for card in Cards.parse(self.plays)))


class AnswerKey(_KeyPart):
    """`promises` are the claims made about the hand that the lesson deals at a table."""

    position: list[KeyEntry] = []
    guide: Guide | None = None
    promises: dict[str, str] = {}

    def entry(self, view: View, card: str = "") -> KeyEntry | None:
        """What was written for exactly this position, or about where a card is in it."""
        asked = (view, Cards.parse(card))
        return next(
            (entry for entry in self.position if (entry.view, Cards.parse(entry.card)) == asked), None
        )


def read_key(lesson: str) -> AnswerKey:
    """The key of a lesson, which is empty if it has none."""
    files = (folder / "answers" / f"{lesson}.toml" for folder in (Path(), LESSONS))
    file = next(filter(Path.is_file, files), None)
    if file is None:
        return AnswerKey()
    try:
        key = AnswerKey(**tomllib.loads(file.read_text(encoding="utf-8-sig")))
        # A slip in the key is reported with the key's name, and not as a fault of the learner's position.
        for entry in key.position:
            _ = entry.view
    except ValidationError as error:
        problem = error.errors()[0]
        place = " ".join(str(part + 1 if isinstance(part, int) else part) for part in problem["loc"])
        raise EuchreError(f"The answer key {file} has a fault at {place}: {problem['msg']}.") from error
    except ValueError as error:
        raise EuchreError(f"The answer key {file} has a fault: {error}") from error
    return key
