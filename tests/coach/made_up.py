"""Hints with chosen numbers, for testing what is done with estimates apart from how they are found."""

from types import SimpleNamespace

from euchre_tutor.ai.search.estimates import PassOutcome
from euchre_tutor.coach.hints import Hint
from euchre_tutor.engine import Action, Seat, Suit, View

POINT = 0.08


def option(action, points, margin=0.02, **fields):
    chances = dict.fromkeys(
        ["make_chance", "march_chance", "euchred_chance", "their_make_chance", "their_march_chance"], 0.0
    )
    usual = {"tricks": 2.5, "win_chance": 0.5 + POINT * points, "win_margin": POINT * margin, **chances}
    return SimpleNamespace(action=Action.parse(action), points=points, points_margin=margin, **usual | fields)


def sequel(chance, maker, trump, points, alone=False, gain=0.0):
    gains = {Action.parse(bid): gain for bid in ("order", "order alone")}
    return PassOutcome(chance, Seat.parse(maker), Suit.parse(trump), alone, points, gains)


def made_up(view, *options, kind=Hint, after_pass=()):
    assert {o.action for o in options} == set(view.legal_actions())
    return kind(
        view,
        options,
        {},
        layouts=1000,
        point_value=POINT,
        level=6,
        players="expert",
        seed=1,
        after_pass=after_pass,
    )


def preferring(view, best, *equals):
    """A hint in which every action but these loses half a point."""
    good = [option(action, 0.5, margin=0) for action in (best, *equals)]
    others = [action for action in view.legal_actions() if action not in [o.action for o in good]]
    return made_up(view, *good, *(option(action, 0.0) for action in others))


def south(hand, upcard, dealer, actions=(), **more):
    return View.from_history(hand, "S", dealer, upcard, actions, **more)
