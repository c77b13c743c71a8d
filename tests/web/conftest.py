import pytest

from tests.support.browser import desktop, new_page, phone, running_browser
from tests.support.play_matches import api
from tests.support.play_tabs import new_screen, shared_tabs

__all__ = ["api", "desktop", "new_page", "new_screen", "phone"]

# Nothing in this folder needs the event loop that Playwright holds, so one browser serves it all.
browser = pytest.fixture(running_browser, scope="package", name="browser")
tabs = pytest.fixture(shared_tabs, scope="package", name="tabs")
