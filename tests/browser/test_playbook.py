import re

import pytest
from playwright.sync_api import expect

from tests.static_site import also_on_site


@pytest.mark.slow
@also_on_site
def test_the_pocket_card_fits_a_phone_prints_on_an_index_card_and_can_be_changed(new_page, app, look):
    page = app.open(new_page(width=360, height=780), "playbook.ipynb")
    card = page.locator(".et-playbook")
    expect(page.locator(".et-worth")).to_contain_text("Against two club players")
    assert card.bounding_box()["height"] <= 640
    look(page, "playbook")

    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    page.emulate_media(media="print")
    sizes = page.locator(".et-printout li").evaluate_all(
        "all => all.map(li => parseFloat(getComputedStyle(li).fontSize))"
    )
    assert min(sizes) >= 10 * 4 / 3 - 0.01
    pdf = page.pdf(prefer_css_page_size=True)
    assert re.findall(rb"/MediaBox \[0 0 (\d+) (\d+)", pdf) == [(b"288", b"432")]
    page.emulate_media(media="screen")

    page.get_by_text("Why each rule").click()
    page.get_by_role("button", name="More: To go alone").click()
    expect(page.locator(".et-worth")).to_contain_text("These changes")
    page.get_by_text(re.compile(r"^Worth \+")).nth(1).click()
    expect(page.get_by_text("Here it works.")).to_be_visible()
    look(page, "playbook-changed")
    page.reload()
    expect(card).to_contain_text("Go alone on 14 or more.")
