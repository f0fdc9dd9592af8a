"""The table, played as a user plays it: by mouse, by touch and by keyboard."""

import re

import pytest
from playwright.sync_api import expect

from euchre_tutor.coach.hints import hint
from euchre_tutor.engine import Deal, Rules, Seat
from euchre_tutor.present.advice import is_unsettled
from euchre_tutor.records.egn import read_egn
from euchre_tutor.records.links import ClassLink, SeatStrength
from tests.static_site import only_on_site
from tests.ui.table import positions

PRELUDE = f"""
import runpy
import euchre_tutor as et
globals().update(runpy.run_path({positions.__file__!r}))

def quick(*args, speed="instant", **options):
    table = et.Table(*args, **options)
    table.configure(speed=speed)
    return table
"""
PLAYABLE = '.tb-hand button[aria-disabled="false"]'
RECORD_GLIDES = """
const animate = Element.prototype.animate;
window.glides = [];
Element.prototype.animate = function (...how) {
    if (this.matches(".tb-felt .et-card")) glides.push(this.dataset.card ?? "away");
    return animate.apply(this, how);
};
"""


def button(table, name):
    return table.get_by_role("button", name=name, exact=True)


def settled(table):
    """Wait until it is the learner's move, and say what kind."""
    expect(table).to_have_attribute("data-state", re.compile("yours|over|objection"))
    return table.get_attribute("data-state")


def move(table, control, by="click"):
    """Use a control that changes the position, and wait for the learner's next move."""
    version = table.get_attribute("data-version")
    getattr(control, by)()
    expect(table).not_to_have_attribute("data-version", version)
    return settled(table)


def finish_hand(table):
    state = settled(table)
    while state == "yours":
        state = move(table, table.locator(f".tb-choices button[data-action], {PLAYABLE}").first)
    return state


def finish_game(table):
    """Clicks from inside the page, since a game is a hundred moves and each of Playwright's is slow."""
    table.evaluate(
        """(table, playable) => {
            const click = () => {
                const { state } = table.dataset;
                const next = { yours: `.tb-choices [data-action], ${playable}`, "hand-over": ".tb-overlay button" };
                if (state === "game-over") clearInterval(player);
                else if (state in next) table.querySelector(next[state]).click();
            };
            const player = setInterval(click, 20);
        }""",
        PLAYABLE,
    )
    expect(table).to_have_attribute("data-state", "game-over", timeout=300_000)


def from_menu(table, name):
    settled(table)
    if not button(table, name).is_visible():
        button(table, "More").click()
    return button(table, name)


def cards_in(table, part=".tb-hand"):
    return table.locator(f"{part} [data-card]").evaluate_all("cards => cards.map(card => card.dataset.card)")


def play_a_hand_with_advice(table, look):
    settled(table)
    button(table, "Analyze").click()
    expect(table.locator(".tb-analysis tbody tr")).to_have_count(3)
    button(table, "Hint").click()
    expect(table.locator(".tb-choices .tb-suggested")).to_have_count(1)
    look("bidding")
    move(table, table.locator('[data-action="order"]'))
    assert cards_in(table)[:3] == ["JH", "JD", "AH"]
    expect(button(table, "Jack of diamonds")).to_contain_text("Left")
    button(table, "Hint").click()
    expect(table.locator(".tb-estimate b")).to_have_text([re.compile(r"[345]\.\d")] * 5)
    expect(table.locator(".tb-advice p").first).to_contain_text(".")
    look("hint")
    move(table, table.locator(".tb-suggested button"))
    assert finish_hand(table) == "hand-over"
    expect(table.get_by_role("group", name="Result")).to_contain_text("We score")
    look("result")


