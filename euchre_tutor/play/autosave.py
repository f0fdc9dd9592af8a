"""What a table remembers between visits: its settings, the game on it, and finished games."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from urllib.parse import parse_qs

from euchre_tutor.coach.players import to_saved
from euchre_tutor.engine import EuchreError, Game, Rules
from euchre_tutor.play.match import Match
from euchre_tutor.play.owned_games import OwnedGame, Owner, own_game, resumable_games
from euchre_tutor.play.settings import LOOKS, TableSettings
from euchre_tutor.records.links import ClassLink, HandLink, read_link
from euchre_tutor.records.saves import FinishedGame, GameInProgress, Record, Settings
from euchre_tutor.records.store import Store


@dataclass
class Autosave:
    """Only a `personal` table resumes games and changes the saved settings. `rules` are for its next game."""

    store: Store
    save: Callable[[Record], object]
    owned: OwnedGame
    rules: Rules
    chosen: TableSettings
    personal: bool

    @property
    def settings(self) -> TableSettings:
        return self.chosen.with_saved(self.owned.fixed_settings)

    @property
    def is_away(self) -> bool:
        """Whether the table holds a class's game or a visited position in place of the player's own."""
        return self.personal and self.owned.owner != Owner.OWN

    def arrive(self, query: str) -> None:
        """Take up the saved settings, and the game that the page's address asks for."""
        saved = self.store.settings()
        # A lesson's table takes only the looks, so that competitive mode cannot silence its hints.
        values = {name: value for name, value in saved.values.items() if self.personal or name in LOOKS}
        self.chosen = self.chosen.with_saved(values)
        if not self.personal:
            return
        self.rules, link = Rules(**saved.rules), read_link(query)
        link = link if isinstance(link, HandLink | ClassLink) else None
        found = self._find(parse_qs(query.rpartition("?")[2]).get("game", [""])[0], link)
        self.owned = found or (OwnedGame.from_link(link, self.owned.match.viewer) if link else self._fresh())

    def configure(self, **changes: object) -> None:
        fixed = self.owned.fixed_settings
        if fixed and not changes.keys().isdisjoint([*fixed, "level", "aggression"]):
            raise EuchreError(
                "The class link fixes that for this game. You can change it in a game of your own."
            )
        self._catch_up()
        self.choose(self.chosen.changed_in_form(**changes), self.rules)

    def choose_rules(self, rules: Rules) -> None:
        self._catch_up()
        self.choose(self.chosen, rules)

    def choose(self, settings: TableSettings, rules: Rules) -> None:
        self.chosen, self.rules = settings, rules
        if self.personal:
            values = settings.model_dump(mode="json", exclude_defaults=True)
            self.save(Settings(rules=rules.changes(), values=values))

    def own_game_under_way(self) -> Game | None:
        """The player's own game, whether or not it is on the table, if a new one would cost them anything."""
        own = self._find("", None) if self.is_away else self.owned
        return own.match.result if own and own.match.is_under_way else None

    def _catch_up(self) -> None:
        """Another tab may have changed the settings, and must not be overwritten with an older copy."""
        if self.personal:
            for saved in self.store.records(Settings):
                self.chosen, self.rules = TableSettings().with_saved(saved.values), Rules(**saved.rules)

    def leave(self, resume: bool) -> None:
        """Deal a new game or, with `resume`, go back from another's game to the player's own."""
        left = self.owned
        own = self._find("", None) if resume and self.is_away else None
        is_done_with = left.owner == Owner.OWN or (left.owner == Owner.VISIT and left.match.result.is_over)
        if is_done_with and left.saved_as:
            # Only this table's save goes: another tab may have played on.
            self.store.remove(left.saved_as)
        self.owned = own or self._fresh()

    def keep(self, match: Match) -> bool:
        """Save the game as it stands, unless it has gone on elsewhere: then `owned` catches up with it."""
        owned = self.owned
        if match is owned.match and (owned.saved_as or not self.personal):
            return True
        if later := self._saved_elsewhere():
            if (later.match.game, later.match.deal) != (owned.match.game, owned.match.deal):
                self.owned = later
                return False
            owned, match = (
                later,
                replace(match, aids=match.aids | later.match.aids).also_helped(later.match.helped),
            )
        # A game counts as it first ended: undoing its last card does not rewrite the record.
        counts = match.result.is_over and not owned.counted and owned.owner != Owner.VISIT
        if counts:
            players = to_saved(self.settings.advised_among)
            self.save(FinishedGame.of(owned.id, match.result, match.aids_used, match.saved_help, players))
        self.owned = owned = replace(owned, match=match, counted=owned.counted or counts)
        if self.personal and (owned.owner != Owner.VISIT or owned.saved_as or match.has_begun):
            record = owned.to_record()
            self.owned = replace(owned, saved_as=record)
            self.save(record)
        return True

    def _fresh(self) -> OwnedGame:
        self._catch_up()
        return OwnedGame(Match.of(Game(rules=self.rules), self.owned.match.viewer))

    def _find(self, game_id: str, link: HandLink | ClassLink | None) -> OwnedGame | None:
        """The saved game with this id, or else this class's game, or else the player's own."""
        owned_games = resumable_games(self.store, self.owned.match.viewer)
        named = next((owned for owned in owned_games if owned.id == game_id), None)
        if named or isinstance(link, HandLink):
            return named
        return next((one for one in owned_games if one.link == link), None) if link else own_game(owned_games)

    def _saved_elsewhere(self) -> OwnedGame | None:
        """What a reload would open, if another tab or table has replaced this one's save."""
        owned = self.owned
        if not owned.saved_as:
            return None
        saves = [record.id for record in self.store.records(GameInProgress) if record.game_id == owned.id]
        return None if saves == [owned.saved_as.id] else self._find(owned.id, owned.link)
