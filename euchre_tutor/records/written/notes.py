"""The facts of a written hand, which may come in any order: the cards, the upcard, the seat and the score."""

import re
from itertools import groupby, pairwise
from typing import NamedTuple

from euchre_tutor.engine import Card, Cards, EuchreError, Kind, Rules, Seat, Suit
from euchre_tutor.records.written.steps import (
    ANYONE,
    BIDS,
    MAKING,
    ME,
    Forgotten,
    Step,
    Steps,
    card_of,
    seat_at,
)
from euchre_tutor.records.written.words import Word, words_of

EXAMPLE = "JS AS 9S AH 10D, KS up, seat 2: p order, 9D 10D x AD"
_MARKS = ("upcard", "turned down")
_MAKES = (*MAKING, "alone", "suit", "next")
_MOVES = (*Kind, *_MAKES, "passes", "all pass", "card")


class Notes(NamedTuple):
    """What was written, with the writer as South."""

    hand: tuple[Card | Forgotten, ...]
    upcard: Card
    dealer: Seat
    score: tuple[int, int]
    hands_played: int
    steps: tuple[Step, ...]

    @property
    def drawn(self) -> Cards:
        """What the writer got by going under."""
        return Cards(card for step in self.steps for card in step.drawn if isinstance(card, Card))


def read_notes(text: object, rules: Rules) -> Notes:
    """Each fact takes its words out of the list, and all that are left must be steps."""
    words = words_of(text, "a written hand")
    held, turned = _take_cards(words, rules)
    upcard = card_of(turned, rules, None)
    if isinstance(upcard, Forgotten):
        raise EuchreError("The upcard cannot be an x. If you recall only its suit, write the nine.")
    score, hands_played = _take_score(words, rules)
    dealer = _take_dealer(words)
    told = Steps(words, rules, upcard, dealer)
    _check_subjects(told.steps, dealer)
    hand = tuple(card_of(word, rules, told.trump) for word in held)
    return Notes(hand, upcard, dealer, score, hands_played, tuple(told.steps))


def _name(words: list[Word], at: int) -> str:
    return words[at].name if 0 <= at < len(words) else ""


def _drop(words: list[Word], places: set[int]) -> None:
    words[:] = [word for at, word in enumerate(words) if at not in places]


def _is_marked(words: list[Word], at: int, marks: tuple[str, ...] = _MARKS) -> bool:
    return _name(words, at - 1) in marks or _name(words, at + 1) in marks


