"""A playbook as its page shows it: the card, and each of its parts with what it is worth."""

from collections.abc import Mapping
from functools import reduce
from typing import Any

from euchre_tutor.ai.average import Average
from euchre_tutor.coach.playbook.book import Playbook
from euchre_tutor.coach.playbook.numbers import NUMBERS
from euchre_tutor.coach.playbook.rules import AGREEMENTS, CARD_RULES, VERBS
from euchre_tutor.coach.playbook.worth import RuleEvidence
from euchre_tutor.engine import View
from euchre_tutor.play.settings import TableSettings
from euchre_tutor.present.scene import scene_of
from euchre_tutor.present.words import house_rules, label

Json = dict[str, Any]
_HEADINGS = dict(zip(VERBS, ("The discard", "Leading", "Following"), strict=True))


def with_margin(result: Average, scale: int = 1, digits: int = 3) -> str:
    return f"{scale * result.points:+z.{digits}f} ± {scale * result.margin:.{digits}f}".replace("-", "−")


def card_of(book: Playbook, usual: Playbook | None = None) -> Json:
    """`usual` is the standard playbook that it grew from."""

    def table(rows: list[list[str]]) -> Json:
        return {"columns": rows[0], "rows": [{"label": name, "cells": cells} for name, *cells in rows[1:]]}

    return {
        "title": f"{book.title}, changed" if usual and usual != book else book.title,
        "isPocket": book.name == "pocket",
        "about": " · ".join(house_rules(book.rules)),
        "sections": [
            {"heading": part.heading, "lines": part.lines, "tables": list(map(table, part.tables))}
            for part in book.sections
        ],
    }


def parts_of(book: Playbook, evidence: Mapping[str, RuleEvidence] | None, looks: TableSettings) -> Json:
    """Its numbers, then its rules in order, among those that it could take up."""

    def rule(key: str) -> Json:
        described, is_on = CARD_RULES.get(key) or AGREEMENTS[key], key in (*book.card_rules, *book.agreements)
        shown = {"key": key, "sentence": described.sentence, "why": described.why, "on": is_on}
        found = evidence and evidence.get(key)
        return shown | (_evidence(book if is_on else book.switched(key), found, looks) if found else {})

    # A rule that is switched off stays where it would come back.
    every_rule = reduce(Playbook.switched, (key for key in CARD_RULES if key not in book.card_rules), book)
    groups = [
        {
            "heading": heading,
            "canOrder": True,
            "rules": [rule(key) for key in every_rule.card_rules if CARD_RULES[key].kind == kind],
        }
        for kind, heading in _HEADINGS.items()
    ]
    return {
        "numbers": [
            {"key": key, "label": NUMBERS[key].label, "why": NUMBERS[key].why, "value": value}
            for key, value in book.numbers.items()
        ],
        "groups": [
            *groups,
            {"heading": "Agreements", "canOrder": False, "rules": list(map(rule, AGREEMENTS))},
        ],
    }


def _evidence(book: Playbook, found: RuleEvidence, looks: TableSettings) -> Json:
    """`book` is one that has the rule."""

    def position(caption: str, view: View) -> Json:
        choice = label(book.choose(view), view)
        return {"caption": f"{caption} The rule says: {choice}.", "scene": scene_of(view).for_page(looks)}

    if found.score:
        worth = f"{with_margin(found.worth, 100, 2)} games in 100, from {found.score[0]}–{found.score[1]}"
    elif abs(found.worth.points) + found.worth.margin < 0.001:
        worth = "less than 0.001 points a hand"
    else:
        worth = f"{with_margin(found.worth)} points a hand"
    hands = [position("Here it works.", found.example)] if found.example else []
    if misfire := found.exception:
        told = f"Its commonest exception, about 1 time in {round(1 / misfire.share)}: {misfire.sentence}."
        hands.append(position(told, misfire.view))
    return {
        "worth": worth,
        "rate": f"It decides for your team {round(100 * found.rate)} times in 100 hands.",
        "hands": hands,
    }
