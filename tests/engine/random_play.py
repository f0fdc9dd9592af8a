"""Random rules and random legal play, for the property tests."""

import contextlib
import random

from euchre_tutor.engine import OPTIONS, Deal, EuchreError, Rules


def random_rules(rng, share=0.4):
    rules = Rules()
    # Twice through, so that an option that needs another gets its chance.
    for option in OPTIONS * 2:
        if rng.random() < share / 2:
            with contextlib.suppress(EuchreError):
                rules = rules.replace(**{option.name: rng.choice(option.values[1:])})
    return rules


def random_action(rng, deal):
    """Any legal action, with enough passes that the second round is reached."""
    actions = deal.legal_actions()
    passes = [action for action in actions if action.kind in ("pass", "under")]
    return rng.choice(passes if passes and rng.random() < 0.65 else actions)


def random_hand(seed, rules=None):
    """Every position of one randomly played hand, the finished one last."""
    rng = random.Random(seed)
    positions = [Deal.random(seed, rules=rules or random_rules(rng))]
    while not positions[-1].is_over:
        positions.append(positions[-1].apply(random_action(rng, positions[-1])))
    return positions
