"""Do the estimates come true? Trick estimates and chances beside what then happens, and two baselines."""

import argparse
import random
from collections import defaultdict
from typing import NamedTuple

import numpy as np

from euchre_tutor.ai import Player, likely_deals, search
from euchre_tutor.ai.arena import play
from euchre_tutor.ai.search.belief import Belief
from euchre_tutor.engine import Deal, Rules, Seat, View
from euchre_tutor.engine.dealing import derived
from tests.benchmarks.baselines import open_hand_tricks_after, plain_monte_carlo
from tests.benchmarks.strength import HOUSE_RULES

HINT_LEVEL = 3  # fewer layouts than a default hint: the same bias, a little more noise
ROLES = ("maker", "partner", "defender")


class Estimate(NamedTuple):
    role: str
    tricks_won: tuple
    ours: float
    monte_carlo: float
    taken: int


def option_taken(deal, at, players="expert"):
    seat, action, _ = deal.history[at]
    view = deal.view(seat, at=at)
    return view, next(o for o in search(view, HINT_LEVEL, players, seed=at).options if o.action == action)


def role_of(deal, seat):
    return "maker" if seat == deal.maker else "partner" if seat.partner == deal.maker else "defender"


def play_estimate(deal, at, players="expert"):
    view, option = option_taken(deal, at, players)
    role, team = role_of(deal, view.seat), view.seat.team
    plain = open_hand_tricks_after(view, [option.action.card]).mean()
    return Estimate(role, (view.tricks[team], view.tricks[1 - team]), option.tricks, plain, deal.tricks[team])


