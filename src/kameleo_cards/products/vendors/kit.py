"""What a published deck needs besides its cards: the rules, the tokens and the mats."""

from collections.abc import Callable, Iterator
from itertools import combinations

from kameleo_cards.art.geometry import Size
from kameleo_cards.art.style import Style
from kameleo_cards.catalogue.deck import Deck
from kameleo_cards.printing.document import Document
from kameleo_cards.printing.press import Marks, Press
from kameleo_cards.products.fixed_size import without_advice_to_enlarge
from kameleo_cards.products.kit.assemble import Part, kit_pdf
from kameleo_cards.products.kit.rules import credit_leaves, rule_sheet
from kameleo_cards.products.page import KitSpec
from kameleo_cards.products.vendors.folder import File
from kameleo_cards.support.errors import FitError
from kameleo_cards.support.text import listed

Warn = Callable[[str], None]

_HOME_FOLDER = "print-at-home"
"""Apart, so that whoever uploads everything that is beside the pictures does not send it."""
_PAPERS = {"A4": Size(210, 297), "Letter": Size(215.9, 279.4)}
_PARTS = Part.RULES, Part.TOKENS, Part.MATS


def warning_of_missing(what: str, reason: str) -> str:
    """A theme's wording may fit the cards and not the kit. The rest of its game is still published."""
    return f"the published game has no {what}: {without_advice_to_enlarge(reason)}"


def home_kit_files(deck: Deck, style: Style, warn: Warn) -> Iterator[File]:
    """The kit on each paper, with one warning for each reason that a part is left out."""
    losses: dict[str, list[tuple[Part, str]]] = {}
    for name, paper in _PAPERS.items():
        pdf, left_out = _fullest_kit(_spec(deck, style, paper))
        if pdf:
            yield f"{_HOME_FOLDER}/kit-{name.lower()}.pdf", pdf
        for part, error in left_out.items():
            losses.setdefault(error.wording, []).append((part, name))
    for reason, lost in losses.items():
        parts, papers = (listed(dict.fromkeys(names)) for names in zip(*lost, strict=True))
        warn(warning_of_missing(f"{parts} to print on {papers}", reason))


def _fullest_kit(spec: KitSpec) -> tuple[bytes | None, dict[Part, FitError]]:
    """The PDF of as many parts as can be drawn, and the error that each other part would bring.

    Parts are tried together, since the words on the sheet of tokens depend on whether mats share it.
    """
    errors: dict[frozenset[Part], FitError] = {}
    for count in range(len(_PARTS), 0, -1):
        for parts in map(frozenset, combinations(_PARTS, count)):
            try:
                pdf = kit_pdf(spec, parts).data
            except FitError as error:
                errors[parts] = error
            else:
                return pdf, {part: errors[parts | {part}] for part in _PARTS if part not in parts}
    return None, {part: errors[frozenset([part])] for part in _PARTS}


def rules_for_a_screen(deck: Deck, style: Style) -> bytes:
    """A PDF without the ruler, the printing notes and the blank sides."""
    spec = _spec(deck, style, _PAPERS["A4"])
    document = Document(style)
    for leaf in (*rule_sheet(spec), *credit_leaves(spec)):
        for side in filter(None, (leaf.front, leaf.back)):
            with document.page(spec.press.paper) as pen:
                side(pen)
    return document.finish()


def _spec(deck: Deck, style: Style, paper: Size) -> KitSpec:
    return KitSpec(deck, style, Press(paper, marks=Marks.CORNERS), stock=0)  # only the box needs the stock
