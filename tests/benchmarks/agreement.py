"""The engine's long checks: against OpenSpiel, and its own invariants under random rules."""

import argparse

from tests.engine.invariants import check_hand
from tests.engine.open_spiel import play_in_step

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--open-spiel", type=int, default=10_000, metavar="DEALS")
    parser.add_argument("--any-rules", type=int, default=100_000, metavar="DEALS")
    args = parser.parse_args()
    for defend_alone, deals in ((False, args.open_spiel), (True, args.open_spiel // 5)):
        for seed in range(deals):
            play_in_step(seed, defend_alone)
        print(f"{deals} deals agree with OpenSpiel (defend_alone={defend_alone})", flush=True)
    # Trying every possible action is the slow part, so one hand in ten does it, at one position.
    rule_sets = {check_hand(seed, positions_in_depth=seed % 10 == 0).rules for seed in range(args.any_rules)}
    print(f"{args.any_rules} deals under {len(rule_sets)} sets of rules keep every invariant")
