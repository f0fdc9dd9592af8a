"""What an exercise puts in front of the learner: a scene or rows of cards."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass
from typing import Any

from euchre_tutor.engine import Card, Seat, Suit, View
from euchre_tutor.play.settings import TableSettings
from euchre_tutor.present.hands import badge, sort_hand
from euchre_tutor.present.scene import Scene, ShownCard, ShownSeat, ShownTrick, around, scene_of

CardRow = tuple[str, list[ShownCard]]


@dataclass(frozen=True)
class Exhibit:
    """Each row has a caption."""

    scene: Scene | None = None
    rows: Sequence[CardRow] = ()

    def for_page(self, looks: TableSettings) -> dict[str, Any]:
        rows = [[caption, list(map(asdict, cards))] for caption, cards in self.rows]
        return {"scene": self.scene and self.scene.for_page(looks), "rows": rows}


def row(caption: str, cards: Iterable[Card], bowers_of: Suit | None = None) -> CardRow:
    """Cards side by side. With `bowers_of`, the bowers of that trump suit wear their names."""
    return caption, [ShownCard(str(card), badge(card, bowers_of)) for card in cards]


def of_rows(trump: Suit, rows: Sequence[CardRow]) -> Exhibit:
    fact = "No trump" if trump is Suit.NT else f"Trump: {trump.symbol} {trump.label}"
    return Exhibit(rows=[(fact, []), *rows])


def of_trick(plays: Sequence[tuple[Seat, Card]], trump: Suit, hand: Iterable[Card] = ()) -> Exhibit:
    """A trick with no bidding behind it, for a learner who may not have met bidding yet. Nothing is marked."""
    places, held = around(Seat.S), [ShownCard(str(card)) for card in sort_hand(hand, None)]
    seats = [ShownSeat("You", held), *(ShownSeat(seat.label) for seat in places[1:])]
    trick = ShownTrick([(places.index(seat), ShownCard(str(card))) for seat, card in plays])
    return Exhibit(Scene(seats, trick, None if trump is Suit.NT else trump))


def of_view(view: View, *, last_trick: bool = False) -> Exhibit:
    return Exhibit(scene_of(view, last_trick=last_trick))
