"""The options that choose the parts of the kit, and size its box."""

from collections.abc import Collection

from kameleo_cards.art.style import Style
from kameleo_cards.catalogue.deck import Deck
from kameleo_cards.jobs.options.lengths import read_length
from kameleo_cards.jobs.options.request import Many, Option, OptionGroup, Switch
from kameleo_cards.jobs.options.values import read_choice
from kameleo_cards.printing.press import Press
from kameleo_cards.products.kit.assemble import Part
from kameleo_cards.products.page import KitSpec
from kameleo_cards.support.text import listed


class KitOptions(OptionGroup):
    part = Many(read_choice(Part), "PART", f"Only {listed(Part)}.")
    stock = Option(
        read_length(0.05, 2),
        "LENGTH",
        "The thickness of one sheet of your card, to size the box.",
        default="0.3",
    )
    sleeves = Switch("Size the box for cards in sleeves.")

    def parts(self, usual: Collection[Part] = tuple(Part)) -> list[Part]:
        """Those that were asked for, or else the usual ones, in the order of the kit."""
        return [part for part in Part if part in (self.part or usual)]

    def quick_parts(self) -> list[Part]:
        """Without the hints, which take seconds to lay out, unless they are all that is asked for."""
        return [part for part in self.parts() if part is not Part.HINTS] or [Part.HINTS]

    def spec(self, deck: Deck, style: Style, press: Press) -> KitSpec:
        return KitSpec(deck, style, press, self.stock, self.sleeves)
