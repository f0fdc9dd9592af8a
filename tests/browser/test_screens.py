"""The felt on each size of screen, by the boxes of its parts."""

from itertools import combinations

import pytest
from playwright.sync_api import expect

from euchre_tutor.engine import Deal
from euchre_tutor.records.links import AnalysisLink, HandLink
from euchre_tutor.records.saves import Settings
from euchre_tutor.records.storage import FolderStorage
from euchre_tutor.records.store import Store
from tests.browser.test_table import button, settled
from tests.ui.table.positions import HANDS

SCREENS = [(360, 640), (844, 340), (844, 390), (390, 844), (1280, 720)]
PARTS = (
    ".tb-board, .tb-plate, .tb-says > *, .tb-prompt > *, .tb-choices button, .tb-kitty [data-card],"
    " .tb-trick .et-card, .tb-slot, .tb-estimate, .et-words, .tb-objection > .et-row button"
)
BOXES = """parts => parts.map(part => [part.className, part.getBoundingClientRect().toJSON()])
    .filter(([, box]) => box.width && box.height)"""
ROUND_TWO = Deal.from_hands(HANDS, upcard="9S", dealer="W").apply(*["pass"] * 6)


def overlap(one, other):
    across = min(one["right"], other["right"]) - max(one["left"], other["left"])
    return min(across, min(one["bottom"], other["bottom"]) - max(one["top"], other["top"])) > 1


@pytest.fixture
def fits(screenshot):
    """On each screen in turn, all of the felt and the tutor's words are in view, and none covers another."""

    def check(page, name, screens=SCREENS):
        for width, height in screens:
            page.set_viewport_size({"width": width, "height": height})
            screenshot(page, f"screens-{name}-{width}x{height}", full_page=False)
            boxes = page.locator(PARTS).evaluate_all(BOXES)
            assert sum(kind.startswith("tb-slot") for kind, _ in boxes) >= 4
            outside = [
                kind
                for kind, box in boxes
                if min(box["left"], box["top"], width - box["right"], height - box["bottom"]) < -1
            ]
            covered = [(a, b) for (a, one), (b, other) in combinations(boxes, 2) if overlap(one, other)]
            assert (name, width, outside, covered) == (name, width, [], [])

    return check


def sit_down(app, page, deal):
    Store(FolderStorage(app.data)).save(Settings(values={"hints": "disagree", "speed": "instant"}))
    table = app.open(page, str(HandLink(deal))).locator(".et-table")
    settled(table)
    return table


def test_a_bid_and_its_hint_fit_every_screen_in_the_dark(new_page, app, fits, axe):
    page = new_page(*SCREENS[0], color_scheme="dark", reduced_motion="reduce")
    table = sit_down(app, page, ROUND_TWO)
    button(table, "Hint").click()
    expect(table.locator(".tb-worth")).to_have_count(7)
    fits(page, "bid")
    expect(page.locator("body")).to_have_css("background-color", "rgb(17, 17, 17)")
    expect(table.locator(".tb-advice")).to_have_css("background-color", "rgb(27, 32, 30)")
    assert axe(page) == []
    page.emulate_media(color_scheme="light")
    expect(table.locator(".tb-advice")).to_have_css("background-color", "rgb(255, 255, 255)")


def test_an_objection_and_a_hint_leave_the_trick_in_view(new_page, app, fits):
    page = new_page(*SCREENS[0], reduced_motion="reduce")
    deal = Deal.from_hands(HANDS | {"S": "JH JD AH 9S KS", "W": "QH 9C QS 10D 9D"}, upcard="9H", dealer="S")
    table = sit_down(app, page, deal.apply("pass", "order", "discard 9S", "play 9D", "play QD", "play AD"))
    button(table, "King of spades").click()
    expect(table.locator(".tb-objection")).to_contain_text("costs")
    expect(table.locator(".tb-trick .et-card")).to_have_count(3)
    fits(page, "objection")
    button(table, "Take it back").click()
    expect(table.locator(".tb-estimate b")).to_have_count(5)
    fits(page, "hint")
    button(table, "Settings").first.click()
    expect(table.locator(".tb-sheet")).to_be_visible()
    page.keyboard.press("Escape")
    expect(table.locator(".tb-sheet")).to_be_hidden()


@pytest.mark.slow
@pytest.mark.parametrize("screen", SCREENS[:2], ids=str)
def test_the_analyzer_keeps_its_hint_in_view_after_a_few_moves(new_page, app, fits, screen):
    view = Deal.from_hands(HANDS, upcard="9H", dealer="S").apply("pass", "order", "discard 9C").view("S")
    page = app.open(new_page(*screen), str(AnalysisLink(view)))
    story = page.locator(".et-story")
    for player, rank in (("West", "Nine"), ("North", "Queen"), ("East", "Ace")):
        expect(story).to_contain_text(f"What did {player} do?")
        button(story, f"{rank} of diamonds").click()
    expect(page.locator(".et-words")).to_be_visible()
    fits(page, "analyzer", [screen])


@pytest.mark.slow
def test_a_bid_typed_into_the_analyzer_is_answered_above_the_fold(new_page, app, screenshot):
    page = app.open(new_page(*SCREENS[0]), "analyze.ipynb")
    page.get_by_label("Your cards").fill("JS AS 9S AH 10D")
    page.get_by_label("Upcard", exact=True).fill("KS")
    page.keyboard.press("Enter")
    expect(page.locator(".et-words")).to_be_in_viewport(ratio=0.99)
    screenshot(page, "screens-typed-360", full_page=False)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "last"),
    [("home", ".et-button"), ("03-hand-value", ".et-course-tally"), ("progress", ".et-totals")],
)
def test_the_other_pages_can_be_read_in_the_dark(new_page, app, axe, screenshot, name, last):
    page = app.open(new_page(width=390, height=844, color_scheme="dark"), f"{name}.ipynb")
    expect(page.locator(last).first).to_be_visible()
    screenshot(page, f"dark-{name}")
    assert [fault for fault in axe(page) if fault.startswith("color-contrast")] == []
