"""The bid analyzer: pick or type a hand, see every bid side by side, then click on through the play."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import asdict
from functools import partial
from typing import Annotated, Literal

from pydantic import Field

from euchre_tutor.ai import Players
from euchre_tutor.coach.bids import DEALER_FOR, BidAnalysis, analyze_view, bid_view
from euchre_tutor.coach.chart.stored import preset_chart
from euchre_tutor.coach.hints import Hint, hint
from euchre_tutor.coach.trials.situation import Situation
from euchre_tutor.coach.trials.typed import bids_from
from euchre_tutor.coach.whatif import can_vary
from euchre_tutor.coach.wording import phrased
from euchre_tutor.engine import Card, Cards, EuchreError, Kind, Phase, Rules, Seat, View
from euchre_tutor.engine.cards import LONGEST_TEXT
from euchre_tutor.play.settings import TableSettings
from euchre_tutor.present import words
from euchre_tutor.present.advice import POSITIONS, seats_of
from euchre_tutor.present.hands import sort_hand
from euchre_tutor.present.scene import scene_of
from euchre_tutor.records.links import AnalysisLink, LinkError, SavedPlayers, WrittenLink, read_link
from euchre_tutor.records.packing import Model, pack, unpack
from euchre_tutor.records.positions import Count, SavedView, rules_from
from euchre_tutor.records.written import RecalledHand
from euchre_tutor.ui import pictures
from euchre_tutor.ui.advising import AdvisingWidget, at_version
from euchre_tutor.ui.coaching import company, enquiries, walkthrough
from euchre_tutor.ui.review import ReviewPanel
from euchre_tutor.ui.rules_draft import RulesDraft, RuleValue
from euchre_tutor.ui.storage import visitor
from euchre_tutor.ui.widget import FELT_STYLES, Json, request

Tab = Literal["hand", "write", "compare"]
Typed = Annotated[str, Field(max_length=200)]

MAX_TYPED = 200
# Changing more cards than this is entering another hand.
_CARDS_CORRECTED = 2
_STRANGERS = "That link names a kind of player that this release of Euchre Tutor does not know."
_LONGEST_CARD = len("queen of diamonds")


class _Form(Model):
    """The cards are kept as typed, so that a slip in them loses nothing."""

    hand: str
    upcard: str
    position: int
    round: int
    us: int
    them: int
    players: SavedPlayers


class _Entered(Model):
    """Everything entered, which the page keeps for a reload."""

    form: _Form
    rules: dict[str, RuleValue]
    walked: SavedView | None
    walked_from: tuple[int, int]
    tab: Tab = "hand"
    written: str = ""
    asked: dict[str, str] | None = None
    pinned: tuple[SavedView, SavedPlayers] | None = None


class BidAnalyzer(AdvisingWidget):
    """Analyze a bid. The arguments are `analyze_bid`'s, and each can be left out and chosen on the page.

    Without a hand or rules, it takes the rules last used at the table.
    """

    script = "coach/analyzer.js"
    styles = (*FELT_STYLES, "coach/coach.css", "coach/grid.css", "coach/analyzer.css")

    def __init__(
        self,
        hand: str | Iterable[Card | str] = "",
        upcard: Card | str = "",
        position: int = 1,
        round: int = 1,
        us: int = 0,
        them: int = 0,
        rules: Rules | None = None,
        players: Players = "expert",
    ) -> None:
        typed = hand if isinstance(hand, str) else " ".join(map(str, hand))
        # Unchecked here: `bid_view` refuses a bad argument in the player's words.
        self._form = _Form.model_construct(
            hand=typed,
            upcard=str(upcard),
            position=position,
            round=round,
            us=us,
            them=them,
            players=company.to_saved(players),
        )
        # The last rules that did not clash, and those in the form.
        self._rules = rules or Rules()
        self._draft = RulesDraft(self._rules)
        # The moves clicked through, and the seat and round that they began from. Corrections leave them be.
        self._walked: View | None = None
        self._walked_from = position, round
        self._view = self._form_view() if typed and upcard else None
        super().__init__()
        self._follows_visitor = self._is_personal = not typed and rules is None
        self._visitor = visitor()
        self._problem = ""
        self._hint: Hint | None = None
        # The table of other seats, and the search that it goes with.
        self._results: Json = {}
        self._results_for: Hint | None = None
        self._tab: Tab = "hand"
        self._pin, self._what_if = enquiries.Pin(self), enquiries.WhatIf(self)
        self._writing, self._comparison = enquiries.Writing(self), enquiries.TypedComparison(self)
        self.refresh()

    def picture(self) -> str | None:
        return pictures.view_svg(self._view) if self._view else None

    @request
    def begin(self, entered: str = "") -> None:
        """`entered` is what the page kept of the last visit, if anything."""
        if self._follows_visitor:
            self._follows_visitor = False
            self._visitor.when_ready(lambda: self._greet(entered))
        elif not self._hint:
            self._analyze(self._view, self._problem)
            self._visitor.when_ready(self.refresh)

    def _greet(self, entered: str) -> None:
        with self.lock:
            try:
                link = read_link(self._visitor.query)
                if isinstance(link, AnalysisLink | WrittenLink):
                    company.from_saved(link.players)
            except EuchreError as error:
                self._visitor.go_home(str(error) if isinstance(error, LinkError) else _STRANGERS)
                return
            self._use_rules(rules_from(self._visitor.store.settings().rules))
            if isinstance(link, AnalysisLink):
                self._open_link(link)
            if isinstance(link, WrittenLink):
                self._use_rules(link.rules)
                self._change(players=link.players)
                self._tab, self._writing.text = "write", link.text
            if self._visitor.query == "?write":
                self._tab = "write"
            with suppress(EuchreError):
                self._restore(unpack(entered, _Entered))
            if isinstance(link, AnalysisLink) and not entered:
                self._analyze(link.view)
            else:
                self._read_form()

    def _open_link(self, link: AnalysisLink) -> None:
        view = link.view
        self._change(
            hand=str(view.dealt_hand),
            upcard=str(view.upcard),
            position=view.seat.position(view.dealer),
            round=view.round,
            us=view.score[view.seat.team],
            them=view.score[1 - view.seat.team],
            players=link.players,
        )
        self._use_rules(view.rules)
        if view.turn != view.seat or any(action.kind is not Kind.PASS for action in view.actions):
            self._walked, self._walked_from = view, self._start

    def _restore(self, entered: _Entered) -> None:
        company.from_saved(entered.form.players)
        self._walked = entered.walked.open() if entered.walked else None
        self._form, self._walked_from = entered.form, entered.walked_from
        self._draft.choose(entered.rules)
        self._tab, self._writing.text = entered.tab, entered.written
        self._comparison.asked |= entered.asked or {}
        if entered.pinned:
            self._pin.restore(entered.pinned[0].open(), company.from_saved(entered.pinned[1]))

    @request
    def type_cards(self, hand: str, upcard: str) -> None:
        if len(hand) > MAX_TYPED or len(upcard) > MAX_TYPED:
            raise EuchreError("That is too long to be a hand of cards.")
        self._change(hand=hand, upcard=upcard)
        if not hand and not upcard:
            self._walked = None
        self._read_form(is_typed=True)

    @request
    def pick(self, card: str) -> None:
        """Cards fill the hand and then the upcard. Picking one again puts it back, and any pick clears a typo."""
        picked, (hand, upcard) = str(Card.parse(card)), self._cards()
        if picked in hand or picked in upcard:
            hand, upcard = ([held for held in cards if held != picked] for cards in (hand, upcard))
        elif len(hand) < self._rules.hand_size:
            hand.append(picked)
        else:
            upcard = [picked]
        self._change(hand=" ".join(hand), upcard=" ".join(upcard))
        self._read_form()

    @request
    def set_scene(self, name: Literal["position", "round", "us", "them"], value: Count) -> None:
        self._change(**{name: value})
        self._read_form()

    @request
    def set_players(self, players: str, seat: str | None = None) -> None:
        """A kind of person, for one seat or for all three."""
        seated = company.from_saved(self._form.players)
        self._change(players=company.to_saved(seated | {Seat.parse(seat): players} if seat else players))
        self._read_form()

    @request
    def set_rule(self, name: str, value: RuleValue) -> None:
        self._draft.choose({name: value})
        self._read_form()

    @request
    def set_preset(self, name: str) -> None:
        self._use_rules(Rules.preset(name))
        self._read_form()

    @at_version
    def act(self, action: str, drawn: str = "") -> None:
        if self._view:
            self._walk_to(walkthrough.advance(self._view, action, drawn[:MAX_TYPED], self._form.hand))

    @request
    def go_back(self, moves: int) -> None:
        if self._view and moves >= 0:
            self._walk_to(walkthrough.back_to(self._view, moves))

    @request
    def share(self) -> str:
        if self._view is None:
            raise EuchreError("Choose your cards and the upcard first.")
        return self._visitor.share_url(AnalysisLink(self._view, self._form.players))

    @request
    def set_tab(self, tab: Tab) -> None:
        self._tab = tab
        self.refresh()

    @request
    def pin(self, pinned: bool) -> None:
        self._pin.hint = self.longest(self._hint) if pinned and self._hint else None
        self.refresh()

    @request
    def vary(self, across: Literal["score", "seat", "upcard", "card"]) -> None:
        """Show a grid, or put away the one that is showing."""
        if self._view and across != self._what_if.across:
            self._what_if.start(self._view, across, company.from_saved(self._form.players))
        else:
            self._what_if.clear()
        self.refresh()

    @request
    def open_cell(self, row: int, column: int) -> None:
        """Analyze one of the grid's hands. The grid stays."""
        for view in self._what_if.grid.hands(row, column) if self._what_if.grid else ():
            self._walked = None
            self._open_link(AnalysisLink(view, self._form.players))
            self._analyze(view, keeps_grid=True)

    @request
    def write(self, text: Annotated[str, Field(max_length=2 * LONGEST_TEXT)]) -> None:
        self._writing.read(text, self._rules, company.from_saved(self._form.players))
        self.refresh()

    @request
    def grade(self, text: Annotated[str, Field(max_length=2 * LONGEST_TEXT)] | None = None) -> Json | None:
        """Open the review of the written hand or, without `text`, of the one clicked through."""
        if text is None:
            hand = self._view and RecalledHand.of(self._view)
        else:
            self.write(text)
            hand = self._writing.to_grade()
            self.refresh()
        return self.nest(ReviewPanel(hand, players=company.from_saved(self._form.players))) if hand else None

    @request
    def close_review(self) -> None:
        self.close_inner()

    @request
    def compare(self, bids: Typed, first: Typed, second: Typed) -> None:
        form, comparison = self._form, self._comparison
        comparison.asked = {"bids": bids, "first": first, "second": second}
        try:
            rules, dealer = self._draft.checked(), DEALER_FOR.get(form.position, Seat.E)
            situation = partial(
                Situation,
                position=form.position,
                holding=form.hand,
                upcard=form.upcard.strip() or None,
                bids=bids_from(bids, rules, form.upcard, dealer),
                score=(form.us, form.them),
                insists=True,
                rules=rules,
                players=company.from_saved(form.players),
            )
            comparison.start(situation, rules, dealer)
        except EuchreError as error:
            comparison.refuse(str(error))
        self.refresh()

    @property
    def _start(self) -> tuple[int, int]:
        return self._form.position, self._form.round

    @property
    def _walk(self) -> View | None:
        """The moves clicked through, unless the form now holds another seat, round or hand."""
        if not self._walked or self._start != self._walked_from:
            return None
        changed = set(map(str, self._walked.dealt_hand)).difference(self._cards()[0])
        return self._walked if len(changed) <= _CARDS_CORRECTED else None

    def _change(self, **fields: object) -> None:
        self._form = self._form.model_copy(update=fields)

    def _use_rules(self, rules: Rules) -> None:
        self._rules, self._draft = rules, RulesDraft(rules)

    def _cards(self) -> tuple[list[str], list[str]]:
        return _readable(self._form.hand, self._rules), _readable(self._form.upcard, self._rules)

    def _form_view(self) -> View:
        form = self._form
        return bid_view(form.hand, form.upcard, form.position, form.round, form.us, form.them, self._rules)

    def _read_form(self, is_typed: bool = False) -> None:
        view, problem = None, ""
        try:
            self._rules = self._draft.checked()
            hand, upcard = Cards.parse(self._form.hand), Cards.parse(self._form.upcard)
            if upcard and (len(hand) >= self._rules.hand_size or (hand and is_typed)):
                view = self._form_view()
        except EuchreError as error:
            problem = str(error)
        self._writing.read(self._writing.text, self._rules, company.from_saved(self._form.players))
        self._comparison.clear()
        if view and self._walk:
            view = walkthrough.as_far_as_fits(view, self._walk, self._form.hand)
        self._analyze(view, problem)

    def _walk_to(self, view: View) -> None:
        self._walked, self._walked_from = view, self._start
        self._analyze(view)

    def _analyze(self, view: View | None, problem: str = "", keeps_grid: bool = False) -> None:
        if not keeps_grid:
            self._what_if.clear()
        if view != self._view:
            self.move_on()
        self._view, self._problem, self._hint, self._results = view, problem, None, {}
        self.cancel("advice")
        self.cancel("seats")
        self.refresh()
        if view is None or view.turn != view.seat:
            return
        players = company.from_saved(self._form.players)

        def search() -> Hint:
            is_bid = view.phase in (Phase.ROUND_1, Phase.ROUND_2)
            found = (analyze_view if is_bid else hint)(view, players=players)
            _ = found.reason  # it may search too, which must not be on the page's thread
            return found

        def show(found: Hint) -> None:
            self._hint = found
            self.refresh()

        def fail(message: str) -> None:
            self._problem = message
            self.refresh()

        self.in_background(search, show, fail, "advice")

    def _try_other_seats(self, found: Hint) -> None:
        def show(results: Json) -> None:
            self._results = results
            self.refresh()

        if found is not self._results_for and isinstance(found, BidAnalysis):
            self._results, self._results_for = {}, found
            self.in_background(lambda: _other_seats(found), show, self.notify, "seats")

    def _moves_left_out(self) -> str:
        if not self._view or not self._walked:
            return ""
        entered = len(self._walked.history)
        fitting = len(self._view.history) if self._walk else 0
        return (fitting < entered) * (
            f"{entered - fitting} of the {entered} moves that you entered do not fit this change. "
            "Change it back to have them again, or go on from here."
        )

    def _entered(self) -> str:
        walked = SavedView.of(self._walked) if self._walked else None
        pinned = self._pin.hint
        entered = _Entered(
            form=self._form,
            rules=self._draft.chosen,
            walked=walked,
            walked_from=self._walked_from,
            tab=self._tab,
            written=self._writing.text,
            asked=self._comparison.asked,
            pinned=(SavedView.of(pinned.view), company.to_saved(pinned.players)) if pinned else None,
        )
        return pack(entered)

    def refresh(self) -> None:
        hand, upcard = self._cards()
        rules, looks, found = self._rules, self._visitor.looks, self._hint
        if found:
            self._try_other_seats(self.longest(found))
        self.publish(
            {
                "form": {name: value for name, value in self._form if name != "players"},
                "players": company.for_page(self._form.players),
                "picked": {"hand": hand, "upcard": upcard, "size": rules.hand_size},
                "deck": list(map(str, sort_hand(rules.cards, None, looks))),
                "four_colour": looks.four_colour,
                "positions": list(POSITIONS.items()),
                "rules": self._draft.for_page(),
                "topScore": self._draft.top_score,
                "leftOut": self._moves_left_out(),
                "entered": self._entered() if self._is_personal and not self._follows_visitor else None,
                "problem": self._problem,
                "isWalking": self._walk is not None,
                "story": self._view and _story(self._view, looks),
                "advice": found and self.advise("answer", found).for_page(),
                "chart": pictures.tricks_chart(self.longest(found))
                if isinstance(found, BidAnalysis)
                else None,
                "version": self.version,
                "tab": self._tab,
                "count": found and _by_the_count(found.view),
                "pin": self._pin.for_page(found and self.longest(found)),
                "whatIf": self._what_if.for_page(self._view),
                "writing": self._writing.for_page(),
                "comparison": self._comparison.for_page(),
                "pages": self._visitor.page_url(""),
                **self._results,
            }
        )


