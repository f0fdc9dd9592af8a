"""A chart's cost on new hands, each searched by the full tutor with no short cut, beside a rule of thumb's."""

import argparse
import time
from itertools import islice

from euchre_tutor.ai import Player
from euchre_tutor.ai.average import Average
from euchre_tutor.coach.chart.derive import derive
from euchre_tutor.coach.chart.stored import conditions_of, preset_chart
from euchre_tutor.coach.hints import hint
from euchre_tutor.coach.playbook.count import TURNS


def costs(conditions, bidders, hands, seed):
    for turn in TURNS:
        lost = {name: [] for name in bidders}
        for number, view in enumerate(islice(conditions.views(turn, f"benchmark {seed}"), hands)):
            best = hint(view, players=conditions.players, seed=seed << 20 | number).best
            bids = {name: bid(view) for name, bid in bidders.items()}
            rivals = list(dict.fromkeys([best, *bids.values()]))
            worth = conditions.worth(view, rivals, 512, seed << 40 | number) if rivals[1:] else {best: 0}
            for name, bid in bids.items():
                lost[name].append(worth[best] - worth[bid])
        yield turn, {name: Average.of(values) for name, values in lost.items()}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rules", default="standard")
    parser.add_argument("--hands", type=int, default=150)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    conditions = conditions_of(args.rules, "expert", 0, 0)
    start = time.process_time()
    quick = derive(conditions)
    print(f"A chart made on request takes {time.process_time() - start:.0f} CPU seconds.")
    bidders = {
        "stored": preset_chart(conditions.rules).count.bid,
        "made on request": quick.count.bid,
        "level 3": Player(3).choose,
    }
    for turn, lost in costs(conditions, bidders, args.hands, args.seed):
        print(
            turn,
            *(f"{name} {mean:.3f} ± {margin:.3f}" for name, (mean, margin) in lost.items()),
            sep=" | ",
            flush=True,
        )
