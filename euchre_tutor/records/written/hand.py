"""A hand known from one seat only, as a game that can be reviewed."""

import os
import re
from collections.abc import Sequence

from euchre_tutor.engine import Card, Deal, Game, Rules, View
from euchre_tutor.engine.errors import listed
from euchre_tutor.engine.rules import rules_or_standard
from euchre_tutor.records.written.fitting import Reading, readings
from euchre_tutor.records.written.notes import read_notes, written


class RecalledHand(Game):
    """A game of one deal, from a view or from `text`. Its other `readings` differ in the cards forgotten."""

    def __init__(self, found: Sequence[Reading], text: str | None = None) -> None:
        self.readings, view = found, found[0].view
        self.seat, self.text = view.seat, written(view) if text is None else text
        super().__init__(view.rules, 0, view.dealer, view.score)
        self._standings = [(view.score, view.hands_played)]
        self._append(_as_deal(view))

    @classmethod
    def of(cls, view: View) -> "RecalledHand":
        return cls([Reading(view, {})])

    @property
    def guesses(self) -> dict[Card, int | None]:
        return self.readings[0].guesses

    @property
    def gaps(self) -> tuple[str, ...]:
        if not self.guesses:
            return ()
        cards, many = listed((card.symbol for card in self.guesses), "and"), len(self.guesses) > 1
        return (f"{cards} {'stand' if many else 'stands'} in for the card{'s' * many} forgotten.",)

    def other_views(self, move: int) -> set[View]:
        """What else the player may have known at a move."""
        views = [_as_deal(r.view).view(self.seat, *self._standings[0], at=move) for r in self.readings]
        return set(views) - {views[0]}


def _as_deal(view: View) -> Deal:
    drawn = [card for move in view.history for card in move.drawn]
    hands = {view.seat: view.dealt_hand}
    return Deal.from_record(view.actions, view.upcard, view.dealer, view.rules, hands, {view.seat: drawn})


def names_a_file(text: str) -> bool:
    """Whether text is meant as a path rather than as a hand: one word, with an extension, or a file that is there."""
    return bool(re.fullmatch(r"[^\s,]*|.*\.(?i:egn|emn|json|txt)", text.strip())) or os.path.isfile(text)


def read_hand(text: str, rules: Rules | str | None = None) -> RecalledHand:
    """A hand as people write it: "JS AS 9S AH 10D, KS up, seat 2: p order, 9D 10D x AD"."""
    rules = rules_or_standard(rules)
    return RecalledHand(readings(read_notes(text, rules), rules), text.strip())
