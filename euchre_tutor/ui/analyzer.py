"""The bid analyzer: pick or type a hand, see every bid side by side, then click on through the play."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from functools import cache
from typing import Literal

from euchre_tutor.coach.bids import BidAnalysis, analyze_view, bid_view
from euchre_tutor.coach.hints import hint
from euchre_tutor.engine import OPTIONS, PRESETS, Card, Cards, EuchreError, Phase, Rules, Seat, View
from euchre_tutor.engine.seats import COMPASS
from euchre_tutor.records.links import AnalysisLink, LinkError, Players, read_link
from euchre_tutor.records.positions import Count, rules_from
from euchre_tutor.records.saves import Settings
from euchre_tutor.ui import pictures
from euchre_tutor.ui.coaching import state, walkthrough
from euchre_tutor.ui.hands import in_order
from euchre_tutor.ui.storage import visitor
from euchre_tutor.ui.widget import Json, Widget, request

MAX_TYPED = 200


@dataclass(frozen=True)
class _Form:
    """The cards are kept as typed, so that a slip in them loses nothing."""

    hand: str
    upcard: str
    position: int
    round: int
    us: int
    them: int
    players: Players


class BidAnalyzer(Widget):
    """Analyze a bid. The arguments are `analyze_bid`'s, and each can be left out and chosen on the page.

    Without a hand or rules, it takes the rules last used at the table.
    """

    script = "coach/analyzer.js"
    styles = ("coach/coach.css", "coach/position.css", "coach/analyzer.css")

    def __init__(
        self,
        hand: str | Iterable[Card | str] = "",
        upcard: Card | str = "",
        position: int = 1,
        round: int = 1,
        us: int = 0,
        them: int = 0,
        rules: Rules | None = None,
        players: Literal["expert", "club"] = "expert",
    ) -> None:
        typed = hand if isinstance(hand, str) else " ".join(map(str, hand))
        self._form = _Form(typed, str(upcard), position, round, us, them, players)
        self._rules = rules or Rules()
        self._view = self._form_view() if typed and upcard else None
        super().__init__()
        self._follows_visitor = not typed and rules is None
        self._visitor = visitor()
        self._problem = ""
        self._results: Json = {}
        self._version = 0
        self._is_walking = False
        self._show()

    def picture(self) -> str | None:
        return pictures.view_svg(self._view) if self._view else None

    @request
    def begin(self) -> None:
        if self._follows_visitor:
            self._follows_visitor = False
            self._visitor.when_ready(lambda: self.in_background(self._visitor.store.settings, self._greet))
        elif not self._results:
            self._analyze(self._view)

    def _greet(self, settings: Settings) -> None:
        try:
            link = read_link(self._visitor.query)
        except LinkError as error:
            self._visitor.go_home(str(error))
            return
        if not isinstance(link, AnalysisLink):
            self._rules = rules_from(settings.rules)
            self._read_form()
            return
        view = link.view
        us, them = view.score[view.seat.team], view.score[1 - view.seat.team]
        position = view.seat.position(view.dealer)
        self._form = _Form(
            str(view.dealt_hand), str(view.upcard), position, view.round, us, them, link.players
        )
        self._rules = view.rules
        self._is_walking = view.turn != view.seat or view.trump is not None
        self._analyze(view)

    @request
    def type_cards(self, hand: str, upcard: str) -> None:
        if len(hand) > MAX_TYPED or len(upcard) > MAX_TYPED:
            raise EuchreError("That is too long to be a hand of cards.")
        self._form = replace(self._form, hand=hand, upcard=upcard)
        self._read_form(is_typed=True)

    @request
    def pick(self, card: str) -> None:
        """Cards fill the hand and then the upcard. Picking one again puts it back."""
        picked, (hand, upcard) = str(Card.parse(card)), self._cards()
        if picked in hand or picked in upcard:
            hand, upcard = ([held for held in cards if held != picked] for cards in (hand, upcard))
        elif len(hand) < self._rules.hand_size:
            hand.append(picked)
        else:
            upcard = [picked]
        self._form = replace(self._form, hand=" ".join(hand), upcard=" ".join(upcard))
        self._read_form()

    @request
    def set_scene(self, name: Literal["position", "round", "us", "them"], value: Count) -> None:
        change: Json = {name: value}
        self._form = replace(self._form, **change)
        self._read_form()

    @request
    def set_players(self, players: Players) -> None:
        self._form = replace(self._form, players=players)
        self._analyze(self._view)

    @request
    def rule_options(self) -> list[Json]:
        return [
            {
                "name": option.name,
                "label": option.label,
                "help": option.help,
                "values": [[value, option.value_label(value)] for value in option.values],
            }
            for option in OPTIONS
        ]

    @request
    def set_rule(self, name: str, value: bool | int | str | None) -> None:
        self._rules = rules_from(self._rules.changes() | {name: value})
        self._read_form()

    @request
    def set_preset(self, name: str) -> None:
        self._rules = Rules.preset(name)
        self._read_form()

    @request
    def act(self, action: str, moves: int, drawn: str = "") -> None:
        """`moves` is how many the page had drawn, so that a double click acts once."""
        if self._view and moves == len(self._view.history):
            self._walk_to(walkthrough.advance(self._view, action, drawn[:MAX_TYPED]))

    @request
    def go_back(self, moves: int) -> None:
        if self._view and moves >= 0:
            self._walk_to(walkthrough.back_to(self._view, moves))

    @request
    def share(self) -> str:
        if self._view is None:
            raise EuchreError("Choose your cards and the upcard first.")
        return self._visitor.share_url(AnalysisLink(self._view, self._form.players))

    def _cards(self) -> tuple[list[str], list[str]]:
        found: tuple[list[str], list[str]] = [], []
        for cards, text in zip(found, (self._form.hand, self._form.upcard), strict=True):
            with suppress(EuchreError):
                cards += map(str, Cards.parse(text))
        return found

    def _form_view(self) -> View:
        form = self._form
        return bid_view(form.hand, form.upcard, form.position, form.round, form.us, form.them, self._rules)

    def _read_form(self, is_typed: bool = False) -> None:
        view, problem, self._is_walking = None, "", False
        try:
            hand, upcard = Cards.parse(self._form.hand), Cards.parse(self._form.upcard)
            if upcard and (len(hand) >= self._rules.hand_size or (hand and is_typed)):
                view = self._form_view()
        except EuchreError as error:
            problem = str(error)
        self._analyze(view, problem)

    def _walk_to(self, view: View) -> None:
        self._is_walking = True
        self._analyze(view)

    def _analyze(self, view: View | None, problem: str = "") -> None:
        self._view, self._problem, self._results = view, problem, {}
        self._version += 1
        self._show()
        if view is None or view.turn != view.seat:
            return
        players = self._form.players
        if view.phase not in (Phase.ROUND_1, Phase.ROUND_2):
            self._add_results(lambda: {"advice": state.advice(hint(view, players=players))})
            return
        analysis = cache(lambda: analyze_view(view, players=players))
        self._add_results(lambda: _this_seat(analysis()), lambda: _other_seats(analysis()))

    def _add_results(self, *stages: Callable[[], Json]) -> None:
        """Show each stage as it is ready, and give up once the question has changed."""
        version = self._version

        def add(results: Json) -> None:
            if version == self._version:
                self._results |= results
                self._show()
                if stages[1:]:
                    self._add_results(*stages[1:])

        def fail(message: str) -> None:
            if version == self._version:
                self._problem = message
                self._show()

        self.in_background(lambda: stages[0]() if version == self._version else {}, add, fail)

    def _show(self) -> None:
        hand, upcard = self._cards()
        rules = self._rules
        self.publish(
            {
                "form": asdict(self._form),
                "picked": {"hand": hand, "upcard": upcard, "size": rules.hand_size},
                "deck": list(map(str, in_order(rules.cards, None))),
                "rules": {option.name: getattr(rules, option.name) for option in OPTIONS},
                "presets": list(PRESETS),
                "preset": next((name for name in PRESETS if Rules.preset(name) == rules), None),
                "problem": self._problem,
                "isWalking": self._is_walking,
                "story": self._view and _story(self._view),
                **self._results,
            }
        )


def _this_seat(analysis: BidAnalysis) -> Json:
    chart = pictures.tricks_chart(analysis)
    return {"advice": state.advice(analysis), "closeNote": analysis.close_note, "chart": chart}


def _other_seats(analysis: BidAnalysis) -> Json:
    seats = [
        {"position": position, "best": best.action.label, "points": best.points, "close": there.too_close}
        for position, there in sorted(analysis.seats.items())
        for best in there.options[:1]
    ]
    return {"seats": seats, "tableNote": analysis.table_note}


def _story(view: View) -> Json:
    names: dict[Seat, str] = COMPASS | {view.seat: "You"}
    return {
        "position": state.position(view, names),
        "moves": [f"{names[move.seat]} {state.in_words(move.action)}" for move in view.history],
        "mover": view.turn and names[view.turn],
        "isMine": view.turn == view.seat,
        "choices": state.choices(walkthrough.possible_actions(view)),
    }
