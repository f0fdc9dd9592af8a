"""Real Chromium against real servers. Each server starts once, when a test first needs it.

def test_something(page, app, screenshot, axe):
    app.open(page, "play.ipynb")
    screenshot(page, "play")  # screenshots/play.png, if SCREENSHOTS=1
    assert axe(page) == []
"""

import json
import os
import re
import secrets
import shutil
import subprocess
from contextlib import ExitStack
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from filelock import FileLock
from playwright.sync_api import expect, sync_playwright

from tests import chromium
from tests.servers import COMMAND, Server, running, serving_folder, write_notebook
from tests.static_site import FOLLOW, serving_files

ROOT = Path(__file__).parents[2]
AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"
TIMEOUT_MS = 90_000


def missing(reason):
    (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(reason)


@pytest.fixture(scope="session")
def browser():
    if chromium.find() is None:
        missing("needs Chromium or Chrome: put it on PATH, or set CHROMIUM to its path")
    expect.set_options(timeout=TIMEOUT_MS)
    with sync_playwright() as playwright:
        yield chromium.launch(playwright)


@pytest.fixture(scope="session")
def _spare_profiles():
    """Browser profiles that hold nothing but cached scripts, with which a page opens in half the time."""
    return []


def _forget_visitor(context, origins):
    blank = context.new_page()
    for page in context.pages[:-1]:
        page.close()
    session = context.new_cdp_session(blank)
    for origin in origins:
        session.send("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "all"})
    context.clear_cookies()
    blank.close()


@pytest.fixture
def new_page(browser, _spare_profiles, _origins, host, request):
    """Makes a page in a browser profile of its own: a new visitor. Takes `emulate_media`'s options."""
    on_site, used = host == "site" or "site" in request.fixturenames, []

    def make(width=1280, height=900, has_touch=False, **media):
        # Touch is set on a whole profile, as is the clock that the site's tests stop.
        is_shared = not (on_site or has_touch)
        has_spare = is_shared and _spare_profiles
        context = _spare_profiles.pop() if has_spare else browser.new_context(has_touch=has_touch)
        context.set_default_timeout(TIMEOUT_MS)
        used.append((context, is_shared))
        page = context.new_page()
        page.set_viewport_size({"width": width, "height": height})
        page.emulate_media(**media)
        return page

    yield make
    for context, is_shared in reversed(used):
        if is_shared:
            _forget_visitor(context, _origins)
            _spare_profiles.append(context)
        else:
            context.close()


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture
def screenshot():
    def save(page, name, full_page=True):
        if os.environ.get("SCREENSHOTS"):
            page.screenshot(path=ROOT / "screenshots" / f"{name}.png", full_page=full_page)

    return save


@pytest.fixture
def axe():
    """Lists what axe-core finds serious or critical in a page, or in the part under a selector."""
    if not AXE.exists():
        missing("needs axe-core: run `npm install`")

    def serious(page, selector="html"):
        if not page.evaluate("'axe' in window"):
            page.evaluate(AXE.read_text(encoding="utf-8"))
        found = page.evaluate("selector => axe.run(selector)", selector)["violations"]
        return [
            f"{violation['id']}: {node['html'][:200]} {node['failureSummary']}"
            for violation in found
            if violation["impact"] in ("serious", "critical")
            for node in violation["nodes"]
        ]

    return serious


@pytest.fixture
def look(screenshot, axe):
    """Checks that a page fits a phone and a desktop and is accessible, and leaves a screenshot of each."""

    def check(page, name):
        for width in (390, 1280):
            page.set_viewport_size({"width": width, "height": 844})
            screenshot(page, f"{name}-{width}")
            assert page.locator(".et-coach").first.evaluate(
                "widget => widget.scrollWidth <= widget.clientWidth"
            )
        assert axe(page, ".et-coach") == []

    return check


class Site(Server):
    """One test's use of a shared server."""

    def __init__(self, server):
        super().__init__(**vars(server))
        self.folder = self.home / "notebooks"
        self.kernel_ids = []

    def open(self, page, address=""):
        """Open a page of the app, such as "play.ipynb?...", and wait for its cells to show."""
        self._watch(page)
        page.goto(self.url + address)
        page.locator("#rendered_cells").wait_for()
        return page

    def _watch(self, page):
        def note(socket):
            for kernel_id in re.findall("kernels/(.+)/channels", socket.url):
                self.note_page(kernel_id)

        page.on("websocket", note)

    def _write(self, cells):
        name = f"scratch-{secrets.token_hex(4)}.ipynb"
        write_notebook(self.folder / name, *cells)
        return name


class Scratch(Site):
    def run(self, page, *cells, query=""):
        """Show a notebook of these code cells as a page of the app."""
        return self.open(page, self._write(cells) + query)


class Lab(Site):
    def run(self, page, *cells, dark=False):
        """Open a notebook of these code cells in JupyterLab, and run them all."""
        return self.open(page, self._write(cells), dark=dark)

    def open(self, page, address="", dark=False, run=True):
        """Open one of the copied lessons in JupyterLab, and run all its cells unless told not to."""
        self._watch(page)
        theme = "JupyterLab Dark" if dark else "JupyterLab Light"
        settings = self.home / "config" / "lab" / "user-settings" / "@jupyterlab" / "apputils-extension"
        settings.mkdir(parents=True, exist_ok=True)
        (settings / "themes.jupyterlab-settings").write_text(f'{{"theme": "{theme}"}}')
        page.goto(f"{self.url}lab/workspaces/{secrets.token_hex(4)}/tree/{address}?token={self.token}")
        # The notebook's own indicator says "idle" before there is a kernel, when Run does nothing.
        page.locator("#jp-main-statusbar").get_by_text("| Idle").wait_for(state="attached")
        page.locator("#jupyterlab-splash").wait_for(state="detached")
        return self.run_all(page) if run else page

    def run_all(self, page):
        page.get_by_role("menuitem", name="Run", exact=True).click()
        page.locator(".lm-Menu-item[data-command='runmenu:run-all']").click()
        return page


class StaticSite:
    """The built site, in place of a server. Saves that a test puts in `data` go into the next page's browser."""

    def __init__(self, files, data):
        self.files, self.url, self.data = files, files.url, data

    def open(self, page, address=""):
        """A page that is on the site goes there by a link, so that its Python need not start again."""
        saves = {f"{f.parent.name}/{f.stem}": f.read_text("utf-8") for f in self.data.glob("*/*.json")}
        if saves:
            page.add_init_script(
                f"for (const [key, text] of Object.entries({json.dumps(saves)}))"
                "  localStorage.setItem('euchre-tutor/' + key, text)"
            )
        if page.url.startswith(self.url) and not saves:
            left = page.locator("#rendered_cells").element_handle()
            page.evaluate(f"function () {{ {FOLLOW} }}", self.url + address)
            page.wait_for_function("left => !left.isConnected", arg=left)
        else:
            page.goto(self.url + address)
        page.locator("#rendered_cells[data-live]").wait_for(state="attached")
        return page


@pytest.fixture(scope="session")
def _built_site(tmp_path_factory):
    if built := os.environ.get("BUILT_SITE"):
        return Path(built)
    if not (shutil.which("npm") and find_spec("ziglang")):
        missing("needs Node.js and the site extra, to build the site")
    # Parallel runs share one build.
    base = tmp_path_factory.getbasetemp()
    folder = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "built-site"
    with FileLock(f"{folder}.lock"):
        if not (folder / "index.html").exists():
            subprocess.run([*COMMAND, "site", folder], check=True)
    return folder


@pytest.fixture
def site(browser, _built_site, tmp_path):
    """`euchre-tutor site`, from a plain file server under a path prefix."""
    with serving_files(_built_site) as files:
        yield StaticSite(files, tmp_path / "data")


@pytest.fixture
def host():
    """What `app` and `served` are. `tests.static_site.also_on_site` overrides it."""
    return "voila"


def _use(kind, server):
    site = kind(server)
    shutil.rmtree(site.data, ignore_errors=True)
    yield site
    for kernel_id in set(site.kernel_ids):
        site.end_kernel(kernel_id)
    print(site.log)


@pytest.fixture(scope="session")
def _origins():
    """Those of the shared servers that have started."""
    return []


@pytest.fixture(scope="session")
def _servers(browser, tmp_path_factory, _origins):
    @cache
    def server(name):
        home = tmp_path_factory.mktemp(name)
        (home / "notebooks").mkdir()
        start = {
            "app": lambda: running([*COMMAND, "--no-browser"], home),
            "served": lambda: running([*COMMAND, "serve", "--prefix", "/club/"], home, "/club/"),
            "scratch": lambda: serving_folder(home / "notebooks", home),
            "scratch-served": lambda: serving_folder(home / "notebooks", home, public=True),
            "lab": lambda: running([*COMMAND, "lab", home / "notebooks", "--no-browser"], home),
        }
        started = stack.enter_context(start[name]())
        _origins.append(f"http://{urlsplit(started.url).netloc}")
        return started

    with ExitStack() as stack:
        yield server


@pytest.fixture
def app(_servers, host, request):
    """`euchre-tutor`. Saves go to `app.data`, which starts empty."""
    yield from [request.getfixturevalue("site")] if host == "site" else _use(Site, _servers("app"))


@pytest.fixture
def served(_servers, host, request):
    """`euchre-tutor serve`, under a path prefix. Saves go to the browser."""
    yield from [request.getfixturevalue("site")] if host == "site" else _use(Site, _servers("served"))


@pytest.fixture
def scratch(_servers):
    """Like `app`, over notebooks that the test writes: `scratch.run(page, "code")`."""
    yield from _use(Scratch, _servers("scratch"))


@pytest.fixture
def scratch_served(_servers):
    """Like `scratch`, with saves in the browser."""
    yield from _use(Scratch, _servers("scratch-served"))


@pytest.fixture
def lab(_servers):
    """`euchre-tutor lab`: `lab.run(page, "code", dark=True)` or `lab.open(page, "02-bowers.ipynb")`."""
    yield from _use(Lab, _servers("lab"))
