import pytest
from playwright.sync_api import expect

CELLS = (
    "import euchre_tutor as et\net.analyze_bid('JS AS 9S AH 10D', 'KS', position=2, level=4)",
    "deal = et.Deal.around({'S': 'QH AC 9S 10S KD'}, '9H', 'E', seed=1).apply('pass', 'pass', 'order')\n"
    "deal = deal.apply(deal.legal_actions()[0])\net.hint(deal.view('S'), level=4)",
    "deal",
)


@pytest.mark.slow
@pytest.mark.parametrize(("site", "width"), [("scratch", 390), ("lab", 1280)])
def test_advice_and_deals_are_drawn_and_fit_the_page(request, new_page, screenshot, site, width):
    page = new_page(width=width, height=1900)
    request.getfixturevalue(site).run(page, *CELLS, **({"dark": True} if site == "lab" else {}))
    pictures = page.locator(".jp-OutputArea-output :is(img, svg)")
    expect(pictures).to_have_count(3)
    page.wait_for_function(
        "[...document.querySelectorAll('.jp-OutputArea-output img')].every(i => i.naturalWidth)"
    )
    screenshot(page, f"notebook-pictures-{site}")
    for part in page.locator(".jp-OutputArea-output :is(img, svg, table)").all():
        box = part.bounding_box()
        assert 0 <= box["x"] < box["x"] + box["width"] <= width
