"""`python -m benchmarks.site`: what the static site fetches, and how soon it scores in Chromium."""

import subprocess
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.positions import ROOT
from benchmarks.report import heading, row
from benchmarks.servers import program
from benchmarks.static_host import static_host

STARTS = 5
_SHEET = ROOT / "tests" / "fixtures" / "sheets" / "rocket-v1.json"
_FLAGS = [
    "--disable-gpu",
    # The address bar's pop-ups would start beside the page, in two processes of their own.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


def _wait_for_score(page: Page) -> None:
    page.wait_for_selector("[aria-busy=false] > .totals .leads", state="attached", timeout=120_000)


def _cpu_seconds(browser: Browser) -> float:
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    return float(sum(process["cpuTime"] for process in processes))


def measure() -> None:
    heading("The static site", "Visit", "Fetched", "To the first score", "CPU time")
    with TemporaryDirectory() as temporary, sync_playwright() as playwright:
        site, profile = Path(temporary) / "site", Path(temporary) / "profile"
        subprocess.run(["make", "site", f"SITE={site}"], cwd=ROOT, check=True, capture_output=True)
        with static_host(site) as host:

            def visit(is_first: bool) -> tuple[float, float]:
                """In a browser that has just been started, as after a day in a pocket."""
                with playwright.chromium.launch_persistent_context(
                    profile, executable_path=program("chromium"), args=_FLAGS, offline=not is_first
                ) as context:
                    assert context.browser
                    page = context.pages[0]
                    began, cpu = time.perf_counter(), _cpu_seconds(context.browser)
                    page.goto(host.url)
                    if is_first:
                        page.locator("input[type=file]").set_input_files(_SHEET)
                    _wait_for_score(page)
                    taken = time.perf_counter() - began, _cpu_seconds(context.browser) - cpu
                    page.evaluate("navigator.serviceWorker.ready.then(() => true)")
                    return taken

            seconds, cpu = visit(is_first=True)
            megabytes = sum(size for _, size in host.sent) / 1e6
            row("The first", f"{megabytes:.2f} MB", f"{seconds:.1f} s", f"{cpu:.1f} s")
            host.is_down = True
            times, cpus = zip(*(visit(is_first=False) for _ in range(STARTS)), strict=True)
            spread = f"{median(times):.1f} s ({min(times):.1f} to {max(times):.1f})"
            row("A later one, offline", "nothing", spread, f"{median(cpus):.1f} s")


if __name__ == "__main__":
    measure()
