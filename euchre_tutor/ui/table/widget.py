"""`Table`: the session, joined to the page."""

from typing import Any, Literal

from euchre_tutor.engine import Deal, EuchreError, Game, Rules, Seat
from euchre_tutor.records.egn import format_egn
from euchre_tutor.records.links import ClassLink, HandLink, LinkError
from euchre_tutor.ui.pictures import view_svg
from euchre_tutor.ui.storage import visitor
from euchre_tutor.ui.table.form import SettingsForm
from euchre_tutor.ui.table.keeper import Keeper
from euchre_tutor.ui.table.match import Match
from euchre_tutor.ui.table.scene import scene
from euchre_tutor.ui.table.session import Session
from euchre_tutor.ui.table.settings import HintMode, Settings
from euchre_tutor.ui.widget import Json, Widget, request


class Table(Widget):
    """A card table at which you play South.

    `Table()` is your own table: it keeps your settings, and resumes your game. With `rules` or `seed` it
    deals a new game, and with `deal` it starts from that position, at `score`; these leave your saved game
    alone. `hints` is "request", "always", "disagree" or "off", and `level` is the computer players'.
    """

    script = "table/main.js"
    styles = tuple(
        f"table/{part}.css" for part in ("felt", "seats", "trick", "hand", "choices", "panels", "form")
    )

    def __init__(
        self,
        rules: Rules | str | None = None,
        seed: int | None = None,
        *,
        deal: Deal | None = None,
        score: tuple[int, int] = (0, 0),
        hints: HintMode | None = None,
        level: int | None = None,
    ) -> None:
        asked = {name: value for name, value in (("hints", hints), ("level", level)) if value is not None}
        settings = Settings().changed(counter=deal is None, **asked)
        match = _first_match(rules, seed, deal, score)
        super().__init__()
        personal = not asked and not any(score) and rules is None and seed is None and deal is None
        self._visitor = visitor()
        self._keeper = Keeper(self._visitor, match.game.rules, settings, personal)
        self._session = Session(match, settings, self)
        self._compact = deal is not None
        self._form: SettingsForm | None = None
        self._review: Widget | None = None
        # Which game is on a personal table is not known until the page has said what it has saved.
        self._ready = not personal
        self._watched = False
        self.refresh()
        self._visitor.when_ready(self._arrive)

    @property
    def deal(self) -> Deal:
        """The hand on the table."""
        return self._session.match.deal

    @property
    def game(self) -> Game:
        """The game, with every finished hand."""
        return self._session.match.result

    @property
    def rules(self) -> Rules:
        return self.deal.rules

    @property
    def settings(self) -> Settings:
        return self._keeper.settings

    @property
    def is_under_way(self) -> bool:
        return self._session.match.is_under_way

    def configure(self, **changes: object) -> None:
        """Change settings, as the form does: `table.configure(hints="always", speed="fast")`."""
        with self.lock:
            self._keeper.choose(None, **changes)
            self._session.configure(self.settings)

    def play_by(self, rules: Rules) -> None:
        """Start a new game under other rules."""
        with self.lock:
            self._keeper.choose(rules)
            self.new_game()

    def refresh(self) -> None:
        if self._ready:
            self.publish({**scene(self._session), "compact": self._compact})
            if self._watched:
                self._keeper.keep(self._session.match)

    def picture(self) -> str | None:
        return view_svg(self._session.match.view) if self._compact else None

    def close(self) -> None:
        if hasattr(self, "_review"):
            self.close_sheet()
            if self._form:
                self._form.close()
        super().close()

    def _arrive(self) -> None:
        with self.lock:
            if self.is_closed:
                return
            self._keeper.load_settings()
            match = self._session.match
            if self._keeper.personal:
                try:
                    match = self._keeper.opening_match()
                except EuchreError as error:
                    damaged = (
                        error if isinstance(error, LinkError) else f"That link cannot be opened. {error}"
                    )
                    self._visitor.go_home(str(damaged))
                    return
            version, self._session = self._session.version, Session(match, self.settings, self)
            self._session.version = version + 1
            self._ready = True
            if self._watched:
                self._session.prepare()
            else:
                self.refresh()

    def _is_current(self, version: int) -> bool:
        """A click on a position that has gone is dropped, which is also what stops a double click."""
        return self._ready and version == self._session.version

    @request
    def watch(self) -> None:
        """A page is showing the table. Until then it neither searches nor saves."""
        self._watched = True
        self._session.prepare()

    @request
    def act(self, action: str, version: int) -> None:
        if self._is_current(version):
            self._session.act(action)

    @request
    def step(self, version: int) -> None:
        """The page sets the pace: it asks for each computer move once it has shown the last."""
        if self._is_current(version):
            self._session.step()

    @request
    def hint(self, version: int) -> None:
        if self._is_current(version):
            self._session.ask_hint()

    @request
    def analyze(self, version: int) -> None:
        if self._is_current(version):
            self._session.analyze()

    @request
    def answer(self, insist: bool, version: int) -> None:
        """The learner's reply to the tutor's objection."""
        if self._is_current(version):
            (self._session.insist if insist else self._session.take_back)()

    @request
    def rewind(self, how: Literal["undo", "redo", "replay"]) -> None:
        """This takes no version, since a computer's move in the meantime must not swallow it."""
        getattr(self._session, how)()

    @request
    def show_hands(self, shown: bool) -> None:
        self._session.show_hands(shown)

    @request
    def switch(self, aid: Literal["counter", "holdings"], on: bool) -> None:
        self.configure(**{aid: on})

    @request
    def next_hand(self, version: int) -> None:
        if self._is_current(version):
            self._session.begin(self._session.match.next_hand())

    @request
    def new_game(self) -> None:
        if self._keeper.link:
            self.emit("leave-link")
        match = self._keeper.new_match()
        self._session.begin(match)
        self._session.configure(self.settings)

    @request
    def open_settings(self) -> Json:
        self._form = self._form or SettingsForm(self)
        self._form.fill()
        tabs = [[title, box.model_id] for title, box in self._form.tabs.items()]
        return {"tabs": tabs, "footer": self._form.footer.model_id}

    @request
    def open_review(self, whole_game: bool) -> str:
        # The review's "try it again from here" is a table, so the two modules need each other.
        from euchre_tutor.ui.review import ReviewPanel

        if self.settings.competitive and not self.game.is_over:
            raise EuchreError("In competitive mode the review waits until the game is over.")
        if not self.game.deals:
            raise EuchreError("Finish a hand first.")
        self.close_sheet()
        self._review = ReviewPanel(self.game, seat="S", hand=None if whole_game else len(self.game.deals) - 1)
        return str(self._review.model_id)

    @request
    def close_sheet(self) -> None:
        if self._review:
            self._review.close()
            self._review = None

    @request
    def share(self) -> Json:
        """Links hold every card, so a competitive player gets none to a hand or game that is still going."""
        match, settings = self._session.match, self.settings
        deal, game = match.deal, match.game
        links: dict[str, Any] = {}
        if deal.history and not deal.is_over and not settings.competitive:
            links["position"] = HandLink(deal, game.score, game.hands_played)
        if deal.is_over or not settings.competitive:
            links["deal"] = HandLink(deal.at(0), game.score, game.hands_played)
        seed = Game().seed if settings.competitive and not self.game.is_over else game.seed
        strengths = {seat: settings.strength(seat) for seat in Seat}
        links["class"] = ClassLink(game.rules, seed, strengths, settings.competitive)
        return {name: self._visitor.share_url(link) for name, link in links.items()}

    @request
    def save_egn(self) -> str:
        if not self.game.deals:
            raise EuchreError("Finish a hand first.")
        return format_egn(self.game)


def _first_match(
    rules: Rules | str | None, seed: int | None, deal: Deal | None, score: tuple[int, int]
) -> Match:
    if isinstance(rules, Deal):
        raise EuchreError("Give a position by name: Table(deal=deal).")
    game = Game(rules=rules, seed=seed, start_score=score)
    if deal is None:
        return Match.of(game)
    if not isinstance(deal, Deal):
        raise EuchreError("deal must be a Deal, such as Deal.random(seed=7).")
    if rules is not None and game.rules != deal.rules:
        raise EuchreError("The deal was made under other rules than those given. Leave out rules=.")
    return Match.from_position(deal, score, seed)
