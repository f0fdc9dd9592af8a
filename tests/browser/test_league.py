"""The chart, the what-ifs, a written hand and the rating, on a phone."""

import re

import pytest
from playwright.sync_api import expect

from euchre_tutor.engine import Rules
from euchre_tutor.records.links import WrittenLink
from euchre_tutor.records.saves import ReviewRecord
from euchre_tutor.records.storage import FolderStorage
from euchre_tutor.records.store import Store
from tests.static_site import also_on_site, only_on_site


def press(page, name):
    page.get_by_role("button", name=name, exact=True).first.click()


@pytest.mark.slow
def test_a_written_hand_is_mended_graded_saved_and_shared(new_page, served, look):
    page = served.open(new_page(width=390, height=844), "analyze.ipynb?write")
    box, text = page.get_by_label("The hand"), "JS JC AS AH x, KS up, dealer: pppp hearts, JH 9H x AH 9H"
    box.fill(text)
    expect(page.locator(".et-reading .et-problem")).to_contain_text("already played it")
    look(page, "written")
    page.reload()
    expect(box).to_have_value(text)
    box.fill(text.removesuffix(" 9H"))
    press(page, "Grade this hand")
    expect(page.locator(".et-verdict")).to_contain_text("blunder")
    press(page, "This was me: count it")
    press(page, "Save this hand")
    expect(page.get_by_text("Saved, under Review")).to_be_visible()
    press(page, "Share this hand")
    link = page.get_by_label("Link to this hand").input_value()
    look(page, "written-graded")
    page.goto(link)
    expect(page.get_by_text("Counted in your progress")).to_be_visible()
    press(page, "Another game")
    expect(page.locator(".et-kept")).to_contain_text("JS JC AS AH x")
    look(page, "written-kept")


@pytest.mark.slow
def test_a_refused_link_is_mended_into_a_question(new_page, served, look):
    text = "JH JD AD JC 10C, seat 2, AH turned down, alone"
    page = served.open(
        new_page(width=390, height=844), "review.ipynb?" + str(WrittenLink(text, Rules())).split("?")[1]
    )
    expect(page.get_by_text("name the suit that was called")).to_be_in_viewport()
    look(page, "written-refused")
    page.get_by_role("link", name="Mend it in Analyze").click()
    box = page.get_by_label("The hand")
    expect(box).to_have_value(text, timeout=60_000)
    box.fill("")
    press(page, "Grade this hand")
    expect(page.get_by_text("Write the hand in the box first")).to_be_in_viewport()
    look(page, "written-empty")
    box.fill(text.removesuffix(", alone"))
    expect(page.get_by_text("Call diamonds").first).to_be_visible()
    look(page, "written-question")


@only_on_site
def test_pin_vary_and_compare(new_page, app, look):
    page = app.open(new_page(width=390, height=844), "analyze.ipynb")
    page.get_by_label("Your cards").fill("QS 10S 9S 10C 9C")
    page.get_by_label("Upcard", exact=True).fill("JH")
    page.keyboard.press("Enter")
    expect(page.get_by_text("By the count")).to_be_visible()
    press(page, "Pin this analysis")
    press(page, "Every score")
    page.get_by_role("button", name=re.compile("^9, 6: bid")).click()
    expect(page.locator(".et-pin")).to_contain_text("Changed: the score")
    expect(page.get_by_text("Trying each one")).to_be_hidden()
    look(page, "what-if")
    press(page, "Compare")
    page.locator("form").get_by_role("button", name="Compare").click()
    expect(page.locator("form .et-chart")).to_contain_text("“order” comes out ahead")
    look(page, "compare")


@pytest.mark.slow
@also_on_site
def test_the_chart_opens_examples_drills_and_prints_on_one_page(new_page, app, look):
    page = app.open(new_page(width=390, height=844), "bidding-chart.ipynb")
    page.get_by_text("Rules: standard").click()
    page.get_by_label("Preset").select_option("Tournament")
    expect(page.get_by_role("cell", name="stuck").first).to_be_visible()
    page.get_by_text("Rules: tournament").click()
    look(page, "chart")
    page.get_by_text("Rules: tournament").click()
    page.get_by_label("Preset").select_option("Joker")
    expect(page.get_by_role("rowheader", name="The Benny")).to_be_visible()
    for paper in ("A4", "Letter"):
        printed = page.pdf(format=paper, margin=dict.fromkeys(("top", "right", "bottom", "left"), "1in"))
        assert len(re.findall(rb"/Type /Page\b", printed)) == 1
    page.get_by_role("button", name=re.compile(r"^Right \+ 2, ace, Seat 2")).first.click()
    expect(page.locator(".et-nested .et-answer h3")).to_contain_text("Order")
    look(page, "chart-example")
    press(page, "Drill the count")
    page.locator(".et-nested .tb-felt button:not([aria-disabled=true])").first.click()
    expect(page.locator(".et-nested")).to_contain_text("the hand counts")
    look(page, "chart-drill")


@pytest.mark.slow
def test_a_chart_and_a_grid_work_in_jupyterlab(new_page, lab, screenshot):
    grid = 'et.what_if(et.analyze_bid("JS AS 9S AH 10D", "KS").view, "seat")'
    page = lab.run(new_page(height=2200), "import euchre_tutor as et", grid, "et.bidding_chart()", dark=True)
    expect(page.get_by_role("button", name="Drill the count")).to_be_visible()
    screenshot(page, "chart-lab")
    page.get_by_role("button", name=re.compile("^Round 1, Dealer")).click()
    expect(page.locator(".et-nested .et-answer h3")).to_contain_text("Pick it up")


@pytest.mark.slow
def test_progress_shows_a_rating_and_one_thing_to_do(new_page, app, look):
    hands = [((0.0, 0.3 * (number % 9 == 0)), (0.2 * (number % 30 == 0),), ()) for number in range(400)]
    Store(FolderStorage(app.data)).save(ReviewRecord(first_hand="a", hand_ids=("a",), totals={}, rated=hands))
    page = app.open(new_page(width=390, height=844), "progress.ipynb")
    expect(page.locator(".et-standing h3").last).to_have_text("Defending: not rated yet")
    expect(page.locator(".et-standing").first).to_contain_text("No real change")
    expect(page.locator(".et-next a")).to_have_count(1)
    look(page, "rating")
