"""The words of a written hand. Each has a meaning here, is one of the `FILLERS`, or is refused."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from euchre_tutor.engine import EuchreError, Kind, Seat
from euchre_tutor.engine.cards import SUIT_SPELLED, plain
from euchre_tutor.engine.errors import quoted

FILLERS = (
    *("also", "an", "are", "at", "bidding", "bids", "but", "cards", "hand", "here", "in", "is", "it"),
    *("my", "now", "on", "sitting", "so", "the", "then", "too", "tricks", "was", "were", "with"),
)


class Word(NamedTuple):
    """A word or a phrase, under its name in `_PATTERNS`. Clauses are counted by the punctuation between them."""

    name: str
    text: str
    clause: int

    def has(self, pattern: str) -> bool:
        return bool(re.search(pattern, self.text))

    @property
    def numbers(self) -> list[int]:
        return [
            _NUMBERS.get(found) or int(found) for found in re.findall(rf"\d+|{_any(_NUMBERS)}", self.text)
        ]

    @property
    def is_told(self) -> bool:
        """Whether it is a verb that wants a subject: "ordered" or "passes", but not "order"."""
        return bool(re.match(_TOLD, self.text))

    @property
    def position(self) -> int:
        """The seat that it names, from 1 on the dealer's left."""
        sides = {"left|eldest": 1, "partner|across|opposite": 2, "right|pone": 3, "dealer": 4}
        position = [*self.numbers, *(at for side, at in sides.items() if self.has(side))][0]
        if not 1 <= position <= 4:
            raise EuchreError(
                f"There is no seat {position}. Seat 1 is left of the dealer, and the dealer is seat 4."
            )
        return position

    @property
    def seats(self) -> frozenset[Seat]:
        """Whom it may name. The writer is South."""
        named = (seats for seats, who in _PEOPLE.items() if self.has(rf"\b(?:{who})\b"))
        return frozenset(map(Seat, next(named, "S")))

    def refused(self, why: str) -> EuchreError:
        return EuchreError(f"“{self.text}” {why}.")


def _any(spellings: Iterable[str]) -> str:
    return f"(?:{'|'.join(spellings)})"


_NUMBERS = {
    word: number
    for number, words in enumerate(("first one", "second two", "third three", "fourth four", "fifth five"), 1)
    for word in words.split()
}
_ORDINAL, _NUMBER = (
    "(?:first|second|third|fourth|fifth|1st|2nd|3rd|[4-7]th)",
    rf"(?:\d{{1,3}}|{_any(_NUMBERS)})",
)
_END = r"(?![a-z0-9])"
_SIDE = r"{0}(?:[ -]hand)? opp(?:onent)?|(?:(?:opp|opponent|player|guy) )?(?:on|to) my {0}"
_PEOPLE = {
    "N": "north|(?:my )?(?:partner|pard)|my p|n",
    "W": f"west|lho|{_SIDE.format('left')}|w",
    "E": f"east|rho|{_SIDE.format('right')}|e",
    "WE": "they|(?:an )?opp(?:onent)?s?",
    "NS": "we",
    "S": "south|i|me|you|my(?= deal)",
}
_WHO, _BE = _any(_PEOPLE.values()), "(?:'?m|'re|'s| am| is| was| are| were| sit| sat)"
_TOLD = (
    r"(?:(?:pass|order|pick|call|turn|assist|play|discard|lead|ask|defend|trump|follow|flip)(?:ed|e?s|ing)"
    r"|(?:name|make|give|decline)[sd]|went|goes|going|made|led|gave|took|takes)\b"
)
_CHAIR = "(?:seat|chair|position|pos)"
_POSITION = (
    rf"(?:(?:in|from) )?(?:the )?(?:{_CHAIR}(?: is| was)?\W*(?:{_ORDINAL}|{_NUMBER})|s[1-4]|{_ORDINAL}(?: {_CHAIR})?"
    r"|eldest(?: hand)?|pone"
    r"|(?:(?:to|on) )?(?:the )?(?:dealer'?s (?:partner|left|right)|(?:left|right|partner) of (?:the )?dealer)"
    rf"|(?:across from|opposite) (?:the )?dealer|(?:{_CHAIR}\W*)?dealer(?:(?:'?s)? {_CHAIR})?)"
)

