"""The static site in Chromium and WebKit, beside a bare Pyodide with numpy and one native core.

Run it on an idle machine. `BUILT_SITE` names a build to use, in place of a new one.
"""

import gzip
import os
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from statistics import median

import psutil
from playwright.sync_api import sync_playwright

from euchre_tutor.paths import LESSONS
from euchre_tutor.server.site import runtime
from euchre_tutor.server.site.build import build
from tests import chromium, webkit
from tests.browser.test_webkit import begin_a_chart, set_our_score
from tests.servers import write_notebook
from tests.static_site import FOLLOW, rebuilt, serving_files

HINTS = """
import time, euchre_tutor as et
from euchre_tutor.ai import play_out
deals = [play_out(et.Deal.random(seed, rules="tournament")) for seed in range(4)]
views = [deal.view(move.seat, at=at) for deal in deals for at, move in enumerate(deal.history)]
views = [view for view in views if len(view.legal_actions()) > 1]
et.hint(views[0])
began = time.perf_counter()
reasons = [et.hint(view).reason for view in views]
print((time.perf_counter() - began) / len(views))
"""
BARE_PAGE = (
    "<script>new Worker('bare.js', {type: 'module'}).onmessage = () => document.body.append('ready')</script>"
)
BARE_WORKER = """
import { loadPyodide } from "./package/pyodide.mjs";
const [python, numpy] = await Promise.all([loadPyodide(), fetch("numpy.zip").then((got) => got.arrayBuffer())]);
python.unpackArchive(numpy, "zip", { extractDir: python.sitePackages });
python.runPython("import numpy");
postMessage("");
"""
LONGEST_TASK = """
window.longest = 0;
new PerformanceObserver((list) => { for (const task of list.getEntries()) longest = Math.max(longest, task.duration) })
  .observe({ type: "longtask" });
"""
TABLE = ".tb-hand .et-card"
WEAK_SIGNAL = {"offline": False, "latency": 150, "downloadThroughput": 1.6e6 / 8, "uploadThroughput": -1}
PAGES = ["Learn", "Analyze", "Review", "Drills", "Progress", "Play"]


def renderers():
    found = []
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            found += [process] if "--type=renderer" in " ".join(process.cmdline()) else []
    return found


def memory(label):
    """What is resident counts the browser's own code too, which all its tabs share."""
    used = max((one.memory_full_info() for one in renderers()), key=lambda one: one.rss)
    return {f"{label}: resident, MB": used.rss / 1e6, f"{label}: its own, MB": used.uss / 1e6}


@contextmanager
def slowed(times):
    """Chromium's own throttle spares workers, so the page's whole process is paused instead."""
    done = threading.Event()

    def throttle():
        processes, found_at = [], 0
        while times > 1 and not done.wait(0.005):
            # A visit from a blank tab may get a new process.
            if time.monotonic() > found_at + 0.5:
                processes, found_at = renderers(), time.monotonic()
            for act, pause in ((psutil.Process.suspend, 0.005 * (times - 1)), (psutil.Process.resume, 0)):
                for process in processes:
                    with suppress(psutil.Error):
                        act(process)
                time.sleep(pause)

    thread = threading.Thread(target=throttle)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


@contextmanager
def first_visit(browser, url, times):
    page = browser.new_page(viewport={"width": 390, "height": 844})
    page.set_default_timeout(300_000)
    page.add_init_script(LONGEST_TASK)
    # So that the site's process exists, to be slowed.
    page.goto(f"{url}manifest.json")
    with slowed(times):
        yield page
    page.close()


def seconds(page, act, selector):
    began = time.perf_counter()
    act()
    page.wait_for_function("selector => document.querySelector(selector)", arg=selector, polling=10)
    return time.perf_counter() - began


def bare_start(page, url):
    began = time.perf_counter()
    page.goto(f"{url}bare/")
    page.wait_for_function("() => document.body.textContent === 'ready'", polling=10)
    return time.perf_counter() - began


def returning(page, server):
    """From a blank tab to the table, with the host answering and then silent, straight after its baseline."""
    page.goto("about:blank")
    found, answer = {"Baseline: a later start, s": bare_start(page, server.url)}, threading.Event()
    for line in ("good", "silent"):
        page.goto("about:blank")
        found[f"A returning visit on a {line} line, s"] = seconds(
            page, lambda: page.goto(f"{server.url}play.ipynb"), TABLE
        )
        server.on_the_way = lambda path, file: answer.wait() and file
    answer.set()
    return found


def weak_signal(browser, server):
    """Until each page's last word can be read, uncompressed, at 1.6 Mbit/s with 150 ms of delay."""
    longest = max(server.folder.glob("[0-9]*.ipynb/index.html"), key=lambda file: file.stat().st_size)
    pages = {"The longest lesson": (longest.parent.name, "h1"), "Home's links": ("", ".et-tile")}
    for name, (address, selector) in pages.items():
        page = browser.new_page(viewport={"width": 390, "height": 844})
        page.context.new_cdp_session(page).send("Network.emulateNetworkConditions", WEAK_SIGNAL)
        page.goto(server.url + address)
        page.locator(selector).first.wait_for()
        painted = "performance.getEntriesByName('first-contentful-paint')[0]?.startTime"
        parsed = "performance.getEntriesByType('navigation')[0].domInteractive"
        ready = page.wait_for_function(f"() => Math.max({painted}, {parsed})").json_value()
        yield f"{name}, s", ready / 1000
        page.close()


