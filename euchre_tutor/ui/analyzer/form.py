"""The analyzer's question: the cards, the seat and the round, under some conditions."""

from collections.abc import Callable
from contextlib import suppress
from typing import Literal

from euchre_tutor.coach.bids import bid_view
from euchre_tutor.engine import Card, EuchreError, Rules, View
from euchre_tutor.play.settings import TableSettings
from euchre_tutor.present.advice import POSITIONS
from euchre_tutor.present.hands import sort_hand
from euchre_tutor.records.links import SavedPlayers
from euchre_tutor.records.packing import Model
from euchre_tutor.records.positions import Count
from euchre_tutor.ui.forms import ConditionsForm
from euchre_tutor.ui.widget import Json, request

MAX_TYPED = 200
_LONGEST_CARD = len("queen of diamonds")


class TypedForm(Model):
    hand: str
    upcard: str
    position: int
    round: int
    us: int
    them: int
    players: SavedPlayers


class HandForm(ConditionsForm):
    """The cards are kept as typed, so that a slip in them loses nothing."""

    def __init__(self, on_change: Callable[[], object], on_typing: Callable[[], object]) -> None:
        super().__init__(on_change)
        self._on_typing = on_typing
        self.hand = self.upcard = ""
        self.turn = {"position": 1, "round": 1}

    @request
    def type_cards(self, hand: str, upcard: str) -> None:
        if len(hand) > MAX_TYPED or len(upcard) > MAX_TYPED:
            raise EuchreError("That is too long to be a hand of cards.")
        self.hand, self.upcard = hand, upcard
        self._on_typing()

    @request
    def pick(self, card: str) -> None:
        """Cards fill the hand and then the upcard. Picking one again puts it back, and any pick clears a typo."""
        picked, (hand, upcard) = str(Card.parse(card)), self.cards()
        if picked in hand or picked in upcard:
            hand, upcard = ([held for held in cards if held != picked] for cards in (hand, upcard))
        elif len(hand) < self.rules.hand_size:
            hand.append(picked)
        else:
            upcard = [picked]
        self.hand, self.upcard = " ".join(hand), " ".join(upcard)
        self._on_change()

    @request
    def set_scene(self, name: Literal["position", "round"], value: Count) -> None:
        self.turn[name] = value
        self._on_change()

    def typed(self) -> TypedForm:
        return TypedForm(hand=self.hand, upcard=self.upcard, players=self.players, **self.turn, **self.score)

    def fill(self, typed: TypedForm) -> None:
        self.hand, self.upcard, self.players = typed.hand, typed.upcard, typed.players
        self.turn = {"position": typed.position, "round": typed.round}
        self.score = {"us": typed.us, "them": typed.them}

    def fill_from(self, view: View) -> None:
        self.hand, self.upcard = str(view.dealt_hand), str(view.upcard)
        self.turn = {"position": view.seat.position(view.dealer), "round": view.round}
        self.score = {"us": view.score[view.seat.team], "them": view.score[1 - view.seat.team]}
        self.use(view.rules)

    def cards(self) -> tuple[list[str], list[str]]:
        return _readable(self.hand, self.rules), _readable(self.upcard, self.rules)

    def view(self) -> View:
        return bid_view(self.hand, self.upcard, **self.turn, **self.score, rules=self.rules)

    def question(self, looks: TableSettings) -> Json:
        hand, upcard = self.cards()
        return {
            **self.conditions(),
            "form": {"hand": self.hand, "upcard": self.upcard, **self.turn},
            "picked": {"hand": hand, "upcard": upcard, "size": self.rules.hand_size},
            "deck": list(map(str, sort_hand(self.rules.cards, None, looks))),
            "positions": list(POSITIONS.items()),
        }


def _readable(text: str, rules: Rules) -> list[str]:
    """The cards of the deck that the text names, passing over whatever else it holds."""
    found, start = [], 0
    while start < len(text):
        for end in range(start + _LONGEST_CARD, start, -1):
            with suppress(EuchreError):
                found.append(Card.parse(text[start:end]))
                break
        start = end
    return [str(card) for card in dict.fromkeys(found) if card in rules.cards]
