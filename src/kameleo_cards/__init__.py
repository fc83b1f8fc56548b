"""Print-and-play cards for the logic game Kameleo. The API is described in docs/python.md."""

# ruff: noqa: F403, F405 (the names below are those of the api)

from importlib import import_module
from typing import TYPE_CHECKING

from kameleo_cards.support.version import VERSION

__version__ = VERSION

__all__ = [
    "Analysis",
    "Card",
    "CatalogueError",
    "Deck",
    "KameleoError",
    "Problem",
    "calibrate",
    "convert",
    "explain",
    "export",
    "game",
    "generate",
    "kit",
    "lessons",
    "load",
    "new",
    "overview",
    "publish",
    "render",
    "solve",
    "worksheets",
]

if TYPE_CHECKING:
    from kameleo_cards.api import *
else:

    def __getattr__(name: str) -> object:
        # Loaded on first use, so that commands which draw nothing need not wait for the drawing libraries.
        if name in __all__:
            return getattr(import_module("kameleo_cards.api"), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
