"""Whether the rating's scale orders the levels, places their own hands, and predicts their matches."""

import argparse
from statistics import correlation, linear_regression

from euchre_tutor.ai import Player
from euchre_tutor.ai.arena import match, play, quick_match
from euchre_tutor.coach.rating import rating
from euchre_tutor.coach.review import review
from euchre_tutor.coach.scale import CLUB, Discipline, stored
from euchre_tutor.engine import Deal, Rules
from euchre_tutor.engine.dealing import derived

LEVELS = range(1, 7)
RIVAL = CLUB + 1


def own_hands(level, hands, seed):
    """South's reviewed hands at a table of level 4s."""
    seats = [Player(level, seed=seed).choose, *[Player(4, seed=seed).choose] * 3]
    for number in range(hands):
        decisions = review(play(Deal.random(derived(seed, number)), seats)).decisions
        yield {part: [d.cost for d in decisions if Discipline.of(d.view) is part] for part in Discipline}


def against_club_players(level, deals, seed):
    if level <= RIVAL:
        return quick_match(level, RIVAL, Rules(), 100_000, seed)
    return match((Player(level).choose,) * 2, (Player(RIVAL).choose,) * 2, Rules(), deals, seed)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=80)
    parser.add_argument("--deals", type=int, default=600)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    known, scale = stored().parts, rating([])[0].level_rates
    for part in Discipline:
        print(part, *(f"{mean:.4f} ± {margin:.4f}" for mean, margin in known[part].rates), sep=" | ")
    # A team is two players, and each saves the gap between the marks at every decision.
    decisions, predicted, played = 2 * sum(part.in_a_hand for part in known.values()), [], []
    for level in LEVELS:
        own, result = (
            rating(list(own_hands(level, args.hands, args.seed)))[0],
            against_club_players(level, args.deals, args.seed),
        )
        predicted.append(decisions * (scale[CLUB] - scale[level - 1]))
        played.append(result.points)
        print(
            f"level {level}: step {scale[level - 1]:.4f}; own hands {own.name(own.rate)}, {own.summary}"
            f" Against level {RIVAL}: predicted {predicted[-1]:+.3f}, played {result}",
            flush=True,
        )
    slope = linear_regression(predicted, played, proportional=True).slope
    print(f"correlation {correlation(predicted, played):.3f}, played / predicted {slope:.2f}")
