"""Duplicate matches between the levels, the bare network and plain Monte Carlo."""

import argparse

from euchre_tutor.ai import Player
from euchre_tutor.ai.arena import match, quick_match
from euchre_tutor.engine import PRESETS, Rules
from tests.benchmarks.baselines import bare_network, plain_monte_carlo

STICK = Rules(stick_the_dealer=True)
HOUSE_RULES = {name: Rules.preset(name) for name in PRESETS} | {
    "seven cards": Rules(deck=32, hand_size=7),
    "no-trump": Rules(no_trump=True),
    "going under": Rules(going_under=True),
    "farmer's hand": Rules(going_under="one_rank", misdeal="no_ace_no_face"),
    "partner's best": Rules(call_for_best=True),
    "five for a lone march": Rules(loner_points=5),
    "need the suit, trump not led until broken": Rules(need_suit="natural", trump_lead="once_broken"),
    "maker takes the upcard, four tricks needed": Rules(upcard_to="maker", tricks_needed=4),
    "loner must march, super euchre": Rules(loner_must_march="always", super_euchre=True),
}


def pair(first, second=None):
    choosers = [Player(who).choose if isinstance(who, int) else who for who in (first, second or first)]
    return choosers[0], choosers[1]


MATCHES = {
    "ladder": [
        ("level 4 v level 3", pair(4), pair(3), STICK, 1000),
        ("level 4 and a level-3 partner v level 3", pair(4, 3), pair(3), STICK, 1500),
    ],
    "house": [
        (f"level 4 v level 3, {name}", pair(4), pair(3), rules, 400) for name, rules in HOUSE_RULES.items()
    ],
    "top": [
        ("level 6 v level 4", pair(6), pair(4), STICK, 300),
        ("level 6 v the bare network", pair(6), pair(bare_network), STICK, 300),
    ],
    "monte-carlo": [("level 4 v plain Monte Carlo", pair(4), pair(plain_monte_carlo), STICK, 600)],
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("groups", nargs="*", default=["quick", *MATCHES])
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--scale", type=float, default=1, help="multiplies the number of deals")
    args = parser.parse_args()
    for group in args.groups:
        if group == "quick":
            for name, level, rival in (("level 2", 2, 1), ("level 3", 3, 2), ("the bare network", 0, 3)):
                print(
                    f"{name} v level {rival}: {quick_match(level, rival, STICK, 100_000, args.seed)} (100000 deals)"
                )
        for name, team, rivals, rules, deals in MATCHES.get(group, ()):
            result = match(team, rivals, rules, int(deals * args.scale), args.seed)
            print(f"{name}: {result} ({int(deals * args.scale)} deals)", flush=True)