_SUIT, _NO_TRUMP = f"(?:{SUIT_SPELLED})", "no[ -]?trumps?|nt"
_RANK_NAME = "ace|king|queen|jack|ten|nine|eight|seven"
_RANK = rf"(?:{_RANK_NAME}|10|[7-9tjqka])"
_BOWER = r"(?:right|left)(?: bower)?|both bowers|[rl]b?"
# Cards may be run together, but a word such as "ace" does not begin with one.
_CARD_END = rf"(?:(?<![a-z])|{_END}|(?=\d|{_RANK}+{_SUIT}|joker|x|[rl]+(?:{_END}|{_RANK}+ ?{_SUIT})))"
_OF_SUIT = rf"(?: (?:of )?(?:{_SUIT}|trumps?){_END}|(?![a-z]){_SUIT})"
_CARDS = (
    rf"(?:joker|benny|🃏|(?:[2-6]|two|deuce)(?:{_SUIT}{_CARD_END}|{_OF_SUIT})"
    rf"|{_RANK}(?:-?(?:{_RANK}|x)){{0,6}}{_SUIT}{_CARD_END}"
    rf"|{_RANK}(?:(?:x|{_RANK}){{1,6}}|(?:-?x|(?: ?[,/&+–-] ?|,? and (?:the )?| ){_RANK}){{0,6}}){_OF_SUIT})"
)
_PAIR = rf"\d{{1,3}}(?: ?(?:[–—-]|to) ?|:)\d{{1,3}}{_END}"
_US, _THEM = "(?:us|we)(?: have| had)?", "(?:them|they|opponents)(?: have| had)?"
_SCORE = (
    rf"(?:(?:(?:(?:we|they|i){_BE} (?:up|down|ahead|behind)"
    rf"|(?:(?:we|they|i){_BE}? )?(?:lead|trail|winning|losing|leading|trailing)"
    rf"|down|ahead|behind|tied(?: at)?) )?{_PAIR}(?!{_OF_SUIT}|-{_RANK})(?: (?:for |to )?(?:us|them))?"
    rf"|(?:(?:we|it){_BE} )?tied (?:at )?\d{{1,3}}|\d{{1,3}}[ -]all"
    rf"|{_US}\W*\d{{1,3}}\W*{_THEM}\W*\d{{1,3}}|{_THEM}\W*\d{{1,3}}\W*{_US}\W*\d{{1,3}}"
    r"|\d{1,3} us\W*\d{1,3} them|\d{1,3} them\W*\d{1,3} us)"
)
_CHOICE = (
    rf"(?:(?:pass|order|pick|call|bid|do|go|make|assist|lead|play|discard)(?:ed)?|gone|done|led|alone|next"
    rf"|{_RANK}(?:(?: of | )?{_SUIT})?|{_SUIT}|trump|{_BOWER}){_END}"
    rf"(?: (?:it|up|my partner|the|in|this|that|here|now|first){_END})*"
)
_CHOICES = rf"(?: ?{_CHOICE}){{1,3}}"
_AND_THEN = rf"(?: the)?{_END}"

