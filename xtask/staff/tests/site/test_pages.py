from urllib.parse import unquote, urldefrag

ADDRESSES = "[...document.querySelectorAll('a[href], img')].map(it => it.href ?? it.src)"
IDS = "[...document.querySelectorAll('[id]')].map(it => it.id)"
OVERHANG = """Math.max(...['html', '.content', 'main'].map(name => document.querySelector(name))
    .map(it => it.scrollWidth - it.clientWidth))"""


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
    page.get_by_role("searchbox").press_sequentially("buzzing")
    page.locator("#mdbook-searchresults a", has_text="Walls that bounce").first.click()
    page.wait_for_url(site + "01-motion/edges.html*")
