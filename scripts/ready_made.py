"""The ready-made PDFs of docs/print: what each is called, how it is made, and whom it suits."""

from typing import Any, NamedTuple

from kameleo_cards.products.player.data import PdfLink

ONE_SIDE, TWO_SIDES, ANY_PRINTER = (1,), (2,), (1, 2)
_ENGLISH = [("en", "a4"), ("en", "letter")]
_EVERY_LANGUAGE = [*_ENGLISH, ("fr", "a4"), ("de", "a4"), ("es", "a4")]


class Product(NamedTuple):
    name: str
    job: str
    """A function of the Python API."""
    options: dict[str, Any]
    editions: list[tuple[str, str]]
    """Each is a language and a paper."""


class Recipe(NamedTuple):
    product: Product
    language: str
    paper: str
    sides: tuple[int, ...]
    """It suits a printer that prints one of these numbers of sides."""

    @property
    def stem(self) -> str:
        """People link to these names, so they never change."""
        words = [self.product.name]
        if self.sides == ONE_SIDE:
            words.append("one-sided")
        if self.language != "en":
            words.append(self.language)
        return "-".join([*words, self.paper])

    @property
    def options(self) -> dict[str, Any]:
        options = {**self.product.options, "language": self.language, "paper": self.paper}
        if self.sides == ONE_SIDE:
            options["layout"] = "fold"
        return options

    def links(self) -> list[PdfLink]:
        """To the file, and to the key that is written beside pupils' pages."""
        has_key = self.sides == ANY_PRINTER
        label = self.product.name.replace("-", "_")
        files = {label: self.stem}
        if has_key:
            files[f"{label}_key"] = f"{self.stem}-key"
        return [
            PdfLink(label, self.language, self.paper, self.sides, f"print/{stem}.pdf")
            for label, stem in files.items()
        ]


_GAMES = [
    Product("starter", "game", {"starter": True}, _EVERY_LANGUAGE),
    Product("course", "game", {"deck": "course"}, _EVERY_LANGUAGE),
    Product("classic", "game", {}, _EVERY_LANGUAGE),
    Product("logic", "game", {"deck": "logic"}, _ENGLISH),
]
_BOOK = Product("logic-book", "worksheets", {"deck": "logic", "booklet": True}, _ENGLISH)
_PUPILS_PAGES = [
    Product("lessons", "lessons", {}, _EVERY_LANGUAGE),
    Product("class-set", "worksheets", {"deck": "course", "cards": "C5-C16", "sets": 4}, _ENGLISH),
]


def _recipes(products: list[Product], sides: tuple[int, ...]) -> list[Recipe]:
    return [Recipe(product, *edition, sides) for product in products for edition in product.editions]


RECIPES = [
    *_recipes(_GAMES, TWO_SIDES),
    *_recipes(_GAMES, ONE_SIDE),
    *_recipes([_BOOK], TWO_SIDES),
    *_recipes(_PUPILS_PAGES, ANY_PRINTER),
]
LINKS = [link for recipe in RECIPES for link in recipe.links()]
