"""A chart's count as it is printed: its weights, its thresholds and how to use them."""

from euchre_tutor.coach.playbook.count import COLUMNS, TERMS, TURNS, BiddingTurn, Call, Count
from euchre_tutor.engine import Rules

STOPS = "You stop a suit with its right bower, its left and another trump, or three trumps."
_CALLS = {
    Call.ORDER: "Round 1: bid",
    Call.NEXT: "Round 2: next",
    Call.CROSS: "Round 2: cross",
    Call.NO_TRUMP: "Round 2: no-trump",
}


def weight_rows(count: Count, rules: Rules) -> list[list[str]]:
    """The count as a table with its headings."""
    columns = [at for at, weights in enumerate(count.weights) if weights]
    columns = columns if rules.loners else columns[:-1]
    rows = [
        [term.label, *(_signed(count.weights[column].get(name, 0)) for column in columns)]
        for name, term in TERMS.items()
    ]
    return [["Count", *(COLUMNS[at] for at in columns)], *(row for row in rows if any(row[1:]))]


def threshold_rows(count: Count, rules: Rules) -> list[list[str]]:
    rows = [["You need", *(turn.seat for turn in TURNS[:4])]]
    for round, calls in (
        (1, [Call.ORDER]),
        (2, [Call.NEXT, Call.CROSS, *[Call.NO_TRUMP] * rules.no_trump]),
    ):
        needs = [count.at(BiddingTurn(round, position)) for position in (1, 2, 3, 4)]
        for call in calls:
            least = [str(need.calls.get(call, "never")) for need in needs]
            rows.append(
                [_CALLS[call], *least[:3], "stuck" if round == 2 and rules.stick_the_dealer else least[3]]
            )
        if rules.loners:
            rows.append(
                [f"Round {round}: alone", *("never" if n.alone is None else str(n.alone) for n in needs)]
            )
    return rows


def instructions(count: Count, rules: Rules) -> list[str]:
    notes = [
        "Add up your column, and bid if it reaches your seat's figure. In round 2, take the suit furthest above."
    ]
    if rules.loners:
        notes.append("Go alone if the Alone column reaches its figure.")
    notes.append(
        "Whoever would pick up the upcard counts it, and leaves out the discard unless it is a jack."
    )
    notes.append("A king whose ace was turned down counts as an ace.")
    if "suit stopped" in count.weights[1]:
        notes.append(STOPS)
    if rules.stick_the_dealer:
        needs = count.at(TURNS[-1]).calls
        handicaps = {
            call: needs[Call.CROSS] - needs[call]
            for call in needs
            if call is not Call.CROSS and Call.CROSS in needs
        }
        added = " and ".join(f"{_signed(more)} for {call}" for call, more in handicaps.items() if more)
        notes.append(
            f"A stuck dealer calls the suit that counts most in round 2{added and f', with {added}'}."
        )
        if rules.no_trump and Call.NO_TRUMP not in needs:
            notes.append("That is never no-trump.")
    return notes


def _signed(weight: int) -> str:
    return f"{weight:+}".replace("-", "−") if weight else ""
