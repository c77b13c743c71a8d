"""Taps on the pages that drop the second half of a double tap."""

import time


def tap(control):
    """A tap of its own. Tests tap faster than people, and a key shows it is no double tap."""
    control.page.keyboard.press("Shift")
    control.click()


def double_tap(control, apart=0.25, then=None):
    """Two taps that the browser counts as single taps. The second may be on `then`."""
    page = control.page
    page.keyboard.press("Shift")
    control.hover()
    session = page.context.new_cdp_session(page)
    box, start = control.bounding_box(), time.time() - apart
    for moment in (start, start + apart):
        spot = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        event = spot | {"button": "left", "clickCount": 1, "timestamp": moment}
        for kind in ("mousePressed", "mouseReleased"):
            session.send("Input.dispatchMouseEvent", event | {"type": kind})
        box = then.bounding_box() if then else box
    session.detach()
