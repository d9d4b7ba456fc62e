import os
import subprocess
import zipfile
from urllib.parse import unquote, urldefrag

ADDRESSES = "[...document.querySelectorAll('a[href], img')].map(it => it.href ?? it.src)"
IDS = "[...document.querySelectorAll('[id]')].map(it => it.id)"
OVERHANG = """Math.max(...[...document.querySelectorAll('html, .content, main, .starter code')]
    .map(it => it.scrollWidth - it.clientWidth))"""
UNFOLD = "document.querySelectorAll('details').forEach(it => it.open = true)"


def test_every_link_leads_somewhere_and_every_page_fits_a_phone(page, site, folder):
    page.set_viewport_size({"width": 360, "height": 740})
    ids, anchors, waiting = {}, set(), {site + "index.html"}
    while waiting:
        address = waiting.pop()
        if not address.endswith(".html"):
            assert page.request.get(address).ok, address
            ids[address] = []
            continue
        assert page.goto(address).ok, address
        page.evaluate(UNFOLD)
        assert page.evaluate(OVERHANG) <= 0, address
        ids[address] = page.evaluate(IDS)
        for link in page.evaluate(ADDRESSES):
            if link.startswith("http://127.0.0.1"):
                assert link.startswith(site), f"{address} leaves the prefix for {link}"
                anchors.add(urldefrag(link))
        waiting = {target for target, _ in anchors} - ids.keys()
    assert [link for link in anchors if unquote(link.fragment) not in ["", *ids[link.url]]] == []
    lessons = {site + file.relative_to(folder).as_posix() for file in folder.glob("[0-9]*/*.html")}
    assert lessons and lessons <= ids.keys()


def test_search_finds_a_lesson(page, site):
    page.goto(site)
    page.get_by_role("button", name="Toggle Searchbar").click()
    page.get_by_role("searchbox").press_sequentially("restitution")
    page.locator("#mdbook-searchresults a", has_text="Walls that bounce").first.click()
    page.wait_for_url(site + "01-motion/edges.html*")


def test_the_first_tab_skips_to_the_text(page, site):
    page.goto(site + "01-motion/edges.html")
    for key in ["Tab", "Enter", "Tab"]:
        page.keyboard.press(key)
    assert page.evaluate("document.activeElement.closest('main') !== null")


def test_a_vector_does_not_break_across_lines(page, site):
    page.goto(site + "01-motion/edges.html")
    text = page.locator("main").inner_text()
    assert "(2,\u00a02)" in text and "(2, 2)" not in text


def test_the_first_screen_says_rust_and_leads_to_the_workbook_and_to_teaching(phone, site):
    phone.goto(site)
    main = phone.locator("main")
    for words in ["in Rust", "Get the workbook", "Teaching"]:
        box = main.get_by_text(words).first.bounding_box()
        assert box["y"] + box["height"] < phone.viewport_size["height"], words


def test_the_downloaded_workbook_gives_a_first_verdict(page, site, tmp_path):
    page.goto(site + "setup.html")
    with page.expect_download() as saved:
        page.get_by_role("link", name="Download the workbook").click()
    with zipfile.ZipFile(saved.value.path()) as archive:
        assert not [name for name in archive.namelist() if "/solutions/" in name]
        archive.extractall(tmp_path)
    folder = tmp_path / "particle-workbook"

    def verdict():
        command = ["cargo", "xtask", "test", "1.1"]
        # Unoptimised, it builds in less time.
        settings = os.environ | {"CARGO_PROFILE_HARNESS_OPT_LEVEL": "0"}
        ran = subprocess.run(command, cwd=folder, env=settings, capture_output=True, text=True)
        return ran.stdout + ran.stderr

    assert "motion/drift: not" in verdict()
    starter = folder / "exercises/01-motion/drift.rs"
    starter.write_text(starter.read_text().replace("todo!", "position + velocity * dt // "))
    assert "motion/drift: passed" in verdict()
