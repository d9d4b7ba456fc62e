"""A sketch's controls on a phone."""

import pytest
from sketch import Sketch, difference, middle

SMALLEST_TARGET = """all => Math.min(...all.filter(it => it.checkVisibility())
    .flatMap(it => [it.offsetWidth, it.offsetHeight]))"""
SMALLEST_TEXT = "all => Math.min(...all.map(it => parseFloat(getComputedStyle(it).fontSize)))"
VALUES = "all => all.map(it => it.value)"
UPRIGHT, SIDEWAYS = {"width": 390, "height": 664}, {"width": 844, "height": 340}


def is_on_screen(sketch, target):
    box, size = target.bounding_box(), sketch.page.viewport_size
    return all(
        box[start] >= -1 and box[start] + box[length] <= size[length] + 1
        for start, length in [("x", "width"), ("y", "height")]
    )


def test_it_is_drawn_at_its_own_size_and_its_controls_are_large_enough(on_phone):
    """Each chapter's `it_fits_a_phone` holds the text in the picture to 11 of these pixels."""
    on_phone.set(Pause=True, More=True, Sliders=True)
    box = on_phone.screen.bounding_box()
    drawn = on_phone.page.frames[-1].evaluate("[canvas.width, canvas.height]")
    assert drawn == pytest.approx([box["width"], box["height"]], abs=1)
    assert box["width"] >= 350
    page = on_phone.page
    assert page.locator(".controls :is(button, input)").evaluate_all(SMALLEST_TARGET) >= 44
    assert page.locator(".live *").evaluate_all(SMALLEST_TEXT) >= 11
    assert is_on_screen(on_phone, page.locator(".live"))


def test_a_finger_steers_as_the_caption_says(on_phone):
    on_phone.set(Pause=False, More=False, Sliders=False)
    assert any(word in on_phone.caption.inner_text() for word in ["steer", "Move with"])
    on_phone.set(Pause=True)
    assert on_phone.caption.inner_text().startswith("Paused")
    box, before = on_phone.screen.bounding_box(), on_phone.counters()
    start = (box["x"] + 0.4 * box["width"], box["y"] + 0.3 * box["height"])
    if on_phone.chapter == "02-memory":
        # Its lesson has a paused emitter stay where it is.
        on_phone.set(Pause=False)
    on_phone.touch((start, (start[0] + 12, start[1] - 30)))
    after = on_phone.counters()
    assert (after["x"], after["y"]) != (before["x"], before["y"])
    assert on_phone.screen.bounding_box() == box, "the page has scrolled"


def test_a_swipe_scrolls_the_sliders_to_the_last_one_and_changes_none(on_phone):
    on_phone.set(Pause=True, More=False, Sliders=True)
    controls, before = on_phone.page.locator(".controls"), on_phone.numbers()
    thumbs = on_phone.page.get_by_role("slider").evaluate_all(VALUES)
    box = controls.bounding_box()
    is_at_end = "it => it.scrollTop + it.clientHeight >= it.scrollHeight - 1"
    for _ in range(3):
        if controls.evaluate(is_at_end):
            break
        top, low = controls.evaluate("it => it.scrollTop"), box["y"] + box["height"] - 8
        tracks = [track.bounding_box() for track in on_phone.page.get_by_role("slider").all()[:12]]
        x, y = [middle(track) for track in tracks if middle(track)[1] < low][-1]
        on_phone.touch(((x, y), (x + 6, y - 110)))
        assert controls.evaluate("it => it.scrollTop") > top
    assert on_phone.numbers() == before
    assert on_phone.page.get_by_role("slider").evaluate_all(VALUES) == thumbs
    last = on_phone.page.get_by_role("slider").last
    last.scroll_into_view_if_needed()
    assert is_on_screen(on_phone, last) and is_on_screen(on_phone, on_phone.screen)


def test_a_slider_moves_a_little_and_is_put_back(on_phone):
    on_phone.set(Pause=True, More=False, Sliders=True)
    on_phone.press("Reset")
    slider, before = on_phone.page.get_by_role("slider").first, on_phone.numbers()
    slider.scroll_into_view_if_needed()
    box, picture = slider.bounding_box(), on_phone.look()
    along = slider.evaluate("it => (it.value - it.min) / (it.max - it.min)")
    x, y = box["x"] + 8 + along * (box["width"] - 16), middle(box)[1]
    on_phone.touch(((x, y), (x + (20 if along < 0.8 else -20), y)))
    assert on_phone.numbers()[0] != before[0] and on_phone.numbers()[1:] == before[1:]
    on_phone.page.keyboard.press("r")
    on_phone.settle()
    lit = [sum(one.convert("L").histogram()[90:]) for one in (picture, on_phone.look())]
    assert lit[1] > 0.6 * lit[0], "the particles have left the picture"
    on_phone.press(f"Reset {slider.get_attribute('aria-label')}")
    assert on_phone.numbers() == before


