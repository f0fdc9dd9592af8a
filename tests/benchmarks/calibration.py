"""Do the estimates come true? Trick estimates and chances beside what then happens, and two baselines."""

import argparse
import random
from collections import defaultdict
from typing import NamedTuple

import numpy as np

from euchre_tutor.ai import Player, search
from euchre_tutor.ai.arena import play_hand
from euchre_tutor.engine import Deal, Seat
from euchre_tutor.engine.dealing import derived
from tests.benchmarks.baselines import open_hand_tricks_after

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
        deal = play_hand(Deal.random(derived(seed, number), rules="tournament"), [Player(4).choose] * 4)
        for role in ROLES:
            if plays := early_plays(deal, [seat for seat in Seat if role_of(deal, seat) == role]):
                estimates.append(play_estimate(deal, rng.choice(plays)))
        _, bid = option_taken(
            deal, next(at for at, action in enumerate(deal.actions) if action.kind != "pass")
        )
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


def at_a_club(hands, seed):
    rng, estimates = random.Random(seed), {"club": [], "expert": []}
    for number in range(hands):
        deal = Deal.random(derived(seed, f"club {number}"), rules="tournament")
        deal = play_hand(deal, [Player(4).choose] + [Player(3).choose] * 3)
        if plays := early_plays(deal, "S"):
            at = rng.choice(plays)
            for players, found in estimates.items():
                found.append(play_estimate(deal, at, players))
    for players, found in estimates.items():
        report_tricks(f"{hands} hands of a level 4 among level 3s, players={players!r}:", found)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=5000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--plot", help="where to save the picture of the chances")
    args = parser.parse_args()
    self_play(args.hands, args.seed, args.plot)
    at_a_club(args.hands * 3 // 10, args.seed)
