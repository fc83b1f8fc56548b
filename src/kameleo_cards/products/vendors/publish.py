"""A deck as a folder for one target.

Pictures are made on all cores and written one by one, so only the PDF's memory grows with the deck.
"""

import warnings
from collections.abc import Iterator
from enum import StrEnum
from pathlib import Path

from kameleo_cards.art.inks import Inks
from kameleo_cards.art.style import Style
from kameleo_cards.catalogue.deck import Deck
from kameleo_cards.products.credits import CREDITS_NAME, credits_file
from kameleo_cards.products.vendors.folder import File, Published, publish_files
from kameleo_cards.products.vendors.kit import Warn, home_kit_files
from kameleo_cards.products.vendors.print_shop import (
    GAME_CRAFTER,
    MAKE_PLAYING_CARDS,
    press_files,
    shop_files,
)
from kameleo_cards.products.vendors.tabletop import tabletop_files
from kameleo_cards.support.workers import Progress, Workers, no_progress


class Target(StrEnum):
    GAMECRAFTER = "gamecrafter"
    MPC = "mpc"
    TTS = "tts"
    PRINTSHOP = "printshop"
    WEB = "web"


_SHOPS = {Target.GAMECRAFTER: GAME_CRAFTER, Target.MPC: MAKE_PLAYING_CARDS}


def publish_deck(
    deck: Deck,
    target: Target,
    folder: Path,
    style: Style,
    *,
    base_url: str | None = None,
    bulk: bool = False,
    profile: bytes | None = None,
    jobs: int = 1,
    progress: Progress = no_progress,
    warn: Warn = warnings.warn,
) -> Published:
    def address(name: str) -> str:
        if base_url:
            return f"{base_url.rstrip('/')}/{name}"
        # Other tools write a local path as it is, and the game is not known to decode escapes.
        return f"file:///{str(folder.resolve() / name).lstrip('/')}"

    def files(workers: Workers) -> Iterator[File]:
        if target is Target.WEB:
            from kameleo_cards.products.player.site import deck_site_files  # which loads fontTools

            yield from deck_site_files(deck, style, workers, progress)  # the credits are among them
            return
        if target is Target.TTS:
            yield from tabletop_files(deck, style, address, workers, progress, warn)
        elif target is Target.PRINTSHOP:
            yield from press_files(deck, style, Inks(profile))
        else:
            bulk_in = folder.resolve() if bulk else None
            yield from shop_files(deck, style, _SHOPS[target], workers, progress, bulk_in)
        if target is not Target.TTS:
            yield from home_kit_files(deck, style, warn)
        yield CREDITS_NAME, credits_file(style)

    with Workers(jobs) as workers:
        return publish_files(folder, files(workers))
