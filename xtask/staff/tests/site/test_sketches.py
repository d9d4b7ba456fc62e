import io
import time
import tomllib
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageStat

CHAPTERS = sorted(
    path.name for path in (Path(__file__).resolve().parents[4] / "chapters").glob("[0-9]*")
)


def wait_for_frames(page):
    for _ in range(2):
        page.frames[-1].evaluate("new Promise(requestAnimationFrame)")


def look(page):
    """What is on screen in the sketch's place, without the rim."""
    png = page.screenshot(clip=page.locator(".screen").bounding_box())
    picture = Image.open(io.BytesIO(png)).convert("RGB")
    return picture.crop((12, 12, picture.width - 12, picture.height - 12))


def moves(page, first=None):
    """The limit is only there to end a failing test."""
    first, deadline = first or look(page), time.monotonic() + 60
    while time.monotonic() < deadline:
        if look(page) != first:
            return True
    return False


def play(page, address=None):
    if address:
        page.goto(address)
    page.get_by_role("button", name="Play").click()
    page.locator(".live.running").wait_for()
    wait_for_frames(page)


def pause(page):
    page.keyboard.press("p")
    wait_for_frames(page)
    paused = look(page)
    # Long enough for the slowest sketch to have owed several steps.
    page.wait_for_timeout(500)
    assert look(page) == paused


@pytest.mark.parametrize("chapter", [".", *CHAPTERS])
def test_a_sketch_waits_for_a_click_and_then_draws_and_moves(page, site, chapter):
    page.goto(f"{site}{chapter}/index.html")
    assert len(page.frames) == 1
    still = look(page)
    play(page)
    live = look(page)
    assert len(live.getcolors(1 << 24)) > 100
    coarse = [picture.resize((8, 5), Image.Resampling.BOX) for picture in (still, live)]
    assert max(ImageStat.Stat(ImageChops.difference(*coarse)).mean) < 25, "it is unlike its still"
    assert moves(page, live)


@pytest.mark.parametrize("chapter", CHAPTERS[6:])
def test_every_mode_runs_without_threads_and_with_all_its_text(page, site, chapter):
    page.goto(f"{site}{chapter}/index.html")
    # Without a graphics card, the crowds of the stills take seconds to draw.
    page.locator(".live").evaluate(
        "it => it.dataset.player = it.dataset.player.replace(/--(warmup|count) \\d+/g, '--$1 9')"
    )
    play(page)
    for key in ["h", "n", "t", *["Space"] * 5]:
        page.keyboard.press(key)
        wait_for_frames(page)
    assert page.locator(".live.running").count() == 1


def test_keys_pause_it_and_stop_it_and_do_not_turn_the_page(page, site):
    play(page, f"{site}{CHAPTERS[0]}/index.html")
    page.keyboard.press("ArrowRight")
    pause(page)
    page.get_by_role("button", name="Pause").click()
    assert moves(page)
    page.keyboard.press("Escape")
    page.locator("iframe").wait_for(state="detached")
    assert page.locator(".live img").is_visible()
    assert page.url == f"{site}{CHAPTERS[0]}/index.html"


def test_a_slider_changes_the_scene_that_is_saved(page, site):
    play(page, site + "03-fountain/index.html")
    page.keyboard.press("n")
    page.wait_for_function("document.querySelector('iframe').offsetWidth === 512 + 250")
    page.wait_for_timeout(500)
    wait_for_frames(page)
    page.frames[-1].locator("canvas").click(position={"x": 530, "y": 30})
    with page.expect_download() as saved:
        page.keyboard.press("w")
    assert saved.value.suggested_filename == "fountain-scene.toml"
    assert tomllib.loads(saved.value.path().read_text())["position"][0] < 0


def test_reduced_motion_is_passed_on(page, site):
    def lit():
        play(page, site + "02-memory/index.html")
        return sum(look(page).convert("L").histogram()[40:])

    with_trails = lit()
    page.emulate_media(reduced_motion="reduce")
    assert lit() < 0.85 * with_trails
    assert "Motion is reduced" in page.locator("figcaption").inner_text()


def test_without_webgl_the_still_stays(page, site, errors):
    page.add_init_script("HTMLCanvasElement.prototype.getContext = () => null")
    page.goto(site)
    page.get_by_role("button", name="Play").click()
    page.get_by_text("here is a still. It needs WebGL.").wait_for()
    assert page.locator(".live img").is_visible()
    errors[:] = [error for error in errors if "It needs WebGL" not in error]


def test_it_runs_straight_from_the_disk(page, folder):
    play(page, (folder / CHAPTERS[0] / "index.html").as_uri())
    assert moves(page)