# The first to match is taken, so phrases come before the words that they begin with.
_PATTERNS: dict[str, str] = {
    "stop": r"[,;:.!?|/]",
    "gap": r"[ '\"“”„«»`()\[\]{}<>=+*_~&•·→–—-]",
    "question": rf"(?:(?:(?:what|which)(?: card| suit)? )?"
    rf"(?:should|do|would|shall) (?:i|you)(?: have)?{_CHOICES}"
    rf"|{_CHOICES}(?=,? or ))(?:,? or (?:not|{_CHOICES}))*"
    r"|what(?: now|(?:'s| is) (?:the|my)(?: best)? (?:bid|call|lead|play|move))",
    "turn": rf"(?:(?:it|everyone|everybody|all|they all) )?(?:pass(?:ed|es)?|comes|came|gets|got)"
    r"(?: back)?(?: a?round)? to (?:me|you)"
    rf"|(?:it{_BE} )?my (?:turn|lead|bid|call)(?=\W*$)",
    "score": rf"(?:(?:the )?score(?: is| was| of|'s)?\W*(?:{_SCORE}|{_PAIR})|{_SCORE})",
    "played": r"after \d{1,3} hands?",
    "rule": r"(?:playing )?(?:(?:stick|screw)[ -]the[ -]dealer|std|(?:game|playing) to \d{1,3})",
    "spot": r"r[12] ?s[1-4](?=\W*$)|r[12]s[1-4]|s[1-4]r[12]",
    "round": rf"(?:in )?(?:the )?(?:round ?{_NUMBER}|r[12]|{_ORDINAL} round)(?: of bidding)?",
    "trick": rf"(?:[io]n )?(?:the )?(?:trick ?{_NUMBER}|t[1-7]|{_ORDINAL} trick)",
    "dealt": rf"(?:dealer(?!'s)(?: is | was |[ :=-]*)(?:[nesw]|{_WHO}(?<! i)(?! {_TOLD}|'))(?!')"
    rf"|{_WHO}(?:'s)? (?:dealt|deals?)|{_WHO}{_BE}? dealing)",
    "upcard": r"(?:(?:the )?dealer (?=turn|flip))?(?:(?:up|turn|top)[ -]?card"
    r"|(?:turn(?:ed|s)|flip(?:ped|s))(?! (?:it )?down)(?: up| over)?|turn[ -]?up|(?:face[ -])?up|showing)",
    "position": _POSITION,
    "filler": rf"i{_BE} south|a(?= loner| pass)|play(?=\W*(?:trick|t1|1\b))",
    "holds": rf"(?:(?:i|you)(?:'ve|{_BE})? )?(?:have got|have|had|hold|held|holding|got|dealt)|my (?:hand|cards)",
    "all pass": r"(?:everyone|everybody|(?:we )?all(?: four)?) pass(?:ed|es)?(?: twice| again)?"
    r"|pass(?:ed|es) (?:all )?a?round",
    "passes": r"p+|(?:[2-4]|two|three|four) passes",
    "turned down": rf"(?:(?:gets|got) )?(?:turn|flipp?)(?:ed|s)? (?:it )?down{_AND_THEN}",
    Kind.PASS: r"pass(?:ed|es)?(?: again)?",
    Kind.ORDER: rf"order(?:ed|s)? (?:(?:the dealer|dealer|my partner|partner|him|her|me) up"
    rf"|up (?:the dealer|my partner)(?! {_TOLD}))"
    rf"|(?:(?:order|pick)(?:ed|s)?(?: it)?(?: ?up)?|(?:took|takes) it(?= up) up){_AND_THEN}|assist(?:ed|s)?|o",
    Kind.DEFEND_ALONE: r"defend(?:ed|s)? alone",
    "alone": r"(?:(?:went|goes|going|go) (?:it )?)?(?:alone|loner)",
    "stuck": r"(?:gets |got )?stuck",
    Kind.UNDER: r"(?:(?:went|goes|go) )?under",
    "drew": r"drew",
    Kind.DISCARD: r"discard(?:ed|s)?|toss(?:ed|es)?|bur(?:y|ied|ies)|thr[eo]ws? away",
    Kind.GIVE: r"gives?|gave",
    Kind.PLAY: r"(?:play|follow|(?:over)?(?:trump(?=ed)|ruff))(?:ed|s)?|leads?|led|thr[eo]ws?(?: off)?"
    r"|(?:won|wins|took|takes)(?: it| the trick)? with",
    Kind.ASK: r"(?:ask(?:ed|s)?|call(?:ed|s)?(?= for))(?: for (?:my )?(?:partner'?s )?best)?",
    Kind.MISDEAL: r"(?:(?:call|claim)(?:ed|s)? (?:a )?)?misdeal(?:ed|s)?",
    Kind.DECLINE: r"decline[ds]?",
    Kind.CLAIM: r"claim(?:ed|s)?",
    Kind.CALL: r"(?:call(?:ed|s)?|name[ds]?|made|makes?)(?: it(?: up)?| trumps?)?",
    "won": r"(?:won|wins|took|takes)(?: it| the trick)?",
    "trump": rf"trumps?(?: is| are| was| were|:) ?{_SUIT}|{_SUIT} (?:(?:is|are|was|were) )?trumps?",
    "who": rf"{_WHO}{_BE}?",
    "and": "and",
    "next": "next(?: suit)?",
    "cards": _CARDS,
    "bower": rf"(?:{_BOWER})(?: of {_SUIT})?(?:{_END}|(?=[rl]{_END}|[rl]?{_RANK}+ ?(?:of )?{_SUIT}))",
    "x": rf"x(?:{_SUIT})?{_CARD_END}",
    "suit": rf"{_SUIT}|{_NO_TRUMP}",
    "number": r"\d{1,3}",
    "idle": _any(FILLERS),
}
_RUN_TOGETHER = ("stop", "gap", "cards", "bower", "x")
_COMPILED = {
    name: re.compile(f"(?:{pattern}){'' if name in _RUN_TOGETHER else _END}")
    for name, pattern in _PATTERNS.items()
}
# Only its case, and the word before, tell "led a 9 of hearts" from "A 9 of hearts".
_ARTICLE = re.compile(
    rf"\ba\s+(?=(?i:{_RANK_NAME}))"
    rf"|\b((?i:led|leads|play\w*|discard\w*|turn\w*|up|down|with|and|is|was|ha[dv]e?|h[eo]ld|threw))\s+a\s+(?=(?i:{_RANK}))"
)
_SEAT_ON_ITS_LINE = re.compile(rf"^(?:{_POSITION}|[1-4])(?=\s*\n\s*(?:pass|order))", re.MULTILINE)
_AS_DEALER = re.compile(r"\bas\s+(?=the\s+dealer)|(?:(?<=[a-z,] )as|^As)\s+(?=dealer\b)")