def in_webkit(server):
    found = {}

    def timed(name, *steps):
        began = time.perf_counter()
        for step in steps:
            step()
        found[f"{name}, s"] = time.perf_counter() - began

    def note_memory(name):
        pages = [one for one in psutil.Process().children(recursive=True) if "WebKitWebProc" in one.name()]
        found[f"{name}: resident, MB"] = max(one.memory_info().rss for one in pages) / 1e6

    with tempfile.TemporaryDirectory() as home, webkit.running(home) as safari:
        timed("Baseline", lambda: safari.get(f"{server.url}bare/"), lambda: safari.see("body", "ready"))
        note_memory("Baseline")
    with tempfile.TemporaryDirectory() as home, webkit.running(home) as safari:
        timed("Ready to play", lambda: safari.get(f"{server.url}play.ipynb"), lambda: safari.see(TABLE))
        safari.see("footer", "Ready for use offline")
        note_memory("At the table")
        safari.execute_script(FOLLOW, "hints.ipynb")
        found["A hint, s"] = float(safari.see(".tutor-output pre", seconds=600).text)
        safari.execute_script(FOLLOW, "bidding-chart.ipynb")
        begin_a_chart(safari)
        timed(
            "A click while a chart is made",
            lambda: set_our_score(safari, 0),
            lambda: safari.see("button", "Drill"),
        )
        begin_a_chart(safari)
        timed(
            "Leaving it for the table",
            lambda: safari.execute_script(FOLLOW, "play.ipynb"),
            lambda: safari.see(TABLE),
        )
        note_memory("After all that")
        safari.get("about:blank")
        timed("A returning visit", lambda: safari.get(f"{server.url}play.ipynb"), lambda: safari.see(TABLE))
    return found


def one_round(browser, server, times):
    url, found = server.url, {}
    with first_visit(browser, url, times) as page:
        found["Baseline: Pyodide with numpy, s"] = bare_start(page, url)
        found |= memory("Baseline")
    server.sent.clear()
    with first_visit(browser, url, times) as page:
        found["Ready to play, s"] = seconds(page, lambda: page.goto(f"{url}play.ipynb"), TABLE)
        page.get_by_role("contentinfo").get_by_text("Ready for use offline").wait_for()
        sent = [Path(name).read_bytes() for name in server.sent if name]
        found["First visit, MB"] = sum(map(len, sent)) / 1e6
        found["First visit, compressed, MB"] = sum(len(gzip.compress(file, 6)) for file in sent) / 1e6
        page.wait_for_timeout(2000 * times)

        def follow(href, selector):
            link = "href => document.body.appendChild(Object.assign(document.createElement('a'), {href})).click()"
            return seconds(page, lambda: page.evaluate(link, href), selector)

        found["Another page, the slowest, s"] = max(
            follow(f"{name.lower()}.ipynb", f".tutor-page-{name.lower()} [data-live] .et") for name in PAGES
        )
        found["A lesson's words, s"] = follow("07-making.ipynb", ".tutor-page-lesson")
        found["All its exercises, s more"] = seconds(page, lambda: None, ".tutor-page-lesson [data-live]")
        follow("hints.ipynb", ".tutor-output pre")
        found["A hint, s"] = float(page.locator(".tutor-output pre").inner_text())
        found["The page's longest pause, ms"] = page.evaluate("longest")
        found |= memory("The page's process") | returning(page, server)
    one_core = os.environ | {"EUCHRE_TUTOR_THREADS": "1"}
    native = subprocess.check_output([sys.executable, "-c", HINTS], env=one_core)
    return found | {"Baseline: a hint on one native core at full speed, s": float(native)}


def prepare(scratch):
    if not (built := os.environ.get("BUILT_SITE")):
        build(built := scratch / "built", print)
    lessons = shutil.copytree(LESSONS, scratch / "lessons")
    write_notebook(lessons / "hints.ipynb", HINTS)
    site = rebuilt(Path(built), scratch, lessons)
    bare = site / "bare"
    bare.mkdir()
    runtime.fetch_pyodide(bare)
    numpy = next(pin for pin in runtime.PINNED.read_text().split() if pin.startswith("numpy=="))
    runtime.fetch_wheels(bare, numpy)[0].rename(bare / "numpy.zip")
    (bare / "index.html").write_text(BARE_PAGE)
    (bare / "bare.js").write_text(BARE_WORKER)
    return site


def report(title, results):
    print(f"{title}, the median of {len(results)}:")
    for name in results[0]:
        print(f"  {name:55}{median(result[name] for result in results):8.3f}", flush=True)


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as scratch,
        serving_files(prepare(Path(scratch))) as server,
        sync_playwright() as playwright,
    ):
        browser = chromium.launch(playwright)
        report("On a weak signal", [dict(weak_signal(browser, server)) for _ in range(3)])
        for times, rounds in ((1, 3), (4, 1)):
            report(f"At 1/{times} speed", [one_round(browser, server, times) for _ in range(rounds)])
        if webkit.find():
            report("In WebKit", [in_webkit(server)])
