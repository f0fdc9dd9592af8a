"""The playbook's page: read one, print it, change it and see what that is worth, keep it, and send it."""

from typing import Literal, NamedTuple

from euchre_tutor.ai.average import Average
from euchre_tutor.ai.styles import CLUB
from euchre_tutor.coach.playbook import standard, worth
from euchre_tutor.coach.playbook.book import Playbook
from euchre_tutor.coach.playbook.rules import CARD_RULES
from euchre_tutor.engine import EuchreError
from euchre_tutor.present.playbooks import card_of, parts_of, with_margin
from euchre_tutor.records.links import LinkError, PlaybookLink, read_link
from euchre_tutor.records.positions import rules_from
from euchre_tutor.records.saves import KeptPlaybook
from euchre_tutor.ui.forms import RulesForm
from euchre_tutor.ui.widget import FELT_STYLES, Json, Task, Widget, request

_STRANGE = "That playbook has a rule that this release of Euchre Tutor does not know."


class _Measured(NamedTuple):
    over_club: Average
    # Over the standard playbook that it grew from, if it differs from that.
    gain: Average | None


def _verdict(gain: Average) -> str:
    return (
        "make no clear difference"
        if abs(gain.points) <= gain.margin
        else "help"
        if gain.points > 0
        else "hurt"
    )


