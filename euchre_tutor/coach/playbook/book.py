"""A playbook: one description that gives its text, its choice and its explanation."""

import dataclasses
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple, Self

import numpy as np

from euchre_tutor.ai.people import BY_THE_BOOK, Style
from euchre_tutor.ai.playbook.player import choice_by, deciding_rule
from euchre_tutor.ai.search.ranking import check_turn
from euchre_tutor.ai.styles import Person, Someone
from euchre_tutor.coach.playbook.card import HOUSE_NOTES, OTHERWISE, Section, sections_of
from euchre_tutor.coach.playbook.count import Count
from euchre_tutor.coach.playbook.numbers import CHART_COUNT, NUMBERS, SHORT_COUNT, count_of
from euchre_tutor.coach.playbook.rules import AGREEMENTS, CARD_RULES
from euchre_tutor.engine import Action, EuchreError, Kind, Phase, Pictured, Rules, View
from euchre_tutor.engine.compiled.state import NOBODY, Array
from euchre_tutor.engine.errors import listed, quoted, whole_number
from euchre_tutor.records.links import SavedPlaybook
from euchre_tutor.records.positions import rules_from

# Sums of these stay within the byte that compiled code has for them.
LOWEST_NUMBER, HIGHEST_NUMBER = -10, 40
_BIDS = (Phase.ROUND_1, Phase.ROUND_2, Phase.NAME_TRUMP)
# Someone who has agreed to a playbook mostly keeps to it, and otherwise plays as a league player does.
_READER = Person(aggression=0, spread=0, sandbaggers=0, bid_habit=0.95, card_habit=0.9)


class Ruling(NamedTuple):
    """What a playbook does, and the `key` of the card rule or agreement that says so. For the count it is "count"."""

    action: Action
    key: str | None
    sentence: str
    why: str = ""


