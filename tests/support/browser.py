"""Real Chromium for the pages. `tests/web/conftest.py` makes these fixtures available.

The pages' policy bars `eval`, so wait with `expect`, or give `wait_for_function` a function.
"""

from contextlib import contextmanager

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from tests.support.processes import need

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}

# This name leads to the test server too. Unlike 127.0.0.1 it is no secure context, as on a LAN.
LAN_HOST = "referee.test"

_PATIENCE_MS = 30_000
_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-proxy-server",
    # A page seldom lives long enough to gain by optimised code, or by another process's help.
    "--js-flags=--no-maglev --no-turbofan --single-threaded-gc --min-semi-space-size=32",
    "--in-process-gpu",
    "--enable-features=NetworkServiceInProcess2",
    # The address bar's pop-ups cost two processes a page. This list replaces Playwright's own.
    "--disable-features="
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,HttpsUpgrades,PaintHolding,Translate,"
    "RenderDocument,SpareRendererForSitePerProcess",
    f"--host-resolver-rules=MAP {LAN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
_REPORT_VIOLATIONS = """addEventListener("securitypolicyviolation", (event) =>
    console.error(`Policy violation: ${event.violatedDirective} ${event.blockedURI}`))"""
_VISIBLE_TEXT = """(elements) => elements.map((element) => {
    const [texts, range] = [document.createTreeWalker(element, NodeFilter.SHOW_TEXT), new Range()];
    let shown = "";
    for (let text; (text = texts.nextNode()); ) {
        const edges = [element, text.parentElement].map((box) => box.getBoundingClientRect().right);
        for (let at = 0; at < text.length; at += 1) {
            range.setStart(text, at);
            range.setEnd(text, at + 1);
            const { right } = range.getBoundingClientRect();
            if (right < Math.min(...edges) + 1) shown += text.data[at];
        }
    }
    return shown;
})"""
_VIOLATIONS = "async () => (await axe.run({ resultTypes: ['violations'] })).violations"
_UNSOUND_IDS = """() => {
    const all = (name) => [...document.querySelectorAll(`[${name}]`)]
        .flatMap((element) => element.getAttribute(name).split(" "));
    const ids = all("id");
    const named = ["for", "list", "aria-labelledby", "aria-describedby"].flatMap(all);
    return [...ids, ...named].filter((id) => ids.filter((one) => one === id).length !== 1);
}"""


def running_browser():
    # The first is the same browser without its windows, which saves a third of the time.
    programs = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    program = need(*programs, hint="apt-get install chromium-headless-shell")
    expect.set_options(timeout=_PATIENCE_MS)
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=program, args=_FLAGS)
        yield chromium
        chromium.close()


# Not for the session, since Playwright holds this thread's event loop for as long as it runs.
browser = pytest.fixture(running_browser, scope="module", name="browser")


@contextmanager
def watched_pages(browser):
    """Gives `make(size, origin, **options)` for pages, and the list of their faults."""
    contexts, origins, faults = [], [], []

    def on_console(message):
        excused = message.text.startswith("Failed to load resource") and (
            any(part in message.location["url"] for part in ("/v1/", "/healthz"))
            or "ERR_INTERNET_DISCONNECTED" in message.text  # The icon, in a test that is offline.
        )
        if message.type == "error" and not excused:
            faults.append(f"{message.text} ({message.location['url']})")

    def on_failure(request):
        """No other host resolves. To hear of every request would slow each page down."""
        if not request.url.removeprefix("blob:").startswith((*origins, "data:")):
            faults.append(f"A request to another host: {request.url}")

    def make(size, origin, **options):
        origins.append(f"{origin}/")
        context = browser.new_context(**{"base_url": origin, "locale": "en-GB"} | size | options)
        contexts.append(context)
        context.set_default_timeout(_PATIENCE_MS)
        context.add_init_script(_REPORT_VIOLATIONS)
        context.on("console", on_console)
        context.on("requestfailed", on_failure)
        context.on("weberror", lambda error: faults.append(error.error.stack or str(error.error)))
        return context.new_page()

    yield make, faults
    for context in contexts:
        context.close()


@pytest.fixture
def new_page(browser, server):
    """Makes blank pages, each with its own storage: `new_page(PHONE, locale="nl").goto("/")`.

    The test fails on a script error, a console error, a policy violation, a missing static file
    or a request to another host. A call to the API may fail: the pages must cope with that.
    """
    own = f"http://{LAN_HOST}:{server.port}"
    with watched_pages(browser) as (make, faults):
        yield lambda size=PHONE, origin=own, **options: make(size, origin, **options)
    assert not faults, "\n".join(faults)


@pytest.fixture
def phone(new_page):
    return new_page(PHONE)


@pytest.fixture
def desktop(new_page):
    return new_page(DESKTOP)


def assert_ids_are_sound(page):
    """No id is there twice, and whatever names an id finds it."""
    assert page.evaluate(_UNSOUND_IDS) == []


def assert_accessible(page):
    """The ids are sound, and axe-core finds no serious or critical fault in the page."""
    assert_ids_are_sound(page)
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    faults = [
        f"{violation['id']}: {node['html']}: {node['failureSummary']}"
        for violation in page.evaluate(_VIOLATIONS)
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"]
    ]
    assert not faults, "\n".join(faults)


def assert_fits(page):
    """The page does not scroll sideways."""
    width = page.evaluate("document.documentElement.scrollWidth")
    assert width <= page.viewport_size["width"], f"The page is {width} px wide."


def visible_text(locator):
    """Of each element, the letters that are not cut off."""
    return locator.evaluate_all(_VISIBLE_TEXT)


def come_back(page, stored):
    """As when Back restores a page, after others have `stored` these texts.

    Playwright switches the browser's own back-forward cache off.
    """
    page.evaluate(
        """(stored) => {
            Object.assign(localStorage, stored);
            dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true }));
        }""",
        stored,
    )