def _readable(text: str, rules: Rules) -> list[str]:
    """The cards of the deck that the text names, passing over whatever else it holds."""
    found, start = [], 0
    while start < len(text):
        for end in range(start + _LONGEST_CARD, start, -1):
            with suppress(EuchreError):
                found.append(Card.parse(text[start:end]))
                break
        start = end
    return [str(card) for card in dict.fromkeys(found) if card in rules.cards]


def _by_the_count(view: View) -> str | None:
    """The count is made for the start of a game, so it keeps quiet near the end."""
    chart, rules = preset_chart(view.rules), view.rules
    if chart is None or not can_vary(view) or max(view.score) >= rules.points_to_win - rules.loner_points:
        return None
    return f"By the count: {phrased(chart.count.bid(view), view)}. {chart.count.working(view)}"


def _other_seats(analysis: BidAnalysis) -> Json:
    return {"seats": asdict(seats_of(analysis)), "tableNote": analysis.table_note}


def _story(view: View, looks: TableSettings) -> Json:
    def name(seat: Seat) -> str:
        return "you" if seat == view.seat else seat.label

    return {
        "scene": scene_of(view, walkthrough.possible_actions(view)).for_page(looks),
        "moves": [
            f"{name(move.seat).title()} {words.told(view, at)}" for at, move in enumerate(view.history)
        ],
        "prompt": view.turn and f"What did {name(view.turn)} do?",
        "isMine": view.turn == view.seat,
        "canGrade": any(move.seat == view.seat for move in view.history),
    }
