"""The player's folder: the page, and what lets a hosted copy be installed and work offline."""

import json
from collections.abc import Iterator, Sequence

from kameleo_cards.art.style import Style
from kameleo_cards.catalogue.deck import Deck
from kameleo_cards.products.credits import CREDITS_NAME, credits_file
from kameleo_cards.products.player.data import PdfLink, TitledDeck, page_data
from kameleo_cards.products.player.night import night_ground
from kameleo_cards.products.player.page import page_html
from kameleo_cards.products.player.pictures import icon_png
from kameleo_cards.products.player.source import read_source
from kameleo_cards.products.vendors.folder import File
from kameleo_cards.support.workers import Progress, Workers, no_progress

_ICONS = {"icon-192.png": 192, "icon-512.png": 512}
_SERVICE_WORKER = "service-worker.js"


def deck_site_files(deck: Deck, style: Style, workers: Workers, progress: Progress) -> Iterator[File]:
    """For one deck in one language."""
    titled = TitledDeck(deck, {style.words.language: style.deck_name})
    yield from site_files([titled], [style], workers, progress)
    yield CREDITS_NAME, credits_file(style)


def site_files(
    decks: Sequence[TitledDeck],
    styles: Sequence[Style],
    workers: Workers,
    progress: Progress = no_progress,
    links: Sequence[PdfLink] = (),
) -> Iterator[File]:
    """There is one style a language, the default first."""
    yield "index.html", page_html(page_data(decks, styles, workers, progress, links), styles)
    yield "manifest.webmanifest", _manifest(styles[0])
    yield _SERVICE_WORKER, read_source(_SERVICE_WORKER).encode()
    for name, side in _ICONS.items():
        yield name, icon_png(styles[0], side)


def _manifest(style: Style) -> bytes:
    """With no `id`, a browser knows the app by its address, so two copies on one host stay apart."""
    palette = style.theme.palette
    manifest = {
        "name": style.deck_name,
        "short_name": style.theme.name,
        "description": style.words("tagline"),
        "lang": style.words.language,
        "start_url": "index.html",
        "scope": "./",
        "display": "standalone",
        "background_color": f"#{night_ground(style) or palette.paper.full}",
        "theme_color": f"#{palette.brand.main.full}",
        "icons": [
            {"src": name, "sizes": f"{side}x{side}", "type": "image/png", "purpose": "any maskable"}
            for name, side in _ICONS.items()
        ],
    }
    return f"{json.dumps(manifest, ensure_ascii=False, indent=2)}\n".encode()
