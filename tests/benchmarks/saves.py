"""How much longer each page of the app takes to open with many saved games than with none.

    python -m tests.benchmarks.saves [--games 1000] [--loads 5]

Each game is saved with a review and a drill. A page is timed in Chromium, from asking for it until it shows
what it read from the saves. Loads with and without the games alternate, and the medians are printed.
"""

import argparse
import re
import shutil
import statistics
import tempfile
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

from euchre_tutor.records.saves import FinishedLesson
from euchre_tutor.records.storage import FolderStorage
from euchre_tutor.records.store import Store
from tests import chromium
from tests.records.history import history
from tests.servers import COMMAND, running

READY = {
    "home.ipynb": "[aria-label='Finished:']",
    # South may sit the first hand out.
    "play.ipynb": ".et-table:is([data-state=yours], [data-state=hand-over])",
    "review.ipynb": ".et-saved-game, .et-coach p:text('None yet')",
    "progress.ipynb": ".et-totals",
}
# Long enough for the server to warm its spare kernel again.
PAUSE_MS = 5000


def seconds_to_open(browser, server, notebook, records, in_browser):
    page = browser.new_page()
    page.set_default_timeout(300_000)
    kernels = []
    page.on("websocket", lambda socket: kernels.extend(re.findall("kernels/(.+)/channels", socket.url)))
    if in_browser:
        page.route("**/blank", lambda route: route.fulfill(content_type="text/html", body=""))
        page.goto(f"{server.url}blank")
        texts = {f"euchre-tutor/{record.key}": record.to_text() for record in records}
        page.evaluate("texts => { Object.assign(localStorage, texts); }", texts)
        page.unroute("**/blank")
    else:
        shutil.rmtree(server.data, ignore_errors=True)
        Store(FolderStorage(server.data)).merge(records)
    page.wait_for_timeout(PAUSE_MS)
    start = time.perf_counter()
    page.goto(server.url + notebook)
    page.locator(READY[notebook]).first.wait_for(state="attached")
    seconds = time.perf_counter() - start
    page.context.close()
    for kernel in kernels:
        server.end_kernel(kernel)
    return seconds


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--loads", type=int, default=5)
    options = parser.parse_args()
    few = [FinishedLesson(lesson="01-tricks")]
    many = few + history(options.games)
    print(f"{options.games} games take {sum(len(record.to_text()) for record in many) / 1e6:.1f} MB")
    print(f"{'Seconds to open':<28}{'no games':>10}{options.games:>10}{'slower by':>11}")
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        for place, arguments in (("disk", ["--no-browser"]), ("browser", ["serve"])):
            with running([*COMMAND, *arguments], Path(folder) / place) as server:
                for notebook in READY:
                    pairs = [
                        [
                            seconds_to_open(browser, server, notebook, saved, place == "browser")
                            for saved in (few, many)
                        ]
                        for _ in range(options.loads)
                    ]
                    empty, full = map(statistics.median, zip(*pairs, strict=True))
                    print(
                        f"{f'{notebook}, {place}':<28}{empty:>10.2f}{full:>10.2f}{full - empty:>+11.2f}",
                        flush=True,
                    )
        browser.close()


if __name__ == "__main__":
    main()
