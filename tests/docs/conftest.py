from tests.support.browser import browser, desktop, new_page, phone

__all__ = ["browser", "desktop", "new_page", "phone"]
