"""Remake docs/index.html and its offline files: the player with every bundled deck and language."""

import sys
from pathlib import Path

import kameleo_cards
from kameleo_cards.art.jungle.theme import JUNGLE
from kameleo_cards.art.style import Style
from kameleo_cards.catalogue.source import bundled_decks
from kameleo_cards.products.player.data import TitledDeck
from kameleo_cards.products.player.site import site_files
from kameleo_cards.support.files import write_whole
from kameleo_cards.support.workers import Workers, all_cores
from kameleo_cards.wording.words import DEFAULT_LANGUAGE, languages, words_in
from scripts.ready_made import LINKS

DOCS = Path(__file__).parent.parent / "docs"
DECKS = ("course", "classic", "logic", "expert")


def make_site(folder: Path) -> list[Path]:
    codes = dict.fromkeys([DEFAULT_LANGUAGE, *languages()])
    styles = [Style(JUNGLE, words_in(code)) for code in codes]
    decks = [
        TitledDeck(
            kameleo_cards.load(bundled_decks()[name]),
            {code: words_in(code)(f"player_deck_{name}") for code in codes},
        )
        for name in DECKS
    ]
    with Workers(all_cores()) as workers:
        files = dict(site_files(decks, styles, workers, links=LINKS))
    for name, contents in files.items():
        write_whole(folder / name, contents)
    return [folder / name for name in files]


def main(folder: Path = DOCS) -> None:
    for path in make_site(folder):
        print(f"Wrote {path}")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:2]))
