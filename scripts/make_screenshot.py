"""Remake the picture of the studio in docs/images. Needs Chromium on the PATH."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

PICTURE = Path(__file__).parent.parent / "docs" / "images" / "studio.png"


def environment_in(scratch: str) -> dict[str, str]:
    """So that the developer's own drafts and saved printer are neither shown nor touched."""
    return {**os.environ, "KAMELEO_CARDS_STATE": scratch, "KAMELEO_CARDS_CONFIG": scratch}


def main() -> None:
    command = [sys.executable, "-m", "kameleo_cards", "studio", "logic", "--no-browser"]
    with (
        tempfile.TemporaryDirectory() as scratch,
        subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment_in(scratch)) as studio,
        sync_playwright() as playwright,
    ):
        try:
            chromium = shutil.which("chromium")
            browser = playwright.chromium.launch(executable_path=chromium, args=["--no-proxy-server"])
            page = browser.new_page(viewport={"width": 1200, "height": 860})
            page.goto(studio.stdout.readline().strip())
            page.get_by_role("button", name="Design card L12", exact=True).click()
            page.get_by_text("Habit odds", exact=True).first.wait_for()
            page.locator("#back").evaluate("image => image.decode()")
            page.screenshot(path=PICTURE)
        finally:
            studio.terminate()


if __name__ == "__main__":
    main()