def test_a_hand_with_a_hint_and_an_analysis_under_voila(page, scratch, screenshot, axe):
    def look(name):
        screenshot(page, f"table-voila-{name}")
        assert axe(page, ".et") == []

    scratch.run(page, PRELUDE, "quick(deal=BOWERS)")
    play_a_hand_with_advice(page.locator(".et-table"), look)
    expect(page.get_by_role("log")).to_contain_text("We score")


@pytest.mark.slow
def test_a_hand_with_a_hint_and_an_analysis_in_dark_lab(new_page, lab, screenshot, axe):
    page = new_page(height=1500)

    def look(name):
        screenshot(page, f"table-lab-{name}")
        assert axe(page, ".et") == []

    lab.run(page, PRELUDE + "quick(deal=BOWERS)", dark=True)
    table = page.locator(".et-table")
    play_a_hand_with_advice(table, look)
    from_menu(table, "Settings").click()
    button(table, "Display").click()
    table.get_by_label("Four-colour deck").check()
    expect(table).to_have_class(re.compile("et-four-colour"))
    look("settings")


@only_on_site
def test_a_whole_game_with_settings_a_reload_a_link_and_a_review(
    page, new_page, served, screenshot, axe, tmp_path
):
    opponents = {seat: SeatStrength(level=3) for seat in (Seat.W, Seat.N, Seat.E)}
    served.open(page, str(ClassLink(Rules(points_to_win=5), 7, opponents)))
    table = page.locator(".et-table")
    from_menu(table, "Settings").click()
    button(table, "Display").click()
    table.get_by_label("Speed").select_option(label="No pauses")
    button(table, "Back to the table").click()

    finish_hand(table)
    move(table, button(table, "Next hand"))
    felt = table.locator(".tb-felt").inner_text()
    page.reload()
    settled(table)
    expect(table.locator(".tb-felt")).to_have_text(felt, use_inner_text=True)

    from_menu(table, "Share").click()
    link = table.get_by_label("Share this deal from the start").input_value()
    button(table, "Back to the table").click()
    friend = served.open(new_page(), link.removeprefix(served.url))
    expect(friend.locator(".tb-score")).to_have_text(table.locator(".tb-score").text_content())
    assert len(set(cards_in(friend)) & set(cards_in(table))) >= 4
    friend.close()

    finish_game(table)
    expect(table.get_by_role("group", name="Result")).to_contain_text("the game")
    screenshot(page, "table-game-over")
    with page.expect_download() as download:
        from_menu(table, "Save as .egn").click()
    download.value.save_as(tmp_path / "game.egn")
    score = table.locator(".tb-score b").all_inner_texts()
    assert [str(points) for points in read_egn(tmp_path / "game.egn").score] == score
    button(table, "Review hand").click()
    expect(table.locator(".tb-sheet .et .et-card").first).to_be_visible()
    button(table, "Back to the table").click()
    move(table, table.get_by_role("group", name="Result").get_by_role("button", name="Your own game"))
    assert "?" not in page.url

    from_menu(table, "Settings").click()
    button(table, "Rules").click()
    table.get_by_label("Preset").select_option(label="Tournament")
    expect(button(table, "Play by these rules")).to_be_visible()
    screenshot(page, "table-settings")
    assert axe(page, ".et") == []


