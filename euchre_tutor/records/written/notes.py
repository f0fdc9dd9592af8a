"""The facts of a written hand, which may come in any order: the cards, the upcard, the seat and the score."""

import re
from collections.abc import Iterator
from itertools import combinations, groupby, pairwise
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
_CUES = ("upcard", "turned down")
_MAKES = (*MAKING, "alone", "suit", "next")
_MOVES = (*Kind, *_MAKES, "passes", "all pass", "card")
_DEEDS = (*_MOVES, "turned down", "stuck")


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


def _is_cued(words: list[Word], at: int, cues: tuple[str, ...] = _CUES) -> bool:
    return _name(words, at - 1) in cues or _name(words, at + 1) in cues


def _places(words: list[Word], *names: str) -> list[int]:
    return [at for at, word in enumerate(words) if word.name in names]


def _take_cards(words: list[Word], rules: Rules) -> tuple[list[Word], Word]:
    """The hand is a run of cards, preferably after "I had"."""
    _drop(words, {at for at in _places(words, "and") if _name(words, at + 1) == "card"})
    _drop_repeated_upcard(words, rules)
    size, places = rules.hand_size, range(len(words))
    runs = [list(run) for name, run in groupby(places, lambda at: words[at].name) if name == "card"]
    if not runs:
        raise EuchreError(f"Begin with your cards, the upcard and your seat, as in “{EXAMPLE}”.")
    long = [run for run in runs if len(run) >= size - 1]
    run = next((run for run in long if _name(words, run[0] - 1) == "holds"), (long or runs)[0])
    up = next(_upcard_places(words, run, size), None)
    hand = [at for at in run if at != up]
    if len(hand) != size or up is None:
        found = [word.text.upper() for at, word in enumerate(words) if at in run or at == up]
        more = " Put the bids before the tricks, with p for a pass." if len(found) > size + 2 else ""
        raise EuchreError(
            f"Your {size} cards and the upcard make {size + 1}, but {len(found)} come before the bids: "
            f"{', '.join(found[: size + 3])}.{more}"
        )
    held, turned = [words[at] for at in hand], words[up]
    _drop(words, {*run, *_lead_in(words, run[0]), *_with_its_marks(words, up)})
    return held, turned


def _drop_repeated_upcard(words: list[Word], rules: Rules) -> None:
    """ "K♠ turned down" may follow "K♠ up"."""
    cued = {at: card_of(words[at], rules, Suit.C) for at in _places(words, "card") if _is_cued(words, at)}
    again = (last for first, last in combinations(cued, 2) if cued[first] == cued[last])
    _drop(words, {at for at in again if _name(words, at + 1) == "turned down"})


def _upcard_places(words: list[Word], run: list[int], size: int) -> Iterator[int]:
    """Likeliest first: a card named as the upcard, the one after the hand, and the one that was picked up."""
    others = [at for at in _places(words, "card") if at not in run]
    cued = [at for at in others if _is_cued(words, at)]
    if len(run) != size:
        yield from (at for at in cued if at < run[0] or _name(words, at - 2) == "card")
        is_first = _name(words, run[0] - 1) in _CUES and _name(words, run[-1] + 1) != "upcard"
        yield run[0 if is_first else -1]
    yield from (at for at in cued if _is_cued(words, at, ("upcard",)))
    yield from cued
    yield from (at for at in others if at > run[-1] and not _places(words[run[-1] + 1 : at], *_MOVES))
    if not _places(words, "upcard"):
        yield from (at for at in others if _name(words, at - 1) == Kind.ORDER and words[at - 1].is_told)


def _lead_in(words: list[Word], start: int) -> Iterator[int]:
    """The words that bring in the hand, such as "and I had" or "me:"."""
    for name in ("holds", "and") if _name(words, start - 1) == "holds" else ():
        if _name(words, start - 1) == name:
            yield (start := start - 1)
    if _name(words, start - 1) == "who":
        if words[start - 1].seats != {ME}:
            raise words[start - 1].refused("stands before the hand, which must be your own")
        yield start - 1


def _with_its_marks(words: list[Word], up: int) -> list[int]:
    """The places of the upcard's words. Whoever "turned it up" dealt, and a verb before it is left whole."""
    cues = [at for at in (up - 1, up + 1) if _name(words, at) == "upcard"]
    if cues and _name(words, cues[0] - 1) == "who" and words[cues[0]].is_told:
        words[cues[0] - 1] = words[cues[0] - 1]._replace(name="dealt")
    words[up - 1] = words[up - 1]._replace(text=words[up - 1].text.removesuffix(" the"))
    return [up, *cues]


