"""The player as a person meets it, and a static host to put it on."""

import math
import threading
import time
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from playwright.sync_api import expect

import kameleo_cards
from kameleo_cards.products.player.data import TitledDeck
from kameleo_cards.products.player.site import site_files
from kameleo_cards.rules.solo import Position
from kameleo_cards.support.workers import Workers
from tests.making import style_for

SCREENS = {
    "phone": (320, 568),
    "phone on its side": (568, 320),
    "tablet": (768, 1024),
    "projector": (1920, 1080),
}
# Just beyond what the page takes for a double tap.
_SECONDS_BETWEEN_TAPS = 0.4
_PIXELS_BETWEEN_TAPS = 30


class _QuietFiles(SimpleHTTPRequestHandler):
    def end_headers(self):
        self.send_header("Cache-Control", "no-store")  # only the service worker may keep anything
        super().end_headers()

    def log_message(self, *_):
        pass


@contextmanager
def serving(folder, handler):
    """Gives the server, with the folder's address as its `address`."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(handler, directory=folder)) as server:
        server.address = f"http://127.0.0.1:{server.server_port}/"
        threading.Thread(target=partial(server.serve_forever, poll_interval=0.05), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


@contextmanager
def hosted(folder):
    """Gives the folder's address."""
    with serving(folder, _QuietFiles) as server:
        yield server.address


def published(deck, folder="site", **options):
    """Gives the address of the deck's page on disk."""
    site = kameleo_cards.publish(deck, folder, target="web", **options)
    return (site / "index.html").resolve().as_uri()


def published_together(decks, folder, languages=("en",), links=()):
    """Gives the address of a page like docs/index.html, which has several decks."""
    titled = [TitledDeck(deck, dict.fromkeys(languages, deck.path.stem)) for deck in decks]
    styles = [style_for(language=code) for code in languages]
    with Workers(1) as workers:
        files = dict(site_files(titled, styles, workers, links=links))
    page = folder / "index.html"
    page.write_bytes(files["index.html"])
    return page.as_uri()


def centre_of(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def stop_button(grid, stop):
    return f'[data-stop="{grid.shape.stops.index(stop)}"]'


def cell_button(grid, cell):
    row, column = cell
    return f'[data-cell="{row * grid.shape.columns + column}"]'


def action_button(name):
    return f'[data-action="{name}"]'


def taps_for(card, start, eat):
    """The selectors of the buttons that play these moves."""
    taps = [] if card.given_start else [stop_button(card.grid, start)]
    position = Position.start(card.grid, start)
    for kind in eat:
        taps.append(cell_button(card.grid, min(position.prey(kind))))
        position = position.bite(kind)
    return taps


def winning_taps(card):
    return taps_for(card, *card.solution)


def losing_taps(card):
    """A shortest game from the printed start that ends stuck."""
    games = [(Position.start(card.grid, card.solution.start), [])]
    for position, eaten in games:
        if position.is_lost:
            return taps_for(card, card.solution.start, eaten)
        games.extend((position.bite(kind), [*eaten, kind]) for kind in position.legal_bites)
    raise ValueError(f"card {card.id} cannot be lost from its printed start")


class PlayerPage:
    def __init__(self, page, address):
        self.page = page
        self.address = address
        self.message = page.locator("#message")
        self.heading = page.locator("#app h1")
        self.table = page.locator("main.table")
        self._last_tap = (-math.inf, (0, 0))

    def open(self, route=""):
        """Loads the page afresh, as a link from elsewhere would."""
        self.page.goto("about:blank")
        self.page.goto(f"{self.address}#{route}")
        expect(self.heading).to_be_visible()

    def reload(self):
        self.page.reload()
        expect(self.heading).to_be_visible()

    def tap(self, *selectors):
        """Real touches, which land on whatever is on top."""
        for selector in selectors:
            target = self.page.locator(selector)
            centre = centre_of(target)
            then, place = self._last_tap
            if math.dist(centre, place) < _PIXELS_BETWEEN_TAPS:
                time.sleep(max(0, then + _SECONDS_BETWEEN_TAPS - time.monotonic()))
            target.tap()
            self._last_tap = (time.monotonic(), centre)

    def press(self, *actions):
        """By keyboard, which needs no pause between two presses of a button."""
        for name in actions:
            expect(self.action(name)).to_be_enabled()
            self.action(name).press("Enter")

    def enter(self, *selectors):
        """As `press` does, for any button."""
        for selector in selectors:
            self.page.locator(selector).press("Enter")

    def double_tap(self, selector):
        """The clicks carry their own times, a tenth of a second apart, however slow the machine is."""
        x, y = centre_of(self.page.locator(selector))
        time.sleep(max(0, self._last_tap[0] + _SECONDS_BETWEEN_TAPS - time.monotonic()))
        devtools, now = self.page.context.new_cdp_session(self.page), time.time()
        for count, moment in ((1, now), (2, now + 0.1)):
            for kind in ("mousePressed", "mouseReleased"):
                click = {"type": kind, "x": x, "y": y, "button": "left", "clickCount": count}
                devtools.send("Input.dispatchMouseEvent", {**click, "timestamp": moment})
        self._last_tap = (time.monotonic(), (x, y))

    def action(self, name):
        return self.page.locator(action_button(name))

    def board(self):
        """What a screen reader is told of each stop and square."""
        buttons = self.page.locator("[data-stop], [data-cell]")
        return buttons.evaluate_all("buttons => buttons.map(button => button.ariaLabel)")

    def expect_state(self, state):
        expect(self.table).to_have_attribute("data-state", state)

    def expect_mark(self, card, mark):
        expect(self.page.locator(f'[data-card="{card.id}"]')).to_have_attribute("data-mark", mark)
