"""How a sketch starts, fails and saves."""

import tomllib

import pytest
from PIL import Image
from sketch import CHAPTERS, CONTROLLED, Sketch, difference

FAULTS = {
    "offline": lambda route: route.abort(),
    "missing": lambda route: route.fulfill(status=404),
    "cut short": lambda route: route.fulfill(body='play("AGFz', content_type="text/javascript"),
}


@pytest.mark.parametrize("chapter", [".", *CHAPTERS])
def test_a_sketch_waits_for_a_click_and_then_draws_and_moves(page, site, chapter):
    sketch = Sketch(page).open(site, chapter, lighten=False)
    assert len(page.frames) == 1
    still = sketch.look()
    live = sketch.play().look()
    assert len(live.getcolors(1 << 24)) > 100
    coarse = [picture.resize((8, 5), Image.Resampling.BOX) for picture in (still, live)]
    assert difference(*coarse) < 25, "it is unlike its still"
    assert sketch.moves(live)


@pytest.mark.parametrize("chapter", CONTROLLED)
def test_a_failed_download_is_named_and_play_tries_again(phone, site, errors, chapter):
    sketch = Sketch(phone).open(site, chapter)
    for file in ["**/solution-*", "**/gl.js*"]:
        for fault in FAULTS.values():
            phone.route(file, fault)
            phone.get_by_role("button", name="Play").tap()
            phone.locator("iframe").wait_for(state="detached")
            assert "could not be downloaded" in sketch.caption.inner_text()
            phone.unroute(file)
    errors.clear()
    assert sketch.play().counters()["live"] > 0


def test_pause_stops_the_picture_and_shows_its_state(page, site):
    sketch = Sketch(page).open(site, CHAPTERS[0]).play()
    sketch.key("p")
    paused = sketch.look()
    # Long enough for several steps.
    page.wait_for_timeout(500)
    assert sketch.is_on("Pause") and sketch.look() == paused
    sketch.press("Pause")
    assert sketch.moves() and not sketch.is_on("Pause")


def test_a_typed_number_is_saved_and_a_bad_one_is_refused(page, site):
    sketch = Sketch(page).open(site, "03-fountain").play()
    sketch.press("Sliders")
    for label, typed in [("position[0]", "-900"), ("drag", "7")]:
        sketch.number(label).fill(typed)
        sketch.key("Enter")
    assert "`drag` must be" in sketch.caption.inner_text()
    assert sketch.number("drag").input_value() == "0.3"
    with page.expect_download() as saved:
        page.keyboard.press("w")
    assert saved.value.suggested_filename == "fountain-scene.toml"
    assert tomllib.loads(saved.value.path().read_text()) == {"position": [-900, 400]}
    with page.expect_download() as saved:
        page.keyboard.press("s")
    assert Image.open(saved.value.path()).size == (512, 512)


def test_the_fountain_stays_in_the_picture_at_both_ends_of_its_position(phone, site):
    sketch = Sketch(phone).open(site, "03-fountain").play()
    sketch.set(Pause=True, Sliders=True)
    box = sketch.screen.bounding_box()
    for key in ["Home", "End"]:
        for axis in range(2):
            phone.get_by_role("slider", name=f"position[{axis}]").press(key)
        counters = sketch.settle().counters()
        assert 30 < counters["x"] < box["width"] - 30 and 30 < counters["y"] < box["height"] - 30


def test_reduced_motion_is_passed_on(page, site):
    def lit():
        return sum(sketch.open(site, "02-memory").play().look().convert("L").histogram()[40:])

    sketch = Sketch(page)
    with_trails = lit()
    page.emulate_media(reduced_motion="reduce")
    assert lit() < 0.85 * with_trails
    assert "Motion is reduced" in sketch.caption.inner_text()


def test_without_webgl_the_still_stays(page, site):
    page.add_init_script("HTMLCanvasElement.prototype.getContext = () => null")
    page.goto(site)
    page.get_by_role("button", name="Play").click()
    page.get_by_text("because it lacks WebGL").wait_for()
    assert page.locator(".live img").is_visible()


def test_it_runs_straight_from_the_disk(page, folder):
    assert Sketch(page).open(folder.as_uri() + "/", CHAPTERS[0]).play().moves()
