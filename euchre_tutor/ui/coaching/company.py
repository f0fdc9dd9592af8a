"""Who else is at the analyzer's table: a `players=` argument as its form and its links hold it."""

from euchre_tutor.coach.players import KINDS, OTHER_SEATS, from_saved, to_saved
from euchre_tutor.engine import Seat
from euchre_tutor.records.links import SavedPlayers
from euchre_tutor.ui.widget import Json

__all__ = ["for_page", "from_saved", "to_saved"]


def for_page(players: SavedPlayers) -> list[Json]:
    """The list for the whole table, then one for each seat. What no kind of person describes has the value None."""

    def field(seat: Seat | None, label: str, who: object, otherwise: str) -> Json:
        choices: list[tuple[str | None, str]] = [
            (kind, name if seat else f"{name}s") for kind, name in KINDS.items()
        ]
        value = who if isinstance(who, str) else None
        return {
            "seat": seat,
            "label": label,
            "value": value,
            "choices": choices + [(None, otherwise)] * (not value),
        }

    seated = from_saved(players)
    return [
        field(None, "Playing with", players, "A mixed table"),
        *(field(seat, label, seated[seat], "A computer player") for seat, label in OTHER_SEATS.items()),
    ]
