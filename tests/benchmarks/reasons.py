"""How often a hint's reason names a principle, and whether anything that it states is false.

Each fact is checked by code of its own, in the true deal and in other deals that the player could not tell
from it. The baseline is the same check with each principle's sentence moved to the hint before.
"""

import argparse
import time
from collections import Counter
from itertools import cycle, islice, pairwise

from euchre_tutor.ai import likely_deals
from euchre_tutor.coach.hints import hint
from euchre_tutor.engine import Rules
from tests.coach.fact_check import faults
from tests.coach.positions import HOUSE_RULES, decisions
from tests.coach.principles import separates


def measure(name, positions, level, show):
    clear, named, false, spent, checked = Counter(), Counter(), 0, 0.0, []
    for deal, view in positions:
        advice = hint(view, level)
        started = time.perf_counter()
        reason = advice.reason
        spent += time.perf_counter() - started
        found = {fault for d in [deal, *likely_deals(view, 10)] for fault in faults(reason, advice, d)}
        false += bool(found)
        checked.append((reason, advice, deal))
        for kind, rivals in {
            "some choice is clearly worse": advice.worse,
            "every other choice is clearly worse": () if advice.equals else advice.worse,
            "set against only the nearest clearly worse choice": advice.worse[:1],
        }.items():
            clear[kind] += bool(rivals)
            named[kind] += separates(advice, rivals)
        if found or show:
            print(
                f"{view.hand.symbols} | {advice.best} | {advice.principle} | {reason}", *found, sep="\n    "
            )
    print(f"{name}: {len(checked)} hints at level {level}, {false} with a false or unchecked fact")
    for kind, count in clear.items():
        print(f"  {kind}: {named[kind]} of {count} name a principle ({named[kind] / max(1, count):.1%})")
    moved = [
        _is_caught(reason.partition(". ")[0], advice, deal)
        for (_, advice, deal), (reason, source, _) in pairwise(checked)
        if source.principle
    ]
    print(f"  baseline, a principle from the wrong position: {sum(moved)} of {len(moved)} caught")
    print(f"  a reason takes {1000 * spent / len(checked):.2f} ms")


def _is_caught(text, advice, deal):
    try:
        return bool(faults(text, advice, deal))
    except (TypeError, ValueError, IndexError, KeyError):  # It speaks of a trick or a card that is not there.
        return True


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hints", type=int, default=500)
    parser.add_argument("--level", type=int, default=6)
    parser.add_argument("--seed", type=int, default=2718)
    parser.add_argument("--show", action="store_true", help="print every reason")
    options = parser.parse_args()
    standard = decisions(Rules(), options.seed)
    house = map(next, cycle([decisions(rules, options.seed) for rules in HOUSE_RULES]))
    for name, positions in (("Standard rules", standard), ("House rules", house)):
        measure(name, islice(positions, options.hints), options.level, options.show)


if __name__ == "__main__":
    main()
