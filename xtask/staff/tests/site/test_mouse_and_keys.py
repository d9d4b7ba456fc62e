"""A sketch's controls on a desktop."""

import pytest
from sketch import Sketch, middle


def test_a_drag_ends_where_the_button_is_released(on_desktop):
    on_desktop.set(Pause=True, Sliders=True)
    mouse, slider = on_desktop.page.mouse, on_desktop.page.get_by_role("slider").first
    camera = ["x", "y"] if on_desktop.chapter == "08-clumps" else []

    def state():
        counters = on_desktop.settle().counters()
        return on_desktop.numbers(), [counters[name] for name in camera]

    for target in [slider, on_desktop.screen]:
        (x, y), before = middle(target.bounding_box()), state()
        mouse.move(x, y)
        mouse.down()
        mouse.move(1175, y, steps=2)
        mouse.up()
        released = state()
        assert (released != before) == (target is slider or bool(camera))
        mouse.move(x - 100, y, steps=2)
        assert state() == released
    on_desktop.press("Reset all numbers")


def test_the_keys_work_wherever_the_controls_have_the_focus(on_desktop):
    on_desktop.set(Pause=True, Sliders=False)
    on_desktop.screen.focus()
    for key in ["Tab"] * 4 + ["Enter"]:
        on_desktop.page.keyboard.press(key)
    before = on_desktop.numbers()
    on_desktop.key("ArrowRight")
    assert float(on_desktop.numbers()[0]) > float(before[0])
    on_desktop.key("0")
    assert on_desktop.numbers() == before
    for name in ["Stop", "More"]:
        on_desktop.button(name).focus()
        was_paused = on_desktop.is_on("Pause")
        for key in ["ArrowLeft", "p"]:
            on_desktop.key(key)
        assert on_desktop.is_on("Pause") != was_paused
    assert on_desktop.page.url == on_desktop.address


def test_the_wheel_scrolls_the_page_unless_it_zooms(on_desktop):
    on_desktop.set(Pause=True, Sliders=False)
    page, before = on_desktop.page, on_desktop.counters()
    page.evaluate("scrollTo(0, 0)")
    page.mouse.move(*middle(on_desktop.screen.bounding_box()))
    page.mouse.wheel(0, 100)
    if "zoom" in before:
        page.get_by_text(f"zoom {before['zoom'] / 1.25:.2f}").wait_for(state="attached")
        assert page.evaluate("scrollY") == 0
    else:
        page.wait_for_function("scrollY > 0")


def test_escape_on_a_button_stops_it(on_desktop):
    on_desktop.button("Step").focus()
    on_desktop.page.keyboard.press("Escape")
    assert on_desktop.page.locator("iframe").count() == 0
    assert on_desktop.page.locator(".live img").is_visible()
    on_desktop.play()


@pytest.mark.parametrize(
    ("chapter", "mode", "place"),
    [
        ("06-batches", "snow", (205, 26)),
        ("07-neighbours", "sliced", (76, 280)),
        ("09-forces", "rope", (740, 29)),
        ("10-million", "lanes", (70, 50)),
    ],
)
def test_a_click_on_a_mode_in_the_picture_chooses_it(page, site, chapter, mode, place):
    sketch = Sketch(page).open(site, chapter).play()
    scale = sketch.screen.bounding_box()["width"] / 960
    assert not sketch.is_on(mode)
    sketch.screen.click(position={"x": place[0] * scale, "y": place[1] * scale})
    assert sketch.settle().is_on(mode)
