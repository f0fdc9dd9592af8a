"""The review panel: step through a game from any seat, with each decision graded."""

import base64
import os
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from euchre_tutor.ai import Players, players_by_seat
from euchre_tutor.coach.grading import COST_KEY
from euchre_tutor.coach.players import from_saved, to_saved
from euchre_tutor.coach.review import Review, game_and_seat, picked_hands, review
from euchre_tutor.engine import Deal, EuchreError, Game, Seat, View
from euchre_tutor.play.session import Session
from euchre_tutor.play.settings import TableSettings
from euchre_tutor.present.panel import hand_panel
from euchre_tutor.present.written import as_read
from euchre_tutor.records.egn import EgnFile, EgnGame, format_egn
from euchre_tutor.records.game_record import GameRecord, as_record
from euchre_tutor.records.links import SavedPlayers, WrittenLink, read_link
from euchre_tutor.records.positions import rules_from
from euchre_tutor.records.saves import FinishedGame, KeptHand
from euchre_tutor.records.written import names_a_file, read_hand
from euchre_tutor.ui.coaching import logbook
from euchre_tutor.ui.coaching.stepper import Stepper, overview
from euchre_tutor.ui.playing import PlayingWidget
from euchre_tutor.ui.storage import visitor
from euchre_tutor.ui.widget import FELT_STYLES, Json, request

GAMES_A_PAGE = 10
RETRY_LEVEL = 5
# Counting reads the record and then adds to it, so two panels, or two clicks, must take turns.
_RECORDING = threading.Lock()


