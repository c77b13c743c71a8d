"""The board editor, worked as a person works it: by what is on the screen."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.support.photo import SIZE
from tests.support.play_page import NAMES, Screen
from tests.support.processes import ROOT
from tests.support.taps import tap

SAMPLES = ROOT / "tests" / "fixtures" / "boards"
# No test reads the board's pixels, and without a GPU they are dear.
_UNPAINTED = """{
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(".stage .frame > svg { opacity: 0 }");
    document.adoptedStyleSheets = [sheet];
}"""


def sample(name):
    return json.loads((SAMPLES / f"{name}.json").read_text(encoding="utf-8"))


def json_file(content, name="board.json"):
    data = content if isinstance(content, bytes) else json.dumps(content).encode()
    return {"name": name, "mimeType": "application/json", "buffer": data}


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Editor:
    """With a `photo`, spots are sought where it shows them, whatever the editor draws."""

    def __init__(self, page):
        self.page, self.photo = page, None
        self.frame = page.get_by_role("application")
        self.verdict = page.locator(".verdict")
        self.findings = page.locator(".findings li")
        self.caption = page.locator(".caption")
        page.add_init_script(_UNPAINTED)
        page.goto("/boards")

    def begin(self, game, bundled=False):
        ways = self.page.get_by_role("region", name=NAMES[game]).get_by_role("button")
        tap(ways.last if bundled else ways.first)
        expect(self.frame).to_be_visible()
        self.page.keyboard.press("Shift")  # The board is now where that tap was.
        return self

    def offer(self, content, name="board.json"):
        self.page.locator("input[type=file]").set_input_files(json_file(content, name))

    def open(self, board):
        self.offer(board)
        expect(self.frame).to_be_visible()
        return self

    def leave(self):
        tap(self.page.get_by_role("link", name="All boards"))
        expect(self.frame).to_be_hidden()

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, *names):
        for name in names:
            tap(self.button(name))

    def field(self, label):
        return self.page.get_by_label(label, exact=True)

    def lay(self, photo, **how):
        self.photo = photo
        self.page.locator("input[type=file]").set_input_files(photo.file(**how))
        expect(self.page.locator(".handle")).to_have_count(4)

    def where(self, spot):
        """On the screen."""
        if not self.photo:
            selector = ", ".join(f'[data-{kind}="{spot}"]' for kind in ("hex", "field", "claim"))
            return middle(self.page.locator(selector))
        box, (x, y) = self.page.locator("image").bounding_box(), self.photo.pixel(spot)
        return box["x"] + x * box["width"] / SIZE[0], box["y"] + y * box["height"] / SIZE[1]

    def sweep(self, *points):
        self.page.mouse.move(*points[0])
        self.page.mouse.down()
        for point in points[1:]:
            self.page.mouse.move(*point)
        self.page.mouse.up()

    def drag(self, *spots):
        self.sweep(*map(self.where, spots))

    def tap(self, *spots):
        for spot in spots:
            self.page.mouse.click(*self.where(spot))

    def fit(self, *spots):
        """Drags the four corners to these spots of the photo."""
        for number, spot in enumerate(spots):
            self.sweep(middle(self.page.locator(".handle").nth(number)), self.where(spot))

    def kept(self):
        """The entry of the board that was changed last."""
        return json.loads(self.page.evaluate("localStorage['referee.boards']"))["boards"][0]

    def board(self):
        return self.kept()["board"]

    def saved(self):
        with self.page.expect_download() as download:
            self.press("Save file")
        return json.loads(Path(download.value.path()).read_text(encoding="utf-8"))

    def marks(self, kind):
        """The spots that are marked with a `fault` or a `warning`, once the check is done."""
        expect(self.verdict).to_have_attribute("aria-busy", "false")
        spots = self.page.locator(f".mark.{kind}")
        return sorted(spots.evaluate_all("(marks) => marks.map((mark) => mark.dataset.spot)"))

    def count(self, pieces):
        """This board's number of them, and the printed game's."""
        header = self.page.get_by_role("rowheader", name=pieces, exact=True)
        return self.page.get_by_role("row").filter(has=header).get_by_role("cell")

    def play(self):
        """Follows Play, and gives the play page with its set-up."""
        address = self.page.get_by_role("link", name="Play").get_attribute("href")
        return Screen(self.page, address)
