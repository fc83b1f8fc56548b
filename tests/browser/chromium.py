"""The system's own Chromium, so that Playwright need download no browser."""

import os
import shutil


def launch_chromium(playwright):
    names = (os.environ.get("CHROMIUM", ""), "chromium", "chromium-browser", "google-chrome")
    program = next(filter(None, map(shutil.which, names)), None)
    assert program, "install Chromium, or name it in CHROMIUM"
    return playwright.chromium.launch(executable_path=program, args=["--no-proxy-server"])
