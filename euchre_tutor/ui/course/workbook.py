"""What a lesson's notebook is written with: positions, pictures and exercises."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import islice

from euchre_tutor.coach.hints import Hint
from euchre_tutor.engine import Action, Card, Cards, Deal, EuchreError, Rules, Seat, Suit, View
from euchre_tutor.ui.course import decisions, questions
from euchre_tutor.ui.course.ending import PrintButton, Tally
from euchre_tutor.ui.course.exercise import Exercise
from euchre_tutor.ui.course.questions import Question
from euchre_tutor.ui.course.scenes import Scene
from euchre_tutor.ui.course.verdicts import MaximTrial
from euchre_tutor.ui.pictures import hand_svg

Reasons = Mapping[str, str]


@dataclass(frozen=True)
class Picture:
    text: str
    svg: str

    def __repr__(self) -> str:
        return self.text

    def _repr_svg_(self) -> str:
        return self.svg


class Workbook:
    """The exercises of one lesson. Solving them all records the lesson as finished, under `name`."""

    def __init__(self, name: str) -> None:
        self.name = name
        self._exercises: list[Exercise] = []
        self._examples: list[tuple[Hint, list[Action]]] = []
        self._tally = Tally(name)

    def __repr__(self) -> str:
        return f"Workbook({self.name!r})"

    # Things to look at

    def cards(self, cards: str, trump: str | None = None, notes: Sequence[str] = ()) -> Picture:
        """Cards in the order given, with a note under each. With `trump`, the bowers are marked."""
        shown = Cards.parse(cards)
        suit = Suit.parse(trump) if trump else None
        return Picture(shown.symbols, hand_svg(shown, suit, notes=dict(zip(shown, notes, strict=False))))

    def position(
        self,
        hand: str,
        *,
        dealer: str,
        upcard: str,
        bids: str = "",
        plays: str = "",
        score: tuple[int, int] = (0, 0),
        rules: Rules | None = None,
    ) -> View:
        """South's view, from the cards dealt, the bids ("pass, order") and the cards played since."""
        actions = ",".join([bids, *(f"play {card}" for card in Cards.parse(plays))])
        return View.from_history(
            hand,
            seat=Seat.S,
            dealer=dealer,
            upcard=upcard,
            actions=actions,
            rules=rules,
            score=score,
        )

    def example(self, advice: Hint, best: str) -> Hint:
        """Show a hint whose answer the prose relies on. The course's tests hold the tutor to `best`."""
        self._examples.append((advice, decisions.actions_named(advice.view, best)))
        return advice

    def maxim(self, key: str) -> MaximTrial:
        """What the long trial of a saying found, with a button to try it again on new deals."""
        return MaximTrial(key)

    # Things to do

    def winner(self, trick: str, trump: str = "NT") -> Exercise:
        """Pick the card that wins a trick. The first card was led."""
        return self._add([questions.who_wins(Cards.parse(trick), Suit.parse(trump))])

    def ranking(self, cards: str, trump: str) -> Exercise:
        """Put the trumps among these cards in order."""
        return self._add(questions.in_order(Cards.parse(cards), Suit.parse(trump)))

    def follow_suit(self, view: View) -> Exercise:
        """Pick a card that may legally be played."""
        return self._add([questions.may_play(view)])

    def count_trumps(self, hand: str, trump: str) -> Exercise:
        return self._add([questions.how_many_trumps(Cards.parse(hand), Suit.parse(trump))])

    def trumps_out(self, view: View) -> Exercise:
        """Count the trumps that the viewer has not seen."""
        return self._add([questions.trumps_still_out(view)])

    def boss(self, view: View) -> Exercise:
        """Pick a card that is the highest left in its suit."""
        return self._add([questions.which_is_boss(view)])

    def scoring(self, makers: str, tricks: int, alone: bool = False) -> Exercise:
        """Score a hand in which the makers ("us" or "them") took that many tricks."""
        return self._add([questions.what_scores(makers, tricks, alone)])

    def decision(
        self, view: View, question: str, right: Reasons | None = None, wrong: Reasons | None = None
    ) -> Exercise:
        """Choose a bid or a card. `right` and `wrong` map choices ("AS KS", "pass, order") to the reason.

        The tutor judges and explains any choice that they leave out.
        """
        return self._add([decisions.decision(view, question, right or {}, wrong or {})])

    def who_holds(self, view: View, card: str, right: Reasons, wrong: Reasons) -> Exercise:
        """Say who most likely holds a card. `right` and `wrong` map seats to the reason."""
        return self._add([decisions.whereabouts(view, Card.parse(card), right, wrong)])

    def guided_hand(self, deal: Deal, guide: Sequence[tuple[str, str]]) -> Exercise:
        """Make South's moves in a played deal. `guide` has the words before and after each of them."""
        turns = [move for move, made in enumerate(deal.history) if made.seat is Seat.S]
        if len(turns) != len(guide):
            raise EuchreError(
                f"South has {len(turns)} turns in this deal, but the guide covers {len(guide)}."
            )
        steps = [decisions.step(deal, move, *words) for move, words in zip(turns, guide, strict=True)]
        return self._add(steps, pauses=True)

    # The foot of the page

    def trick_drill(self, bowers: bool, seed: int = 1) -> Exercise:
        """Eight tricks to pick the winner of. It is practice, and does not count towards finishing."""
        tricks = islice(questions.real_tricks(bowers, seed), 8)
        return Exercise([questions.who_wins(*trick) for trick in tricks], lambda: None, pauses=True)

    def progress(self) -> Tally:
        """How many exercises are solved, and whether the lesson is finished."""
        return self._tally

    def print_button(self) -> PrintButton:
        return PrintButton()

    def _add(self, asked: Sequence[Question], pauses: bool = False) -> Exercise:
        exercise = Exercise(asked, self._recount, pauses)
        # Running a cell again replaces its exercise, which would otherwise wait unseen for an answer.
        others = [other for other in self._exercises if _identity(other) != _identity(exercise)]
        self._exercises = [*others, exercise]
        self._recount()
        return exercise

    def _recount(self) -> None:
        self._tally.count(sum(exercise.is_solved for exercise in self._exercises), len(self._exercises))


def _identity(exercise: Exercise) -> tuple[str, Scene]:
    return exercise.questions[0].prompt, exercise.questions[0].scene
