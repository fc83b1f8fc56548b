import re
from dataclasses import replace
from string import Formatter

import pytest

import kameleo_cards
from kameleo_cards.lettering.fonts import Font
from kameleo_cards.printing.press import Layout
from kameleo_cards.products.calibration import calibration_pdf
from kameleo_cards.products.cards import deck_pdf
from kameleo_cards.products.game import STARTER_PARTS, game_pdf, starter_of
from kameleo_cards.products.kit.assemble import Part
from kameleo_cards.products.overview import overview_png
from kameleo_cards.products.page import KitSpec
from kameleo_cards.support.errors import FitError
from kameleo_cards.wording.gender import OPTIONAL_KEYS, PLAIN_KEYS
from kameleo_cards.wording.words import NAMES, Words, languages, words_in
from tests.making import PLAIN, kit_of, press_for, style_for
from tests.paper import overlapping, read_pages

ENGLISH = words_in("en").phrases


def slots(phrase):
    return {name.lower() for _, name, _, _ in Formatter().parse(phrase) if name and name.lower() not in NAMES}


@pytest.mark.parametrize("language", languages())
def test_no_word_is_missing(language):
    phrases = words_in(language).phrases
    assert [key for key in phrases if key not in OPTIONAL_KEYS] == list(ENGLISH)
    for key, phrase in phrases.items():
        english = ENGLISH.get(PLAIN_KEYS.get(key, key), "")
        assert key.startswith("form_") or slots(phrase) == slots(english), key
    assert not PLAIN.theme.typeface[Font.REGULAR].unprintable("".join(phrases.values()))
    untranslated = [
        key for key, phrase in phrases.items() if phrase == ENGLISH.get(key) and re.search(r"\w \w", phrase)
    ]
    assert language == "en" or not untranslated


@pytest.mark.parametrize("language", languages())
def test_no_text_overflows(language, worst):
    """Drawing refuses text that does not fit its box. This also looks for collisions."""
    style = style_for(language=language)
    small = worst.select("one")
    orders = [KitSpec(worst, style, press_for("letter", layout), 0.9) for layout in ("duplex", "fold")]
    pdfs = [game_pdf(orders[0], list(Part)), game_pdf(starter_of(orders[1]), STARTER_PARTS)]
    pdfs += [kit_of(small, press_for(margin=25), style, [Part.TOKENS])]
    pdfs += [
        kit_of(worst, press_for(), style_for(size, language=language), [Part.BOX])
        for size in ("40x55", "mini", "tarot")
    ]
    pdfs += [
        calibration_pdf(press_for(flip=flip), replace(PLAIN, words=words_in(language)))
        for flip in ("long", "short")
    ]
    pdfs += [
        deck_pdf(small, press_for("102x152", layout, "short"), style) for layout in Layout if layout != "fold"
    ]
    pdfs += [deck_pdf(small, press_for("105x150", "fold"), style)]
    for page in (page for pdf in pdfs for page in read_pages(pdf.data)):
        assert not overlapping(page.labels)
        for label in page.labels:
            assert label.size >= 5.999
            assert max(-label.box[0], label.box[2]) <= page.width / 2 - 6.5, label
            assert max(-label.box[1], label.box[3]) <= page.height / 2 - 6.5, label
    assert overview_png(small, style).startswith(b"\x89PNG")


def test_text_that_overflows_is_refused():
    wordy = Words("en", {**ENGLISH, "calibrate_scale": "far too long " * 60})
    with pytest.raises(FitError, match="does not fit"):
        calibration_pdf(press_for(), replace(PLAIN, words=wordy))


def test_the_option_comes_before_the_catalogue(classic):
    def printed(**options):
        path = kameleo_cards.export(replace(classic, language="de"), cards="1", **options)
        return " ".join(text for page in read_pages(path.read_bytes()) for text in page.texts)

    assert re.search("Leicht.*beidseitig.*Lösung", printed())
    assert re.search("Fácil.*doble cara.*Solución", printed(language="ES"))
