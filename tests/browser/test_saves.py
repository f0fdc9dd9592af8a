"""Saves in the visitor's browser, as under `euchre-tutor serve`."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from euchre_tutor.records.saves import FinishedLesson
from tests.records.samples import FIXTURES

SAVER = """
import itertools, ipywidgets
from euchre_tutor.records.saves import Settings
from euchre_tutor.ui.storage import visitor

guest, sizes = visitor(), itertools.count(1000, 1000)
label, button = ipywidgets.Label("waiting"), ipywidgets.Button(description="Save")

def show():
    label.value = f"size {len(guest.store.settings().values.get('text', ''))}."

def save(_):
    guest.save(Settings(values={"text": "x" * next(sizes)}))
    show()

guest.when_ready(show)
button.on_click(save)
ipywidgets.VBox([label, button])
"""
FILL_UP = """() => {
  for (let size = 1 << 22, n = 0; size > 0; ) {
    try { localStorage.setItem(`filler-${n++}`, "x".repeat(size)); } catch { size >>= 1; }
  }
}"""


def stored(page, kind):
    everything = page.evaluate("({...localStorage})")
    return {key: text for key, text in everything.items() if key.startswith(f"euchre-tutor/{kind}/")}


def holds(after, before):
    """Whether all that was in `before` is in `after`, which may have gained fields at any depth."""
    if isinstance(before, dict):
        return all(key in after and holds(after[key], value) for key, value in before.items())
    if isinstance(before, list):
        return len(after) == len(before) and all(map(holds, after, before))
    return after == before


def save(page, size):
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_text(f"size {size}.")).to_be_visible()


@pytest.mark.slow
def test_a_full_browser_says_so_and_keeps_what_it_had(page, scratch_served):
    scratch_served.run(page, SAVER)
    expect(page.get_by_text("size 0.")).to_be_visible()
    save(page, 1000)
    before = stored(page, "settings")
    page.evaluate(FILL_UP)
    save(page, 2000)
    expect(page.locator(".et-notices")).to_contain_text("storage is full")
    assert stored(page, "settings") == before != {}
    with page.expect_download() as download:
        page.get_by_role("button", name="Export").click()
    assert "x" * 2000 in Path(download.value.path()).read_text()

    page.evaluate(
        "Object.keys(localStorage).filter(k => k.startsWith('filler')).map(k => delete localStorage[k])"
    )
    page.get_by_role("button", name="Try again").click()
    expect(page.locator(".et-notices")).to_be_empty()
    assert any("x" * 2000 in text for text in stored(page, "settings").values())
    save(page, 3000)
    assert len(stored(page, "settings")) == 1
    page.reload()
    expect(page.get_by_text("size 3000.")).to_be_visible()
    assert not scratch_served.data.exists()


@pytest.mark.slow
def test_progress_moves_between_browsers_and_bad_saves_are_set_aside(new_page, served):
    page = served.open(new_page(), "progress.ipynb")
    page.get_by_label("Import").set_input_files(FIXTURES / "progress-v1.json")
    expect(page.get_by_text("Imported 6 new records.")).to_be_visible()
    newer = json.dumps(FinishedLesson(id="newer", lesson="03-hand-value").to_data() | {"version": 2})
    bad = {"euchre-tutor/lesson/newer": newer, "euchre-tutor/game/torn": '{"version": 1, "ki'}
    page.evaluate("texts => Object.assign(localStorage, texts)", bad)

    page.reload()
    expect(page.locator(".et-totals")).to_contain_text("1lesson finished")
    expect(page.locator(".et-notices")).to_contain_text("damaged save was set aside")
    expect(page.locator(".et-notices")).to_contain_text("newer release")
    assert list(stored(page, "set-aside").values()) == [bad["euchre-tutor/game/torn"]]
    assert stored(page, "lesson")["euchre-tutor/lesson/newer"] == newer
    with page.expect_download() as download:
        page.get_by_role("button", name="Export").click()
    exported = json.loads(Path(download.value.path()).read_bytes())
    imported = json.loads((FIXTURES / "progress-v1.json").read_bytes())
    assert holds(exported["records"], imported["records"])

    stranger = served.open(new_page(), "progress.ipynb")
    expect(stranger.locator(".et-totals")).to_contain_text("0lessons finished")
