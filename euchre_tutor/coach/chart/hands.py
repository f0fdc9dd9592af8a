"""Hands as they reach each turn to bid, and what each bid is worth with them."""

import random
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile

from euchre_tutor.ai import Players
from euchre_tutor.ai.score import points_to_win
from euchre_tutor.ai.search.lines import Lines
from euchre_tutor.ai.search.valuation import evaluate
from euchre_tutor.ai.simulate import codes_to_end
from euchre_tutor.ai.styles import possible_styles
from euchre_tutor.coach.bids import DEALER_FOR, bid_view
from euchre_tutor.coach.playbook.count import TURNS, BiddingTurn
from euchre_tutor.engine import Action, Card, Cards, Rules, Seat, View
from euchre_tutor.engine.compiled import core
from euchre_tutor.engine.compiled import state as s
from euchre_tutor.engine.compiled.codes import pack_kitty

# Deals tried for each hand wanted. Where the bidding hardly ever gets so far, the passes are then taken as given.
_PATIENCE = 40
# An action that the network puts this many points below its own choice is not worth a search.
_HOPELESS = 0.5


@dataclass(frozen=True)
class Conditions:
    """What a chart is for: the rules, who the others are, and the score."""

    rules: Rules
    players: Players
    us: int
    them: int

    def view(self, hand: str | Iterable[Card | str], upcard: Card | str, turn: BiddingTurn) -> View:
        return bid_view(hand, upcard, turn.position, turn.round, self.us, self.them, self.rules)

    def takes_upcard(self, position: int) -> bool:
        """Whether whoever orders from this position picks up the upcard."""
        cards = self.rules.cards
        view = self.view(cards[1 : self.rules.hand_size + 1], cards[0], BiddingTurn(1, position))
        return view.taker_if_ordered(alone=False) == view.seat

    def views(self, turn: BiddingTurn, seed: str) -> Iterator[View]:
        """South's hands in deals that the players pass round to this turn, without end.

        Most deals never get there, so they are tried on the compiled state: a `Deal` costs ten times as much.
        """
        # The stored charts were dealt from exactly these words.
        rng = random.Random(f"{seed} Spot(round={turn.round}, position={turn.position})")
        size, rules = self.rules.hand_size, self.rules
        styles = possible_styles(self.players, Seat.S)
        shares = (styles["share"] + 1e-9).tolist()

        def gets_there(upcard: Card, *rest: Card) -> bool:
            deal = s.copied(s.undealt(rules))
            deal.hands[:] = [Cards(rest[seat * size : (seat + 1) * size]).mask for seat in range(4)]
            deal.dealer, deal.upcard = DEALER_FOR[turn.position].index, upcard.index
            deal.kitty = pack_kitty(card.index for card in rest[4 * size :])
            core.begin(deal)
            deal.to_win[:] = points_to_win(rules, (self.us, self.them))
            drawn = [rng.choices(range(len(seat)), seat)[0] for seat in shares]
            codes = codes_to_end(deal, styles[range(4), drawn], rng.getrandbits(62))
            before = takewhile(lambda code: not s.CALL <= code <= s.MISDEAL, codes)
            return sum(code in (s.PASS, s.UNDER) for code in before) >= TURNS.index(turn)

        while True:
            for _ in range(_PATIENCE):
                cards = sorted(rules.cards, key=lambda _: rng.random())
                if turn == TURNS[0] or gets_there(*cards):
                    break
            if not cards[0].is_benny:
                yield self.view(cards[1 : size + 1], cards[0], turn)

    def worth(self, view: View, actions: Sequence[Action], layouts: int, seed: int) -> dict[Action, float]:
        return evaluate(view, actions, self.players, layouts, seed)

    def losses(self, view: View, layouts: int, seed: int) -> tuple[dict[Action, float], bool]:
        """What each action gives up against the network's choice, and whether that needed a search."""
        lines = Lines(view)
        gaps = {
            a: float(gap) for alike, gap in zip(lines.actions, lines.model_gaps, strict=True) for a in alike
        }
        # The network knows the end of a game, and other kinds of player, less well.
        doubt = 1 if (self.us, self.them, self.players) == (0, 0, "expert") else 1.6
        rivals = sorted((a for a in gaps if gaps[a] < doubt * _HOPELESS), key=gaps.__getitem__)
        if len(rivals) < 2:
            return gaps, False
        worth = self.worth(view, rivals, layouts, seed)
        return gaps | {action: worth[rivals[0]] - worth[action] for action in rivals}, True
