"""The cards and the kit together."""

from typing import Self

from kameleo_cards.catalogue.deck import Deck
from kameleo_cards.jobs.options.host import Host
from kameleo_cards.jobs.options.kit import KitOptions
from kameleo_cards.jobs.options.press import PressOptions
from kameleo_cards.jobs.options.request import Switch, Takes
from kameleo_cards.jobs.options.style import StyleOptions
from kameleo_cards.jobs.running.cutting import printed_for_cutting
from kameleo_cards.jobs.running.deck_jobs import DeckJob
from kameleo_cards.jobs.running.file_jobs import Made
from kameleo_cards.products.game import STARTER_PARTS, game_pdf, starter_of
from kameleo_cards.support.text import counted, listed


class Game(DeckJob):
    styling = Takes(StyleOptions)
    printing = Takes(PressOptions)
    kit = Takes(KitOptions)

    starter = Switch("Only nine easy cards, with rules, tokens and mats: four sheets.")

    @property
    def default_name(self) -> str:
        return self.catalogue.file_name("starter" if self.starter else "game", self.printing.layout_name)

    def quickened(self) -> Self:
        return self if self.starter else self.but(part=self.kit.quick_parts())

    def make_from(self, whole: Deck, host: Host) -> Made:
        deck, parts = self.select(whole), self.kit.parts()
        spec = self.kit.spec(deck, self.styling.style(deck, host), self.printing.press)
        if self.starter:
            spec, parts = starter_of(spec), self.kit.parts(usual=STARTER_PARTS)
        with host.progress() as progress:
            pdf = game_pdf(spec, parts, progress, self.printing.copies)
        contents = listed([counted(len(spec.deck.cards), "card"), *parts], "and")
        return printed_for_cutting(pdf, contents, spec.press, spec.style)
