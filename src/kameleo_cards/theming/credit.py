"""Reading a credit. Unlike other text it keeps its lines, and may be as long as licences need."""

import re
import unicodedata

from kameleo_cards.catalogue.drafts import Entry
from kameleo_cards.catalogue.printable import check_glyphs
from kameleo_cards.catalogue.yaml_reader.tree import Node, Text
from kameleo_cards.lettering.fonts import Font, Typeface
from kameleo_cards.support.codes import Code
from kameleo_cards.support.text import counted, one_line
from kameleo_cards.theming.keys import Keys

MOST_CHARACTERS = 5000


def read_credit(keys: Keys, node: Node, typeface: Typeface) -> Entry | None:
    entry = keys.beginning(node, "the credit")  # which reports what is not text
    if not entry or not isinstance(node, Text):
        return None
    typed = node.value.strip()
    if len(typed) > MOST_CHARACTERS:
        message = (
            f"the credit has {counted(len(typed), 'character')}, and may have {MOST_CHARACTERS:,}: "
            "give each licence's address instead of its text"
        )
        keys.log.error(Code.TITLE_TOO_LONG, entry.place, message)
        return None
    lines = (re.sub(r"\t+", " ", line).strip(" ") for line in typed.split("\n"))
    text = unicodedata.normalize("NFC", re.sub(r"\n{3,}", "\n\n", "\n".join(lines)))
    check_glyphs(one_line(text), entry.place, "credit", typeface[Font.REGULAR], keys.log)
    return Entry(text, entry.place)
