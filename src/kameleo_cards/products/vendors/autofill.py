"""The order file that MPC Autofill reads."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from kameleo_cards.products.vendors.folder import File
from kameleo_cards.support.batches import batched
from kameleo_cards.support.errors import OutputError

_BRACKETS = (18, 36, 55, *range(72, 235, 18), 396, 504, 612)
"""The sizes of project that the shop offers. Older versions of the tool must be told which."""


def order_files(pictures: Sequence[Path]) -> Iterator[File]:
    """`pictures` has each card's front and then its back. A deck too large for one order gets several."""
    if not str(pictures[0]).isprintable():
        raise OutputError(f"an order file cannot name the folder {pictures[0].parent}: choose a plainer one")
    batches = batched(pictures, 2 * _BRACKETS[-1])
    for number, batch in enumerate(batches, 1):
        order = Element("order")
        _fill(
            SubElement(order, "details"),
            quantity=len(batch) // 2,
            bracket=next(cards for cards in _BRACKETS if 2 * cards >= len(batch)),
            stock="(S30) Standard Smooth",
            foil="false",
        )
        for side, paths in (("fronts", batch[::2]), ("backs", batch[1::2])):
            cards = SubElement(order, side)
            for slot, path in enumerate(paths):
                _fill(SubElement(cards, "card"), id=path, sourceType="Local File", slots=slot, name=path.name)
        _fill(order, cardback=batch[1])  # for slots without a back, of which there are none
        ElementTree.indent(order)
        name = f"order-{number}.xml" if len(batches) > 1 else "order.xml"
        yield name, ElementTree.tostring(order, "utf-8", xml_declaration=True)


def _fill(parent: Element, **children: object) -> None:
    for tag, text in children.items():
        SubElement(parent, tag).text = str(text)
