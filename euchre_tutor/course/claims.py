"""Holds the words of an answer key against the numbers. Each check yields sentences on what has failed."""

import operator
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache
from typing import Any

from euchre_tutor.ai import Player
from euchre_tutor.coach.grading import grade
from euchre_tutor.coach.hints import Hint, hint
from euchre_tutor.course.answers import KeyEntry
from euchre_tutor.course.decisions import actions_named
from euchre_tutor.engine import Action, Cards, Deal, EuchreError, Seat, View

Measure = Callable[[str, str], Mapping[Any, float]]

CLAIM = re.compile(r"(.+): (.+) (<|<=|==|>=|>) (-?\d*\.?\d+)")
COMPARE = {"<": operator.lt, "<=": operator.le, "==": operator.eq, ">=": operator.ge, ">": operator.gt}
SIZE_WORDS = re.compile(
    r"\b(sure|surely|certain|safer?|likely|unlikely|probably|seldom|often|rare|fair|thin|in doubt)\b"
)
# A grade allows for its margin, so near this cost a choice could be accepted beside a cheaper one refused.
LINE = 0.06

usual_search = cache(hint)


@cache
def long_search(view: View) -> Hint:
    return hint(view, layouts=8000, seed=2)


def failures(claims: Mapping[str, str], measure: Measure) -> Iterator[str]:
    """`measure(subject, name)` gives the values that a claim is about, by label."""
    for words, tests in claims.items():
        for test in tests.split(";"):
            unread = EuchreError(f"“{test.strip()}” is not a test, such as “order: make_chance > 0.9”.")
            if not (parts := CLAIM.fullmatch(test.strip())):
                raise unread
            subject, name, sign, limit = parts.groups()
            try:
                values = measure(subject, name)
            except (AttributeError, KeyError) as error:
                raise unread from error
            for label, value in values.items():
                if not COMPARE[sign](round(value, 4), float(limit)):
                    yield f"“{words}” needs {name} {sign} {limit} for {label}, and it is {value:.3f}"


def estimates(advice: Hint) -> Measure:
    def measure(subject: str, name: str) -> Mapping[Any, float]:
        if name.startswith("held by "):
            seats = [Seat(seat) for seat in name.split()[2:]]
            return {
                card: sum(advice.holdings[card].get(s, 0) for s in seats) for card in Cards.parse(subject)
            }
        options = [advice.option(action) for action in actions_named(advice.view, subject)]
        return {o.action: advice.loss(o)[0] if name == "cost" else getattr(o, name) for o in options}

    return measure


def disputes(entry: KeyEntry, advice: Hint) -> Iterator[str]:
    """Where a search disagrees with what is written about a position."""
    yield from failures(entry.claims, estimates(advice))
    if entry.best and advice.best not in actions_named(entry.view, entry.best):
        yield f"the prose expects {entry.best}, but the tutor prefers {advice.best}"
    for is_right, reasons in ((True, entry.right), (False, entry.wrong)):
        for choices, why in reasons.items():
            if entry.card:
                chances = advice.holdings[Cards.parse(entry.card)[0]]
                lead = chances.get(seat := Seat.parse(choices), 0) - max(
                    (c for s, c in chances.items() if s != seat), default=0
                )
                if lead < 0.1 if is_right else lead > -0.1:
                    yield f"“{why}” is said of {choices}, whose chance leads the others' by {lead:.0%}"
                continue
            for action in actions_named(entry.view, choices):
                if (judged := grade(advice, action)).grade.is_error == is_right:
                    yield f"“{why}” is said of {action}, but the tutor prefers {advice.best}. {judged.summary}"


def near_the_line(advice: Hint) -> Iterator[str]:
    for option in advice.options:
        cost, judged = advice.loss(option)[0], grade(advice, option.action)
        if judged.grade.is_error != (cost >= LINE):
            yield f"{option.action} is graded {judged.grade} at a cost of {cost:.2f}: find a clearer position"


def unclaimed(entry: KeyEntry) -> Iterator[str]:
    """Words of size that no claim holds to a number."""
    for text in (entry.question, *entry.right.values(), *entry.wrong.values()):
        rest = text
        for words in entry.claims:
            rest = rest.replace(words, "")
        for word in SIZE_WORDS.findall(rest):
            yield f"“{word}” in “{text}” has no claim"


def outcomes(start: Deal, level: int) -> Measure:
    """How a hand ends against players of that level: by the tutor's line, and South's best and worst."""
    player = Player(level=level)

    def endings(deal: Deal, choices: Callable[[View], Iterable[Action]]) -> Iterator[Deal]:
        if deal.turn is None:
            yield deal
            return
        view = deal.view(deal.turn)
        for action in choices(view) if deal.turn is Seat.S else [player.choose(view)]:
            yield from endings(deal.apply(action), choices)

    @cache
    def lines(every: bool) -> list[Deal]:
        return list(endings(start, lambda view: view.legal_actions() if every else [hint(view).best]))

    def measure(line: str, name: str) -> Mapping[Any, float]:
        ends = lines(line != "tutor")
        values = {"tricks": [d.tricks[0] for d in ends], "points": [d.points[0] - d.points[1] for d in ends]}[
            name
        ]
        pick = {"tutor": max, "best": max, "worst": min}[line]
        return {f"the {line} line": pick(values)}

    return measure
