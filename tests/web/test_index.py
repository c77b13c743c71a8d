import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, assert_accessible, assert_fits


@pytest.mark.parametrize(
    ("theme", "locale", "play", "unofficial"),
    [("light", "en-GB", "Play", "unofficial"), ("dark", "nl-BE", "Spelen", "onofficieel")],
)
def test_the_front_page_links_and_credits(new_page, theme, locale, play, unofficial):
    page = new_page(PHONE, color_scheme=theme, locale=locale)
    page.goto("/")
    links = [link.get_attribute("href") for link in page.get_by_role("link").all()]
    assert links == ["/table", "/play", "/boards", "/docs"]
    for words in ("Reiner Knizia", "Reinhold Wittig", unofficial):
        expect(page.locator("footer p:visible")).to_contain_text(words)
    expect(page.locator("[href='/play'] strong:visible")).to_have_text(play)
    assert_fits(page)
    assert_accessible(page)
