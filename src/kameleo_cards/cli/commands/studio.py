import threading
import webbrowser
from contextlib import suppress
from pathlib import Path

from kameleo_cards.catalogue.source import DEFAULT_DECK
from kameleo_cards.cli.terminal import say
from kameleo_cards.jobs.options.request import Option, Request, Switch
from kameleo_cards.jobs.options.values import read_path, read_whole_number


class Studio(Request):
    deck = Option(
        read_path, "CATALOGUE", "A deck in this folder, or a bundled one.", DEFAULT_DECK, is_argument=True
    )
    port = Option(read_whole_number(0, 65535), "N", "The port to listen on; 0 is any free one.", default=0)
    no_browser = Switch("Only print the address.")


def command(studio: Studio) -> None:
    """Design, try and print cards in your browser.

    It works on the catalogues and themes in the current folder, and only this computer can reach it.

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
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()

    with suppress(KeyboardInterrupt):
        serve(Desk(Path.cwd(), studio.deck), studio.port, ready)
