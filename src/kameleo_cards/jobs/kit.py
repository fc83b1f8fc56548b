"""Rules, tokens, mats, hints and a box."""

from typing import Self

from kameleo_cards.catalogue.deck import Deck
from kameleo_cards.jobs.options.host import Host
from kameleo_cards.jobs.options.kit import KitOptions
from kameleo_cards.jobs.options.press import PressOptions
from kameleo_cards.jobs.options.request import Takes
from kameleo_cards.jobs.options.style import StyleOptions
from kameleo_cards.jobs.running.cutting import printed_for_cutting
from kameleo_cards.jobs.running.deck_jobs import DeckJob
from kameleo_cards.jobs.running.file_jobs import Made
from kameleo_cards.products.kit.assemble import kit_pdf
from kameleo_cards.support.text import listed


class Kit(DeckJob):
    styling = Takes(StyleOptions)
    printing = Takes(PressOptions)
    kit = Takes(KitOptions)

    @property
    def default_name(self) -> str:
        return self.catalogue.file_name("kit", self.printing.layout_name)

    def quickened(self) -> Self:
        return self.but(part=self.kit.quick_parts())

    def make_from(self, whole: Deck, host: Host) -> Made:
        deck, parts = self.select(whole), self.kit.parts()
        spec = self.kit.spec(deck, self.styling.style(deck, host), self.printing.press)
        with host.progress() as progress:
            pdf = kit_pdf(spec, parts, progress, self.printing.copies)
        return printed_for_cutting(pdf, listed(parts, "and"), spec.press, spec.style)
