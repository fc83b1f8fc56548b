"""Fresh ids that look like a deck's own."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count, islice, product
from string import ascii_uppercase

_NUMBERED = re.compile(r"(.*?)([0-9]{1,9})([^0-9]*)")


def fresh_ids(taken: Sequence[str], wanted: int) -> list[str]:
    used = {card_id.casefold() for card_id in taken}
    return list(islice((it for it in _sequel(taken) if it.casefold() not in used), wanted))


def _sequel(ids: Sequence[str]) -> Iterator[str]:
    if ids and all(re.fullmatch("[A-Z]{1,2}|[a-z]{1,2}", it) for it in ids):
        letters = ("".join(it) for size in count(1) for it in product(ascii_uppercase, repeat=size))
        last = max((len(it), it.upper()) for it in ids)
        return (it if ids[-1].isupper() else it.lower() for it in letters if (len(it), it) > last)
    numbered = [match.groups() for match in map(_NUMBERED.fullmatch, ids) if match]
    # The commonest style, and among equals the latest.
    styles = Counter((before, after) for before, _, after in reversed(numbered))
    if not styles:
        return map(str, count(len(ids) + 1))
    ((before, after), _), *_ = styles.most_common()
    digits = [
        number for its_before, number, its_after in numbered if (its_before, its_after) == (before, after)
    ]
    width = max((len(number) for number in digits if number.startswith("0")), default=0)
    return (f"{before}{number:0{width}}{after}" for number in count(max(map(int, digits)) + 1))
