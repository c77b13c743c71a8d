"""The TypeScript client in Chromium, on a page of another origin than the API's."""

import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tests.support import browser as chromium
from tests.support.processes import ROOT, serving

browser = chromium.browser


@pytest.fixture(scope="module")
def page(browser, node_project):
    shutil.copy(ROOT / "tests/clients/typescript/index.html", node_project)
    files = partial(SimpleHTTPRequestHandler, directory=node_project)
    with ThreadingHTTPServer(("127.0.0.1", 0), files) as site:
        threading.Thread(target=site.serve_forever, daemon=True).start()
        page = browser.new_page()
        page.goto(f"http://127.0.0.1:{site.server_port}/")
        yield page
        page.close()
        site.shutdown()


def test_a_page_plays_and_reads_etag_and_cache_status(page, server):
    seen = page.evaluate("url => play(url)", server.url)
    assert seen.pop("cacheStatus").startswith("referee; ")
    assert seen == {"ply": 1, "refusal": ["Refusal", "wrong_phase"], "again": 304}


def test_a_page_reads_retry_after(page, tmp_path):
    with serving(tmp_path, REFEREE_RATE_LIMIT="1/hour", WEB_CONCURRENCY=1) as limited:
        assert 0 < page.evaluate("url => exceedLimit(url)", limited.url) <= 3_601_000


def test_a_page_is_told_of_a_redirect_whose_address_the_browser_hides(page, proxy):
    proxy.script([301, "/new/v1/games"])
    error = page.evaluate("url => meetRedirect(url)", proxy.url)
    assert (error["name"], len(proxy.seen)) == ("Redirected", 1)
    assert f"{proxy.url}/v1/games" in error["message"]
    assert "as the base URL" in error["message"]
