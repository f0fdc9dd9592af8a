"""Whatever a learner does, in two tabs and on a device that fills up, their record holds what they did."""

import base64
import functools
import itertools
import shutil
import tempfile
from pathlib import Path

import pytest
from hypothesis import HealthCheck, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

import euchre_tutor as et
from euchre_tutor.coach import review as reviewing
from euchre_tutor.play import review_history
from euchre_tutor.records.archive import export_progress
from euchre_tutor.records.links import HandLink, WrittenLink
from euchre_tutor.records.saves import KeptHand
from tests.ui.tabs import Device, Tab

DEALS = ["JH JD AH KH QH, 9H up, seat 1", "9C 10C QD 9D 10H, JS up, seat 1"]
tabs = st.sampled_from([0, 1])
tellings = st.tuples(
    st.sampled_from(DEALS), st.sampled_from(["pass", "order"]), st.sampled_from(["expert", "bold"])
)


@functools.cache
def _hint(view, players):
    return et.hint(view, 1, dict(players))


def quick_hint(view, level, players, seed):
    return _hint(view, tuple(et.ai.players_by_seat(players).items()))


def text_of(telling):
    return f"{telling[0]}: {telling[1]}"


def cost_of(telling):
    return round(sum(error.cost for error in et.review(text_of(telling), players=telling[2]).errors), 3)


class Learner(RuleBasedStateMachine):
    """`counted` has, by deal, when it was last counted or uncounted, its telling, and which of those it was."""

    @initialize(in_browser=st.booleans())
    def arrive(self, in_browser):
        self.patch, self.folder = pytest.MonkeyPatch(), Path(tempfile.mkdtemp())
        self.patch.setattr(reviewing, "hint", quick_hint)
        self.device = Device(self.patch, self.folder, in_browser)
        self.tabs, self.tables = [Tab(self.device), Tab(self.device)], {}
        self.clock = itertools.count()
        self.counted, self.unsaved = {}, [{}, {}]
        self.saved_hands, self.switches, self.export = set(), {}, None

    def teardown(self):
        if hasattr(self, "patch"):
            for tab in self.tabs:
                tab.close()
            self.patch.undo()
            shutil.rmtree(self.folder)

    def seen_in(self, tab):
        return latest(self.counted, self.unsaved[tab])

    def note(self, tab, telling, is_counted):
        place = self.unsaved[tab] if self.device.is_full else self.counted
        place[telling[0]] = next(self.clock), telling, is_counted

    def review(self, tab, telling):
        return self.tabs[tab].show(et.ReviewPanel, str(WrittenLink(text_of(telling), et.Rules(), telling[2])))

    @rule(tab=tabs, telling=tellings)
    def only_look(self, tab, telling):
        before = export_progress(self.device.stored())
        page, counted = self.review(tab, telling), self.seen_in(tab).get(telling[0])
        assert page.state["counting"]["seats"] == (["S"] if counted and counted[2] else [])
        self.tabs[tab].ask(page, "try_again")
        self.tabs[tab].show(et.Progress)
        assert export_progress(self.device.stored()) == before

    @rule(tab=tabs, telling=tellings)
    def count(self, tab, telling):
        page = self.review(tab, telling)
        self.tabs[tab].ask(page, "count_as_mine")
        self.note(tab, telling, True)
        assert page.state["counting"]["isThis"] and page.state["unsaved"] == self.device.is_full

    @rule(tab=tabs, data=st.data())
    def tick_or_untick(self, tab, data):
        page = self.tabs[tab].show(et.Progress)
        if entries := page.state["report"]["entries"]:
            entry = entries[data.draw(st.integers(0, 1)) % len(entries)]
            _, telling, is_counted = self.seen_in(tab)[entry["title"].partition(":")[0]]
            assert (entry["title"], entry["counted"]) == (text_of(telling), is_counted)
            self.tabs[tab].ask(page, "set_counted", first_hand=entry["first_hand"], counted=not is_counted)
            self.note(tab, telling, not is_counted)

    @rule(tab=tabs, telling=tellings)
    def save_hand(self, tab, telling):
        page = self.review(tab, telling)
        self.tabs[tab].ask(page, "keep_hand")
        is_said_saved = page.state["recalled"]["isKept"] and not page.state["unsaved"]
        assert is_said_saved != self.device.is_full
        if is_said_saved:
            self.saved_hands.add(text_of(telling))

    @precondition(lambda self: not self.device.is_full)
    @rule(tab=tabs, name=st.sampled_from(["competitive", "four_colour"]), value=st.booleans())
    def switch(self, tab, name, value):
        """The table stays open, so its settings go stale. The second tab's is on a friend's link."""
        if tab not in self.tables:
            query = str(HandLink(et.Deal.random(1))) if tab else ""
            self.tables[tab] = self.tabs[tab].show(et.Table, query, first="watch")
        self.tabs[tab].ask(self.tables[tab], "switch", name=name, value=value)
        self.switches[name] = value

    @rule(tab=tabs)
    def export_file(self, tab):
        text = self.tabs[tab].ask(self.tabs[tab].show(et.Progress), "export_file")
        self.export = text, self.seen_in(tab)

    @precondition(lambda self: self.export)
    @rule(tab=tabs)
    def import_file(self, tab):
        (text, counted), page = self.export, self.tabs[tab].show(et.Progress)
        had_settings = bool(self.switches)
        content = base64.b64encode(text.encode()).decode()
        self.tabs[tab].ask(page, "import_part", content=content, is_first=True, is_last=True)
        if self.device.is_full:
            assert "Imported" not in page.state["news"]
        else:
            self.counted = latest(self.counted, counted)
        assert had_settings or not self.device.stored().settings().values

    @rule(tab=tabs)
    def restart(self, tab):
        self.tabs[tab].close()
        self.tabs[tab], self.unsaved[tab] = Tab(self.device), {}
        self.tables.pop(tab, None)

    @rule()
    def fill_up_or_make_room(self):
        self.device.is_full = not self.device.is_full
        for number, tab in enumerate(self.tabs):
            if not self.device.is_full and tab.visitor.store.has_unsaved:
                assert tab.told[-1]["type"] == "unsaved"
                tab.hear(type="retry")
                self.device.settle()
                assert tab.told[-1] == {"type": "all-saved"}
                self.counted, self.unsaved[number] = latest(self.counted, self.unsaved[number]), {}

    @invariant()
    def totals_are_the_sum_of_what_was_counted(self):
        tallies = [
            tally for game in review_history.games_reviewed(self.device.stored()) for tally in game.tallies
        ]
        tellings = [telling for _, telling, is_counted in self.counted.values() if is_counted]
        assert sum(tally.decisions for tally in tallies) == len(tellings)
        assert sum(tally.cost for tally in tallies) == pytest.approx(sum(map(cost_of, tellings)))

    @invariant()
    def what_was_reported_saved_is_there(self):
        store = self.device.stored()
        assert self.saved_hands <= {hand.text for hand in store.records(KeptHand)}
        assert store.settings().values == {name: True for name, value in self.switches.items() if value}


def latest(first, second):
    return {deal: max(filter(None, (first.get(deal), second.get(deal)))) for deal in first | second}


def test_the_record_holds_what_the_learner_did():
    limits = settings(
        max_examples=25,
        stateful_step_count=25,
        deadline=None,
        database=None,
        suppress_health_check=HealthCheck,
    )
    run_state_machine_as_test(seed(1)(Learner), settings=limits)
