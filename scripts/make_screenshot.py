"""Remake the picture of the studio in docs/images. Needs Chromium on the PATH."""

import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

PICTURE = Path(__file__).parent.parent / "docs" / "images" / "studio.png"


def main() -> None:
    command = [sys.executable, "-m", "kameleo_cards", "studio", "logic", "--no-browser"]
    with (
        subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as studio,
        sync_playwright() as playwright,
    ):
        try:
            chromium = shutil.which("chromium")
            browser = playwright.chromium.launch(executable_path=chromium, args=["--no-proxy-server"])
            page = browser.new_page(viewport={"width": 1200, "height": 720})
            page.goto(studio.stdout.readline().strip())
            page.get_by_role("button", name="Design card L12", exact=True).click()
            page.get_by_text("Habit odds").wait_for()
            page.locator("#back").evaluate("image => image.decode()")
            page.screenshot(path=PICTURE)
        finally:
            studio.terminate()


if __name__ == "__main__":
    main()
