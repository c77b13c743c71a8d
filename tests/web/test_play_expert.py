"""The expert on /play, and a computer that does not always make the same move."""

from playwright.sync_api import expect

from tests.support.api import ROCKET, YUKON, Api
from tests.support.browser import DESKTOP
from tests.support.play_games import SMALL

_NEARLY_BEST = """async (lists) => {
    const { nearlyBest } = await import("./static/play/computer.js");
    return lists.map((leads) => nearlyBest(leads.map((lead) => ({ expected_lead: lead }))).length);
}"""
_PICKS = """async () => {
    const { computersMove } = await import("./static/play/computer.js");
    const pick = async (token) => {
        const game = { record: { game: "any" }, anchor: { token }, position: { token, ply: 0 } };
        return (await computersMove(game, "easy")).move;
    };
    return Promise.all([..."abcdef"].map((letter) => pick(letter.repeat(40))));
}"""
LEADS = {"best": 900, "as good": 900, "worse": 0, "bad": -50, "worst": -99}
RATED = [{"move": move, "expected_lead": lead} for move, lead in LEADS.items()]


def test_a_computer_picks_among_the_moves_that_are_nearly_as_good(new_screen):
    screen = new_screen()
    lists = [[7], [20, 18, 17, 10, 0, 0], [9000, 8500, 8499, 0, 0, 0], [1, 0, -9, -9], [0, 0, 0]]
    assert screen.page.evaluate(_NEARLY_BEST, lists) == [1, 2, 2, 1, 3]

    screen.page.route("**/suggest", lambda route: route.fulfill(json={"suggestions": RATED}))
    assert set(screen.page.evaluate(_PICKS)) == {"best", "as good"}


def test_the_expert_takes_a_seat_and_gives_the_hints(new_screen):
    screen, levels = new_screen(), []

    def note(route):
        levels.append(route.request.post_data_json["level"])
        route.fallback()

    screen.page.evaluate("window.expert = true")
    screen.page.route("**/suggest", note)
    screen.start(YUKON, {"Bot": "expert", "Ann": ""}).wait_for_person(after=0)
    screen.hint()
    assert levels == ["expert", "expert"]
    expect(screen.page.locator(".standings")).to_contain_text("expert computer")


def test_the_closer_look_can_be_stopped_and_shows_what_the_expert_clears(new_screen):
    screen, cleared, answered = new_screen(DESKTOP), [], []
    review = screen.page.locator(".review")

    def answer(route):
        """The expert is silent at first. Then one answer clears all slips but the last."""
        body = route.request.post_data_json
        if body["level"] == "strong":
            route.fallback()
        elif cleared:
            answered.append(body["after"] + 1)
            sound = [{"ply": x, "notation": "pass", "best": "pass", "loss": 0} for x in cleared]
            route.fulfill(json={"plies": sound}) if answered[-1] in cleared else route.fallback()

    screen.page.evaluate("window.expert = true")
    screen.page.route("**/review", answer)
    screen.open(**SMALL[ROCKET])
    expect(review).to_contain_text("closer look: 0 of")
    plies = sorted(int(text.split()[1]) for text in review.locator("li").all_inner_texts())
    with screen.page.expect_event("requestfailed"):
        screen.press("Stop")
    expect(review).to_contain_text(f"has looked at 0 of {len(plies)}")

    cleared += plies[:-1]
    screen.press("Go on")
    expect(review).to_contain_text("has taken a closer look")
    assert answered == [plies[0], plies[-1]]
    body = SMALL[ROCKET] | {"level": "expert", "after": plies[-1] - 1}
    loss = Api(ROCKET).ok("review", body)["plies"][0]["loss"]
    expect(review.locator(".cleared")).to_have_count(len(plies) - bool(loss))