class ReviewPanel(PlayingWidget):
    """Review a `Game`, a `Deal`, a `View`, a written hand or a file's path, or one `hand` of it (counting from 0).

    Without a game it offers the learner's finished games and a file to upload, and for a match its games. The
    review of `seat` goes into the learner's progress; for a hand played elsewhere, only if they say that it is theirs.
    """

    script = "coach/review.js"
    styles = (*FELT_STYLES, "coach/coach.css", "coach/review.css")

    def __init__(
        self,
        game: Game | Deal | View | str | os.PathLike[str] | None = None,
        seat: str | None = None,
        hand: int | None = None,
        players: Players = "expert",
    ) -> None:
        self._file: EgnFile | None = None
        if isinstance(game, os.PathLike) or (isinstance(game, str) and names_a_file(game)):
            self._file = EgnFile.at(game)
            game = None if self._file.game_count > 1 and hand is None else EgnGame.of(self._file)
        self._players = self._usual_players = players_by_seat(players)
        opened, self._first_seat = (
            (None, Seat.parse(seat or "S")) if game is None else game_and_seat(game, seat)
        )
        self._stepper = None if opened is None else _first_step(opened, self._first_seat, hand)
        super().__init__()
        self._visitor = visitor()
        self._can_choose = game is None
        self._own_seat = None if opened and opened.is_from_elsewhere else self._first_seat
        self._counting: Json | None = None
        self._games: list[Json] | None = None
        self._older = 0
        self._kept: list[KeptHand] = []
        self._unread: Json | None = None
        self._has_looked = False
        self._reviews: dict[Seat, Review] = {}
        self._overview: Json | None = None
        self._done: float | None = None
        self._show()

    @request
    def begin(self) -> None:
        if self._stepper is None:
            self.list_games(GAMES_A_PAGE)
            self._visitor.when_ready(self._follow_link)
        elif not self._reviews and self._done is None:
            self._look_from(self._stepper)
            self._visitor.when_ready(self._show)

    def _follow_link(self) -> None:
        with self.lock:
            is_first, self._has_looked = not self._has_looked, True
            try:
                if is_first and isinstance(link := read_link(self._visitor.query), WrittenLink):
                    self._open_written(link)
            except EuchreError as error:
                self._visitor.go_home(str(error))

    @request
    def list_games(self, count: int) -> None:
        def listed(games: list[FinishedGame]) -> None:
            self._games = [
                {"id": game.id, "time": game.time.isoformat(), "score": game.score, "hands": game.hands}
                for game in games[::-1][:count]
            ]
            self._older = len(games) - len(self._games)
            self._kept = store.records(KeptHand)[::-1]
            self._show()

        store = self._visitor.store
        self._visitor.with_history(lambda: self.in_background(lambda: store.records(FinishedGame), listed))

    @request
    def open_saved(self, game: str) -> None:
        store = self._visitor.store
        saved = next((record for record in store.records(FinishedGame) if record.id == game), None)
        if saved and (opened := store.open_game(saved)):
            self._open(opened, saved.players)
        else:
            self.list_games(GAMES_A_PAGE)

    @request
    def open_kept(self, hand: str) -> None:
        for kept in self._kept:
            if kept.id == hand:
                self._open_written(WrittenLink(kept.text, rules_from(kept.rules), kept.players))

    def _open_written(self, link: WrittenLink) -> None:
        """A stored hand that cannot be read is still shown, with the way to mend it."""
        try:
            hand, self._unread = read_hand(link.text, link.rules), None
        except EuchreError as error:
            self._unread = {"text": link.text, "problem": str(error), "mend": self._in_analyze(link)}
            self._show()
        else:
            self._open(hand, link.players)

    def _in_analyze(self, link: WrittenLink) -> str:
        return self._visitor.page_url(f"analyze.ipynb?{str(link).partition('?')[2]}")

    @request
    def remove_kept(self, hand: str) -> None:
        """A hand that was counted leaves the learner's progress with it."""
        kept, store = next((kept for kept in self._kept if kept.id == hand), None), self._visitor.store
        if kept is None:
            return
        counted = {
            entry.first_hand for entry in logbook.entries(store) if entry.counted and entry.title == kept.text
        }
        with suppress(EuchreError):
            told = read_hand(kept.text, rules_from(kept.rules))
            counted |= logbook.untitled(store, told, told.seat)

        def put(back: bool) -> None:
            (store.save if back else store.remove)(kept)
            for first_hand in counted:
                logbook.set_counted(store, first_hand, back)
            self.list_games(GAMES_A_PAGE)

        put(back=False)
        done = "The hand is removed, and no longer counts in Progress." if counted else "The hand is removed."
        self.offer_undo(done, lambda: put(back=True))

    @request
    def keep_hand(self) -> None:
        hand = self._recalled()
        kept = KeptHand(
            text=hand.text, rules=hand.rules.changes(), players=to_saved(self._players, self._current().seat)
        )
        self._change_record(lambda: self._visitor.save(kept))

    @request
    def share(self) -> str:
        return self._visitor.share_url(self._link_to(self._recalled()))

    def _link_to(self, hand: GameRecord) -> WrittenLink:
        return WrittenLink(hand.text, hand.rules, to_saved(self._players, self._current().seat))

    def _recalled(self) -> GameRecord:
        if not (game := self._current().game).text:
            raise EuchreError("That is for a hand entered in Analyze.")
        return game

    @request
    def upload(self, content: str) -> None:
        """`content` is the file in base64, so that it is read just as one on disk would be."""

        def opened(file: EgnFile) -> None:
            self._file = file
            if file.game_count == 1:
                self.open_from_file(1)
            else:
                self._show()

        self.in_background(lambda: EgnFile(base64.b64decode(content)), opened)

    @request
    def open_from_file(self, number: int) -> None:
        if file := self._file:
            self.in_background(lambda: EgnGame.of(file, number), self._open)

    @request
    def choose_another(self) -> None:
        if self._can_choose:
            self._stepper = None
            self.cancel("review")
            self._show()

    @request
    def sit_at(self, seat: str) -> None:
        stepper = self._current()
        self._look_from(replace(stepper, seat=game_and_seat(stepper.game, seat)[1], review=None))

    @request
    def go_to(self, hand: int, move: int) -> None:
        stepper = self._current()
        if hand not in stepper.hands:
            raise EuchreError("That hand is not in this review.")
        last = len(stepper.game.deals[hand].history)
        self._stepper = replace(stepper, hand=hand, move=min(max(move, 0), last))
        self.sit(None)
        self._show()

    @request
    def show_hands(self, shown: bool) -> None:
        self._stepper = replace(self._current(), open_hands=shown)
        self._show()

    @request
    def try_again(self) -> None:
        stepper = self._current()
        if stepper.game.deals[stepper.hand].at(stepper.move).turn != stepper.seat:
            raise EuchreError("Step to one of this player's own turns first.")
        settings = TableSettings(level=RETRY_LEVEL)
        self.sit(Session(stepper.match_from_here(), settings, self, grades=True, players=self._players))
        self._show()

    def refresh(self) -> None:
        """For the hand being tried again, which plays straight on to the learner's next turn."""
        if self._session and self._session.computer_to_act:
            self._session.step()
        else:
            self._show()

    @request
    def count_as_mine(self) -> None:
        """Count this seat's review in the learner's progress, in place of any other seat's or telling's."""
        if result := self._current().review:
            self._change_record(lambda: logbook.claim_review(self._visitor.store, result))

    @request
    def stop_counting(self) -> None:
        stepper, store = self._current(), self._visitor.store

        def withdraw() -> None:
            for first_hand in logbook.first_hands(store, stepper.game, stepper.seat):
                logbook.set_counted(store, first_hand, False)

        self._change_record(withdraw)

    @request
    def save_egn(self) -> str:
        """The game as an `.egn` file, annotated for every seat reviewed so far."""
        if self._current().game.guesses:
            raise EuchreError(
                "A file would show the stand-ins for forgotten cards as if they had been played."
            )
        remarks = {key: text for seat in self._reviews.values() for key, text in seat.annotations().items()}
        return format_egn(self._current().game, remarks)

    def _current(self) -> Stepper:
        if self._stepper is None:
            raise EuchreError("Open a game first.")
        return self._stepper

    def _open(self, game: Game, players: SavedPlayers | None = None) -> None:
        """A verdict keeps its `players`: whatever was saved or shared is judged among them again."""
        self._players = self._usual_players if players is None else from_saved(players)
        record = as_record(game)
        stepper = _first_step(
            record, record.seat or (self._first_seat if record.is_from_elsewhere else Seat.S), None
        )
        self._own_seat = None if record.is_from_elsewhere else stepper.seat
        self._reviews = {}
        self._look_from(stepper)

    def _look_from(self, stepper: Stepper) -> None:
        self._stepper, self._overview, self._done = stepper, None, 0.0
        self.sit(None)
        self._counting = None
        self.cancel("review")
        if stepper.seat in self._reviews:
            self._reviewed(self._reviews[stepper.seat])
            return
        self._show()

        report = self.progress_reporter()

        def work() -> Review:
            return review(
                stepper.game, stepper.seat, players=self._players, progress=report, hands=stepper.hands
            )

        def fail(message: str) -> None:
            self._done = None
            self._show()
            self.notify(message)

        self.in_background(work, self._reviewed, fail, "review")

    def _reviewed(self, result: Review) -> None:
        stepper = replace(self._current(), review=result)
        if stepper.move == 0 and stepper.hand == stepper.hands[0] and result.decisions:
            first = (result.errors or result.decisions)[0]
            stepper = replace(stepper, hand=first.hand, move=first.move)
        elif result.game.text and stepper.move == 0:
            stepper = replace(stepper, move=next(iter(result.hands[0].unjudged), 0))
        self._reviews[result.seat] = result
        self._stepper, self._overview, self._done = stepper, overview(result), None
        self._show()
        store = self._visitor.store
        self._change_record(
            lambda: logbook.keep_review(store, result) if result.seat == self._own_seat else None
        )

    def _change_record(self, change: Callable[[], object]) -> None:
        """Make the change, and show what is then on record, once the storage has taken it or refused."""
        store, result = self._visitor.store, self._current().review

        def work() -> None:
            with _RECORDING:
                change()

        def show() -> None:
            with self.lock:
                self._kept = store.records(KeptHand)[::-1]
                if result and self._stepper and self._stepper.review is result:
                    self._counting = {
                        "seats": logbook.seats_counted(store, result.game),
                        "isThis": logbook.is_counted(store, result),
                        "inGame": logbook.is_part_of_a_game(store, result),
                    }
                self._show()

        self._visitor.with_history(
            lambda: self.in_background(work, lambda _: self._visitor.when_written(show))
        )

    def _retry_state(self, retry: Session, stepper: Stepper) -> Json:
        played, names = stepper.game.deals[stepper.hand], stepper.game.names
        return {
            **hand_panel(retry, stepper.seat, self.advise, self._visitor.looks, names),
            "version": self.version,
            "firstTime": played.outcome_for(stepper.seat, names),
            "filledIn": any(len(played.dealt_hand(seat)) < played.rules.hand_size for seat in Seat),
        }

    def _recalled_state(self, hand: GameRecord) -> Json:
        own = hand.text, hand.rules.changes(), to_saved(self._players, self._current().seat)
        is_kept = any((kept.text, kept.rules, kept.players) == own for kept in self._kept)
        return {
            "lines": as_read(hand.readings[0]),
            "isKept": is_kept,
            "hasGuesses": bool(hand.guesses),
            "question": hand.question and self._in_analyze(self._link_to(hand)),
        }

    def _show(self) -> None:
        stepper = self._stepper
        if stepper is None:
            self.publish(
                {
                    "games": self._games,
                    "older": self._older,
                    "kept": [
                        {"id": kept.id, "time": kept.time.isoformat(), "text": kept.text}
                        for kept in self._kept
                    ],
                    "unread": self._unread,
                    "match": _match_state(self._file),
                    "pages": self._visitor.page_url(""),
                }
            )
            return
        game, names, looks = stepper.game, stepper.game.names, self._visitor.looks
        self.publish(
            {
                "title": game.title,
                "gaps": game.gaps,
                "recalled": self._recalled_state(game) if game.text else None,
                "score": [game.score[stepper.seat.team], game.score[1 - stepper.seat.team]],
                "seat": stepper.seat,
                "names": [[seat, names[seat], seat.label] for seat in Seat],
                "canChoose": self._can_choose,
                "counting": self._counting,
                "unsaved": self._visitor.store.has_unsaved,
                "isOwn": self._own_seat is not None,
                "canCount": self._own_seat in (None, stepper.seat)
                and any(logbook.can_count(game, index) for index in stepper.hands),
                "costKey": COST_KEY,
                "done": self._done,
                "overview": self._overview,
                "step": stepper.state(looks, self),
                "four_colour": looks.four_colour,
                "version": self.version,
                "retry": self._session and self._retry_state(self._session, stepper),
            }
        )


def _match_state(file: EgnFile | None) -> Json | None:
    if file is None or file.game_count == 1:
        return None
    seated = ([player.name for player in file.seated(number + 1)] for number in range(file.game_count))
    return {
        "title": file.match_title,
        "games": [[names[0::2], names[1::2]] if names else [] for names in seated],
    }


def _first_step(game: GameRecord, seat: Seat, hand: int | None) -> Stepper:
    if not game.deals:
        raise EuchreError(" ".join(["That game has no hands to review.", *game.gaps]))
    hands = tuple(picked_hands(game, hand))
    return Stepper(game, seat, hands, hands[0])
