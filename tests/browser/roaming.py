"""Small steps around the app, for tests that are about where it runs and not about the game."""

from playwright.sync_api import expect


def watch_other_hosts(page, url):
    """A list that gains each request that leaves `url`, and each that the page's policy had to block."""
    strays = []

    def note(request):
        if not request.url.startswith((url, "blob:", "data:")):
            strays.append(request.url)

    page.on("request", note)
    page.on("console", lambda line: "Content Security Policy" in line.text and strays.append(line.text))
    return strays


def wait_for_turn(page):
    page.locator(".et-table[data-state=yours], .et-table[data-state=hand-over]").wait_for()


def hand_of(page):
    wait_for_turn(page)
    cards = page.locator(".tb-hand .et-card")
    return set(cards.evaluate_all("cards => cards.map(card => card.dataset.card)"))


def play_one_move(page):
    wait_for_turn(page)
    table = page.locator(".et-table")
    before = table.get_attribute("data-version")
    if table.get_attribute("data-state") == "hand-over":
        page.get_by_role("button", name="Next hand").click()
    else:
        page.locator(".tb-choices button, .tb-hand button[aria-disabled=false]").first.click()
    expect(table).not_to_have_attribute("data-version", before)
