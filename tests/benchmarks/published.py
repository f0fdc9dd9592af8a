"""Self-play beside Fred Benjamin's simulation of four equal, good players."""

from euchre_tutor.ai import win_chance
from euchre_tutor.ai.winning import outcome_shares
from euchre_tutor.engine import Rules

SHARES = {1: 45, 2: 16, 4: 5, -1: 17, -2: 12, -4: 5}
WIN_CHANCES = {(0, 0): 51, (8, 8): 54, (9, 9): 65, (9, 8): 72}

if __name__ == "__main__":
    rules = Rules(stick_the_dealer=True)
    for points, published in SHARES.items():
        team = "the dealer's team" if points > 0 else "the other team"
        print(
            f"{team} scores {abs(points)}: {outcome_shares(rules)[points]:.1%} of hands (published {published}%)"
        )
    for score, published in WIN_CHANCES.items():
        print(
            f"the dealer's team wins from {score}: {win_chance(rules, score, 'S'):.1%} (published {published}%)"
        )
