import threading
import webbrowser
from contextlib import suppress
from pathlib import Path

from kameleo_cards.cli.terminal import say, warn
from kameleo_cards.jobs.options.request import Maybe, Option, Request, Switch
from kameleo_cards.jobs.options.values import read_path, read_whole_number
from kameleo_cards.support.text import visible

_TEXT_BROWSERS = {"www-browser", "links", "links2", "elinks", "lynx", "w3m"}


class Studio(Request):
    deck = Maybe(
        read_path,
        "CATALOGUE",
        "A deck in this folder, or a bundled one. By default, the one last in use here.",
        is_argument=True,
    )
    port = Option(read_whole_number(0, 65535), "N", "The port to listen on; 0 is any free one.", default=0)
    no_browser = Switch("Only print the address.")


def command(studio: Studio) -> None:
    """Design, try and print cards in your browser.

    It works on the catalogues and themes in the current folder, and only this computer can reach it.
    Unsaved work is kept, and offered again the next time that it starts in that folder.

    \b
    Examples:
      kameleo-cards studio
      kameleo-cards studio my-deck.yaml --port 8000 --no-browser
    """
    from kameleo_cards.studio.desk import Desk  # the list of commands need not wait for these
    from kameleo_cards.studio.server import serve

    def ready(address: str) -> None:
        say(address)
        say("The studio is at that address. Ctrl-C stops it.", err=True)
        if not studio.no_browser:
            threading.Thread(target=open_in_browser, args=(address,), daemon=True).start()

    desk = Desk(Path.cwd(), studio.deck)
    try:
        with suppress(KeyboardInterrupt):
            serve(desk, studio.port, ready)
    finally:
        unsaved = desk.close()
        _tell_of_unsaved(unsaved.kept, unsaved.lost)


def _tell_of_unsaved(kept: list[str], lost: list[str]) -> None:
    if kept:
        names = visible(", ".join(kept))
        say(f"Unsaved work is kept ({names}): start the studio in this folder to get it back.", err=True)
    if lost:
        warn(f"unsaved work could not be kept ({', '.join(lost)}), since the state folder cannot be written")


def open_in_browser(address: str) -> None:
    """Never a text browser, which Python picks if there is no display: it would take over the terminal."""
    with suppress(webbrowser.Error):
        browser = webbrowser.get()
        program = Path(browser.name.partition(" ")[0]).name
        if program not in _TEXT_BROWSERS:
            browser.open(address)
