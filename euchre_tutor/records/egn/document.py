"""The shape of an EGN file. Whatever is read through these models is written back as the schema wants it."""

import json
import re
import textwrap
from datetime import datetime
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field, ValidationError

from euchre_tutor.engine import EuchreError, Suit
from euchre_tutor.records.egn import cards
from euchre_tutor.records.egn.part import Part
from euchre_tutor.records.egn.ruleset import Ruleset, to_rules

FILE_TYPE = "Euchre Game Notation"
MAX_BYTES = 5_000_000
MAX_DEALS = 100
MAX_COMMENT = 1024
MAX_COMMENTS = 50

_NOT_TEXT = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")
_LOCAL_TIME = re.compile(r"\d{4}-\d\d-\d\d[T ]\d\d:\d\d(:\d\d(\.\d+)?)?", re.ASCII)


def _plain(text: Any) -> Any:
    """Control characters could drive a terminal, and half a surrogate pair cannot be saved."""
    return _NOT_TEXT.sub("", text) if isinstance(text, str) else text


def _cut(length: int) -> AfterValidator:
    return AfterValidator(lambda text: text[:length])


def _split_long(comments: list[str]) -> list[str]:
    pieces = ([text] if len(text) <= MAX_COMMENT else textwrap.wrap(text, MAX_COMMENT) for text in comments)
    return [piece for group in pieces for piece in group]


def _tidy_call(text: str) -> str:
    word = text.strip().lower()
    if word in ("pass", "order"):
        return word.capitalize()
    if word in ("n", "x"):
        return word
    try:
        return Suit.parse(word)[0].lower()
    except EuchreError:
        raise EuchreError(f"{text!r} is not a call. The calls are Pass, Order, s, h, d, c and n") from None


def _tidy_date(text: str) -> str | None:
    if _LOCAL_TIME.fullmatch(text):
        return text
    try:
        return datetime.fromisoformat(text).isoformat()
    except ValueError:
        return None


def _refuse_packed(deal: Any) -> Any:
    if isinstance(deal, str):
        raise EuchreError("it is a bit-packed deal, which Euchre Tutor does not read. Save it as plain EGN")
    return deal


def _listed(value: Any) -> Any:
    return [value] if isinstance(value, str) else value


Name = Annotated[str, BeforeValidator(_plain), _cut(64)]
Word = Annotated[str, Field(max_length=40)]
CardText = Annotated[Word, AfterValidator(cards.tidy)]
CardList = Annotated[list[CardText], Field(max_length=10)]
Index = Annotated[int, Field(ge=0, le=10_000)]
SeatNumber = Annotated[int, Field(ge=0, le=3)]
Comment = Annotated[str, Field(max_length=20 * MAX_COMMENT), BeforeValidator(_plain)]
Comments = Annotated[
    list[Comment], BeforeValidator(_listed), AfterValidator(_split_long), Field(max_length=MAX_COMMENTS)
]


class Exchange(Part):
    sender: SeatNumber | None = None
    receiver: SeatNumber
    cards: CardList


class Bidding(Part):
    phase_number: int = 0
    type: Literal["EUCHRE_BIDDING"]
    calls: Annotated[list[Annotated[Word, AfterValidator(_tidy_call)]], Field(max_length=16)]
    is_alone: bool = False
    alone_defender: Annotated[int, Field(ge=-1, le=3)] | None = None
    discard: CardText | None = None
    card_exchanges: Annotated[list[Exchange], Field(max_length=4)] | None = None
    call_annotations: dict[Index, Comments] | None = None


class Play(Part):
    phase_number: int = 1
    type: Literal["TRICK_PLAY"]
    tricks: Annotated[list[CardList], Field(max_length=10)]
    is_alone: bool | None = None
    initial_lead: SeatNumber | None = Field(default=None, exclude=True)
    play_annotations: dict[Index, Comments] | None = None


Phase = Annotated[Bidding | Play, Field(discriminator="type")]


class Line(Part):
    branch_index: Index
    phases: Annotated[list[Phase], Field(min_length=1, max_length=10)]


class Start(Part):
    dealer: SeatNumber
    up_card: CardText
    player_cards: Annotated[list[CardList], Field(max_length=4)] | None = None


