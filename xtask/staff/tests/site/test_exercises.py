"""A shader's exercise, solved in its page, and the sketch of its chapter."""

import base64
import shutil
from pathlib import Path

import pytest
from conftest import DESKTOP, FLAGS, new_page
from sketch import Sketch, difference

ROOT = Path(__file__).resolve().parents[4]
LESSON = "11-gpu/compact.html"
STARTER = (ROOT / "exercises/11-gpu/compact.wgsl").read_text()
SOLUTION = (ROOT / "solutions/11-gpu/compact.wgsl").read_text()
OVERHANG = "document.documentElement.scrollWidth - document.documentElement.clientWidth"


def write(page, text):
    page.get_by_role("textbox", name="compact.wgsl").click()
    page.keyboard.press("Control+a")
    page.keyboard.insert_text(text)


def check(page):
    page.get_by_role("button", name="Check", exact=True).click()
    page.locator(".exercise[aria-busy=false]").wait_for()
    return page.locator(".verdict").inner_text()


def downloaded(page):
    with page.expect_download() as saved:
        page.get_by_role("button", name="Download").click()
    assert saved.value.suggested_filename == "compact.wgsl"
    return saved.value.path().read_text()


def test_a_visitor_fails_reads_the_diagnosis_and_passes(page, site):
    page.goto(site + LESSON)
    assert check(page).startswith("not started")
    page.get_by_role("button", name="Hint").click()
    assert "no invocation may return" in page.locator(".hints").inner_text()

    write(page, SOLUTION.replace("var earlier", "let mut earlier /* <b>é</b> */"))
    verdict = check(page)
    assert "does not compile" in verdict and "Use var" in verdict and "<b>é</b>" in verdict

    write(page, SOLUTION.replace("workgroupBarrier(); // All have read", "//"))
    verdict = check(page)
    for words in ["invocation 0 writes sums[0]", "known mistake: a missing workgroupBarrier()"]:
        assert words in verdict
    page.get_by_role("button", name="line 48").click()
    assert "sums[local - distance]" in page.locator(".cm-activeLine").inner_text()
    page.keyboard.press("ArrowRight")
    assert page.url == site + LESSON

    write(page, SOLUTION.replace("] - flag", "] - flag + 7u"))
    assert "Your code was tried on more cases" in check(page)
    write(page, SOLUTION.replace("distance *= 2u", "distance *= 1u"))
    assert "is still in this loop" in check(page)

    write(page, SOLUTION)
    page.reload()
    assert check(page).startswith("passed, all")
    assert downloaded(page) == SOLUTION

    page.once("dialog", lambda dialog: dialog.dismiss())
    page.get_by_role("button", name="Start again").click()
    assert downloaded(page) == SOLUTION
    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Start again").click()
    assert downloaded(page) == STARTER


def test_an_older_tab_does_not_replace_newer_work(page, site):
    page.goto(site + LESSON)
    page.get_by_role("textbox", name="compact.wgsl").wait_for()
    newer = page.context.new_page()
    newer.goto(site + LESSON)
    write(newer, "// newer")
    page.get_by_text("// newer").wait_for()


def test_a_failed_download_and_a_browser_without_storage_are_named(phone, site, errors):
    phone.add_init_script("Storage.prototype.setItem = () => { throw 'full' }")
    phone.route("**/judge-*", lambda route: route.abort())
    phone.goto(site + LESSON)
    assert "could not be downloaded" in check(phone)
    errors.clear()
    phone.unroute("**/judge-*")
    write(phone, SOLUTION.replace("workgroupBarrier(); // All have read", "//"))
    assert "data race" in check(phone) and phone.evaluate(OVERHANG) <= 0
    assert "cannot keep your work" in phone.locator(".keeping").inner_text()


def test_it_is_solved_straight_from_the_disk(page, folder):
    page.goto((folder / LESSON).as_uri())
    write(page, SOLUTION)
    assert check(page).startswith("passed")


def test_the_site_holds_no_line_that_only_a_solution_has(folder):
    scripts = [(folder / f"sketches/{name}-gpu.js").read_text() for name in ["solution", "judge"]]
    published = [base64.b64decode(script.split('"')[1]) + script.encode() for script in scripts]
    own = set(SOLUTION.splitlines()) - set(STARTER.splitlines())
    lines = [line.strip().encode() for line in own if len(line.strip()) > 24]
    assert lines and not [line for line in lines for file in published if line in file]


@pytest.fixture
def with_webgpu(browser, site, errors):
    flags = [*FLAGS, "--enable-unsafe-webgpu"]
    chromium = shutil.which("chromium")
    with (
        browser.browser_type.launch(executable_path=chromium, args=flags) as own,
        new_page(own, site, errors, **DESKTOP) as page,
    ):
        yield page


def test_the_sketch_uses_webgpu_if_there_is_one(page, with_webgpu, site):
    count = "GPUComputePassEncoder.prototype.end = new Proxy(GPUComputePassEncoder.prototype.end, "
    count += "{ apply: (...all) => (top.passes = (top.passes ?? 0) + 1, Reflect.apply(...all)) })"
    pictures = []
    for own in [page, with_webgpu]:
        own.add_init_script(count)
        sketch = Sketch(own).open(site, "11-gpu").play()
        sketch.set(Pause=True)
        sketch.press("Reset")
        # A device answers late. Its count arrives with its picture.
        own.locator(".counters", has_text="Step 60, 1.00 s, 400 live").wait_for(state="attached")
        pictures.append(sketch.settle().look())
    assert page.evaluate("window.passes") is None and with_webgpu.evaluate("passes") > 60
    assert difference(*pictures) < 1