def test_a_new_step_length_does_not_change_the_time_already_run(on_phone):
    on_phone.set(Pause=True, More=False, Sliders=True)
    on_phone.press("Step")
    slider = on_phone.page.get_by_role("slider", name="steps_per_second")
    slider.scroll_into_view_if_needed()
    box, usual = slider.bounding_box(), slider.input_value()
    before, picture = on_phone.counters(), on_phone.look()
    slider.tap(position={"x": 2, "y": box["height"] / 2})
    on_phone.settle()
    if on_phone.chapter == "02-memory":
        assert slider.input_value() == "10"
    else:
        assert slider.input_value() == "1" != usual
    assert on_phone.counters() == before and before["seconds"] > 0
    # Chapter 5's time ceiling and chapter 7's search are about the next step, and do change.
    assert difference(on_phone.look(), picture) < 2.5
    on_phone.press("Reset all numbers")


def test_two_fingers_zoom_if_there_is_a_camera(on_phone):
    on_phone.set(Pause=True, More=False, Sliders=False)
    (x, y), before = middle(on_phone.screen.bounding_box()), on_phone.counters()
    on_phone.touch(((x - 30, y), (x - 90, y)), ((x + 30, y), (x + 90, y)))
    after = on_phone.counters()
    assert on_phone.page.evaluate("visualViewport.scale") == 1
    if on_phone.chapter == "08-clumps":
        assert after["zoom"] == pytest.approx(3 * before["zoom"], rel=0.03)
        assert (after["x"], after["y"]) == pytest.approx((before["x"], before["y"]), abs=3)
    else:
        assert "zoom" not in after


def test_each_mode_has_a_button(on_phone):
    on_phone.set(Pause=True, More=False, Sliders=False)
    modes = on_phone.page.locator(".modes button").all_inner_texts()
    assert bool(modes) == ("06" <= on_phone.chapter[:2] <= "10")
    for mode in modes:
        on_phone.press(mode)
        on_phone.press("Step")
        assert [one for one in modes if on_phone.is_on(one)] == [mode]


@pytest.mark.parametrize(
    ("size", "is_full"), [(SIDEWAYS, False), (SIDEWAYS, True), (UPRIGHT, True)], ids=str
)
def test_the_controls_stay_in_reach(on_phone, size, is_full):
    on_phone.set(Pause=True, More=False, Sliders=False)
    on_phone.resize(size)
    # As on an iPhone.
    on_phone.page.evaluate("delete Element.prototype.requestFullscreen")
    on_phone.set(Full_screen=is_full)
    on_phone.page.locator(".live").evaluate("it => it.scrollIntoView({block: 'nearest'})")
    assert is_on_screen(on_phone, on_phone.screen)
    assert is_on_screen(on_phone, on_phone.button("Full screen"))
    if is_full:
        assert on_phone.page.locator(".live").bounding_box() == {"x": 0, "y": 0, **size}
    step = on_phone.counters()["step"]
    on_phone.press("Step")
    assert on_phone.counters()["step"] == step + 1
    on_phone.set(Full_screen=False)
    on_phone.resize(UPRIGHT)


def test_every_key_has_a_button_in_the_real_full_screen(phone, site):
    sketch = Sketch(phone).open(site, "08-clumps").play()
    sketch.set(Pause=True, Full_screen=True, More=True, Sliders=True)
    phone.wait_for_function("document.fullscreenElement")
    keys = phone.locator(".controls b").all_text_contents()
    assert sorted(keys) == sorted([*"P.RNHFLMTSW0+-", "Esc", "Space"])
    for name, changed in [("Zoom in", "zoom"), ("→ Right", "x"), ("↑ Up", "y")]:
        before = sketch.counters()
        sketch.press(name)
        assert [key for key in before if sketch.counters()[key] != before[key]] == [changed]
    sketch.press("Full screen")
    phone.wait_for_function("!document.fullscreenElement")


def test_a_tap_enlarges_a_figure(phone, site):
    phone.goto(site + "01-motion/edges.html")
    phone.locator("main img").first.tap()
    assert phone.locator("dialog img").bounding_box()["width"] > 800
    phone.get_by_role("button", name="Close").tap()
    phone.locator("dialog").wait_for(state="detached")
