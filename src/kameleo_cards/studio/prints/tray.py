"""The files that were made lately, and the recipes of all, so that any of them can still be fetched."""

import threading

from kameleo_cards.studio.asking import DRAWING, MalformedError
from kameleo_cards.studio.prints.making import PrintedFile, Printout, Recipe
from kameleo_cards.studio.stamps import stamp_of

_MOST_BYTES = 50_000_000


class Tray:
    def __init__(self) -> None:
        self._guard = threading.Lock()
        self._recipes: dict[str, Recipe] = {}
        self._made: dict[str, Printout] = {}
        """The one that was wanted last comes last."""

    def put(self, recipe: Recipe, source: object) -> tuple[str, Printout]:
        """The key of a recipe's files, and those files. `source` stands for its deck and its theme."""
        key = stamp_of(source, recipe.product.title, recipe.options, recipe.saved)
        printout = self._made_from(key, recipe)
        self._recipes[key] = recipe
        return key, printout

    def file(self, key: str, name: str) -> PrintedFile:
        if recipe := self._recipes.get(key):
            for file in self._made_from(key, recipe).files:
                if file.name == name:
                    return file
        raise MalformedError("there is no such print")

    def _made_from(self, key: str, recipe: Recipe) -> Printout:
        """A file that is at hand does not wait behind a drawing."""
        if printout := self._made.get(key):
            return self._keep(key, printout)
        with DRAWING:
            return self._keep(key, self._made.get(key) or recipe.make())

    def _keep(self, key: str, printout: Printout) -> Printout:
        with self._guard:
            self._made.pop(key, None)
            self._made[key] = printout
            while len(self._made) > 1 and self._bytes_held() > _MOST_BYTES:
                del self._made[next(iter(self._made))]
        return printout

    def _bytes_held(self) -> int:
        return sum(len(file.data) for printout in self._made.values() for file in printout.files)
