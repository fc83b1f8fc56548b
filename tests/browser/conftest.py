import signal

import pytest
from playwright.sync_api import expect, sync_playwright

import kameleo_cards
from tests.browser.chromium import launch_chromium
from tests.browser.player_page import SCREENS, PlayerPage, hosted

expect.set_options(timeout=60_000)  # only so that a broken page cannot hang the tests


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch_chromium(playwright)


@pytest.fixture
def studio(browser, launch):
    """Starts the real program, and opens its page. Any fault in a script, or request elsewhere, fails the
    test.
    """
    faults, context = [], browser.new_context(viewport={"width": 1280, "height": 860})
    allowed = ["data:", "blob:"]
    context.on("request", lambda sent: sent.url.startswith(tuple(allowed)) or faults.append(sent.url))
    context.on("weberror", lambda fault: faults.append(fault.error))
    # A request that the page's own policy blocks shows only here.
    context.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))

    def start(*arguments):
        process = launch("studio", *arguments, "--no-browser")
        address, page = process.stdout.readline().decode().strip(), context.new_page()
        assert address.startswith("http"), process.stderr.read().decode()
        allowed.append(address)
        page.goto(address)
        expect(page.locator("#summary")).to_contain_text("card")
        page.stop_server = lambda: (process.send_signal(signal.SIGINT), process.wait())
        return page

    yield start
    context.close()
    assert not faults


@pytest.fixture(scope="session")
def few_cards(course):
    """Two with a given start, and two from later chapters with a free one."""
    return course.select("C1,C2,C61,C72")


@pytest.fixture(scope="session")
def site(few_cards, tmp_path_factory):
    return kameleo_cards.publish(few_cards, tmp_path_factory.mktemp("player") / "site", target="web")


@pytest.fixture(scope="session")
def site_address(site):
    with hosted(site) as address:
        yield address


@pytest.fixture
def visitor(browser):
    """Makes a new device for the player at an address. Any fault in a script, or request elsewhere, fails
    the test.
    """
    faults, contexts = [], []

    def visit(address, screen="tablet", **options):
        width, height = SCREENS[screen]
        options = {"has_touch": True, "reduced_motion": "reduce", **options}
        context = browser.new_context(viewport={"width": width, "height": height}, **options)
        contexts.append(context)
        context.on(
            "request",
            lambda request: request.url.startswith((address, "data:")) or faults.append(request.url),
        )
        page = context.new_page()
        page.on("pageerror", faults.append)
        # A request that the page's own policy blocks shows only here.
        page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        return PlayerPage(page, address)

    yield visit
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def player(visitor, site_address):
    return visitor(site_address)
