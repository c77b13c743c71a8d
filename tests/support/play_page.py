"""The play page, as a person uses it. It knows no game: taps come from labels and the layout."""

import json
import re
from functools import partial
from pathlib import Path

from playwright.sync_api import expect

from tests.support.api import ROCKET, YUKON
from tests.support.browser import assert_accessible

KEPT = "referee.play.game"
NAMES = {ROCKET: "Stephenson's Rocket", YUKON: "Gold am Yukon"}
SMALL_PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}

# The page tells a double tap from two taps by the time. Here every tap comes a second after the
# last, or none does, however fast the machine is.
_CLOCK = """let now = 0;
    Object.defineProperty(MouseEvent.prototype, "timeStamp", {
        get: () => (now += window.hasty ? 0 : 1000),
    });"""
# No test reads the board's pixels, and without a GPU they cost more than all else in a move.
_UNPAINTED = """const sheet = new CSSStyleSheet();
    sheet.replaceSync(`.frame > svg { opacity: 0 !important; }
        .frame > svg > g:not(.marks) > :not([data-hex], [data-field], [data-claim]) {
            display: none;
        }`);
    document.adoptedStyleSheets = [sheet];"""
# The expert costs ten times as much. Unless a test sets `window.expert`, `strong` answers in its
# place, and the closer look at a finished game waits for ever.
_NO_EXPERT = """const send = fetch;
    window.fetch = (url, request) => {
        const isForExpert = request?.body?.includes?.('"level":"expert"');
        if (window.expert || !isForExpert) return send(url, request);
        if (url.endsWith("/review")) return new Promise(() => {});
        return send(url, { ...request, body: request.body.replace('"expert"', '"strong"') });
    };"""
# A computer gets only its best move to pick from, so that a test's game is the same in every run.
_NO_VARIETY = """const sendOn = fetch;
    window.fetch = (url, request) => sendOn(url, String(url).endsWith("/suggest")
        ? { ...request, body: JSON.stringify({ ...JSON.parse(request.body), count: 1 }) }
        : request);"""
# Playwright could tell of this answer only by telling of each of the page's files too.
_NOTE_LAYOUT = """const plainFetch = fetch;
    window.fetch = async (...request) => {
        const answer = await plainFetch(...request);
        if (answer.ok && answer.url.split("?")[0].endsWith("/layout")) {
            window.layoutSpots = answer.clone().json().then(({ spots }) => spots, () => []);
        }
        return answer;
    };"""
_CENTRE = """async (id) => {
    const { x, y, radius } = (await layoutSpots).findLast((spot) => spot.id === id);
    const board = document.querySelector(".frame > svg");
    const frame = board.parentElement;
    const find = () => new DOMPoint(x, y).matrixTransform(board.getScreenCTM());
    const box = frame.getBoundingClientRect();
    const [at, room] = [find(), radius * board.getScreenCTM().a];
    const [dx, dy] = [at.x - box.x - box.width / 2, at.y - box.y - box.height / 2];
    const isOut = Math.abs(dx) + room > box.width / 2 || Math.abs(dy) + room > box.height / 2;
    if (isOut) frame.scrollBy(dx, dy);
    frame.scrollIntoView({ block: "nearest" });
    const [width, height] = ["width", "height"].map((name) => board.getAttribute(name));
    return [find().x, find().y, Math.max(width / box.width, height / box.height)];
}"""

_IS_MADE = """(before) => {
    const { task, ply } = document.querySelector(".game").dataset;
    return task === "move" || ply > before;
}"""


def as_file(value):
    content = value if isinstance(value, bytes) else json.dumps(value).encode()
    return {"name": "file.json", "mimeType": "application/json", "buffer": content}


