"""Using /table as a player does."""

import json

from playwright.sync_api import expect

from tests.support.processes import ROOT

SHEETS = ROOT / "tests" / "fixtures" / "sheets"
STORAGE_KEY = "referee.table"
SCORE_ROUTES = "**/score/*"


class TablePage:
    def __init__(self, page):
        self.page = page
        self.result = page.locator(".result")
        self.entries = page.locator("li.entry")
        self.alert = page.get_by_role("alert")
        page.goto("/table")

    def start(self, *names, game="Stephenson's Rocket"):
        self.page.get_by_label(game).check()
        for seat, name in enumerate(names):
            if seat >= 4:
                self.press("Add a player")
            self.page.get_by_role("textbox").nth(seat).fill(name)
        self.proceed()
        return self

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def follow(self, name):
        self.page.get_by_role("link", name=name, exact=True).click()

    def show(self, screen):
        """Follow the first link to a screen, in any language, and wait until it is there."""
        heading = self.page.locator("h1").element_handle()
        self.page.locator(f'a[href="#{screen}"]').first.click()
        heading.wait_for_element_state("hidden")

    def proceed(self):
        self.page.locator(".actions .primary").click()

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

    def save(self):
        with self.page.expect_download() as download:
            self.press("Save as a file")
        return json.loads(download.value.path().read_text(encoding="utf-8"))

    def stored(self, key=STORAGE_KEY):
        return self.page.evaluate("(key) => localStorage.getItem(key)", key)

    def restore(self, text):
        self.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [STORAGE_KEY, text])
        self.page.reload()
