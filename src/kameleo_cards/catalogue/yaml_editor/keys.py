"""Adding, changing and removing one key of a mapping. The comments in what goes are put above it."""

import re
from collections.abc import Sequence

from kameleo_cards.catalogue.yaml_editor.spans import Pair, Sort, Span, Splice, YamlText
from kameleo_cards.catalogue.yaml_text import in_quotes

_COLON = re.compile(r"\s*:")


def add_key(document: YamlText, mapping: Span, name: str, value: str, order: Sequence[str]) -> list[Splice]:
    """It goes after those that come before it in `order`. `value` is YAML, on one line."""
    earlier = [pair for pair in mapping.pairs if pair.name in order[: order.index(name)]]
    if not mapping.pairs:
        return [Splice(mapping.end - 1, mapping.end - 1, f"{name}: {value}")]
    first = mapping.pairs[0].key
    pair = f"{in_quotes(name) if is_like_json(mapping) else name}: {value}"
    if not mapping.in_brackets:
        indent = " " * document.column(first.start)
        if not earlier:
            return [Splice(first.start, first.start, f"{pair}\n{indent}")]
        end = document.line_end(earlier[-1].value.end)
        return [Splice(end, end, f"\n{indent}{pair}")]
    if earlier:
        added = Splice(earlier[-1].value.end, earlier[-1].value.end, f", {pair}")
    else:
        added = Splice(first.start, first.start, f"{pair}, ")
    if mapping.end == mapping.pairs[-1].value.end:  # in a list in brackets, one key needs no braces
        return [Splice(first.start, first.start, "{"), added, Splice(mapping.end, mapping.end, "}")]
    return [added]


def is_like_json(mapping: Span) -> bool:
    return mapping.in_brackets and any(pair.key.style == '"' for pair in mapping.pairs)


def replace_value(document: YamlText, pair: Pair, value: str) -> list[Splice]:
    key, old = pair
    if old.start == old.end:
        colon = _COLON.match(document.text, key.end)
        return [Splice(key.end, colon.end() if colon else key.end, f": {value}")]
    comments = document.comments(old.start, old.end, old)
    is_level_with_key = old.sort is Sort.LIST and document.column(old.start) == document.column(key.start)
    if is_level_with_key and not value.startswith("- "):  # only dashes may stand as far left as their key
        value = f"  {value}"
    return [_above(document, key.start, comments), Splice(old.start, old.end, value)]


def remove_key(document: YamlText, mapping: Span, pair: Pair) -> list[Splice]:
    key, value = pair
    if mapping.in_brackets or len(mapping.pairs) == 1:
        above = _above(document, key.start, document.comments(key.start, value.end, value))
        has_braces = mapping.end > value.end
        return [
            above,
            Splice(key.start, value.end, "" if has_braces else "{}"),
            *_comma(document, mapping, pair),
        ]
    start, end = document.line_start(key.start), document.line_end(value.end) + 1
    above = _above(document, key.start, document.comments(key.start, end, value))
    if document.text[start : key.start].strip():  # it follows the card's dash, where the next key moves up
        following = mapping.pairs[1].key.start
        is_next_line = not document.text[end:following].strip()
        return [above, Splice(key.start, following if is_next_line else end - 1)]
    return [above, Splice(start, end)]


def _comma(document: YamlText, mapping: Span, pair: Pair) -> list[Splice]:
    """Takes out the comma that goes with a pair in braces."""
    pairs = mapping.pairs
    if mapping.end == pair.value.end:
        return []
    comma = document.comma_after(pair.value.end)
    if comma is None and len(pairs) > 1:
        comma = document.comma_after(pairs[-2].value.end)
    if comma is None:
        return []
    is_spaced = document.text[comma + 1] == " " and not document.text[comma + 1 :].lstrip(" ").startswith("#")
    return [Splice(comma, comma + 2 if is_spaced else comma + 1)]


def _above(document: YamlText, place: int, comments: list[str]) -> Splice:
    start = document.line_start(place)
    margin = document.margin(place)
    return Splice(start, start, "".join(f"{margin}{comment}\n" for comment in comments))
