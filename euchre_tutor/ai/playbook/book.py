"""A playbook as a record: the weights of a count, what each turn needs, and a list of card rules."""

import numpy as np

from ...engine.compiled.state import Array

# What a count can add up. `counting.py` says exactly what each is.
(
    BENNY_HELD,
    RIGHT,
    LEFT,
    TRUMP_ACE,
    OTHER_TRUMP,
    THREE_TRUMPS,
    SIDE_ACE,
    PROMOTED_KING,
    SIDE_JACK,
    VOID,
    WEAK_SUIT,
    LOW_CARD,
    CARD_OF_NEXT,
    JACK_GIVEN_AWAY,
    DEAD_CARD,
    SUIT_STOPPED,
    LEFT_IN_NEXT,
    DEAD_BOWER,
    NO_TRUMP_ACE,
    NEXT_AGAINST_DEALER,
    NEXT_WITH_DEALER,
    TERM_COUNT,
) = range(22)

# A count has a column of weights for each round, one for a dealer whose pass would end the hand, and one for loners.
FIRST_ROUND, SECOND_ROUND, LAST_WORD, LONER = range(4)
# Each turn to bid has a threshold for each of these.
ORDER, NEXT, CROSS, NO_TRUMP_CALL, GO_ALONE = range(5)
NEVER = 99

# Agreements, which come before the count.
ALWAYS_NEXT, DONATE, DONATE_TO_A_JACK, NO_NEEDLESS_LONER = range(4)
MOST_RULES = 32


class Book:
    """These fields are part of every style, so that whatever plays or reads a person can do so for a playbook."""

    weights: Array  # by column and term
    needs: Array  # by turn to bid and call
    agreements: int  # a mask
    rule_count: int
    rule_facts: Array  # for each card rule, a mask of the facts that must all hold
    rule_picks: Array


BOOK_FIELDS = [
    ("agreements", np.int64),
    ("rule_count", np.int64),
    ("rule_facts", np.int64, MOST_RULES),
    ("rule_picks", np.int8, MOST_RULES),
    ("weights", np.int8, (LONER + 1, TERM_COUNT)),
    ("needs", np.int8, (8, GO_ALONE + 1)),
]
