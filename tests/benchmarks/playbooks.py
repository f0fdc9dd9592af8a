"""What the playbooks are worth, and how long measuring takes: python -m tests.benchmarks.playbooks

With `--sheet` it prints the pocket card and 100 positions for a reader who has nothing else, and with
`--mark FILE` it sets that reader's answers, one "NUMBER CHOICE" a line, against the playbook's.
"""

import argparse
import random
import time
from pathlib import Path

import euchre_tutor as et
from euchre_tutor.ai.arena import quick_match
from euchre_tutor.ai.styles import BARE_NETWORK
from euchre_tutor.coach.choosers import action_from
from euchre_tutor.coach.playbook import standard, worth
from euchre_tutor.engine import PRESETS
from euchre_tutor.present.words import story

HOUSE = et.Rules(deck=32, hand_size=7, going_under=True, call_for_best=True)


def timed(name, work):
    start = time.perf_counter()
    work()
    print(f"{name}: {time.perf_counter() - start:.1f} s", flush=True)


def measure():
    for preset in PRESETS:
        books = [et.playbook(name, preset) for name in standard.NAMES]
        network = quick_match(BARE_NETWORK, 3, et.Rules.preset(preset), worth.DEALS, 1)
        print(
            preset, *(f"{book.name} {worth.over(book, 3)}" for book in books), f"network {network}", sep=" | "
        )
    books = [et.playbook(name, "tournament") for name in standard.NAMES]
    for table in ("expert", "club", "beginner"):
        print(f"against {table}s", *(worth.over(book, table) for book in books), sep=" | ")
    timed(
        "The bare network's match, as a baseline",
        lambda: quick_match(BARE_NETWORK, 3, et.Rules(), worth.DEALS, 1),
    )
    timed("A change's worth", lambda: worth.gain(books[0].changed({"alone": 14}), books[0]))
    timed("Every rule's evidence", lambda: worth.evidence(books[2]))
    timed("A pocket card for seven cards", lambda: et.playbook("pocket", HOUSE))
    timed("1,000 deals of a function", lambda: et.match(lambda view: view.legal_actions()[0]))


def positions(book, seed):
    """One of South's choices from each of many hands, with bids, discards and cards as often as they come."""
    rng, player, found = random.Random(seed), et.Player(3), []
    while len(found) < 100:
        deal, views = et.Deal.random(rng.getrandbits(32), rules=book.rules), []
        while deal.turn:
            view = deal.view(deal.turn)
            if deal.turn == "S" and len(view.legal_actions()) > 1:
                views.append(view)
            deal = deal.apply((book if deal.turn == "S" else player).choose(view))
        found += [view for view in views if rng.random() < 0.25]
    return found[:100]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sheet", action="store_true")
    parser.add_argument("--mark", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    args, book = parser.parse_args(), et.playbook("pocket", "tournament")
    if not (args.sheet or args.mark):
        return measure()
    views = dict(enumerate(positions(book, args.seed), 1))
    if args.sheet:
        print(book.text)
        for number, view in views.items():
            print(
                f"\n{number}. You are South, in seat {view.position}. {view.upcard.symbol} was turned up.",
                *story(view),
            )
            print(f"You hold {view.hand.symbols}. Choices: {', '.join(map(str, view.legal_actions()))}")
        return None
    answers = dict(line.split(maxsplit=1) for line in args.mark.read_text(encoding="utf-8").splitlines())
    wrong = {n: v for n, v in views.items() if action_from(answers[str(n)], v) != book.choose(v)}
    for number, view in wrong.items():
        print(number, answers[str(number)], "for", book.choose(view), book.why(view))
    print(f"{len(views) - len(wrong)} of {len(views)} match")
    return None


if __name__ == "__main__":
    main()