def early_plays(deal, seats):
    """Plays to the first three tricks; later ones are easy to estimate."""
    plays = [at for at, move in enumerate(deal.history) if move.action.kind == "play"]
    return [at for at in plays[: len(plays) * 3 // 5] if deal.history[at].seat in seats]


def report_tricks(title, estimates):
    # The table is fitted to the very hands that it is judged on, which flatters it.
    table = defaultdict(list)
    for estimate in estimates:
        table[estimate.role, estimate.tricks_won].append(estimate.taken)
    means = {key: np.mean(taken) for key, taken in table.items()}
    print(title)
    for role in ROLES:
        these = [e for e in estimates if e.role == role]
        guesses = np.array([(e.ours, e.monte_carlo, means[role, e.tricks_won]) for e in these])
        errors = guesses - np.array([[e.taken] for e in these])
        bias, error = errors.mean(axis=0), np.sqrt((errors**2).mean(axis=0))
        print(
            f"  {role:9}{len(these):6} plays: bias {bias[0]:+.3f} ± {1.96 * error[0] / len(these) ** 0.5:.3f}"
            f" (plain Monte Carlo {bias[1]:+.3f}); RMS error {error[0]:.3f}"
            f" (plain Monte Carlo {error[1]:.3f}, table {error[2]:.3f})",
            flush=True,
        )


def binned(pairs):
    """(mean chance, share that came true, count) for each tenth."""
    chances, happened = np.array(pairs, float).T
    bins = np.minimum(chances * 10, 9).astype(int)
    return np.array(
        [(chances[bins == b].mean(), happened[bins == b].mean(), (bins == b).sum()) for b in set(bins)]
    )


def plot(curves, path):
    from matplotlib.figure import Figure

    figure = Figure(figsize=(5, 4.2), layout="constrained")
    axes = figure.subplots()
    axes.plot([0, 100], [0, 100], color="0.7", linewidth=1, label="perfect")
    for name, bins in curves.items():
        said, happened, counts = bins[np.argsort(bins[:, 0])].T
        spread = 196 * np.sqrt(said * (1 - said) / counts)
        axes.errorbar(100 * said, 100 * happened, spread, fmt="o", markersize=4, capsize=2, label=name)
    axes.set(xlabel="Chance given (%)", ylabel="Happened (%)", xlim=(-2, 102), ylim=(-2, 102))
    axes.legend(frameon=False)
    figure.savefig(path, dpi=110)


def self_play(hands, seed, picture):
    rng, estimates, chances = random.Random(seed), [], defaultdict(list)
    for number in range(hands):
        deal = play(Deal.random(derived(seed, number), rules="tournament"), [Player(4).choose] * 4)
        for role in ROLES:
            if plays := early_plays(deal, [seat for seat in Seat if role_of(deal, seat) == role]):
                estimates.append(play_estimate(deal, rng.choice(plays)))
        _, bid = option_taken(deal, next(at for at, action in enumerate(deal.actions) if action.makes_trump))
        taken = deal.tricks[deal.maker.team]
        chances["making"].append((bid.make_chance, taken >= 3))
        chances["marching"].append((bid.march_chance, taken == 5))
    report_tricks(f"{hands} hands between level 4s, one early play by each role:", estimates)
    curves = {name: binned(pairs) for name, pairs in chances.items()}
    for name, bins in curves.items():
        off = np.average(abs(bins[:, 0] - bins[:, 1]), weights=bins[:, 2])
        print(f"  chance of {name}, at the bid: off by {100 * off:.1f} points over ten bins", flush=True)
    if picture:
        plot(curves, picture)


def mean_and_margin(values, digits=2):
    return f"{np.mean(values):+.{digits}f} ± {1.96 * np.std(values) / len(values) ** 0.5:.{digits}f}"


def log_loss(deal, holdings):
    """Of where the unseen cards are, in the deal as it stands."""
    holder = {card: seat for seat in Seat for card in deal.hand(seat)}
    given = [at[holder[card]] if card in holder else 1 - sum(at.values()) for card, at in holdings.items()]
    return -np.mean(np.log(np.maximum(given, 1e-4)))


# Neither the training nor the model of people has level 2, or anyone who solves hands with all cards open.
STRANGERS = {
    "level 3": (Player(3).choose, ("expert", "club")),
    "level 2": (Player(2).choose, ("expert", "beginner")),
    "plain Monte Carlo": (plain_monte_carlo, ("expert",)),
}


def among_strangers(hands, seed):
    """One level 4 among three players of another style."""
    for name, (stranger, settings) in STRANGERS.items():
        rng, rows = random.Random(seed), defaultdict(lambda: defaultdict(list))
        for number in range(hands):
            deal = Deal.random(derived(seed, f"{name} {number}"), rules="tournament")
            deal = play(deal, [Player(4).choose] + [stranger] * 3)
            if not (plays := early_plays(deal, "S")):
                continue
            at = rng.choice(plays)
            view, now = deal.view("S", at=at), deal.at(at)
            for players in settings:
                found = search(view, HINT_LEVEL, players, seed=at)
                tricks = next(o.tricks for o in found.options if o.action == deal.actions[at])
                rows[players][role_of(deal, Seat.S)].append(tricks - deal.tricks[0])
                rows[players]["log loss"].append(log_loss(now, found.holdings))
            uniform = Belief(view, "expert", at).uniform_hands()
            blind = {
                card: {seat: np.mean(uniform[:, seat.index] >> card.index & 1) for seat in chances}
                for card, chances in found.holdings.items()
            }
            rows["voids alone"]["log loss"].append(log_loss(now, blind))
        for players, row in rows.items():
            figures = ", ".join(f"{key} {mean_and_margin(row[key])}" for key in sorted(row))
            print(f"Among {name}, {players}: {figures}", flush=True)


def bid_errors(deal, at):
    """What the bid was said to bring, less what it did: points, making and marching."""
    _, bid = option_taken(deal, at)
    team = deal.maker.team
    points = deal.points[team] - deal.points[1 - team]
    marched = deal.tricks[team] == deal.rules.hand_size
    return bid.points - points, bid.make_chance - (points > 0), bid.march_chance - marched


def under_house_rules(hands, seed):
    for name, rules in HOUSE_RULES.items():
        errors = []
        for number in range(hands):
            deal = play(Deal.random(derived(seed, f"{name} {number}"), rules=rules), [Player(4).choose] * 4)
            if deal.maker:
                errors.append(
                    bid_errors(deal, next(at for at, bid in enumerate(deal.actions) if bid.makes_trump))
                )
        points, making, marching = map(mean_and_margin, np.transpose(errors))
        print(f"{name}: points {points}, making {making}, marching {marching}", flush=True)


def no_trump_loner(hands, seed):
    """A rare bid under two house rules at once, by a maker who does not have the lead."""
    rules, passes = Rules(no_trump=True, call_for_best=True), ["pass"] * 5
    view = View.from_history("AH JD 9D AC KC", dealer="N", upcard="QS", actions=passes, rules=rules)
    said = next(o for o in search(view, seed=seed).options if str(o.action) == "call NT alone").march_chance
    deals = [deal.apply("call NT alone") for deal in likely_deals(view, hands, seed)]
    marched = [play(deal, [Player(4).choose] * 4).tricks[0] == 5 for deal in deals]
    print(f"A no-trump loner with partner's best: a march said {said:.2f}, played {mean_and_margin(marched)}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("groups", nargs="*", default=["self", "strangers", "house", "no-trump"])
    parser.add_argument(
        "--hands", type=int, default=2000, help="of self-play; the other groups scale with it"
    )
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--plot", help="where to save the picture of the chances")
    args = parser.parse_args()
    if "self" in args.groups:
        self_play(args.hands, args.seed, args.plot)
    if "strangers" in args.groups:
        among_strangers(args.hands * 3 // 10, args.seed)
    if "house" in args.groups:
        under_house_rules(args.hands // 10, args.seed)
    if "no-trump" in args.groups:
        no_trump_loner(args.hands // 10, args.seed)
