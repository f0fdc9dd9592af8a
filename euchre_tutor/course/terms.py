"""The glossary's words as they turn up in advice, so that each can open its meaning where it stands."""

import json
import re
from functools import cache

from euchre_tutor.course.catalog import GLOSSARY
from euchre_tutor.paths import LESSONS

# Words in their everyday sense, which need no explaining.
_EVERYDAY = {"Call", "Game", "Hand", "Out", "Partner", "Points", "Suit", "View", "Green"}
# How a term is written in a sentence, where that is more than its name with or without an s.
_FORMS = {
    "Assisting": r"assist\w*",
    "Bidding": r"bid(?:s|ding)?",
    "Defenders": r"defen(?:ders?|d|ding|ce)",
    "Discard": r"discard\w*",
    "Drawing trump": r"draws?",
    "Euchred": r"euchre[ds]?",
    "Following suit": r"follow(?:s|ing)? suit",
    "Go alone": r"(?:go |going )?alone",
    "Lead": r"lead(?:s|ing)?|led",
    "Maker": r"makers?|made trump",
    "Next": r"(?<=call )next|(?<=in )next",
    "Order it up": r"order(?:s|ed|ing)?(?: it up)?",
    "Pick it up": r"pick(?:s|ed|ing)?(?: it)? up",
    "Round 1, round 2": r"round [12]",
    "Seat 1, seat 2, seat 3, seat 4": r"seat [1-4]|(?:first|second|third) seat",
    "Throw off": r"throw(?:s|ing)?",
    "Trump": r"trump(?:s|ed|ing)?",
    "Turned down": r"turn(?:s|ed) down",
}


@cache
def meanings() -> dict[str, str]:
    cells = json.loads((LESSONS / GLOSSARY.file).read_bytes())["cells"]
    text = "".join(line for cell in cells for line in cell["source"])
    return dict(re.findall(r"^- \*\*(.+?)\.\*\* (.+?) \[", text, re.MULTILINE))


@cache
def _finder() -> tuple[re.Pattern[str], list[str]]:
    # The longest first, so that "right bower" is one term.
    terms = sorted(meanings().keys() - _EVERYDAY, key=lambda term: (-len(term), term))
    forms = "|".join(f"({_FORMS.get(term, re.escape(term) + 's?')})" for term in terms)
    return re.compile(rf"\b(?:{forms})\b", re.IGNORECASE), terms


def terms_in(text: str) -> list[tuple[str, str]]:
    """The whole text in pieces, each with its term and meaning if it is the first mention of one."""
    pattern, terms = _finder()
    pieces, seen, end = [], set[str](), 0
    for found in pattern.finditer(text):
        if (term := terms[(found.lastindex or 1) - 1]) not in seen:
            seen.add(term)
            pieces += [(text[end : found.start()], ""), (found[0], f"{term}. {meanings()[term]}")]
            end = found.end()
    return [piece for piece in (*pieces, (text[end:], "")) if piece[0]]
