"""The first run's compilation: `python -m euchre_tutor.warm_up` calls each compiled entry point once."""

from .engine import Deal, Rules
from .engine.jit import ensure_compiled

__all__ = ["ensure_compiled"]


def _rules() -> None:
    deal = Deal.from_record(["order"], "9H", rules=Rules(need_suit="natural", misdeal="no_face")).fill_in(1)
    deal.legal_actions(), deal.trick_target


_STEPS = {"the rules": _rules}

if __name__ == "__main__":
    for number, (name, step) in enumerate(_STEPS.items(), 1):
        print(f"  {number}/{len(_STEPS)} compiling {name}", flush=True)
        step()
