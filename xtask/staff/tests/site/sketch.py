"""A live sketch on a page, as a reader works it."""

import io
import os
import re
import time
from pathlib import Path

from PIL import Image, ImageChops, ImageStat

CHAPTERS = sorted(
    path.name for path in (Path(__file__).resolve().parents[4] / "chapters").glob("[0-9]*")
)
# The controls are one piece of code. These have its special cases: a clock, a camera and modes.
CONTROLLED = CHAPTERS if os.environ.get("EVERY_CHAPTER") else ["02-memory", "08-clumps"]
# Without a graphics card, the crowds of the stills take seconds to draw.
LIGHTEN = """it => it.dataset.flags = it.dataset.flags.replace(/--count \\d+/, '')
    .replace(/--warmup \\d+/, '--warmup 60')
    + (/clumps|million/.test(it.dataset.chapter) ? ' --count 3000' : '')"""


def difference(one, other):
    """The mean, from 0 to 255."""
    return max(ImageStat.Stat(ImageChops.difference(one, other)).mean)


def middle(box):
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Sketch:
    def __init__(self, page):
        self.page = page
        self.screen = page.locator(".screen")
        self.caption = page.locator("figcaption")
        self.devtools = page.context.new_cdp_session(page)
        self.has_touch = page.evaluate("matchMedia('(pointer: coarse)').matches")

    def open(self, site, chapter, lighten=True):
        self.chapter, self.address = chapter, f"{site}{chapter}/index.html"
        self.page.goto(self.address)
        if lighten:
            self.page.locator(".live").evaluate(LIGHTEN)
        return self

    def play(self):
        self.hit(self.page.get_by_role("button", name="Play"))
        self.page.locator(".live.running").wait_for()
        return self.settle()

    def settle(self):
        """Until it has done all that was asked, and has drawn the result at its present size."""
        for _ in range(2):
            self.page.locator(".live:not([aria-busy=true])").wait_for()
            self.page.evaluate("new Promise(requestAnimationFrame)")
        return self

    def resize(self, size):
        """The reply to a step also has the sketch's new height, which moves the buttons."""
        self.page.set_viewport_size(size)
        for _ in range(2):
            self.screen.press(".")
            self.settle()

    def hit(self, target):
        target.tap() if self.has_touch else target.click()

    def button(self, name):
        return self.page.locator(".controls").get_by_role("button", name=name, exact=True)

    def press(self, name):
        self.hit(self.button(name))
        self.settle()

    def is_on(self, name):
        return self.button(name).get_attribute("aria-pressed") == "true"

    def set(self, **states):
        for name, wanted in states.items():
            if self.is_on(name.replace("_", " ")) != wanted:
                self.press(name.replace("_", " "))
            assert self.is_on(name.replace("_", " ")) == wanted, name

    def key(self, key):
        self.page.keyboard.press(key)
        self.settle()

    def number(self, label):
        return self.page.get_by_label(f"{label}, as a number", exact=True)

    def numbers(self):
        return self.page.locator(".slider [type=number]").evaluate_all(
            "all => all.map(it => it.value)"
        )

    def counters(self):
        numbers = re.findall(r"-?[\d.]*\d", self.page.locator(".counters").text_content())
        names = ["step", "seconds", "live", "x", "y", "zoom"]
        return dict(zip(names, map(float, numbers), strict=False))

    def look(self):
        """What is on screen in the sketch's place, without the rim."""
        png = self.page.screenshot(clip=self.screen.bounding_box())
        picture = Image.open(io.BytesIO(png)).convert("RGB")
        return picture.crop((12, 12, picture.width - 12, picture.height - 12))

    def moves(self, first=None):
        """The limit is only there to end a failing test."""
        first, deadline = first or self.look(), time.monotonic() + 60
        while time.monotonic() < deadline:
            if self.look() != first:
                return True
        return False

    def touch(self, *strokes):
        """Real touch events. Each finger goes in a line from one point to another."""
        for kind, along in [("touchStart", 0), *[("touchMove", part / 4) for part in range(1, 5)]]:
            points = [
                {"id": finger, "x": x + along * (to_x - x), "y": y + along * (to_y - y)}
                for finger, ((x, y), (to_x, to_y)) in enumerate(strokes)
            ]
            self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        # A finger that rests before it lifts starts no fling.
        self.page.wait_for_timeout(120)
        self.devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        self.settle()