@dataclass(frozen=True, repr=False)
class Playbook(Someone, Pictured):
    """A whole way to play. `card_rules` are tried in order, and the first that fits decides."""

    name: str
    rules: Rules
    numbers: Mapping[str, int] = field(hash=False)
    card_rules: tuple[str, ...]
    agreements: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        for keys, known, what in (
            (self.numbers, NUMBERS, "number"),
            (self.card_rules, CARD_RULES, "card rule"),
            (self.agreements, AGREEMENTS, "agreement"),
        ):
            for key in keys:
                if key not in known:
                    choices = listed(SHORT_COUNT if known is NUMBERS else known)
                    raise EuchreError(f"A playbook has no {what} called {quoted(key)}. Try {choices}.")
        for key, value in self.numbers.items():
            whole_number(value, f"“{NUMBERS[key].label}”", LOWEST_NUMBER, HIGHEST_NUMBER)
        if self.is_chart and self.numbers.keys() & SHORT_COUNT:
            raise EuchreError("A playbook has the short count's numbers or the chart's, not both.")
        object.__setattr__(self, "card_rules", tuple(dict.fromkeys(self.card_rules)))
        object.__setattr__(self, "agreements", tuple(key for key in AGREEMENTS if key in self.agreements))

    @classmethod
    def from_saved(cls, saved: SavedPlaybook) -> Self:
        return cls(saved.name, rules_from(saved.rules), saved.numbers, saved.card_rules, saved.agreements)

    def to_saved(self) -> SavedPlaybook:
        fields = {part.name: getattr(self, part.name) for part in dataclasses.fields(self)}
        return SavedPlaybook.model_validate(fields | {"rules": self.rules.changes()})

    def changed(
        self,
        numbers: Mapping[str, int] | None = None,
        card_rules: tuple[str, ...] | list[str] | None = None,
        agreements: tuple[str, ...] | list[str] | None = None,
    ) -> Self:
        """A copy with some of its numbers changed, or with other card rules or agreements."""
        return replace(
            self,
            numbers={**self.numbers, **(numbers or {})},
            card_rules=tuple(self.card_rules if card_rules is None else card_rules),
            agreements=tuple(self.agreements if agreements is None else agreements),
        )

    def switched(self, key: str) -> Self:
        """A copy without this card rule or agreement or, if it lacks it, with it in its usual place."""
        if key in AGREEMENTS:
            return self.changed(agreements=list({*self.agreements} ^ {key}))
        if key in self.card_rules or key not in CARD_RULES:
            return self.changed(
                card_rules=[k for k in self.card_rules if k != key] if key in CARD_RULES else [key]
            )
        usual = list(CARD_RULES).index
        place = next(
            (at for at, k in enumerate(self.card_rules) if usual(k) > usual(key)), len(self.card_rules)
        )
        return self.changed(card_rules=[*self.card_rules[:place], key, *self.card_rules[place:]])

    @property
    def is_chart(self) -> bool:
        return not self.numbers.keys().isdisjoint(CHART_COUNT)

    @cached_property
    def count(self) -> Count:
        return count_of(self.numbers)

    @cached_property
    def style(self) -> Style:
        """The record that compiled code plays."""
        style, rules = self.count.as_style(), [CARD_RULES[key] for key in self.card_rules]
        style.share = style.bid_habit = style.card_habit = 1
        style.level = style.bid_level = BY_THE_BOOK
        style.agreements = sum(1 << AGREEMENTS[key].code for key in self.agreements)
        style.rule_count = len(rules)
        style.rule_facts[: len(rules)] = [sum(1 << fact for fact in (r.kind, *r.facts)) for r in rules]
        style.rule_picks[: len(rules)] = [rule.pick for rule in rules]
        return style

    def styles(self) -> Array:
        styles, habits = _READER.styles(), self.usual_style()
        for name in (
            "level",
            "bid_level",
            "weights",
            "needs",
            "agreements",
            "rule_count",
            "rule_facts",
            "rule_picks",
        ):
            styles[name] = habits[name]
        return styles

    def usual_style(self) -> Array:
        return np.array(self.style)

    def choose(self, view: View) -> Action:
        """What the playbook does at any decision."""
        check_turn(view)
        return choice_by(self.style, view)

    def ruling(self, view: View) -> Ruling:
        action = self.choose(view)
        if len(view.legal_actions()) == 1:
            return Ruling(action, None, "There is no other choice.")
        if view.is_blind:
            return Ruling(action, None, "You must call before you look, so any suit will do.")
        if view.phase in _BIDS and action.kind is not Kind.UNDER:
            for key in self.agreements:
                if self.changed(agreements=[key]).choose(view) == action != self.count.bid(view):
                    return Ruling(action, key, AGREEMENTS[key].sentence, AGREEMENTS[key].why)
            return Ruling(action, "count", self.count.working(view))
        if view.phase not in (Phase.DISCARD, Phase.PLAY):
            return Ruling(action, None, HOUSE_NOTES[view.phase](view.rules))
        place = deciding_rule(view.compiled_state(), self.style)
        if place == NOBODY:
            return Ruling(action, None, OTHERWISE)
        rule = CARD_RULES[self.card_rules[place]]
        return Ruling(action, self.card_rules[place], rule.sentence, rule.why)

    def why(self, view: View) -> str:
        """The rule that decides, with its sum or its reason."""
        ruling = self.ruling(view)
        return f"{ruling.sentence} {ruling.why}".strip()

    @property
    def title(self) -> str:
        return "Pocket card" if self.name == "pocket" else f"{self.name.capitalize()} playbook"

    @property
    def label(self) -> str:
        return "player by the playbook"

    @cached_property
    def sections(self) -> list[Section]:
        return sections_of(self.rules, self.numbers, self.card_rules, self.agreements)

    @property
    def text(self) -> str:
        """All that the card prints."""
        return "\n\n".join([self.title, *(section.text for section in self.sections)])

    def __repr__(self) -> str:
        rules = len(self.card_rules) + len(self.agreements)
        return f"<{self.title}: {len(self.numbers)} numbers, {rules} rules>"