def _take_cards(words: list[Word], rules: Rules) -> tuple[list[Word], Word]:
    """The hand is a run of cards. The upcard is marked as that, or else follows the hand."""
    _drop(
        words, {at for at, word in enumerate(words) if word.name == "and" and _name(words, at + 1) == "card"}
    )
    size, cards = rules.hand_size, [card_of(w, rules, Suit.C) if w.name == "card" else None for w in words]
    # "K♠ turned down" may follow "K♠ up".
    again = [at for at, card in enumerate(cards) if isinstance(card, Card) and card in cards[:at]]
    _drop(
        words,
        {
            at
            for at in again
            if _name(words, at + 1) == "turned down" and _is_marked(words, cards.index(cards[at]))
        },
    )
    runs = [
        list(run) for name, run in groupby(range(len(words)), lambda at: words[at].name) if name == "card"
    ]
    if not runs:
        raise EuchreError(f"Begin with your cards, the upcard and your seat, as in “{EXAMPLE}”.")
    long = [run for run in runs if len(run) >= size - 1]
    run = next((run for run in long if _name(words, run[0] - 1) == "holds"), (long or runs)[0])
    others = [at for other in runs if other is not run for at in other]

    if len(run) == size:
        is_unmarked = all(word.name != "upcard" for word in words)
        up = [at for at in others if _is_marked(words, at, ("upcard",))] or [
            at for at in others if _is_marked(words, at)
        ]
        up += [
            at for at in others if at > run[-1] and all(w.name not in _MOVES for w in words[run[-1] + 1 : at])
        ]
        up += [
            at for at in others if is_unmarked and words[at - 1].name is Kind.ORDER and words[at - 1].is_told
        ]
    else:
        up = [
            at for at in others if _is_marked(words, at) and (at < run[0] or _name(words, at - 2) == "card")
        ]
    if len(run) == size + 1 and not up:
        up = [
            run.pop(0 if _name(words, run[0] - 1) in _MARKS and _name(words, run[-1] + 1) != "upcard" else -1)
        ]
    if len(run) != size or not up:
        found = [words[at].text.upper() for at in sorted([*run, *up[:1]])]
        more = " Put the bids before the tricks, with p for a pass." * (len(found) > size + 2)
        raise EuchreError(
            f"Your {size} cards and the upcard make {size + 1}, but {len(found)} come before the bids: "
            f"{', '.join(found[: size + 3])}.{more}"
        )
    held, turned, used = [words[at] for at in run], words[up[0]], {*run, up[0]}
    marks = [at for at in (up[0] - 1, up[0] + 1) if _name(words, at) == "upcard"]
    if marks and _name(words, marks[0] - 1) == "who" and words[marks[0]].is_told:  # "partner turned up"
        words[marks[0] - 1] = words[marks[0] - 1]._replace(name="dealt")
    if words[up[0] - 1].has(" the$"):
        words[up[0] - 1] = words[up[0] - 1]._replace(text=words[up[0] - 1].text.removesuffix(" the"))
    start = min(run[0], up[0]) if up[0] == run[0] - 1 else run[0]
    if _name(words, start - 1) == "holds":
        used |= {start := start - 1, *[start - 1] * (_name(words, start - 1) == "and")}
    if _name(words, start - 1) == "who":
        if words[start - 1].seats != {ME}:
            raise words[start - 1].refused("stands before the hand, which must be your own")
        used.add(start - 1)
    _drop(words, used.union(marks))
    return held, turned


def _take_score(words: list[Word], rules: Rules) -> tuple[tuple[int, int], int]:
    scores, played, in_play = set(), set(), False
    for at, word in enumerate(words):
        in_play |= word.name == "card"
        if (
            word.name == "score"
            and in_play
            and not word.has("[a-z]{3}")
            and sum(word.numbers) <= rules.hand_size
        ):
            words[at] = word._replace(name="tally")
        elif word.name == "score":
            scores.add(_score(word))
        elif word.name == "played":
            played.add(word.numbers[0])
        elif word.name == "rule" and not (
            word.numbers == [rules.points_to_win] if word.numbers else rules.stick_the_dealer
        ):
            raise word.refused("is not so under the rules chosen. Change the rules, or leave it out")
    if len(scores) > 1 or len(played) > 1:
        raise EuchreError("The score is given twice, differently. Give it as it stood before this hand.")
    _drop(words, {at for at, word in enumerate(words) if word.name in ("score", "played", "rule")})
    return min(scores, default=(0, 0)), min(played, default=0)


def _score(word: Word) -> tuple[int, int]:
    """Ours first, unless the words say who is ahead or whose comes first."""
    first, second = word.numbers[0], word.numbers[-1]
    sides = [
        side in ("us", "we", "i") for side in re.findall(r"\b(?:us|we|i|them|they|opponents)\b", word.text)
    ]
    is_behind = word.has("down|behind|trail|losing")
    if word.has("tied") and first != second:
        raise word.refused("is no tie")
    if len(set(sides)) == 2:
        return (first, second) if sides[0] else (second, first)
    if sides or is_behind or word.has("ahead|lead|winning"):
        low, high = sorted((first, second))
        return (low, high) if is_behind == all(sides) else (high, low)
    return first, second


def _dealer_if(seat: Seat, position: int) -> Seat:
    return seat_at(-position, seat)


