"""A place in a reviewed game, as its page draws it: one move of one hand."""

from dataclasses import dataclass, replace

from euchre_tutor.coach.review import Decision, Review
from euchre_tutor.engine import Kind, Move, Seat
from euchre_tutor.play.match import Match
from euchre_tutor.play.settings import TableSettings
from euchre_tutor.present.panel import Advise, Json
from euchre_tutor.present.scene import Scene, scene_of
from euchre_tutor.present.words import told
from euchre_tutor.records.egn import is_tutors
from euchre_tutor.records.game_record import GameRecord


@dataclass(frozen=True)
class ReviewStep:
    """A place in a game. The game can be stepped through before its `review` is ready."""

    game: GameRecord
    seat: Seat
    hands: tuple[int, ...]
    hand: int
    move: int = 0
    open_hands: bool = False
    review: Review | None = None

    def match_from_here(self) -> Match:
        """This position, to play again. Cards that the record lacks are dealt at random, to fit it."""
        deal = self.game.deals[self.hand].fill_in(seed=1).at(self.move)
        return Match(self.game.before(self.hand), deal, self.seat, self.move)

    def _decisions(self, hand: int) -> dict[int, Decision]:
        decisions = self.review.decisions if self.review else ()
        return {decision.move: decision for decision in decisions if decision.hand == hand}

    def _comments(self, move: int) -> list[str]:
        written = self.game.comments.get((self.hand, move), ())
        # An earlier review's verdict would only repeat this one's.
        is_judged = move in self._decisions(self.hand)
        return [text for text in written if not (is_judged and is_tutors(text))]

    def _hand_tab(self, index: int) -> Json:
        points = self.game.points(index)
        grades = [decision.grade for decision in self._decisions(index).values()]
        worst = max(grades, key=lambda grade: grade.severity, default=None)
        return {
            "index": index,
            "points": points[self.seat.team] - points[1 - self.seat.team],
            "grade": worst,
            "sign": worst and worst.sign,
        }

    def _saw(self, move: Move) -> bool:
        return move.seat == self.seat or (move.action.kind is Kind.GIVE and move.seat == self.seat.partner)

    def _moves(self) -> list[Json]:
        deal, names, decisions = self.game.deals[self.hand], self.game.names, self._decisions(self.hand)
        return [
            {
                "seat": move.seat,
                "name": names[move.seat],
                "did": told(deal, number, show_cards=self.open_hands or self._saw(move)),
                "card": move.action.cards.symbols if move.action.kind is Kind.PLAY else None,
                "grade": decisions[number].grade if number in decisions else None,
                "sign": decisions[number].grade.sign if number in decisions else "",
                "comments": self._comments(number),
            }
            for number, move in enumerate(deal.history)
        ]

    def _scene(self) -> Scene:
        deal = self.game.deals[self.hand]
        opened = deal.at(self.move) if self.open_hands else None
        scene = scene_of(self.game.view(self.hand, self.seat, self.move), (), self.game.names, opened)
        if not any(action.kind is Kind.PLAY for action in deal.actions[self.move : self.move + 1]):
            return scene
        # The card about to be played is put on the table, or a trick's fourth card would never be seen.
        trick = scene_of(self.game.view(self.hand, self.seat, self.move + 1), last_trick=True).trick
        (place, played), seats = trick.plays[-1], list(scene.seats)
        # Where a choice is judged, the hand stays whole to show what there was to choose from.
        if self.move not in self._decisions(self.hand):
            cards = [held for held in seats[place].cards if held.card != played.card]
            hidden = seats[place].hidden - 1 if cards == seats[place].cards else seats[place].hidden
            seats[place] = replace(seats[place], cards=cards, hidden=hidden)
        return replace(scene, trick=trick, seats=seats)

    def state(self, looks: TableSettings, advise: Advise) -> Json:
        judged = next((h for h in self.review.hands if h.index == self.hand), None) if self.review else None
        decision = self._decisions(self.hand).get(self.move)
        return {
            "hands": [self._hand_tab(index) for index in self.hands],
            "hand": self.hand,
            "move": self.move,
            "moves": self._moves(),
            "trickSize": len(Seat) - len(self.game.deals[self.hand].sitting_out),
            "openHands": self.open_hands,
            "scene": self._scene().for_page(looks),
            "openNote": judged and judged.open_note,
            "unjudged": judged is not None and self.move in judged.unjudged,
            "decision": decision and _decision(decision, advise),
        }


def _decision(decision: Decision, advise: Advise) -> Json:
    return {
        "grade": decision.grade,
        "advice": advise("decision", decision.hint, decision.explanation, decision.action, True).for_page(),
    }
