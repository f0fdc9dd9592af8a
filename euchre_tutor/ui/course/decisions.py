"""Questions of judgement: the lesson gives its reasons, and the tutor's estimates stand beside them."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from euchre_tutor.coach.grading import grade
from euchre_tutor.coach.hints import Hint, hint
from euchre_tutor.coach.wording import signed
from euchre_tutor.engine import Action, Card, Cards, Deal, EuchreError, Seat, View
from euchre_tutor.ui.course import scenes
from euchre_tutor.ui.course.questions import Question, Reply, why_illegal
from euchre_tutor.ui.widget import Json

_ONE_CARD = ("play", "discard", "give")


@dataclass(frozen=True)
class Advised(Question):
    """A question about one player's view, on which the tutor can be consulted."""

    view: View

    @cached_property
    def advice(self) -> Hint:
        return hint(self.view)


@dataclass(frozen=True)
class Decision(Advised):
    """What would you do? `replies` has the lesson's own words; the tutor judges any other choice."""

    @cached_property
    def actions(self) -> dict[str, Action]:
        return {answer_for(action): action for action in self.view.legal_actions()}

    @property
    def answers(self) -> tuple[str, ...]:
        """Cards that break the rules can be picked too, and get told why."""
        picks_a_card = len(self.buttons) < len(self.actions)
        return (*self.buttons, *(map(str, self.view.hand) if picks_a_card else ()))

    def reply(self, answer: str) -> Reply:
        if answer not in self.actions:
            return Reply(False, why_illegal(self.view, Card.parse(answer)))
        action = self.actions[answer]
        reply = self.replies.get(answer) or self._tutors_reply(action)
        if len(self.actions) == 1:
            return reply
        if reply.is_right:
            return replace(reply, figures=self._figures(action))
        # The whole table would give the right answer away, so a wrong one is told only its cost.
        cost = f" {self._cost(action)}" if answer in self.replies else ""
        return replace(reply, text=reply.text + cost)

    def _tutors_reply(self, action: Action) -> Reply:
        is_sound = not grade(self.advice, action).grade.is_error
        nearly = "That gives up very little. " if is_sound and action in self.advice.worse else ""
        return Reply(is_sound, nearly + self.advice.why_not(action))

    def _cost(self, action: Action) -> str:
        best, chosen = self.advice.options[0], self.advice.option(action)
        if any(self.view.score):
            return f"Your chance of the game falls from {best.win_chance:.0%} to {chosen.win_chance:.0%}."
        return f"By the tutor's estimate it costs {best.points - chosen.points:.2f} points a hand."

    def _figures(self, chosen: Action) -> Json:
        rows = [
            {
                "label": option.action.cards.symbols
                if option.action.kind in _ONE_CARD
                else option.action.label,
                "chosen": option.action == chosen,
                "cells": [f"{option.tricks:.2f}", signed(option.points), f"{option.win_chance:.1%}"],
            }
            for option in self.advice.options
        ]
        return {"columns": ["Choice", "Our tricks", "Points", "Win the game"], "rows": rows}


@dataclass(frozen=True)
class Step(Decision):
    """A turn in a guided hand. It moves on only by the guide's choice, so the story stays in one piece."""

    def reply(self, answer: str) -> Reply:
        reply = super().reply(answer)
        if reply.is_right and answer not in self.replies:
            return Reply(
                False,
                "That would be fine too, but this time follow the guide: the rest of the story needs it.",
            )
        return reply


@dataclass(frozen=True)
class Whereabouts(Advised):
    """Who most likely holds a card?"""

    card: Card

    def reply(self, answer: str) -> Reply:
        reply = self.replies[answer]
        if not reply.is_right:
            return reply
        chances = self.advice.holdings[self.card]
        rows = [
            {"label": label, "chosen": seat == answer, "cells": [f"{chances.get(Seat(seat), 0):.0%}"]}
            for seat, label in self.buttons.items()
        ]
        rows.append(
            {"label": "Out of play", "chosen": False, "cells": [f"{abs(1 - sum(chances.values())):.0%}"]}
        )
        return replace(reply, figures={"columns": [f"Where is {self.card.symbol}?", "Chance"], "rows": rows})


def decision(view: View, prompt: str, right: Mapping[str, str], wrong: Mapping[str, str]) -> Decision:
    replies = {
        answer_for(action): Reply(is_right, why)
        for is_right, reasons in ((False, wrong), (True, right))
        for choices, why in reasons.items()
        for action in actions_named(view, choices)
    }
    return Decision(prompt, scenes.of_view(view), replies, _buttons(view), view)


def step(deal: Deal, move: int, guide: str, afterwards: str) -> Step:
    """South's move in a played deal. Once it is made, the others finish the trick."""
    view, action = deal.view(Seat.S, at=move), deal.history[move].action
    scene = None
    if action.kind == "play":
        trick_ends = move + len(Seat) - len(view.sitting_out) - len(view.trick.plays)
        scene = scenes.of_view(deal.view(Seat.S, at=trick_ends), last_trick=True)
    replies = {answer_for(action): Reply(True, afterwards, scene=scene)}
    return Step(guide, scenes.of_view(view), replies, _buttons(view), view)


def whereabouts(view: View, card: Card, right: Mapping[str, str], wrong: Mapping[str, str]) -> Whereabouts:
    if card not in view.unseen:
        raise EuchreError(f"Nobody else can hold {card.symbol} here, so there is nothing to work out.")
    replies = {
        str(Seat.parse(seat)): Reply(is_right, why)
        for is_right, reasons in ((False, wrong), (True, right))
        for seat, why in reasons.items()
    }
    buttons = {str(seat): seat.label for seat in Seat if seat in replies}
    return Whereabouts(
        f"Who most likely holds {card.symbol}?", scenes.of_view(view), replies, buttons, view, card
    )


def answer_for(action: Action) -> str:
    """A card stands for playing or discarding it, since that is what the learner presses."""
    return str(action.card) if action.kind in _ONE_CARD else str(action)


def actions_named(view: View, text: str) -> list[Action]:
    """The legal actions in a list of cards ("AS KS") or of bids ("order, order alone")."""
    legal = {answer_for(action): action for action in view.legal_actions()}
    if _buttons(view):
        answers = [str(Action.parse(bid)) for bid in text.split(",")]
    else:
        answers = [str(card) for card in Cards.parse(text)]
    for answer in answers:
        if answer not in legal:
            raise EuchreError(
                f"{answer} is not a choice in this position. The choices are: {', '.join(legal)}."
            )
    return [legal[answer] for answer in answers]


def _buttons(view: View) -> dict[str, str]:
    if view.turn is not view.seat:
        raise EuchreError("It is not your turn in this position, so there is nothing to choose.")
    return {str(action): action.label for action in view.legal_actions() if action.kind not in _ONE_CARD}
