"""One short visit to the static site in WebKit, which cannot set running Python aside."""

import pytest

from euchre_tutor.records.links import HandLink
from tests import webkit
from tests.browser.conftest import missing
from tests.browser.test_show_me import PARTNER_ORDERED, SECTION
from tests.static_site import FOLLOW, serving_files

pytestmark = pytest.mark.slow
HAND = "[...document.querySelectorAll('.tb-hand .et-card')].map((card) => card.dataset.card).sort()"
MAKING = "progress[aria-label='Making the chart']"
COUNT_WORKERS = (
    "window.starts = 0; Worker = new Proxy(Worker, { construct: (W, to) => (starts++, new W(...to)) })"
)


def set_our_score(safari, score):
    choose = "arguments[0].selectedIndex = arguments[1]; arguments[0].dispatchEvent(new Event('change'))"
    safari.execute_script(choose, safari.see(".et-conditions select"), score)


def begin_a_chart(safari):
    set_our_score(safari, 9)
    safari.press("button", "Make this chart")
    safari.until(f"document.querySelector({MAKING!r})?.value > 0")


def test_a_hint_a_lesson_long_work_and_a_save_that_outlasts_python(_built_site, tmp_path):
    if not webkit.find():
        missing(webkit.NEEDS)
    with serving_files(_built_site) as files, webkit.running(tmp_path) as safari:
        safari.get(f"{files.url}{HandLink(PARTNER_ORDERED)}")
        assert safari.execute_script("return !('Suspending' in WebAssembly)")
        safari.press(".et-table[data-state=yours] button", "Hint")
        safari.press(".et-further a", SECTION)
        safari.see(".tutor-reading h2", SECTION)
        safari.press(".tutor-reading button", "Close")
        safari.press(".tb-hand [data-card=JD]")
        safari.until(f"{HAND}.length === 4")
        safari.until("Object.keys(localStorage).some((key) => key.includes('/playing/'))")
        game = safari.current_url

        safari.execute_script(COUNT_WORKERS)
        safari.execute_script(FOLLOW, "bidding-chart.ipynb")
        begin_a_chart(safari)
        set_our_score(safari, 0)
        safari.see("button", "Drill the count")
        begin_a_chart(safari)
        safari.execute_script(FOLLOW, "02-bowers.ipynb")
        safari.see("[data-live] .et-course-tally", "Exercises solved")
        # Had either chart gone on to its end, it would have been saved.
        saves = safari.execute_script("return Object.keys(localStorage)")
        assert [key for key in saves if "/chart/" in key] == [] and safari.execute_script(
            "return starts"
        ) == 0

        safari.see("footer", "Ready for use offline")
        files.is_up = False
        safari.get("about:blank")
        safari.get(game)
        safari.see(".tb-hand .et-card")
        assert safari.until(HAND) == ["10S", "9S", "AC", "KD"]