def _take_score(words: list[Word], rules: Rules) -> tuple[tuple[int, int], int]:
    """Once cards have been played, small numbers that are not called the score are a tally of tricks."""
    for at in _places(words, "score"):
        word = words[at]
        if _places(words[:at], "card") and not word.has("score") and sum(_score(word)) <= rules.hand_size:
            words[at] = word._replace(name="tally")
    for word in (words[at] for at in _places(words, "rule")):
        if not (word.numbers == [rules.points_to_win] if word.numbers else rules.stick_the_dealer):
            raise word.refused("is not so under the rules chosen. Change the rules, or leave it out")
    scores = {_score(word) for word in words if word.name == "score"}
    played = {word.numbers[0] for word in words if word.name == "played"}
    if len(scores) > 1 or len(played) > 1:
        raise EuchreError("The score is given twice, differently. Give it as it stood before this hand.")
    _drop(words, {*_places(words, "score", "played", "rule")})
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
    dealers = set[Seat]()
    for word in (words[at] for at in _places(words, "dealt")):
        if len(word.seats) > 1:
            raise word.refused("does not say which of the two dealt. Give your seat")
        dealers |= word.seats
    _drop(words, {*_places(words, "dealt")})
    owned = _take_owned_seats(words)
    dealers |= {_dealer_if(*seat) for seat in owned}
    _take_bare_seats(words, dealers, is_placed=any(owner == ME for owner, _ in owned))
    for who, verb in pairwise(words):
        if not dealers and who.name == "who" and verb.is_told and verb.has("^(?:turn|pick|flip)"):
            dealers |= who.seats
    if len(dealers) != 1:
        trouble = "Your seat is given twice, differently" if dealers else "Your seat is missing"
        raise EuchreError(
            f"{trouble}. After the upcard write “seat 1:” (left of the dealer), 2, 3 or “dealer:”."
        )
    return dealers.pop()


def _take_owned_seats(words: list[Word]) -> list[tuple[Seat, int]]:
    """Players with their positions, as in "I'm in seat 2" or "partner ordered from third"."""
    owned, used = [], set[int]()
    for at in _places(words, "position"):
        word, follows = words[at], _name(words, at - 1) == "who"
        named = [one for one in words[:at] if one.name == "who" and (follows or one.clause == word.clause)]
        owners = named[-1].seats if named else frozenset([ME])
        if (follows or word.has("^(?:in|from) ")) and len(owners) == 1:
            owned.append((min(owners), word.position))
            used.add(at)
            # In "partner (S1) ordered" the name is still needed for the bid.
            if follows and (named[-1].has("'|im| (?:am|is|was|s[ia]t)$") or not _acts(words, at)):
                used.add(at - 1)
    _drop(words, used)
    return owned


def _take_bare_seats(words: list[Word], dealers: set[Seat], is_placed: bool) -> None:
    """Add to `dealers` by each seat named before the bids. It is the writer's, unless it is making a move."""
    used = set[int]()
    for at, word in enumerate(words):
        if word.name in _MOVES and (dealers or word.name in (*_MAKES, "card")):
            break
        if word.name == "spot" and not dealers:
            dealers.add(_dealer_if(ME, int(word.text.partition("s")[2][0])))
            if _places(words[at:], Kind.PASS, "passes") and _name(words, at + 2) in (
                *Kind,
                *_MAKES,
                "passes",
            ):
                words[at] = Word("round", re.sub(r"s\d", "", word.text), word.clause)  # every bid is listed
        elif word.name in ("position", "number"):
            dealer = _dealer_if(ME, word.position)
            is_moving = _acts(words, at) and (
                is_placed
                or (words[at + 1].is_told and word.position != 1)
                or (len(words[at + 1].text) > 1 and _places(words[at + 1 :], "position"))
            )
            if word.name == "number" or not (is_moving or dealers - {dealer}):
                dealers.add(dealer)
                used, is_placed = used | {at}, True
            elif dealers and _name(words, at + 1) not in _DEEDS:
                dealers.add(dealer)
    _drop(words, used)


def _acts(words: list[Word], at: int) -> bool:
    """Whether a move follows in the same breath."""
    return _name(words, at + 1) in _DEEDS and words[at + 1].clause == words[at].clause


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
