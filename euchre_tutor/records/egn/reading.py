"""From an EGN file to a `Game` that remembers its players and their comments."""

import os
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cached_property
from pathlib import Path

from euchre_tutor.engine import Deal, EuchreError, Game, Seat, Suit
from euchre_tutor.records.egn import cards
from euchre_tutor.records.egn.document import MAX_BYTES, Bidding, DealRecord, Document, Line, read_document
from euchre_tutor.records.egn.replay import Replay
from euchre_tutor.records.egn.ruleset import to_rules

CALLS = ("pass", "order", "call", "under")
_OTHER_FORMS = {".egnb": "binary EGN (.egnb)", ".emn": "a match (.emn)"}


class EgnGame(Game):
    """A recorded game. Its deals may have unknown cards, and the last may be unfinished."""

    _document: Document

    @property
    def title(self) -> str:
        return self._document.metadata.title or ""

    @property
    def names(self) -> Mapping[Seat, str]:
        return _names(self._document)

    @cached_property
    def comments(self) -> Mapping[tuple[int, int], tuple[str, ...]]:
        """The players' comments and alternative lines, by deal and index into that deal's history."""
        found: dict[tuple[int, int], tuple[str, ...]] = defaultdict(tuple)
        for index, (deal, record) in enumerate(zip(self.deals, self._document.deals, strict=False)):
            for move, text in _comments(deal, record):
                found[index, move] += (text,)
        return dict(found)


def _names(document: Document) -> dict[Seat, str]:
    players = document.metadata.players
    names = [" ".join((player if isinstance(player, str) else player.name).split()) for player in players]
    return {seat: seat.label for seat in Seat} | {
        s: name for s, name in zip(Seat, names, strict=False) if name
    }


def _comments(deal: Deal, record: DealRecord) -> Iterator[tuple[int, str]]:
    calls = [move for move, action in enumerate(deal.actions) if action.kind in CALLS]
    plays = [move for move, action in enumerate(deal.actions) if action.kind == "play"]

    def nearest(moves: list[int], number: int) -> int:
        return moves[min(number, len(moves) - 1)] if moves else max(len(deal.actions) - 1, 0)

    for moves, notes in ((calls, record.bidding.call_annotations), (plays, record.play.play_annotations)):
        for number, texts in (notes or {}).items():
            yield from ((nearest(moves, number), text) for text in texts if text.strip())
    for line in record.alternative_lines or []:
        yield nearest(calls + plays, line.branch_index), _describe(line)


def _describe(line: Line) -> str:
    steps: list[str] = []
    remarks: list[str] = []
    words = {"Pass": "pass", "Order": "order", "n": "no-trump", "x": "a call"}
    for phase in line.phases:
        if isinstance(phase, Bidding):
            calls = (words.get(call) or Suit.parse(call).label for call in phase.calls)
            steps.append(", ".join(calls) + " alone" * phase.is_alone)
            notes = phase.call_annotations
        else:
            steps += [" ".join(map(cards.symbol, trick)) for trick in phase.tricks]
            notes = phase.play_annotations
        remarks += [text for texts in (notes or {}).values() for text in texts]
    return " ".join([f"Another line: {'; '.join(filter(None, steps))}.", *remarks])


def _check_final_score(game: Game, stated: tuple[int, int] | None) -> None:
    # Some score sheets stop at the winning score.
    capped = tuple(min(points, game.rules.points_to_win) for points in game.score)
    if stated and game.is_over and stated not in (game.score, capped):
        raise EuchreError(
            f"The file's finalScore is {stated[0]}–{stated[1]}, but its deals come to "
            f"{game.score[0]}–{game.score[1]}. Check its ruleset and its initialScore."
        )


def parse_egn(content: bytes | str) -> EgnGame:
    """Read a game from the contents of an `.egn` file."""
    document = read_document(content)
    rules, names = to_rules(document.metadata.ruleset), _names(document)
    first_dealer = list(Seat)[document.deals[0].initial_state.dealer if document.deals else 0]
    game = Game(rules=rules, seed=0, first_dealer=first_dealer, start_score=document.metadata.initial_score)
    for number, record in enumerate(document.deals, 1):
        is_last = number == len(document.deals)
        if game.is_over and is_last and not record.bidding.calls:
            break
        try:
            deal = Replay(record, rules, names).deal()
            if game.is_over:
                raise EuchreError(f"the game was already won, {game.score[0]}–{game.score[1]}")
            if not deal.is_over and not is_last:
                raise EuchreError("it stops before the hand is over, and only the last deal may")
            game = game.add(deal, unfinished=not deal.is_over)
        except EuchreError as error:
            raise EuchreError(f"Deal {number}: {str(error).rstrip('.')}.") from error
    _check_final_score(game, document.metadata.final_score)
    recorded = EgnGame(
        rules=rules, seed=0, first_dealer=first_dealer, start_score=game.start_score, deals=game.deals
    )
    recorded._document = document
    return recorded


def read_egn(path: str | os.PathLike[str]) -> EgnGame:
    """Open a game recorded in Euchre Game Notation. Players 0 to 3 sit South, West, North and East."""
    file = Path(path)
    if form := _OTHER_FORMS.get(file.suffix.lower()):
        raise EuchreError(f"{file.name} is {form}, which Euchre Tutor does not read. It reads .egn games.")
    try:
        with open(os.path.expanduser(file), "rb") as stream:
            content = stream.read(MAX_BYTES + 1)
    except OSError as error:
        raise EuchreError(f"Could not open {file}: {error.strerror}.") from error
    return parse_egn(content)
