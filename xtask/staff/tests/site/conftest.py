"""The book as `cargo xtask book` has built it, served under a prefix to a headless Chromium."""

import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

ROOT = Path(__file__).resolve().parents[4]
PREFIX = "/some/prefix/"
FLAGS = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic"]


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


@pytest.fixture
def page(browser, site, errors):
    def keep_offline(route):
        errors.append(f"it asked for {route.request.url}")
        route.abort()

    with browser.new_context(viewport={"width": 1280, "height": 900}) as context:
        context.set_default_timeout(90_000)
        context.route(lambda url: url.startswith("http") and not url.startswith(site), keep_offline)
        page = context.new_page()
        page.on("console", lambda said: said.type == "error" and errors.append(said.text))
        page.on("pageerror", lambda error: errors.append(str(error)))
        yield page
