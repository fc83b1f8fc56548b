"""Aliases that an edit would change or break. They are written out, so that they mean what they did."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Collection, Sequence

from kameleo_cards.catalogue.yaml_editor.spans import MERGE, Sort, Span, Splice, YamlText
from kameleo_cards.catalogue.yaml_text import scalar
from kameleo_cards.support.text import listed

_MOST_NAMED = 5


def written_out(span: Span) -> str:
    """A value on one line, with no anchors or aliases."""
    span = span.meant
    if span.sort is Sort.LIST:
        return f"[{', '.join(map(written_out, span.children))}]"
    if span.sort is Sort.MAPPING:
        return f"{{{', '.join(f'{written_out(key)}: {written_out(value)}' for key, value in span.pairs)}}}"
    is_special = not span.style and span.value.lower() in (MERGE, "null", "~")
    return span.value if is_special else scalar(span.value)


def secure_aliases(
    document: YamlText, changing: Collection[Span], order: Sequence[int]
) -> tuple[YamlText, list[str]]:
    """Before some values change, and only the cards at the positions in `order` stay, in that order.

    Also returns a sentence that names the aliases, if there are any that the author will miss.
    """
    spans = list(document.root.walk())
    cards = document.card_list.children
    definitions = Counter(span.anchor for span in spans)
    starts = [card.start for card in cards]
    new_positions = {old: new for new, old in enumerate(order)}
    is_rearranged = list(order) != list(range(len(cards)))

    def card_of(span: Span) -> int | None:
        position = bisect_right(starts, span.start) - 1
        return position if position >= 0 and cards[position].holds(span) else None

    def is_removed(span: Span) -> bool:
        return card_of(span) is not None and card_of(span) not in new_positions

    def is_endangered(alias: Span) -> bool:
        anchored = alias.meant
        if (
            anchored in changing
            or is_removed(anchored)
            or (is_rearranged and definitions[anchored.anchor] > 1)
        ):
            return True
        home, user = card_of(anchored), card_of(alias)
        return home is not None and user in new_positions and new_positions[home] > new_positions[user]

    aliases = [span for span in spans if span.target and is_endangered(span)]
    missed = [alias for alias in aliases if not is_removed(alias)]
    secured = document.spliced(Splice(alias.start, alias.end, written_out(alias)) for alias in aliases)
    return secured, [_naming(document, missed)] if missed else []


def _naming(document: YamlText, aliases: list[Span]) -> str:
    names = [
        f"{document.typed(alias)} on line {document.line_number(alias.start)}"
        for alias in aliases[:_MOST_NAMED]
    ]
    if len(aliases) > _MOST_NAMED:
        names.append(f"{len(aliases) - _MOST_NAMED:,} more")
    return f"what an alias repeats has changed or moved, so it is written out: {listed(names, 'and')}"
