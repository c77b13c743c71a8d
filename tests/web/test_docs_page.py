"""Swagger UI works under the pages' Content-Security-Policy."""

from playwright.sync_api import expect


def test_an_example_can_be_tried_out(desktop):
    desktop.goto("/docs")
    expect(desktop.locator("nav.home a")).to_have_attribute("href", "/")
    operation = desktop.locator(".opblock", has_text="scoreRocketMerger")
    operation.locator(".opblock-summary-control").click()
    operation.get_by_role("button", name="Try it out").click()
    operation.get_by_role("button", name="Execute").click()
    answer = operation.locator(".live-responses-table .response")
    expect(answer.locator(".response-col_status")).to_have_text("200")
    expect(answer).to_contain_text("rounded down to 3,000 each")
