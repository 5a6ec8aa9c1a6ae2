"""Real touches at a place on the screen. Unlike `locator.click`, they wait for nothing."""

import time

from playwright.sync_api import expect

TOUCH = {"is_mobile": True, "has_touch": True}
SMALL_PHONE = {"viewport": {"width": 390, "height": 664}, **TOUCH}


class Finger:
    """Hovers over where `target` is now, and stays there whatever the page does."""

    def __init__(self, target):
        self.page = target.page
        target.hover()
        self.spot = middle_of(target)
        self._device = self.page.context.new_cdp_session(self.page)
        self._tapped_at = None

    def tap(self, at=None):
        # Each touch carries its own time, so a busy machine cannot stretch a double tap.
        self._tapped_at = at or time.time()
        for kind, points in (("touchStart", [self.spot]), ("touchEnd", [])):
            touch = {"type": kind, "touchPoints": points, "timestamp": self._tapped_at}
            self._device.send("Input.dispatchTouchEvent", touch)

    def tap_again(self, after):
        """`after` is in seconds since the last tap."""
        at = self._tapped_at + after
        self.page.wait_for_timeout(max(0, at - time.time()) * 1000)
        self.tap(at)

    def taps(self, times, apart):
        self.tap()
        for _ in range(times - 1):
            self.tap_again(apart)

    def is_over(self, target):
        box = target.bounding_box()
        across, down = self.spot["x"] - box["x"], self.spot["y"] - box["y"]
        return 0 <= across <= box["width"] and 0 <= down <= box["height"]


def middle_of(target):
    box = target.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def slow_down(page, seconds):
    """Every request of this device takes that much longer."""
    link = page.context.new_cdp_session(page)
    link.send("Network.enable")
    unlimited = {"offline": False, "downloadThroughput": -1, "uploadThroughput": -1}
    link.send("Network.emulateNetworkConditions", {"latency": seconds * 1000, **unlimited})


def writes_from(page):
    """A list that gains each POST as the device sends it."""
    sent = []
    page.on("request", lambda request: request.method == "POST" and sent.append(request))
    return sent


def come_to_rest(page):
    """Waits until a tap that was going to be sent has been sent, and answered."""
    expect(page.locator(".just-tapped, .htmx-request, [data-moved], [data-unsaved]")).to_have_count(
        0
    )
    page.evaluate("fetch('/static/icons/icon.svg').then(() => {})")