class PlaybookPanel(Widget):
    """Without a playbook, it shows the one in the page's address, or else the learner's own, or the pocket card."""

    script = "playbook/main.js"
    styles = (*FELT_STYLES, "coach/coach.css", "coach/chart.css", "playbook/playbook.css")

    def __init__(self, playbook: Playbook | None = None) -> None:
        if not isinstance(playbook, Playbook | None):
            raise EuchreError('Give a playbook, such as et.playbook("club").')
        super().__init__()
        self._form, self._is_personal, self._has_begun = (
            RulesForm(self._choose_again),
            playbook is None,
            False,
        )
        self.parts.append(self._form)
        self._book, self._name, self._is_exploring = playbook, "pocket", False
        self._fitting = Task[Playbook](self, "fit")
        self._measured = Task[_Measured](self, "measure")
        self._evidence = Task[dict[str, worth.RuleEvidence]](self, "evidence")
        self._is_confirmed, self._times_kept = True, 0
        self.refresh_when_all_saved()
        self.refresh()

    @request
    def begin(self) -> None:
        self.on_arrival(self._greet, history=True)

    def _greet(self) -> None:
        if self._has_begun:
            return
        self._has_begun = True
        self._form.use(rules_from(self._visitor.store.settings().rules))
        try:
            link = read_link(self._visitor.query) if self._is_personal else None
            sent = Playbook.from_saved(link.playbook) if isinstance(link, PlaybookLink) else None
        except EuchreError as error:
            self._visitor.go_home(str(error) if isinstance(error, LinkError) else _STRANGE)
            return
        if book := self._book or sent or self._own:
            self._show(book)
        else:
            self._choose_again()

    @property
    def _own(self) -> Playbook | None:
        return standard.own_playbook(self._visitor.store) if self._has_begun else None

    @property
    def _current(self) -> Playbook:
        if self._book is None:
            raise EuchreError("The playbook is not ready yet.")
        return self._book

    @property
    def _usual(self) -> Playbook | None:
        book = self._book
        return book and standard.ready(book.name, book.rules, self._visitor.store)

    @request
    def choose(self, name: Literal["own", "pocket", "club", "full"]) -> None:
        if name != "own":
            self._name = name
            self._choose_again()
        elif own := self._own:
            self._offer_the_changes_back(own)
            self._show(own)

    def _choose_again(self) -> None:
        self._offer_the_changes_back(None)
        name, rules, store, report = (
            self._name,
            self._form.rules,
            self._visitor.store,
            self.progress_reporter(),
        )
        self._fitting.clear(str(self._form.clash or ""))
        self._book = None
        if not self._form.clash:
            if book := standard.ready(name, rules, store):
                self._show(book)
                return
            self.cancel("measure", "evidence")
            self._fitting.start(lambda: standard.playbook(name, rules, store, report))
        self.refresh()

    def _offer_the_changes_back(self, coming: Playbook | None) -> None:
        if (left := self._book) and left not in (self._usual, self._own, coming):
            self.offer_undo("Your changes to the playbook were not kept.", lambda: self._show(left))

    def _show(self, book: Playbook) -> None:
        self._book, self._name = book, book.name
        self._fitting.clear()
        self._form.use(book.rules)
        store, report = self._visitor.store, self.progress_reporter()

        def measure() -> _Measured:
            usual = (
                standard.playbook(book.name, book.rules, store, report) if not book.is_chart else self._usual
            )
            gain = worth.gain(book, usual, progress=report) if usual and usual != book else None
            return _Measured(worth.over(book, CLUB, progress=report), gain)

        self._measured.start(measure)
        self._evidence.clear()
        self.refresh()

    @request
    def explore(self, shown: bool) -> None:
        self._is_exploring = shown
        self.refresh()

    @request
    def set_number(self, key: str, by: Literal[-1, 1]) -> None:
        self._show(self._current.changed({key: self._current.numbers.get(key, 0) + by}))

    @request
    def switch(self, key: str) -> None:
        self._show(self._current.switched(key))

    @request
    def move_up(self, key: str) -> None:
        """Try a card rule before the one of its kind that is above it."""
        keys = list(self._current.card_rules)
        if key in keys:
            at = keys.index(key)
            if above := [
                place for place in range(at) if CARD_RULES[keys[place]].kind == CARD_RULES[key].kind
            ]:
                keys.insert(above[-1], keys.pop(at))
                self._show(self._current.changed(card_rules=keys))

    @request
    def keep(self) -> None:
        book, store, before = self._current, self._visitor.store, self._own

        def keep(book: Playbook) -> None:
            self._is_confirmed = False
            with self._visitor.saving(confirm):
                self._visitor.save(KeptPlaybook(playbook=book.to_saved()))

        def confirm(_: bool) -> None:
            with self.lock:
                self._is_confirmed = True
                self._times_kept += 1
                self.refresh()

        keep(book)
        if before and before not in (book, standard.ready(before.name, before.rules, store)):
            self.offer_undo("This takes the place of your earlier playbook.", lambda: keep(before))

    @request
    def share(self) -> str:
        return self._visitor.share_url(PlaybookLink(self._current.to_saved()))

    def refresh(self) -> None:
        if fitted := self._fitting.result:
            self._show(fitted)
            return
        book, own, evidence, measured = self._book, self._own, self._evidence, self._measured.result
        if (
            book
            and measured
            and self._is_exploring
            and not (evidence.result or evidence.is_running or evidence.problem)
        ):
            report = self.progress_reporter()
            evidence.start(lambda: worth.evidence(book, progress=report))
        is_own, is_usual = book is not None and book == own, book is not None and book == self._usual
        self.publish(
            {
                "chosen": "own" if is_own else self._name if is_usual or not book else None,
                "hasOwn": own is not None,
                "isKept": is_own and self._is_confirmed and not self._visitor.store.has_unsaved,
                "timesKept": self._times_kept,
                # A reload comes back to what is on the page.
                "query": self._query(book, own),
                "card": book and card_of(book, self._usual),
                "worth": book and measured and self._worth(book, measured),
                "parts": parts_of(book, evidence.result, self._visitor.looks)
                if book and self._is_exploring
                else None,
                "rules": self._form.for_page(),
                "fitting": self._fitting.is_running
                and ("a minute" if self._name == "full" else "ten seconds"),
                "busy": self._measured.is_running or evidence.is_running,
                "problem": self._fitting.problem or self._measured.problem or evidence.problem,
                "four_colour": self._visitor.looks.four_colour,
                "pages": self._visitor.page_url(""),
            }
        )

    def _query(self, book: Playbook | None, own: Playbook | None) -> str | None:
        if not (book and self._is_personal):
            return None
        return "" if book == own else "?" + str(PlaybookLink(book.to_saved())).partition("?")[2]

    def _worth(self, book: Playbook, measured: _Measured) -> Json:
        points = with_margin(measured.over_club, digits=2)
        over = f"Against two club players, a team that plays this way scores {points} points a hand."
        gain = measured.gain and (
            f"These changes {_verdict(measured.gain)}: {with_margin(measured.gain)} points a hand beside the "
            f"usual {book.title.lower()}, among league players at 0–0."
        )
        return {"over": over, "gain": gain}
