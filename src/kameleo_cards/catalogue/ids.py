"""Fresh ids that look like a deck's own."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count, islice

from kameleo_cards.catalogue.problems import column_name

_NUMBERED = re.compile(r"(.*?)([0-9]{1,9})([^0-9]*)")


def fresh_ids(taken: Sequence[str], wanted: int) -> list[str]:
    used = {card_id.casefold() for card_id in taken}
    are_letters = taken and all(re.fullmatch("[A-Z]{1,2}|[a-z]{1,2}", card_id) for card_id in taken)
    candidates = _later_letters(taken) if are_letters else _later_numbers(taken)
    return list(islice((card_id for card_id in candidates if card_id.casefold() not in used), wanted))


def _later_letters(ids: Sequence[str]) -> Iterator[str]:
    """Counted as a spreadsheet's columns are: Y, Z, AA."""
    last = max((len(card_id), card_id.upper()) for card_id in ids)
    for letters in map(column_name, count(1)):
        if (len(letters), letters) > last:
            yield letters if ids[-1].isupper() else letters.lower()


def _later_numbers(ids: Sequence[str]) -> Iterator[str]:
    numbered = [match.groups() for match in map(_NUMBERED.fullmatch, ids) if match]
    # The commonest style, and among equals the latest.
    styles = Counter((before, after) for before, _, after in reversed(numbered))
    if not styles:
        return map(str, count(len(ids) + 1))
    before, after = max(styles, key=lambda style: styles[style])
    digits = [number for start, number, end in numbered if (start, end) == (before, after)]
    width = max((len(number) for number in digits if number.startswith("0")), default=0)
    return (f"{before}{number:0{width}}{after}" for number in count(max(map(int, digits)) + 1))
