"""A reason at a glance: one sentence, with as much of its detail as fits."""

import re
from itertools import accumulate

from euchre_tutor.coach.assessment import Assessment
from euchre_tutor.coach.reasons import ties
from euchre_tutor.coach.reasons.choice import short
from euchre_tutor.coach.reasons.explain import Explanation
from euchre_tutor.coach.reasons.rivals import tied_with_best
from euchre_tutor.coach.wording import sentence

# What a sentence can best spare comes first.
_TRIMS = (
    (r"(?:count the upcard too: )?with (\w+) as trump and \S+ picked up", r"in \1, with the upcard,"),
    (r"with (\w+) as trump", r"in \1"),
    (r" after your discard", ""),
    (r" and no side aces", ""),
    (r", (?:plus a void|in only two suits)", ""),
    (r" \(no bower\)", ""),
    (r", which no one else can beat in its own", ""),
    (r"about as safe without partner, with ", ""),
)


def brief(hint: Assessment, told: Explanation) -> str:
    """Its principle or, for a tie, its cause. Whoever shows this must name the choices that tie."""
    words = told.headline.removesuffix(".")
    if tied := tied_with_best(hint):
        stated = sentence(ties.stated(hint, tied)).removesuffix(".")
        words = words.removeprefix(stated).lstrip(".: ") or words
    versions = accumulate(
        _TRIMS, lambda text, trim: re.sub(trim[0], trim[1], text, flags=re.I), initial=words
    )
    return sentence(short(*versions))
