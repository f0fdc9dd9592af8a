"""The time to review twelve hands for one seat, beside the time of its searches alone."""

import argparse
import time

from euchre_tutor.ai import play_out, search
from euchre_tutor.coach.review import review
from euchre_tutor.engine import Game, Rules, Seat


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=12)
    hands = parser.parse_args().hands
    game = Game(rules=Rules(points_to_win=4 * hands), seed=12)
    while len(game.deals) < hands:
        game = game.add(play_out(game.next_deal(), players="club", score=game.score))
    review(game, hands=[0])
    for seat in Seat:
        started = time.perf_counter()
        result = review(game, seat)
        result.annotations()  # Writes every reason.
        reviewed = time.perf_counter()
        for decision in result.decisions:
            search(decision.view)
        searches = time.perf_counter() - reviewed
        print(
            f"{seat.label}: {len(result.decisions)} decisions in {hands} hands, {reviewed - started:.1f} s "
            f"(the searches alone: {searches:.1f} s)"
        )


if __name__ == "__main__":
    main()
