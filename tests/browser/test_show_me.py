"""The lesson link and "Show me", which go wherever advice does."""

import re

import pytest
from playwright.sync_api import expect

from euchre_tutor.engine import Deal
from tests.browser.test_screens import sit_down
from tests.browser.test_table import button

# South is on lead after partner ordered, and any lead but the trump is a mistake.
HANDS = {"S": "JD AC 9S 10S KD", "W": "9C 10C QS KS 9D", "N": "JH QH AH QC AS", "E": "KH 10H KC JS AD"}
PARTNER_ORDERED = Deal.from_hands(HANDS, upcard="9H", dealer="E").apply("pass", "pass", "order", "discard JS")
SECTION = "Lead trump to your partner's call"


def open_figures(page):
    expect(page.locator(".et-words").first).to_be_visible()
    for summary in page.locator(".et-more:not([open]) > summary").all():
        summary.click()


def show_me(page):
    open_figures(page)
    page.get_by_role("button", name="Show me").click()
    example = page.get_by_role("dialog", name="An example, not the real deal")
    expect(example.locator(".tb-felt")).to_have_count(2)
    return example


def test_a_hint_says_one_thing_and_remembers_who_wants_the_figures(new_page, app, screenshot, axe):
    page = new_page(360, 640, reduced_motion="reduce")
    table = sit_down(app, page, PARTNER_ORDERED)
    button(table, "Hint").click()
    advice, tag = table.locator(".tb-advice"), table.locator(".tb-suggested .tb-estimate")
    expect(tag).to_have_text(re.compile(r"^\d\.\d\s*tricks$"), use_inner_text=True)
    expect(advice.locator("table")).to_be_hidden()
    advice.get_by_role("button", name="draw", exact=True).click()
    expect(advice.locator(".et-meaning")).to_contain_text("Leading trumps to make")
    screenshot(page, "hint-first-view")
    assert axe(page) == []
    open_figures(page)
    expect(tag.locator(".tb-points")).to_be_visible()
    screenshot(page, "hint-figures")
    page.reload()
    button(table, "Hint").click()
    expect(advice.locator("table")).to_be_visible()


@pytest.mark.slow
def test_an_objection_is_shown_both_ways_on_any_screen_and_the_game_waits(new_page, app, screenshot, axe):
    page = new_page(reduced_motion="reduce")
    table = sit_down(app, page, PARTNER_ORDERED)
    table.locator(".tb-hand [data-card=KD]").click()
    example = show_me(page)
    expect(example.locator(".et-card[data-card]")).to_have_count(2 * 20)
    page.keyboard.press("ArrowRight")
    expect(example.locator(".et-example-controls")).to_contain_text("Trick 1")
    for width, height in [(390, 844), (844, 390), (1280, 720)]:
        page.set_viewport_size({"width": width, "height": height})
        screenshot(page, f"show-me-{width}", full_page=False)
        for felt in example.locator(".tb-felt").all():
            expect(felt).to_be_in_viewport(ratio=0.9, timeout=2000)
    assert axe(page, "dialog") == []
    for _ in range(4):
        button(example, "Next").click()
    expect(button(example, "Next")).to_be_disabled()
    expect(example.locator(".et-example-line > p").first).to_contain_text("point")
    page.keyboard.press("Escape")
    expect(example).to_have_count(0)
    expect(page.get_by_role("button", name="Show me")).to_be_focused()
    button(table, "Take it back").click()
    button(table, "Hint").click()
    show_me(page).get_by_role("button", name="Close").click()
    page.set_viewport_size({"width": 390, "height": 844})
    screenshot(page, "show-me-hint")
    with page.context.expect_page() as opened:
        page.get_by_role("link", name=SECTION).click()
    expect(opened.value.get_by_role("heading", name=SECTION)).to_be_in_viewport()


@pytest.mark.slow
def test_in_jupyterlab_a_bid_is_shown_both_ways_and_its_lesson_opens(page, lab, screenshot):
    lab.run(
        page,
        "import euchre_tutor as et\net.BidAnalyzer('JS AS 9S AH 10D', upcard='KS', position=2)",
        dark=True,
    )
    example = show_me(page)
    button(example, "Next").click()
    screenshot(page, "show-me-lab", full_page=False)
    expect(example).to_contain_text("The bidding")
    button(example, "Close").click()
    link = page.locator(".et-further a")
    section = link.inner_text().partition(": ")[2]
    link.click()
    expect(page.get_by_role("heading", name=section).first).to_be_in_viewport()
