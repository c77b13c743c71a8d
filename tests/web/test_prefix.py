"""The pages under a path prefix."""

import pytest
from playwright.sync_api import expect

from tests.support.processes import serving


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("prefix")
    database = f"sqlite:///{folder}/matches.sqlite"
    with serving(folder, SCRIPT_NAME="/club", DATABASE_URL=database) as running:
        yield running


def test_no_page_leaves_the_prefix(desktop):
    asked = []
    desktop.on("response", lambda response: asked.append((response.url, response.status)))
    desktop.goto("/club")
    desktop.get_by_role("link", name="Play").click()
    desktop.get_by_role("radio", name="Each on their own").check()
    desktop.get_by_role("button", name="Start").click()
    desktop.goto(desktop.get_by_role("textbox", name="Link for Bob").input_value())
    desktop.get_by_role("button", name="Join as Bob").click()
    expect(desktop.locator("[data-hex=G6]")).to_be_visible()
    desktop.goto("/club/table/")
    expect(desktop.get_by_role("textbox").first).to_be_visible()
    desktop.goto("/club/docs")
    expect(desktop.get_by_text("listGames").first).to_be_visible()
    expect(desktop.locator(".servers option")).to_have_text("/club")
    assert [each for each in asked if "/club" not in each[0] or each[1] >= 400] == []
