"""The book as `cargo xtask book` has built it, served under a prefix to a headless Chromium."""

import shutil
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright
from sketch import CONTROLLED, Sketch

ROOT = Path(__file__).resolve().parents[4]
PREFIX = "/some/prefix/"
FLAGS = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic"]
DESKTOP = {"viewport": {"width": 1280, "height": 900}}
# What a browser leaves of a phone whose screen is 390 by 844.
PHONE = {"viewport": {"width": 390, "height": 664}, "has_touch": True, "is_mobile": True}


class UnderPrefix(SimpleHTTPRequestHandler):
    def translate_path(self, path):
        return super().translate_path(path[len(PREFIX) :] if path.startswith(PREFIX) else "/none")

    def log_message(self, *_):
        pass


@pytest.fixture(scope="session")
def folder():
    assert (ROOT / "target/book/index.html").exists(), "run `cargo xtask book` first"
    return ROOT / "target/book"


@pytest.fixture(scope="session")
def site(folder):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(UnderPrefix, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}{PREFIX}"
        server.shutdown()


@pytest.fixture(scope="session")
def browser():
    chromium = shutil.which("chromium")
    assert chromium, "these tests need `chromium` on the PATH"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=FLAGS)


@pytest.fixture
def errors():
    """A test that expects some takes them out."""
    found = []
    yield found
    assert found == []


@contextmanager
def new_page(browser, site, errors, **device):
    def keep_offline(route):
        errors.append(f"it asked for {route.request.url}")
        route.abort()

    with browser.new_context(**device) as context:
        context.set_default_timeout(90_000)
        context.route(lambda url: url.startswith("http") and not url.startswith(site), keep_offline)
        page = context.new_page()
        page.on("console", lambda said: said.type == "error" and errors.append(said.text))
        page.on("pageerror", lambda error: errors.append(str(error)))
        yield page


@pytest.fixture
def page(browser, site, errors):
    with new_page(browser, site, errors, **DESKTOP) as page:
        yield page


@pytest.fixture
def phone(browser, site, errors):
    with new_page(browser, site, errors, **PHONE) as page:
        yield page


def running_sketch(browser, site, chapter, device):
    errors = []
    with new_page(browser, site, errors, **device) as page:
        yield Sketch(page).open(site, chapter).play()
    assert errors == []


@pytest.fixture(scope="module", params=CONTROLLED)
def on_phone(request, browser, site):
    """A sketch takes seconds to start, so a file's tests share it."""
    yield from running_sketch(browser, site, request.param, PHONE)


@pytest.fixture(scope="module", params=CONTROLLED)
def on_desktop(request, browser, site):
    yield from running_sketch(browser, site, request.param, DESKTOP)
