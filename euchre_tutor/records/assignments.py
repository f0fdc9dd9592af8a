"""The work that a teacher sets. An *item* is one of its positions or, after those, one of its hands."""

import secrets
import unicodedata
from functools import cached_property
from typing import Annotated, Self

from pydantic import AfterValidator, Field, SerializerFunctionWrapHandler, model_serializer

from euchre_tutor.engine import Deal, EuchreError, Rules, Seat, View
from euchre_tutor.engine.dealing import derived
from euchre_tutor.records.packing import Model
from euchre_tutor.records.positions import RuleChanges, SavedView, Text, rules_from

MAX_LESSONS = 30
MAX_POSITIONS = 20
MAX_HANDS = 12
_SEED_BITS = 40
_Seed = Annotated[int, Field(ge=0, lt=2**_SEED_BITS)]


def one_line(text: str) -> str:
    """A name or a title without line breaks, or the marks that would reverse the text around it."""
    unseen = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069\u200b\ufeff"
    spaced = (" " if unicodedata.category(c) in ("Cc", "Cs") else c for c in text if c not in unseen)
    return unicodedata.normalize("NFC", " ".join("".join(spaced).split()))


def new_seed() -> int:
    return secrets.randbits(_SEED_BITS)


class Assignment(Model):
    """Positions are written out and the hands rest on the seed alone, so no later network can change them.

    `level` is the computer players'. `hints` and `counter` are the aids allowed, and with `answers` a pupil is
    told the tutor's verdict on each position once it is answered. A copy has the seed of its hands in `dealt_from`.
    """

    seed: _Seed = Field(default_factory=new_seed)
    dealt_from: _Seed | None = None
    title: Annotated[str, Field(max_length=80), AfterValidator(one_line)] = ""
    rules: RuleChanges = Field(default_factory=dict)
    level: Annotated[int, Field(ge=1, le=6)] = 3
    hints: bool = False
    counter: bool = False
    answers: bool = True
    lessons: Annotated[tuple[Text, ...], Field(max_length=MAX_LESSONS)] = ()
    hands: Annotated[int, Field(ge=0, le=MAX_HANDS)] = 0
    positions: Annotated[tuple[SavedView, ...], Field(max_length=MAX_POSITIONS)] = ()

    @model_serializer(mode="wrap")
    def _as_first_released(self, fields_of: SerializerFunctionWrapHandler) -> dict[str, object]:
        """An assignment that is no copy has the same link in every release."""
        return {name: value for name, value in fields_of(self).items() if value is not None}

    @property
    def id(self) -> str:
        return f"{self.seed:010x}"

    @property
    def hands_seed(self) -> int:
        return self.seed if self.dealt_from is None else self.dealt_from

    @property
    def house_rules(self) -> Rules:
        return rules_from(self.rules)

    @cached_property
    def items(self) -> tuple[View | Deal, ...]:
        """The deal moves round the table from East, so that South bids from every seat."""
        views = [position.open() for position in self.positions]
        if any(len(view.legal_actions()) < 2 or not view.knows_hand for view in views):
            raise EuchreError("One of its positions has nothing to choose.")
        dealers, rules = (Seat.E, Seat.S, Seat.W, Seat.N), self.house_rules
        deals = (
            Deal.random(derived(self.hands_seed, f"hand {n}"), dealers[n % 4], rules)
            for n in range(self.hands)
        )
        return (*views, *deals)

    @property
    def views(self) -> dict[int, View]:
        return {item: start for item, start in enumerate(self.items) if isinstance(start, View)}

    @property
    def deals(self) -> dict[int, Deal]:
        return {item: start for item, start in enumerate(self.items) if isinstance(start, Deal)}

    def label(self, item: int) -> str:
        first_hand = len(self.positions)
        return f"Position {item + 1}" if item < first_hand else f"Hand {item - first_hand + 1}"

    def changed(self, **changes: object) -> Self:
        return self.model_validate({name: getattr(self, name) for name in type(self).model_fields} | changes)

    def copied(self) -> Self:
        """The same positions and deals, as a draft of another assignment."""
        title = f"{self.title.removesuffix(' (copy)')[:73]} (copy)"
        return self.changed(seed=new_seed(), dealt_from=self.hands_seed if self.hands else None, title=title)

    def with_position(self, view: View) -> Self:
        """The same position is never set twice."""
        position = SavedView.of(view)
        if position in self.positions:
            return self
        if len(view.legal_actions()) < 2:
            raise EuchreError("There is nothing to choose in this position, so it would make no question.")
        if len(view.dealt_hand) < view.rules.hand_size and not view.is_blind:
            raise EuchreError("Some of the cards dealt to this player are unknown, so it cannot be set.")
        if len(self.positions) >= MAX_POSITIONS:
            raise EuchreError(f"An assignment has at most {MAX_POSITIONS} positions. Remove one first.")
        return self.changed(positions=(*self.positions, position))
