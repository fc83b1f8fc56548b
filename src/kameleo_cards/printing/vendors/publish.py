"""A deck as a folder for one target."""

import re
from enum import StrEnum
from pathlib import Path

from kameleo_cards.catalogue.deck import Deck
from kameleo_cards.printing.options import Look
from kameleo_cards.printing.vendors.folder import Published, publish_files
from kameleo_cards.printing.vendors.print_shop import GAME_CRAFTER, MAKE_PLAYING_CARDS, shop_files
from kameleo_cards.printing.vendors.tabletop import tabletop_files
from kameleo_cards.support.errors import OptionError
from kameleo_cards.support.text import quoted
from kameleo_cards.support.workers import Progress, Workers, no_progress


class Target(StrEnum):
    GAMECRAFTER = "gamecrafter"
    MPC = "mpc"
    TTS = "tts"


_SHOPS = {Target.GAMECRAFTER: GAME_CRAFTER, Target.MPC: MAKE_PLAYING_CARDS}


def publish_deck(
    deck: Deck,
    target: Target,
    folder: Path,
    look: Look,
    base_url: str | None = None,
    jobs: int = 1,
    progress: Progress = no_progress,
) -> Published:
    if base_url is not None:
        _check_base_url(base_url, target)

    def address(name: str) -> str:
        return f"{base_url.rstrip('/')}/{name}" if base_url else (folder.resolve() / name).as_uri()

    with Workers(jobs) as workers:
        if target is Target.TTS:
            return publish_files(folder, tabletop_files(deck, look, address, workers, progress))
        return publish_files(folder, shop_files(deck, look, _SHOPS[target], workers, progress))


def _check_base_url(url: str, target: Target) -> None:
    if target is not Target.TTS:
        raise OptionError("--base-url is only for --for tts: leave it out")
    if not re.fullmatch(r"(https?://[^/\s?#]|file:///)[^\s?#]*", url, re.IGNORECASE):
        raise OptionError(
            f"{quoted(url)} is not the address of a folder: write one such as https://example.org/kameleo, "
            "without spaces, ? or #"
        )
