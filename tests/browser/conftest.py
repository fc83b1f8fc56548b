import os
import shutil
import signal

import pytest
from playwright.sync_api import expect, sync_playwright

expect.set_options(timeout=60_000)  # only so that a broken page cannot hang the tests


@pytest.fixture(scope="session")
def browser():
    names = (os.environ.get("CHROMIUM", ""), "chromium", "chromium-browser", "google-chrome")
    program = next(filter(None, map(shutil.which, names)), None)
    assert program, "install Chromium, or name it in CHROMIUM"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=["--no-proxy-server"])


@pytest.fixture
def studio(browser, launch):
    """Starts the real program, and opens its page. Any fault in a script, or request elsewhere, fails the
    test.
    """
    faults, context = [], browser.new_context(viewport={"width": 1280, "height": 860})

    def start(*arguments):
        process = launch("studio", *arguments, "--no-browser")
        address, page = process.stdout.readline().decode().strip(), context.new_page()
        context.on(
            "request",
            lambda request: request.url.startswith((address, "data:")) or faults.append(request.url),
        )
        page.on("pageerror", faults.append)
        page.goto(address)
        expect(page.locator("#summary")).to_contain_text("card")
        page.stop_server = lambda: (process.send_signal(signal.SIGINT), process.wait())
        return page

    yield start
    context.close()
    assert not faults