class Screen:
    """One tab. `start`, `open` or `host` begins a game, and `make` or `tap_spot` plays it."""

    def __init__(self, page, address="/play", speed="instant"):
        self.page, self.game = page, page.locator(".game")
        self.turn, self.log = page.locator(".turn"), page.locator(".log")
        self.menu, self.alert = page.get_by_role("dialog"), page.get_by_role("alert")
        page.emulate_media(reduced_motion="reduce")  # Animations are slow to paint without a GPU.
        page.add_init_script(
            f"{{ {_CLOCK} {_UNPAINTED} {_NO_EXPERT} {_NO_VARIETY} {_NOTE_LAYOUT} }}"
        )
        page.add_init_script(f"localStorage['referee.play.speed'] ??= '\"{speed}\"'")
        page.goto(address)
        self.touch = page.evaluate("navigator.maxTouchPoints > 0")

    @property
    def spots(self):
        """The layout's spots by id, as the page was given them."""
        return {spot["id"]: spot for spot in self.page.evaluate("layoutSpots")}

    # Tapping

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def tap(self, locator):
        locator.tap() if self.touch else locator.click()

    def press(self, *names):
        for name in names:
            self.tap(self.button(name))

    def unfold(self, words):
        """Open the menu, and this part of it."""
        self.press("Menu")
        self.tap(self.menu.get_by_text(words, exact=True))

    def centre(self, id):
        """Where a spot is on the screen, once it has been scrolled to."""
        return self.page.evaluate(_CENTRE, id)[:2]

    def tap_at(self, x, y):
        (self.page.touchscreen.tap if self.touch else self.page.mouse.click)(x, y)

    def tap_spot(self, id):
        """Tap the centre of a spot, and again if that only zoomed the board."""
        *point, zoom = self.page.evaluate(_CENTRE, id)
        self.tap_at(*point)
        *point, zoomed = self.page.evaluate(_CENTRE, id)
        if zoomed > 1.2 * zoom:
            self.tap_at(*point)

    def marked(self, kind):
        """The spots with a mark: `target`, `piece`, `picked`, `last`, `made` or `hint`."""
        marks = self.page.locator(f".marks .{kind}")
        return marks.evaluate_all("marks => marks.map((mark) => mark.dataset.spot)")

    def assert_accessible(self):
        """The board is one image to a screen reader, so axe is spared its thousands of shapes."""
        put_back = self.page.evaluate_handle(
            """() => {
                const board = document.querySelector(".frame > svg[role=img]");
                const shapes = [...(board?.children ?? [])];
                board?.replaceChildren();
                return () => board?.prepend(...shapes);
            }"""
        )
        assert_accessible(self.page)
        put_back.evaluate("(putBack) => putBack()")

    def choose_file(self, button, value):
        with self.page.expect_file_chooser() as chooser:
            self.press(button)
        chooser.value.set_files(as_file(value))

    # Beginning

    def fill_in(self, game, seats, custom_board=None, choices=None):
        """`game` is a built-in game's id, or any game's name. `seats` has each player's level, or
        "" for a person. `choices` go by their labels."""
        page = self.page
        page.get_by_role("radio", name=NAMES.get(game, game)).check()
        while (count := page.locator(".seat").count()) != len(seats):
            self.press("Add a player" if count < len(seats) else "Remove player 1")
        for seat, (name, level) in enumerate(seats.items(), 1):
            page.get_by_label(f"Name of player {seat}").fill(name)
            page.get_by_label(f"Player {seat} is").select_option(level)
        if (custom_board or choices) and not page.locator("details[open]").count():
            self.tap(page.get_by_text("and board"))
        for label, words in (choices or {}).items():
            page.get_by_label(label).select_option(label=words)
        if custom_board:
            self.choose_file("Open a board file", custom_board)
            expect(page.get_by_role("combobox", name="Board")).to_have_value("")

    def start(self, game, seats, custom_board=None, choices=None):
        self.fill_in(game, seats, custom_board, choices)
        self.press("Start the game")
        expect(self.game).to_be_visible()
        return self

    def open(self, game, setup, moves):
        self.choose_file("Open a record", {"game": game, "setup": setup, "moves": moves})
        self.wait_for_ply(len(moves))
        return self

    def host(self, game, seats, custom_board=None, choices=None):
        """Start a match. Gives each person's link, and that for spectators under None."""
        self.page.get_by_role("radio", name="Each on their own").check()
        self.fill_in(game, seats, custom_board, choices)
        self.press("Start the match")
        people = [name for name, level in seats.items() if not level]
        return {name: self.link(f"Link for {name or 'spectators'}") for name in [*people, None]}

    def link(self, name):
        return self.page.get_by_role("textbox", name=name, exact=True).input_value()

    def join(self):
        """Take the seat that this tab's link offers."""
        self.tap(self.page.get_by_role("button", name=re.compile("^(Join|Meedoen)")))
        expect(self.game).to_be_visible()
        return self

    # Playing

    @property
    def ply(self):
        return int(self.game.get_attribute("data-ply"))

    def wait_for_ply(self, ply):
        self.page.locator(f'.game[data-ply="{ply}"]:not([data-task=move])').wait_for()

    def wait_for_person(self, after=-1):
        """Until the page waits for a person, later than this ply."""
        self.page.wait_for_function(
            """after => {
                const { ply, task } = document.querySelector(".game")?.dataset ?? {};
                return Number(ply) > after && !task;
            }""",
            arg=after,
        )

    def is_over(self):
        return self.page.locator(".result").is_visible()

    def hint(self):
        """The hinted move's notation."""
        with self.page.expect_response("**/suggest") as answer:
            self.press("Hint")
        expect(self.turn).to_contain_text("Hint:")
        return answer.value.json()["suggestions"][0]["notation"]

    def begin_move(self, label):
        """Tap out the move of one of the referee's `labels`, and confirm it if the page asks."""
        ply, offer = self.ply, self.turn.get_by_role("button", name=label["text"], exact=True)
        asked = self.turn.locator(".buttons:has(.quiet) .primary")

        is_made = partial(self.page.evaluate, _IS_MADE, ply)
        for spot in label["spots"]:
            if is_made() or asked.count():
                break
            self.tap_spot(spot)
        for _ in range(2):  # Its button, and in a match its confirmation.
            if is_made():
                break
            self.tap(offer if offer.count() else asked)

    def make(self, label):
        """Make a move, and wait until the page waits for a person again."""
        ply = self.ply
        self.begin_move(label)
        self.wait_for_person(after=ply)

    # What is kept

    def saved_record(self):
        self.press("Menu")
        with self.page.expect_download() as download:
            self.tap(self.menu.get_by_text("Save the record"))
        self.press("Close")
        return json.loads(Path(download.value.path()).read_text(encoding="utf-8"))

    def key(self):
        return json.loads(self.page.evaluate("localStorage['referee.play.keys']"))["own"]

    def kept(self):
        return json.loads(self.page.evaluate("key => localStorage[key]", KEPT))

    def keep(self, value, key=KEPT):
        self.page.evaluate("([key, text]) => localStorage[key] = text", [key, json.dumps(value)])
        self.page.reload()

    def come_back_to(self, value, key=KEPT):
        """As when Back restores the page, and another has kept this meanwhile."""
        self.page.evaluate(
            """([key, text]) => {
                localStorage[key] = text;
                dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true }));
            }""",
            [key, json.dumps(value)],
        )

    def moves(self):
        return self.kept()["record"]["moves"]

    def label(self, notation):
        """The label of a legal move in the game on this screen, from the page's own server."""
        record = self.kept()["record"] | {"include": ["labels"]}
        labels = self.post(f"/v1/games/{record['game']}/replay", record)["labels"]
        return next(label for label in labels if label["notation"] == notation)

    def play(self, *notations):
        """Make these moves of the game on this screen, given in their full form."""
        for notation in notations:
            self.make(self.label(notation))
        return self

    def post(self, path, body):
        return self.page.evaluate(
            """async ([path, body]) => {
                const { call } = await import("./static/common/api.js");
                return call(path, body);
            }""",
            [path, body],
        )
