"""Ids and titles: kept as typed, and sure to print."""

import re
import unicodedata

from kameleo_cards.catalogue.log import Log
from kameleo_cards.catalogue.problems import Place
from kameleo_cards.lettering.fonts import FIRA_SANS, FontStack, Typeface, needs_shaping
from kameleo_cards.lettering.setting import ID_SLOT, TITLE_SLOT, Slot
from kameleo_cards.support.codes import Code
from kameleo_cards.support.text import counted, listed, one_line, quoted, without_invisibles

MOST_TYPED = 1000
"""`as_typed` keeps no more characters than this, so its callers must report longer text."""

_SLOTS = {"id": (ID_SLOT, Code.ID_TOO_LONG), "title": (TITLE_SLOT, Code.TITLE_TOO_LONG)}
_MOST_CHARACTERS_NAMED = 5
_CURES = {
    "C": "delete it, though it cannot be seen",
    "Z": "retype it as a plain space",
    "M": "remove the accent, since the font has no such letter",
    "S": "remove the symbol, or write a word for it",
    "P": "use a plainer sign",
    "N": "use plain digits",
    "L": "use Latin, Greek or Cyrillic letters, or add a font that has it to a theme's fonts, as a fallback",
}
_SHAPED_CURE = "scripts that join letters or run right to left would come out wrong, so use another"


def as_typed(text: str) -> str:
    # Normalising a long run of accents takes quadratic time.
    text = re.sub(r"\t+", " ", text.strip(" \t\n\xa0")[:MOST_TYPED])
    lines = filter(None, (line.strip(" ") for line in text.split("\n")))
    return unicodedata.normalize("NFC", "\n".join(lines)) if without_invisibles(text) else ""


def as_id(text: str) -> str:
    """As it can be typed again after reading it off the card."""
    return one_line(as_typed(without_invisibles(text[: 2 * MOST_TYPED])))


def check_printed(typed: str, place: Place, what: str, typeface: Typeface, log: Log) -> str:
    text = as_typed(typed)
    slot, too_long = _SLOTS[what]
    check_glyphs(one_line(text), place, what, typeface[slot.font], log)
    if "\n" in text and (text.count("\n") >= slot.lines or not slot.holds(text, typeface)):
        text = one_line(text)
        log.warning(
            Code.LINES_JOINED,
            place,
            f"the {what} has room for {counted(slot.lines, 'short line')}, so its lines are joined: "
            "shorten it, or write it on one line",
        )
    if not slot.holds(text, typeface):
        log.error(too_long, place, lambda: _why_too_long(text, what, slot, typeface))
    elif len(typed.strip()) > MOST_TYPED:  # what is kept of it is mostly blank
        message = f"only the first {MOST_TYPED:,} characters of the {what} are read: remove the blanks in it"
        log.warning(Code.TEXT_CUT, place, message)
    return text


def check_glyphs(text: str, place: Place, what: str, font: FontStack, log: Log) -> None:
    if missing := font.unprintable(text)[:_MOST_CHARACTERS_NAMED]:
        names = (f"{quoted(char)} (U+{ord(char):04X})" for char in missing)
        cure = _SHAPED_CURE if needs_shaping(missing[0]) else _CURES[unicodedata.category(missing[0])[0]]
        log.error(Code.MISSING_GLYPH, place, f"the font cannot print {listed(names)} in the {what}: {cure}")


def _why_too_long(text: str, what: str, slot: Slot, typeface: Typeface) -> str:
    wide = typeface[slot.font].widening_file(text)
    if wide and slot.holds(text, FIRA_SANS):
        return (
            f"the font {quoted(wide.name)} is so wide that the {what} {quoted(text)} does not fit: "
            "give the theme a narrower font, or shorten it"
        )
    lengths = reversed(range(min(len(text), 4 * slot.about)))
    fits = next(length for length in lengths if slot.holds(text[:length], typeface))
    if slot.lines > 1 and len(text) <= slot.about:
        for word in re.split("[ -]", text):
            if not slot.holds(word, typeface):
                return f"the word {quoted(word)} is too long for one line: shorten it, or add a hyphen"
    return f"the {what} {quoted(text)} is too long to print: shorten it to about {counted(fits, 'character')}"
