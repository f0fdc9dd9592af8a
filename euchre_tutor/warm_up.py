"""The first run's compilation: `python -m euchre_tutor.warm_up` calls each compiled entry point once."""

from collections.abc import Callable

from .ai import Player, likely_deals, open_hand_tricks, play_out, search, win_chance
from .engine import Deal, Rules
from .engine.jit import ensure_compiled

__all__ = ["ensure_compiled"]


def _deal() -> Deal:
    return Deal.random(1, dealer="E")


def _rules() -> object:
    # A misdeal on offer and an order under need-suit reach the entry points that a plain hand does not.
    rules = Rules(need_suit="natural", misdeal="no_face")
    deal = Deal.from_record(["order"], "9H", rules=rules, hands={"S": "9C 9S 9D 10C 10H"}).fill_in(1)
    return deal.legal_actions(), deal.trick_target


_STEPS: dict[str, Callable[[], object]] = {
    "the rules": _rules,
    "the rules of thumb": lambda: Player(3).choose(_deal().view("S")),
    "the network": lambda: (win_chance(None, (0, 0), "S"), play_out(_deal())),
    "the reading of hands": lambda: likely_deals(_deal().view("S"), 1),
    "the search": lambda: search(_deal().view("S"), level=1),
    "the solver": lambda: open_hand_tricks(play_out(_deal().apply("order")).at(2)),
}

if __name__ == "__main__":
    for number, (name, step) in enumerate(_STEPS.items(), 1):
        print(f"  {number}/{len(_STEPS)} compiling {name}", flush=True)
        step()
