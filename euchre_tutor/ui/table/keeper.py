"""What the table remembers between visits: the settings, the game in progress, and finished games."""

from contextlib import suppress
from typing import Any, ClassVar
from weakref import WeakValueDictionary

from euchre_tutor.engine import Deal, EuchreError, Game, Rules, Seat
from euchre_tutor.records import saves
from euchre_tutor.records.links import ClassLink, HandLink, read_link
from euchre_tutor.records.positions import SavedDeal
from euchre_tutor.ui.storage import Visitor
from euchre_tutor.ui.table.match import Match
from euchre_tutor.ui.table.settings import LOOKS, Settings


class Keeper:
    """`personal` is true of a plain `Table()`. Any other table leaves the saved game and settings alone."""

    _playing: ClassVar["WeakValueDictionary[str, Keeper]"] = WeakValueDictionary()

    def __init__(self, visitor: Visitor, rules: Rules, settings: Settings, personal: bool) -> None:
        self._visitor = visitor
        self.personal = personal
        self.rules = rules
        self.chosen = settings
        # The link that this game came from, and the settings that it fixes.
        self.link = ""
        self.fixed: dict[str, Any] = {}
        self._game_id = saves.new_id()
        self._saved: Match | None = None
        self._finished = False

    @property
    def settings(self) -> Settings:
        return self.chosen.with_saved(self.fixed)

    def load_settings(self) -> None:
        """A lesson's table takes only the looks, so that competitive mode cannot silence its hints."""
        saved = self._visitor.store.settings()
        values = {name: value for name, value in saved.values.items() if self.personal or name in LOOKS}
        self.chosen = self.chosen.with_saved(values)
        if self.personal:
            self.rules = Rules(**saved.rules)

    def choose(self, rules: Rules | None = None, **changes: object) -> None:
        if "per_seat" in self.fixed and not changes.keys().isdisjoint([*self.fixed, "level", "aggression"]):
            raise EuchreError("The class link fixes that for this game. Start a new game to change it.")
        self.chosen = self.chosen.changed(**changes)
        self.rules = rules or self.rules
        if self.personal:
            values = self.chosen.model_dump(mode="json", exclude_defaults=True)
            self._visitor.save(saves.Settings(rules=self.rules.changes(), values=values))

    def opening_match(self) -> Match:
        """The game that the page's link asks for, or the one left unfinished, or a new one."""
        link = read_link(self._visitor.query)
        if not isinstance(link, HandLink | ClassLink):
            record = self._visitor.store.game_in_progress()
            return (record and self._resume(record)) or self.new_match()
        for record in reversed(self._visitor.store.records(saves.GameInProgress)):
            if match := self._resume(record, str(link)):
                return match
        self.link = str(link)
        if isinstance(link, HandLink):
            return Match.from_position(_with_hands_left(link), link.score)
        seats = [link.strengths.get(seat, Settings().strength(seat)).model_dump() for seat in Seat]
        self.fixed = {"per_seat": True, "seats": seats} | ({"competitive": True} if link.competitive else {})
        return Match.of(Game(rules=link.rules, seed=link.seed))

    def new_match(self) -> Match:
        if self._saved:
            self._visitor.store.abandon(self._game_id)
        self.link, self.fixed, self._saved, self._finished = "", {}, None, False
        self._game_id = saves.new_id()
        return Match.of(Game(rules=self.rules))

    def keep(self, match: Match) -> None:
        """A game counts as it first ended: undoing its last card does not rewrite the record."""
        if match is self._saved or self._finished:
            return
        if match.result.is_over:
            self._finished = True
            if self.personal or not any(match.game.start_score):
                self._visitor.save(saves.FinishedGame.of(self._game_id, match.result))
        elif self.personal:
            self._saved = match
            self._playing[self._game_id] = self
            extras = {"start": match.start, "link": self.link, "fixed": self.fixed}
            self._visitor.save(saves.GameInProgress.of(self._game_id, match.game, match.deal, extras))

    def _resume(self, record: saves.GameInProgress, link: str | None = None) -> Match | None:
        with suppress(EuchreError):
            game, deal, extras = record.open()
            match extras:
                case {"start": int(start), "link": str(source), "fixed": dict(fixed)} if link in (
                    None,
                    source,
                ):
                    # Another table in this kernel may have the game open. It plays on under a new name.
                    if other := self._playing.get(record.game_id):
                        other._game_id = saves.new_id()
                    self._playing[record.game_id] = self
                    self._game_id, self.link, self.fixed = record.game_id, source, fixed
                    self._saved = Match(game, deal, min(max(start, 0), len(deal.history)))
                    return self._saved
        return None


def _with_hands_left(link: HandLink) -> Deal:
    """A link lacks the earlier hands, so a game of so many hands becomes a game of those that remain."""
    rules = link.deal.rules
    if rules.hands_to_play:
        rules = rules.replace(hands_to_play=max(1, rules.hands_to_play - link.hands_played))
    return SavedDeal.of(link.deal).open(rules)
