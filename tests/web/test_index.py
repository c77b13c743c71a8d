import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, assert_accessible, assert_fits


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_the_front_page_links_and_credits(new_page, theme):
    page = new_page(PHONE, color_scheme=theme)
    page.goto("/")
    links = [link.get_attribute("href") for link in page.get_by_role("link").all()]
    assert links == ["/table", "/play", "/docs"]
    for words in ("Reiner Knizia", "Reinhold Wittig", "unofficial"):
        expect(page.get_by_role("contentinfo")).to_contain_text(words)
    assert_fits(page)
    assert_accessible(page)
