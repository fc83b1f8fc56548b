"""The player on a static host: new versions, neighbours, and a theme's fonts."""

from dataclasses import replace
from http.server import SimpleHTTPRequestHandler
from pathlib import Path

import pytest
from playwright.sync_api import Error, expect

from tests.browser.player_page import published, serving
from tests.theming.samples import LATIN, font, theme


class Files(SimpleHTTPRequestHandler):
    """Like many hosts, it redirects index.html to its folder, and lets browsers keep files for an hour."""

    def do_GET(self):
        if self.server.is_down:
            return
        del self.headers["If-Modified-Since"]  # whole seconds cannot tell two quick versions apart
        if self.path.endswith("/index.html"):
            self.send_response(308)
            self.send_header("Location", "./")
            self.end_headers()
        else:
            super().do_GET()

    def guess_type(self, path):
        """A PDF is shown as text, since one browser would download it and another open a viewer."""
        return "text/plain" if path.endswith(".pdf") else super().guess_type(path)

    def end_headers(self):
        self.send_header("Cache-Control", "no-store" if self.path.endswith(".pdf") else "max-age=3600")
        super().end_headers()

    def log_message(self, *_):
        pass


@pytest.fixture
def host(tmp_path):
    with serving(tmp_path, Files) as server:
        server.is_down = False
        yield server


@pytest.fixture
def tab(browser):
    with browser.new_context() as context:
        yield context.new_page()


@pytest.fixture
def publish(classic):
    def publish_titled(title, folder, **options):
        deck = replace(classic.select("1"), title=title)
        return published(deck, folder, **options)

    return publish_titled


def visit(tab, address):
    """The title in the page's own markup, once the player has started and has kept its files."""
    tab.goto("about:blank")
    html = tab.goto(address).text()
    expect(tab.locator("#app h1")).to_be_visible()
    tab.evaluate("""async () => {
      const own = new URL("service-worker.js", location).href;
      while (navigator.serviceWorker.controller?.scriptURL !== own) {
        if (performance.now() > 60_000) throw new Error("its service worker never took over");
        await new Promise((resolve) => setTimeout(resolve, 20));
      }
    }""")
    return html.partition("<title>")[2].partition("</title>")[0]


def test_a_newer_version_is_picked_up_and_kept(tab, host, publish):
    publish("Old", "site")
    assert visit(tab, f"{host.address}site/") == "Old"
    publish("New", "site")
    assert visit(tab, f"{host.address}site/") == "New"
    host.is_down = True
    assert visit(tab, f"{host.address}site/index.html?from=home#1") == "New"


def test_a_copy_inside_another_and_a_pdf_are_left_alone(tab, host, publish):
    publish("Outer", "site")
    publish("Inner", "site/inner")
    Path("site/cards.pdf").write_text("cards", encoding="utf-8")
    assert visit(tab, f"{host.address}site/") == "Outer"
    assert visit(tab, f"{host.address}site/inner/") == "Inner"
    assert tab.goto(f"{host.address}site/cards.pdf").text() == "cards"
    host.is_down = True
    assert visit(tab, f"{host.address}site/") == "Outer"
    assert visit(tab, f"{host.address}site/inner/") == "Inner"
    with pytest.raises(Error, match="ERR_EMPTY_RESPONSE"):
        tab.goto(f"{host.address}site/cards.pdf")


@pytest.mark.parametrize("kind", ["ttf", "otf", "variable"])
def test_the_browser_takes_a_themes_font(tab, publish, kind):
    theme("fonts: {regular: bars.font}", bars_font=font(LATIN, kind))
    tab.goto(publish("Bars", "site", theme="look"))
    width = tab.evaluate("""async () => {
      await document.fonts.load("100px Player", "iW");
      const pen = document.createElement("canvas").getContext("2d");
      pen.font = "100px Player";
      return pen.measureText("i").width / pen.measureText("W").width;
    }""")
    assert width == 1
