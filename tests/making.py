"""What the tests draw with: the values that the jobs make of typed options."""

from dataclasses import replace

from kameleo_cards.jobs.export import Export
from kameleo_cards.products.kit.assemble import Part, kit_pdf
from kameleo_cards.products.page import KitSpec


def press_for(paper=None, layout=None, flip=None, **options):
    return Export(paper=paper, layout=layout, flip=flip, **options).printing.press


def style_for(card_size=None, deck=None, **options):
    return Export(card_size=card_size, **options).styling.style(deck)


def kit_of(deck, press, style, parts=tuple(Part), stock=0.3):
    return kit_pdf(KitSpec(deck, replace(style, deck_title=deck.title), press, stock), parts)


PLAIN = style_for()