class DealRecord(Part):
    deal_number: Index = 0
    initial_state: Start
    phases: Annotated[list[Phase], Field(max_length=2)]
    alternative_lines: Annotated[list[Line], Field(max_length=50)] | None = None

    @property
    def bidding(self) -> Bidding:
        found = (phase for phase in self.phases if isinstance(phase, Bidding))
        return next(found, None) or Bidding(type="EUCHRE_BIDDING", calls=[])

    @property
    def play(self) -> Play:
        found = (phase for phase in self.phases if isinstance(phase, Play))
        return next(found, None) or Play(type="TRICK_PLAY", tricks=[])


class PlayerId(Part):
    id: Name
    source: Name


class Player(Part):
    id: Name | None = None
    name: Name
    player_ids: Annotated[list[PlayerId], Field(max_length=10)] | None = None


class Metadata(Part):
    game_id: Name | None = None
    title: Annotated[str, BeforeValidator(_plain), _cut(128)] | None = None
    description: Annotated[str, BeforeValidator(_plain), _cut(1024)] | None = None
    date: Annotated[Name, AfterValidator(_tidy_date)] | None = None
    players: Annotated[list[Name | Player], Field(max_length=10)] = Field(default_factory=list)
    initial_score: tuple[Index, Index] = (0, 0)
    final_score: tuple[Index, Index] | None = None
    ruleset: Ruleset = Field(default_factory=Ruleset)


class Kind(Part):
    file_type: Any = ""
    version: Any = "1"


class Header(Kind):
    metadata: Metadata = Field(default_factory=Metadata)


class Document(Header):
    deals: Annotated[
        list[Annotated[DealRecord, BeforeValidator(_refuse_packed)]], Field(max_length=MAX_DEALS)
    ]


def _load(content: bytes | str) -> Any:
    if len(content) > MAX_BYTES:
        raise EuchreError("That file is over 5 MB, far more than any game takes.")
    if not content.strip():
        raise EuchreError("That file is empty.")
    try:
        return json.loads(content.removeprefix("\ufeff") if isinstance(content, str) else content)
    except RecursionError:
        raise EuchreError("That file is nested too deeply to be a game.") from None
    except ValueError as error:
        if content[:1] in (b"\x00", b"\x01"):
            cause = "looks like binary EGN (.egnb), which Euchre Tutor does not read. Convert it to .egn"
        elif isinstance(error, json.JSONDecodeError):
            cause = f"is not valid JSON, at line {error.lineno}, column {error.colno}: {error.msg}"
        else:
            cause = "is not JSON in UTF-8. If it is an .egn file, save it again as UTF-8"
        raise EuchreError(f"That file {cause}.") from error


def _explain(error: ValidationError) -> str:
    first = error.errors()[0]
    path = [part for part in first["loc"] if part not in ("EUCHRE_BIDDING", "TRICK_PLAY")]
    place = "This EGN file"
    if path[:1] == ["deals"] and len(path) > 1:
        place, path = f"Deal {int(path[1]) + 1}", path[2:]
    keys = "".join(f"[{part}]" if isinstance(part, int) else f".{part[:40]}" for part in path).lstrip(".")
    cause = "it is missing" if first["type"] == "missing" else first["msg"].removeprefix("Value error, ")
    return _NOT_TEXT.sub("", f"{place} cannot be read{keys and ' at '}{keys}: {cause[:300].rstrip('.')}.")


def _check_kind(data: Any) -> None:
    kind = Kind.model_validate(data if isinstance(data, dict) else {})
    if "match notation" in str(kind.file_type).lower():
        raise EuchreError("That is a match (.emn), which Euchre Tutor does not read. Open one of its games.")
    if str(kind.file_type).strip().lower() != FILE_TYPE.lower():
        raise EuchreError(f'That is not an EGN file: its fileType is not "{FILE_TYPE}".')
    if str(kind.version).strip().split(".")[0] != "1":
        raise EuchreError(f"That file is EGN version {str(kind.version)[:20]!r}. Only version 1 is read.")


def read_document(content: bytes | str) -> Document:
    data = _load(content)
    _check_kind(data)
    try:
        # Rules first: "six players" explains a seat number 5 better than that number's own error would.
        to_rules(Header.model_validate(data).metadata.ruleset)
        return Document.model_validate(data)
    except ValidationError as error:
        raise EuchreError(_explain(error)) from error
