"""A deck that every product can be made from, and the words on a printed file."""

from pathlib import Path

import pypdfium2

import kameleo_cards
from kameleo_cards.catalogue.writer import catalogue_bytes


def write_deck(name, course):
    Path(name).write_bytes(catalogue_bytes(course.select("C1,C2").cards, ".yaml", ""))


def chapterless_deck():
    cards = kameleo_cards.load("classic").cards
    return catalogue_bytes([next(card for card in cards if not card.chapter)], ".yaml", "")


def texts_of(pdf):
    with pypdfium2.PdfDocument(pdf) as document:
        return [page.get_textpage().get_text_range() for page in document]
