"""What a playbook prints. Nothing that decides a choice is left off the card."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from euchre_tutor.coach.playbook import tables
from euchre_tutor.coach.playbook.numbers import SHORT_COUNT, count_of
from euchre_tutor.coach.playbook.rules import AGREEMENTS, CARD_RULES, VERBS
from euchre_tutor.engine import Phase, Rules

OTHERWISE = "Otherwise choose your lowest card, trumps last."
HOUSE_NOTES: dict[Phase, Callable[[Rules], str]] = {
    Phase.MISDEAL: lambda _: "Take any misdeal.",
    Phase.ROUND_1: lambda _: "With no bid, go under with your lowest cards if you may.",
    Phase.ASK: lambda rules: (
        "Never ask for partner's best."
        if rules.loner_must_march == "when_assisted"
        else "Alone, always ask for partner's best."
    ),
    Phase.GIVE: lambda _: "Give your highest card, trumps first.",
    Phase.DEFEND: lambda _: "Never defend alone.",
}


class Section(NamedTuple):
    heading: str
    lines: list[str]
    tables: Sequence[list[list[str]]] = ()

    @property
    def text(self) -> str:
        return "\n".join([self.heading, *map(_aligned, self.tables), *self.lines])


def _aligned(rows: list[list[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows) + "\n"


def sections_of(
    rules: Rules, numbers: Mapping[str, int], card_rules: Sequence[str], agreements: Sequence[str]
) -> list[Section]:
    agreed = [AGREEMENTS[key].sentence for key in agreements]
    if numbers.keys() & SHORT_COUNT:
        bidding = Section("Bidding", [*_short_count(numbers, rules), *agreed])
    else:
        count = count_of(numbers)
        rows = [tables.weight_rows(count, rules), tables.threshold_rows(count, rules)]
        bidding = Section("Bidding", [*tables.instructions(count, rules), *agreed], rows)
    play = [CARD_RULES[key].sentence for kind in VERBS for key in card_rules if CARD_RULES[key].kind == kind]
    terms = "Boss: no unseen card of its suit is higher. Ties: next when bidding, otherwise ♣♠♦♥."
    house = list(_house_notes(rules))
    return [
        bidding,
        Section("Play: the first rule that fits", [*play, OTHERWISE, terms]),
        *([Section("House rules", house)] if house else []),
    ]


def _short_count(numbers: Mapping[str, int], rules: Rules) -> Iterator[str]:
    n = {key: str(numbers.get(key, 0)).replace("-", "−") for key in SHORT_COUNT}
    right = "the Benny and the right bower" if rules.benny else "the right bower"
    yield f"Count each trump {n['trump']}, {right} {n['right']} more, each side ace {n['ace']}."
    if numbers.get("next"):
        yield f"Next counts {n['next']} more in seats 1 and 3, otherwise {n['next']} less."
    if numbers.get("king"):
        yield f"A king whose ace was turned down counts {n['king']}."
    if rules.loners:
        yield f"Go alone on {n['alone']} or more."
        if numbers.get("left") or numbers.get("weak"):
            yield (
                f"Going alone, add {n['left']} for the left bower, and take off {n['weak']} for each side suit "
                "that you hold with no ace or king."
            )
    taker = "The dealer" if rules.upcard_to != "maker" else "You"
    yield (
        f"Round 1: bid on {n['against']} in seats 1 and 3, otherwise {n['with']}. "
        f"{taker} count{'s' if taker != 'You' else ''} the upcard, not the discard."
    )
    yield f"Round 2: bid your best suit on {n['second']}{', or if stuck' if rules.stick_the_dealer else ''}."
    if numbers.get("partner"):
        yield f"In round 2, seat 2 needs {n['partner']} less."
    if numbers.get("stops") or numbers.get("jacks"):
        yield (
            f"For a round 2 bid{'' if rules.stick_the_dealer else ', except as dealer'}, take off {n['jacks']} for "
            f"each side jack, and {n['stops']} for each of the other two possible trump suits that you stop."
        )
        yield tables.STOPS


def _house_notes(rules: Rules) -> Iterator[str]:
    for phase, is_on in (
        (Phase.MISDEAL, rules.misdeal != "off"),
        (Phase.ROUND_1, rules.going_under),
        (Phase.ASK, rules.call_for_best),
        (Phase.GIVE, rules.call_for_best),
        (Phase.DEFEND, rules.defend_alone),
    ):
        if is_on:
            yield HOUSE_NOTES[phase](rules)
    if rules.benny:
        yield "With the Benny up, call your best suit, counting it."
    if rules.canadian_loner:
        yield "In round 1, seat 2 goes alone or passes."