def _take_dealer(words: list[Word]) -> Seat:
    """From who dealt, or from anyone's seat. A seat named with no owner is the writer's, unless it is bidding."""
    dealers, used, is_placed = set[Seat](), set[int](), False
    for at, word in enumerate(words):
        before = [one for one in words[:at] if one.name == "who" and one.clause == word.clause]
        follows = _name(words, at - 1) == "who"
        if word.name == "dealt":
            if len(word.seats) > 1:
                raise word.refused("does not say which of the two dealt. Give your seat")
            dealers, used = dealers | word.seats, used | {at}
        elif word.name == "position" and (follows or word.has("^(?:in|from) ")):
            owner = words[at - 1].seats if follows else before[-1].seats if before else frozenset([ME])
            if len(owner) == 1:
                dealers, used = dealers | {_dealer_if(min(owner), word.position)}, used | {at}
                is_placed |= owner == {ME}
                if follows and (words[at - 1].has("'|im| (?:am|is|was|s[ia]t)$") or not _acts(words, at)):
                    used.add(at - 1)
    for at, word in enumerate(words):
        if word.name in _MOVES and (dealers or word.name in _MAKES or word.name == "card"):
            break
        if word.name == "spot" and not dealers:
            dealers.add(_dealer_if(ME, int(word.text.partition("s")[2][0])))
            if (
                sum(one.name in (Kind.PASS, "passes") for one in words[at:])
                and _name(words, at + 2) in _MOVES[:-1]
            ):
                words[at] = Word("round", re.sub(r"s\d", "", word.text), word.clause)  # every bid is listed
        elif word.name in ("position", "number") and at not in used:
            dealer, others = _dealer_if(ME, word.position), any(w.name == "position" for w in words[at + 1 :])
            is_told = _acts(words, at) and words[at + 1].is_told and word.position != 1
            bids = _acts(words, at) and (is_placed or (others and len(words[at + 1].text) > 1))
            if word.name == "number" or not (is_told or bids or dealers - {dealer}):
                dealers, used, is_placed = dealers | {dealer}, used | {at}, True
            elif dealers and _name(words, at + 1) not in (*_MOVES, "turned down", "stuck"):
                dealers.add(dealer)
    dealers = dealers or {
        seat
        for who, verb in pairwise(words)
        if who.name == "who" and verb.has("^(?:turn|pick|flip)") and verb.is_told
        for seat in who.seats
    }
    if len(dealers) != 1:
        trouble = "Your seat is given twice, differently" if dealers else "Your seat is missing"
        raise EuchreError(
            f"{trouble}. After the upcard write “seat 1:” (left of the dealer), 2, 3 or “dealer:”."
        )
    _drop(words, used)
    # Among the letters of the other seats, S is South and not spades.
    if any(word.name == "who" and len(word.text) == 1 and word.text != "i" for word in words):
        for at, word in enumerate(words):
            if word.text == "s" and _name(words, at - 1) not in (*MAKING, "who"):
                words[at] = Word("who", "south", word.clause)
    return dealers.pop()


def _acts(words: list[Word], at: int) -> bool:
    """Whether a move follows in the same breath."""
    return (
        _name(words, at + 1) in (*_MOVES, "turned down", "stuck") and words[at + 1].clause == words[at].clause
    )


def _check_subjects(steps: list[Step], dealer: Seat) -> None:
    bids = [step for step in steps if step.kind in BIDS and step.word.name not in ("turned down", "all pass")]
    for step in bids:
        if len(step.by) == 2:
            raise step.word.refused(
                "needs to say which of the two players it was, as in “seat 1” or “the dealer”"
            )
    # In a list the first bid is seat 1's, but "seat 3: ordered it up" may well be the writer's.
    is_placed = any(step.word.name == "turn" and step.round for step in steps)
    if (
        len(bids) == 1
        and bids[0].by == ANYONE
        and bids[0].word.is_told
        and dealer.left != ME
        and not is_placed
    ):
        raise bids[0].word.refused("does not say who. Put “I”, “partner” or a seat before it")