@pytest.mark.slow
def test_each_aid_on_tables_that_do_not_interfere(page, scratch, screenshot, axe):
    cells = [
        "quick(deal=MUST_PLAY_THE_LEFT)",
        "quick(deal=LAYDOWN, hints='disagree')",
        "quick(deal=ON_LEAD, hints='always', speed='fast')",
    ]
    page.add_init_script(RECORD_GLIDES)
    scratch.run(page, PRELUDE, *cells)
    following, doubting, guided = (page.locator(".et-table").nth(index) for index in range(3))

    settled(following)
    button(following, "Ace of diamonds").click(force=True)
    expect(following.locator(".tb-complaint")).to_contain_text("left bower")
    from_menu(following, "Card counter").click()
    expect(following.get_by_role("img", name="Jack of hearts: played")).to_be_visible()
    from_menu(following, "Who holds what").click()
    expect(following.locator(".tb-holdings tbody tr")).to_have_count(17)
    assert "AC" not in following.inner_html().split('"')
    from_menu(following, "Show all hands").click()
    expect(following.locator(".tb-at-far").get_by_role("img", name="Ace of clubs")).to_be_visible()

    button(doubting, "Pass").click()
    expect(doubting.locator(".tb-objection")).to_contain_text("costs")
    screenshot(page, "table-aids")
    assert axe(page, ".et") == []
    button(doubting, "Take it back").click()
    expect(doubting.locator(".tb-suggested")).to_contain_text("Order it up alone")
    button(doubting, "Pass").click()
    move(doubting, button(doubting, "Play it anyway"))
    move(doubting, button(doubting, "Undo"))
    move(doubting, button(doubting, "Order it up alone"))
    move(doubting, from_menu(doubting, "Claim the rest"))
    expect(doubting.get_by_role("group", name="Result")).to_contain_text("We score 4 points")

    expect(guided.locator(".tb-estimate b")).to_have_count(5)
    page.evaluate("glides.length = 0")
    button(guided, "Jack of hearts").dblclick(delay=120)
    expect(button(guided, "Last trick")).to_be_enabled()
    settled(guided)
    assert cards_in(guided) == ["JD", "AH", "KS", "9C"]
    expect(guided.locator(".tb-trick .et-card")).to_have_count(0)
    glides = page.evaluate("glides")
    assert ("JH" in glides, glides.count("away")) == (True, 4)
    button(guided, "Last trick").click()
    expect(guided.locator(".tb-trick .et-card")).to_have_count(4)
    move(guided, button(guided, "Undo"))
    assert len(cards_in(guided)) == 5
    move(guided, button(guided, "Redo"))
    assert len(cards_in(guided)) == 4
    move(guided, from_menu(guided, "Replay this deal"))
    assert len(cards_in(guided)) == len(cards_in(following)) == 5


@pytest.mark.slow
def test_house_rules_by_touch_on_a_small_phone(new_page, scratch, screenshot):
    page = new_page(width=360, height=740, has_touch=True, reduced_motion="reduce")
    names = ["POOR_HAND", "BENNY_TURNED_UP", "PARTNER_ASKS", "LONER_AGAINST_US", "MISDEAL"]
    game = "quick(BRITISH.replace(points_to_win=3), seed=4, level=3)"
    page.add_init_script(RECORD_GLIDES)
    scratch.run(page, PRELUDE, *(f"quick(deal={name}, level=3, speed='fast')" for name in names), game)
    poor, benny, partner, defender, misdeal, british = (
        page.locator(".et-table").nth(index) for index in range(6)
    )

    button(poor, "Go under").tap()
    for card in ("Nine of clubs", "Nine of spades", "Ten of clubs"):
        button(poor, card).tap()
    screenshot(page, "table-house-rules")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    move(poor, button(poor, "Swap these three"), "tap")
    assert {"JOKER", "JD", "AH"} <= set(cards_in(poor))

    move(benny, benny.locator('[data-action="call H"]'), "tap")
    assert cards_in(benny) == ["JOKER", "JH", "JD", "AH", "KS", "9C"]
    move(benny, button(benny, "Nine of clubs"), "tap")
    assert "9C" not in cards_in(benny)

    move(partner, button(partner, "Jack of hearts"), "tap")
    expect(partner.locator(".tb-at-near")).to_contain_text("Sits out")
    move(defender, defender.locator('[data-action="defend alone"]'), "tap")
    expect(defender.locator(".tb-at-far")).to_contain_text("Sits out")
    assert move(misdeal, misdeal.locator('[data-action="misdeal"]'), "tap") == "hand-over"

    move(poor, from_menu(poor, "Replay this deal"), "tap")
    move(poor, button(poor, "Order it up alone"), "tap")
    move(poor, poor.locator('[data-action="ask"]'), "tap")
    assert len(cards_in(poor)) == 6
    expect(poor.locator(".tb-passed")).to_have_count(1)
    screenshot(page, "table-partners-best")

    finish_game(british)
    assert page.evaluate("glides") == []


