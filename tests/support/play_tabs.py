"""Tabs of the play page that tests share, since loading it is the dearest part of most tests.

A test that changes the page's scripts or its clock, or that leaves /play, takes a `new_page`.
"""

import pytest

from tests.support.browser import LAN_HOST, PHONE, watched_pages
from tests.support.play_page import Screen

# The page forgets its game as it does when Back restores it and the storage is empty.
_EMPTY = """async () => {
    const go = (address) => {
        history.pushState(null, "", address);
        dispatchEvent(new PopStateEvent("popstate"));
        return new Promise((drawn) => setTimeout(drawn));
    };
    await go("/play#new");
    localStorage.clear();
    delete window.hasty;
    delete window.expert;
    dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true }));
    await go("/play");
}"""


class Tabs:
    def __init__(self, make, faults):
        self._make, self.faults, self._idle = make, faults, {}

    def take(self, size, address, origin, locale):
        kind = (size.get("has_touch"), origin, locale)
        if not self._idle.setdefault(kind, []):
            return kind, Screen(self._make(size, origin, locale=locale), address)
        screen = self._idle[kind].pop()
        screen.page.set_viewport_size(size["viewport"])
        if address != "/play":
            screen.page.goto(address)
        return kind, screen

    def give_back(self, kind, screen, server):
        """A tab of another server is closed, since that stops with its test."""
        page = screen.page
        if page.is_closed() or page.context.pages != [page] or f":{server.port}/" not in page.url:
            page.context.close()
            return
        page.unroute_all(behavior="ignoreErrors")
        page.context.set_offline(False)
        page.evaluate(_EMPTY)
        self._idle[kind].append(screen)


def shared_tabs(browser):
    with watched_pages(browser) as watched:
        yield Tabs(*watched)


@pytest.fixture
def new_screen(tabs, server):
    """Gives Screens, each with storage of its own that is empty. Faults fail as with `new_page`."""
    taken = []

    def take(size=PHONE, address="/play", locale="en-GB", server=server):
        taken.append(tabs.take(size, address, f"http://{LAN_HOST}:{server.port}", locale))
        return taken[-1][1]

    tabs.faults.clear()
    yield take
    for kind, screen in taken:
        tabs.give_back(kind, screen, server)
    assert not tabs.faults, "\n".join(tabs.faults)
