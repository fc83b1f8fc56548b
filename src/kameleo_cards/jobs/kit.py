"""Rules, tokens, mats, hints and a box."""

from kameleo_cards.catalogue.deck import Deck
from kameleo_cards.jobs.options.deck import FromCards
from kameleo_cards.jobs.options.lengths import read_length
from kameleo_cards.jobs.options.press import OnSheets
from kameleo_cards.jobs.options.request import Many, Option, Switch
from kameleo_cards.jobs.options.style import DrawingCards
from kameleo_cards.jobs.options.values import read_choice
from kameleo_cards.jobs.running.file_jobs import Made
from kameleo_cards.jobs.running.host import Host
from kameleo_cards.products.kit.assemble import Part, kit_pdf
from kameleo_cards.products.page import KitSpec
from kameleo_cards.support.text import listed


class Kit(FromCards, OnSheets, DrawingCards):
    part = Many(read_choice(Part), "PART", f"Only {listed(Part)}.")
    stock = Option(
        read_length(0.05, 2),
        "LENGTH",
        "The thickness of one sheet of your card, to size the box.",
        default="0.3",
    )
    sleeves = Switch("Size the box for cards in sleeves.")

    def spec(self, deck: Deck, host: Host) -> KitSpec:
        return KitSpec(deck, self.style(deck, host), self.press, self.stock, self.sleeves)

    @property
    def default_name(self) -> str:
        return self.named_after_deck("kit", self.layout_detail)

    def make(self, host: Host) -> Made:
        deck, parts = self.open_deck(host), [part for part in Part if part in (self.part or Part)]
        spec = self.spec(deck, host)
        with host.progress() as progress:
            pdf = kit_pdf(spec, parts, progress, self.copies)
        return self.with_cuts(pdf, listed(parts, "and"), spec.style)
