"""From an EGN file to a `Game` that remembers its players, their comments and what the record lacks."""

import os
from collections import defaultdict
from collections.abc import Iterator, Mapping

from euchre_tutor.engine import Deal, EuchreError, Seat
from euchre_tutor.records.egn import cards
from euchre_tutor.records.egn.comments import comments_on
from euchre_tutor.records.egn.document import DealRecord, Document
from euchre_tutor.records.egn.opening import EgnFile
from euchre_tutor.records.egn.replay import DealReader
from euchre_tutor.records.egn.ruleset import to_rules
from euchre_tutor.records.game_record import GameRecord

_TEAMS = ("North-South", "East-West")


class EgnGame(GameRecord):
    """A recorded game. Its deals may have unknown cards, and any of them may stop at a gap in the record.

    `places` has each deal's index among the `document`'s.
    """

    document: Document
    places: list[int]

    @classmethod
    def of(cls, file: EgnFile, number: int = 1) -> "EgnGame":
        document = file.document(number)
        dealer = next((record.initial_state.dealer for record in document.deals if record), 0)
        game = cls(
            to_rules(document.metadata.ruleset), 0, list(Seat)[dealer], document.metadata.initial_score
        )
        game.document, game.number, game.game_count, game.places = document, number, file.game_count, []
        game.title, game.names = document.metadata.title or "", game._read_names()
        game.gaps = tuple(game._read_deals())
        game.gaps += game._against_final_score()
        game.comments = game._read_comments()
        return game

    def _read_names(self) -> Mapping[Seat, str]:
        players = self.document.metadata.players
        names = [" ".join((player if isinstance(player, str) else player.name).split()) for player in players]
        return {seat: seat.label for seat in Seat} | {
            s: name for s, name in zip(Seat, names, strict=False) if name
        }

    def _read_comments(self) -> Mapping[tuple[int, int], tuple[str, ...]]:
        found = defaultdict(list)
        for index, (deal, place) in enumerate(zip(self.deals, self.places, strict=True)):
            record = self.document.deals[place]
            assert record
            for move, text in comments_on(deal, record):
                found[index, move].append(text)
        return {key: tuple(texts) for key, texts in found.items()}

    def _read_deals(self) -> Iterator[str]:
        """Enter each deal, and describe each gap."""
        records, is_short = self.document.deals, False
        for place, record in enumerate(records):
            if self.is_over:
                yield from self._after_the_end(place)
                break
            gap, is_scored = self._read_deal(place, record)
            if gap:
                yield f"Deal {place + 1} {gap}."
            is_short |= not is_scored and place + 1 < len(records)
        if is_short:
            yield "With those points missing, later scores may be too low, and later decisions are judged at them."

    def _read_deal(self, place: int, record: DealRecord | None) -> tuple[str, bool]:
        """Enter a deal as far as it is known. Returns its gap, if any, and whether its points are known."""
        if record is None or cards.is_unknown(record.initial_state.up_card):
            lack = "has an unknown upcard" if record and record.bidding.calls else "is empty"
            return f"{lack}, so it is skipped and not scored, and the hands are numbered without it", False
        try:
            reader = DealReader(record, self.rules, self.names)
            deal = reader.deal()
        except EuchreError as error:
            raise EuchreError(f"Deal {place + 1}: {str(error).rstrip('.')}.") from error
        points = _settled_points(deal)
        self._enter(deal, points or (0, 0))
        self.places.append(place)
        if deal.is_over:
            return "", True
        gap = reader.gap + (", and is reviewed only that far" if deal.actions else "")
        if points is None:
            return f"{gap}. It is not scored", False
        return f"{gap}. Its tricks already decide it: {_TEAMS[points[1] > 0]} score {max(points)}", True

    def _after_the_end(self, first: int) -> Iterator[str]:
        # A recorder may leave a blank deal ready at the end.
        played = [
            n
            for n, record in enumerate(self.document.deals, 1)
            if n > first and record and record.bidding.calls
        ]
        if played:
            deals = (
                f"Deal {played[0]} comes" if len(played) == 1 else f"Deals {played[0]} to {played[-1]} come"
            )
            yield (
                f"{deals} after the game was won, {self.score[0]}–{self.score[1]}. That play is skipped and not scored."
            )

    def _against_final_score(self) -> tuple[str, ...]:
        stated = self.document.metadata.final_score
        # Some score sheets stop at the winning score.
        capped = tuple(min(points, self.rules.points_to_win) for points in self.score)
        if stated in (None, self.score, capped) or not (self.is_over or self.gaps):
            return ()
        assert stated
        clash = (
            f"The file's finalScore is {stated[0]}–{stated[1]}, but its deals come to "
            f"{self.score[0]}–{self.score[1]}."
        )
        if not self.gaps:
            raise EuchreError(f"{clash} Check its ruleset and its initialScore.")
        return (clash,)


def _settled_points(deal: Deal) -> tuple[int, int] | None:
    """A deal's points, if they are the same however its missing tricks went."""
    if deal.is_over:
        return deal.points
    if deal.maker is None:
        return None
    won, left = deal.tricks[deal.maker.team], deal.rules.hand_size - sum(deal.tricks)
    points, *others = {deal.makers_points(won + more) for more in range(left + 1)}
    if others:
        return None
    return (abs(points), 0) if (points > 0) == (deal.maker.team == 0) else (0, abs(points))


def parse_egn(content: bytes | str, game: int = 1) -> EgnGame:
    """Read a game from the contents of an `.egn` file, or one game of an `.emn` match, counted from 1."""
    return EgnGame.of(EgnFile(content), game)


def read_egn(path: str | os.PathLike[str], game: int = 1) -> EgnGame:
    """Open a game recorded in Euchre Game Notation, or one game of an `.emn` match, counted from 1.

    Players 0 to 3 sit South, West, North and East.
    """
    return EgnGame.of(EgnFile.at(path), game)
