"""Using /table as a player does."""

import json
import re

from playwright.sync_api import expect

from tests.support.processes import ROOT
from tests.support.taps import double_tap, tap

SHEETS = ROOT / "tests" / "fixtures" / "sheets"
STORAGE_KEY = "referee.table.sheets"
VERSION_1_KEY = "referee.table"
UNKNOWN = "–not known yet"
SCORE_ROUTES = "**/score/*"

_SHOW = """(screen) => location.hash === `#${screen}` || new Promise((shown) => {
    addEventListener("hashchange", () => shown(), { once: true });
    location.hash = screen;
})"""


class TablePage:
    tap = staticmethod(tap)

    def __init__(self, page, address="/table"):
        self.page = page
        self.result = page.locator(".result")
        self.entries = page.locator("li.entry")
        self.alert = page.get_by_role("alert")
        self.news = page.locator(".news")
        page.goto(address)

    def start(self, *names, game=None):
        if game:
            self.page.get_by_label(game).check()
        for seat, name in enumerate(names):
            if seat >= 4:
                self.press("Add a player")
            self.page.get_by_role("textbox").nth(seat).fill(name)
        self.proceed()
        return self

    def double_tap(self, control, **how):
        self.settle()
        double_tap(control, **how)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, name):
        self.tap(self.button(name))

    def follow(self, name):
        self.tap(self.page.get_by_role("link", name=name, exact=True))

    def show(self, screen):
        """Go to a screen by its address, and wait until it is there."""
        self.page.evaluate(_SHOW, screen)

    def proceed(self):
        self.tap(self.page.locator(".actions .primary"))

    def field(self, name):
        return self.page.get_by_role("spinbutton", name=name, exact=True)

    def row(self, name):
        """A stepper, with all that is said beside it."""
        return self.page.locator(".stepper", has=self.field(name))

    def count(self, *counts, first=0):
        """Type into the screen's steppers, in order."""
        for index, count in enumerate(counts, first):
            self.page.get_by_role("spinbutton").nth(index).fill(str(count))

    def add(self, kind, *counts):
        self.show(kind)
        self.count(*counts)
        self.proceed()

    def expect_totals(self, *totals):
        expect(self.page.locator("[aria-busy=false] > .totals dd")).to_have_text(list(totals))

    def settle(self):
        expect(self.page.locator("main")).to_have_attribute("aria-busy", "false")

    def open(self, content, name="sheet.json"):
        file = {"name": name, "mimeType": "application/json", "buffer": content}
        self.page.locator("input[type=file]").set_input_files(file)

    def open_sample(self, name):
        self.open((SHEETS / name).read_bytes())
        expect(self.page).to_have_url(re.compile("#sheet$"))
        return self

    def save(self):
        with self.page.expect_download() as download:
            self.press("Save as a file")
        return json.loads(download.value.path().read_text(encoding="utf-8"))

    def stored(self, key=STORAGE_KEY):
        return self.page.evaluate("(key) => localStorage.getItem(key)", key)

    def restore(self, text, key=STORAGE_KEY):
        self.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, text])
        self.page.reload()
