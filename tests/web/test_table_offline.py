"""The score sheet without a server: the static site, and the server's own page once it is down."""

import json
import re
import shutil
import subprocess
from collections import Counter
from random import Random

import pytest
from playwright.sync_api import expect

from benchmarks.static_host import static_host
from referee.api.offline import SERVICE_WORKER, service_worker
from tests.support.api import shared_client
from tests.support.browser import assert_accessible, assert_fits
from tests.support.play_page import SMALL_PHONE
from tests.support.processes import ROOT, need, serving
from tests.support.sheets import random_request
from tests.support.table_page import UNKNOWN, TablePage

PATH = "/club/our scores/"
PATIENCE_MS = 120_000  # Python starts slowly while other tests have the cores.

ASK = """async (text) => {
    const { callScorer } = await import("./static/table/offline/scorer.js");
    const ask = ([path, body]) => callScorer(path, body).catch((error) => error.problem);
    return JSON.stringify(await Promise.all(JSON.parse(text).map(ask)));
}"""
KEPT = """async () => {
    const kept = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    return (await Promise.all(kept.map((cache) => cache.keys()))).flat().map(({ url }) => url);
}"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    need("npm", hint="apt-get install npm")
    folder = tmp_path_factory.mktemp("built") / "site"
    subprocess.run(["make", "site", f"SITE={folder}"], cwd=ROOT, check=True)
    return folder


@pytest.fixture
def static(site, tmp_path):
    shutil.copytree(site, tmp_path / PATH.strip("/"))
    with static_host(tmp_path) as host:
        yield host


def wait_for_python(page):
    expect(page.get_by_role("progressbar")).to_be_hidden(timeout=PATIENCE_MS)


def publish_new_version(folder):
    """As `make site` would after a change in the page's words."""
    words = folder / "static" / "table" / "words" / "nl.js"
    words.write_text(words.read_text("utf-8").replace('"Meer"', '"Overig"'), "utf-8")
    paths = [file.relative_to(folder).as_posix() for file in folder.rglob("*") if file.is_file()]
    downloads = [path for path in paths if path.startswith("python/")]
    others = {*downloads, SERVICE_WORKER, "index.html", "licences.txt"}
    files = {path: (folder / path).read_bytes() for path in paths if path not in others}
    (folder / SERVICE_WORKER).write_bytes(service_worker("./", files, downloads))


def assert_answers_as_the_server(page):
    random = Random(1999)
    requests = [random_request(random) for _ in range(300)]
    answers = json.loads(page.evaluate(ASK, json.dumps(requests)))
    seen = Counter()
    for (path, body), answer in zip(requests, answers, strict=True):
        served = shared_client().post(path, data=json.dumps(body), content_type="application/json")
        assert answer == served.json, (path, body)
        seen["faults" if "code" in answer else "warnings" if answer["warnings"] else "plain"] += 1
    assert min(seen[kind] for kind in ("faults", "warnings", "plain")) > 20, seen


def test_one_visit_is_enough_to_score_in_flight_mode(new_page, static, tmp_path):
    """One long visit, since each start of Python takes seconds."""
    page = new_page(SMALL_PHONE, origin=static.url)
    static.sends_wasm.clear()
    table = TablePage(page, PATH).start("Ann", "Bob")
    table.add("city", 2, 1)
    expect(page.get_by_role("progressbar")).to_have_attribute("value", re.compile(r"^0\.[1-9]"))
    expect(page.locator(".totals dd")).to_have_text([UNKNOWN, UNKNOWN])
    assert_fits(page)
    assert_accessible(page)

    static.sends_wasm.set()
    wait_for_python(page)
    table.expect_totals("2,000", "1,000")
    table.show("more")
    expect(page.get_by_text("now works without a connection")).to_be_visible()
    assert sum(size for _, size in static.sent) <= 9_000_000
    assert all(path.startswith("/club/our%20scores/") for path, _ in static.sent)
    session = page.context.new_cdp_session(page)
    reasons = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {each["errorId"] for each in reasons} <= {"in-incognito"}

    # A new version comes in the background, and Python is not fetched again.
    page.get_by_label("Language").select_option("nl")
    before, kept = table.stored(), page.evaluate(KEPT)
    static.sent.clear()
    publish_new_version(tmp_path / PATH.strip("/"))
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(table.button("Bijwerken")).to_be_visible()
    assert not [path for path, _ in static.sent if "/python/" in path]

    static.is_down = True
    page.context.set_offline(True)
    table.press("Bijwerken")
    expect(page.get_by_role("link", name="Overig")).to_be_visible()
    assert table.stored() == before
    assert sorted(page.evaluate(KEPT)) == sorted(kept)
    table.add("merger", 5, 33, 3)
    wait_for_python(page)
    table.expect_totals("7.000", "3.000")
    expect(table.entries.first.locator(".warning")).to_contain_text("aandelen")
    table.show("merger")
    expect(page.locator("datalist option").first).to_be_attached()
    table.show("more")
    table.open_sample("yukon-v1.json").expect_totals("8", "8", "3")

    assert_answers_as_the_server(page)


def test_a_download_that_fails_is_told_and_can_be_tried_again(new_page, static, tmp_path):
    [wasm] = tmp_path.rglob("wasm-*")
    wasm.write_text("<!doctype html><title>The host's front page</title>")
    table = TablePage(new_page(origin=static.url), PATH).start("Ann", "Bob")
    expect(table.alert).to_contain_text("could not be fetched")
    static.sends_wasm.clear()
    table.press("Try again")
    expect(table.page.get_by_role("progressbar")).to_be_visible()
    assert not [url for url in table.page.evaluate(KEPT) if "wasm-" in url]


def test_a_browser_that_cannot_run_it_is_told_so(new_page, static):
    page = new_page(origin=static.url)
    page.add_init_script("delete window.WebAssembly")
    expect(TablePage(page, PATH).alert).to_contain_text("This browser cannot run the scoring")

    page = new_page(origin=static.url, java_script_enabled=False)
    page.goto(PATH)
    expect(page.get_by_text("your browser cannot run the page")).to_be_visible()


def test_the_site_is_not_written_over_other_files(site, tmp_path):
    (tmp_path / "index.html").write_text("mine")
    run = subprocess.run(["make", "site", f"SITE={tmp_path}"], cwd=ROOT, capture_output=True)
    assert b"holds something else" in run.stderr
    assert [file.read_text() for file in tmp_path.iterdir()] == ["mine"]


def test_the_servers_page_survives_a_reload_while_the_server_is_down(new_page, tmp_path):
    with serving(tmp_path, SCRIPT_NAME="/club", WEB_CONCURRENCY=1) as running:
        page = new_page(origin=f"http://127.0.0.1:{running.port}")
        table = TablePage(page, "/club/table/").start("Ann", "Bob")
        table.add("city", 2, 1)
        table.expect_totals("2,000", "1,000")
        page.wait_for_function("() => navigator.serviceWorker.controller")
    page.reload()
    expect(table.entries).to_have_count(1)
    expect(table.alert).to_contain_text("cannot be reached")
    expect(table.alert).not_to_contain_text("reload")
