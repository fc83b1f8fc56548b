"""A deck as a folder for one target."""

from enum import StrEnum
from pathlib import Path

from kameleo_cards.art.inks import Inks
from kameleo_cards.art.style import Style
from kameleo_cards.catalogue.deck import Deck
from kameleo_cards.products.vendors.folder import Published, publish_files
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
) -> Published:
    def address(name: str) -> str:
        if base_url:
            return f"{base_url.rstrip('/')}/{name}"
        # Other tools write a local path as it is, and the game is not known to decode escapes.
        return f"file:///{str(folder.resolve() / name).lstrip('/')}"

    if target is Target.PRINTSHOP:
        return publish_files(folder, press_files(deck, style, Inks(profile)))
    with Workers(jobs) as workers:
        if target is Target.WEB:
            from kameleo_cards.products.player.site import deck_site_files  # which loads fontTools

            return publish_files(folder, deck_site_files(deck, style, workers, progress))
        if target is Target.TTS:
            return publish_files(folder, tabletop_files(deck, style, address, workers, progress))
        bulk_in = folder.resolve() if bulk else None
        return publish_files(folder, shop_files(deck, style, _SHOPS[target], workers, progress, bulk_in))