@pytest.mark.slow
def test_a_blind_call_the_farmers_hands_and_a_longer_search(new_page, scratch, screenshot):
    page = new_page(width=390, height=844, reduced_motion="reduce")
    leads = (Deal.random(seed, dealer="E").apply("order") for seed in range(40))
    leads = (deal.apply(deal.legal_actions()[0]) for deal in leads)
    seed = next(seed for seed, deal in enumerate(leads) if is_unsettled(hint(deal.view("S"))))
    cells = [
        "quick(deal=CALLED_BLIND, level=3)",
        "quick(deal=farmers_hand(going_under='one_rank'), level=3)",
        "quick(deal=farmers_hand(going_under='all_low', misdeal='no_ace_no_face'), level=3, hints='always')",
        f"deal = et.Deal.random({seed}, dealer='E').apply('order')\n"
        "quick(deal=deal.apply(deal.legal_actions()[0]), hints='always')",
    ]
    scratch.run(page, PRELUDE, *cells)
    blind, one_rank, all_low, close = (page.locator(".et-table").nth(index) for index in range(4))

    expect(blind.locator(".tb-hand").get_by_role("img", name="Face-down card")).to_have_count(5)
    button(one_rank, "Go under").click()
    expect(one_rank.locator(".tb-hand [aria-pressed=true]")).to_have_count(3)
    expect(button(one_rank, "Nine of clubs")).to_have_attribute("aria-disabled", "true")
    move(all_low, all_low.locator('[data-action="decline"]'))
    expect(button(all_low, "Go under")).to_be_visible()
    close.get_by_text("Figures").first.click()
    button(close, "Search longer").click()
    expect(close.locator(".tb-advice")).to_contain_text("A longer search, of")
    screenshot(page, "table-family-rules")

    move(one_rank, button(one_rank, "Swap these three"))
    assert {"9C", "9S"} < set(cards_in(one_rank)) and "10C" not in cards_in(one_rank)
    move(all_low, from_menu(all_low, "Replay this deal"))
    assert move(all_low, all_low.locator('[data-action="misdeal"]')) == "hand-over"
    move(blind, blind.locator('[data-action="call H"]'))
    assert cards_in(blind) == ["JOKER", "JH", "JD", "AH", "KS", "9C"]
    assert finish_hand(blind) == "hand-over"


@pytest.mark.slow
def test_competitive_mode_by_keyboard_alone_until_the_kernel_is_lost(page, scratch):
    scratch.run(
        page, PRELUDE, "table = quick(deal=BOWERS)\ntable.configure(competitive=True, counter=True)\ntable"
    )
    table = page.locator(".et-table")
    settled(table)
    button(table, "More").click()
    for aid in ("Hint", "Analyze", "Undo", "Redo", "Replay this deal", "Show all hands", "Card counter"):
        expect(button(table, aid)).to_have_count(0)
    expect(table.locator(".tb-side .et-panel")).to_have_count(0)

    while page.locator(":focus").get_attribute("data-action") != "order":
        page.keyboard.press("Shift+Tab")
    state = "yours"
    while state == "yours":
        version = table.get_attribute("data-version")
        page.keyboard.press("Enter")
        expect(table).not_to_have_attribute("data-version", version)
        state = settled(table)
    expect(button(table, "Next hand")).to_be_focused()
    expect(button(table, "Review hand")).to_have_count(0)

    scratch.kernels()[scratch.kernel_ids[-1]].kill()
    page.keyboard.press("Enter")
    expect(page.locator(".et-notice")).to_contain_text("not answering")
