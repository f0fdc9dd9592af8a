"""The words and figures in the first view of a hint, beside the whole hint's: python -m tests.benchmarks.glance"""

import random
import re
from statistics import median

import euchre_tutor as et
from euchre_tutor.present.advice import advice_of, at_a_glance

# A card's rank, a round and a seat are names.
FIGURE = re.compile(r"(?<!round )(?<!seat )(?<![\d.])\d+(?:\.\d+)?(?![\d♠♥♦♣])", re.IGNORECASE)


def positions(count, seed):
    """Decisions from hands between level 2 players."""
    chance, player = random.Random(seed), et.Player(2)
    while True:
        deal = et.Deal.random(chance.getrandbits(30))
        while deal.turn:
            view = deal.view(deal.turn)
            if len(view.legal_actions()) > 1 and chance.random() < 0.2:
                yield view
                if not (count := count - 1):
                    return
            deal = deal.apply(player.choose(view))


def first_view(advice):
    return " ".join([advice.headline, advice.alike, advice.text, *advice.notes])


def whole(advice):
    return " ".join([first_view(advice), *(cell for row in advice.options.as_text() for cell in row)])


def report(name, texts):
    words, figures = [len(text.split()) for text in texts], [len(FIGURE.findall(text)) for text in texts]
    print(f"{name}: words median {median(words)}, most {max(words)};", end=" ")
    print(f"figures median {median(figures)}, most {max(figures)}")


if __name__ == "__main__":
    hints = [et.hint(view) for view in positions(300, seed=1)]
    for kind, is_bid in (("Bids", True), ("Cards", False)):
        some = [hint for hint in hints if (hint.view.maker is None) == is_bid]
        report(f"{kind} ({len(some)}), first view", [first_view(at_a_glance(h, advice_of(h))) for h in some])
        report(f"{kind}, whole", [whole(advice_of(hint)) for hint in some])
    sentences = [at_a_glance(hint, advice_of(hint)).text for hint in hints]
    report("The sentence", sentences)
    print(f"Of 25 words or fewer: {sum(len(text.split()) <= 25 for text in sentences)} of {len(hints)}")
