"""The cards and the kit together."""

from kameleo_cards.jobs.kit import Kit
from kameleo_cards.jobs.options.request import Switch
from kameleo_cards.jobs.running.file_jobs import Made
from kameleo_cards.jobs.running.host import Host
from kameleo_cards.products.game import STARTER_PARTS, game_pdf, starter_of
from kameleo_cards.products.kit.assemble import Part
from kameleo_cards.support.text import counted, listed


class Game(Kit):
    starter = Switch("Only nine easy cards, with rules, tokens and mats: four sheets.")

    @property
    def default_name(self) -> str:
        return self.named_after_deck("starter" if self.starter else "game", self.layout_detail)

    def make(self, host: Host) -> Made:
        spec = self.spec(self.open_deck(host), host)
        spec = starter_of(spec) if self.starter else spec
        parts = [part for part in Part if part in (self.part or (STARTER_PARTS if self.starter else Part))]
        with host.progress() as progress:
            pdf = game_pdf(spec, parts, progress, self.copies)
        return self.with_cuts(pdf, listed([counted(len(spec.deck.cards), "card"), *parts], "and"), spec.style)