def words_of(text: object, what: str) -> list[Word]:
    plain(text, what)  # refuses what is not text, or is too long
    typed = _ARTICLE.sub(r"\1 ", str(text))
    typed = typed if typed.islower() else _AS_DEALER.sub("from ", typed)
    typed = _SEAT_ON_ITS_LINE.sub(r"\g<0>:", re.sub("[‘’ʼ]", "'", plain(typed, what)))
    # A quiz speaks of "your partner".
    words = list(_words(" ".join("my" if word == "your" else word for word in typed.split())))
    # Among the letters of the other seats, S is South and not spades.
    if any(word.text in ("n", "e", "w") and word.name == "who" for word in words):
        for at, word in enumerate(words):
            if word.text == "s" and words[at - 1].name not in (Kind.ORDER, Kind.CALL, "who"):
                words[at] = Word("who", "south", word.clause)
    return words


def _words(text: str) -> Iterator[Word]:
    at = clause = 0
    while at < len(text):
        # Within a word there can only be more cards: "9hAsKs" does not end in "asks".
        names = _RUN_TOGETHER if at and text[at - 1].isalpha() and text[at].isalpha() else _COMPILED
        name, match = next(((n, m) for n in names if (m := _COMPILED[n].match(text, at))), ("", None))
        if match is None:
            raise _unknown(re.split(r"[ ,;:/]", text[:at])[-1] + re.split(r"[ ,;:/.!?]", text[at:])[0])
        at = match.end()
        if name in ("stop", "score") or match[0] in ("bids", "bidding"):
            clause += 1
        if name == "cards" and (suit := re.search(rf"(?:{_SUIT}|trumps?)$", match[0])):
            ranks = re.findall(
                rf"two|deuce|{_RANK}|[2-6x]", re.sub(r"\b(?:and|the|of)\b", "", match[0][: suit.start()])
            )
            yield from (
                Word("card", f"{rank} of {suit[0]}" if suit[0][1:] else rank + suit[0], clause)
                for rank in ranks
            )
        elif name == "bower" and "both" in match[0]:
            yield from (
                Word("card", match[0].replace("both bowers", side), clause) for side in ("right", "left")
            )
        elif name not in ("stop", "gap", "filler", "idle"):
            yield Word("card" if name in _RUN_TOGETHER else name, match[0], clause)


def _unknown(word: str) -> EuchreError:
    if re.fullmatch(rf"{_RANK}+", word):
        return EuchreError(f"{quoted(word.upper())} needs its suit, as in AH or A-K of hearts.")
    return EuchreError(
        f"{quoted(word.upper())} is not a card, a seat or a bid. Cards look like JH or 10♠, with x for a small one "
        "forgotten; bids like p, order, hearts or alone."
    )
