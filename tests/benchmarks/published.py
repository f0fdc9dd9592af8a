"""Self-play beside Fred Benjamin's simulation of four equal, good players."""

from euchre_tutor.ai import play_out, win_chance
from euchre_tutor.ai.winning import outcome_shares
from euchre_tutor.engine import Deal, Rules

SHARES = {1: 45, 2: 16, 4: 5, -1: 17, -2: 12, -4: 5}
WIN_CHANCES = {(0, 0): 51, (8, 8): 54, (9, 9): 65, (9, 8): 72}


def if_always_alone(rules, hands=12_000):
    """The share of hands that the dealer's opponents bid, and in which they would score 4 by always going alone."""
    bid = marched = 0
    for seed in range(hands):
        deal = play_out(Deal.random(seed, "E", rules))
        if deal.maker.team != deal.dealer.team:
            at = next(at for at, action in enumerate(deal.actions) if action.kind != "pass")
            alone = str(deal.actions[at]).removesuffix(" alone") + " alone"
            bid, marched = bid + 1, marched + (play_out(deal.at(at).apply(alone)).points[0] == 4)
    return bid / hands, marched / hands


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
    print(
        "the other team bids {:.1%} of hands; always alone, it would score 4 in {:.1%}".format(
            *if_always_alone(rules)
        )
    )
