"""The XML in a zipped workbook. Sizes are checked first, since a few bytes can unpack to any amount."""

import re
from collections.abc import Iterator
from functools import lru_cache
from io import BytesIO
from xml.etree.ElementTree import Element, iterparse
from zipfile import ZipFile

from kameleo_cards.catalogue.sheet_reader.book import locked, too_large
from kameleo_cards.catalogue.source import MOST_BYTES

_MOST_KEPT = 2 * MOST_BYTES
"""XML takes about twice the room that YAML does."""
_MOST_UNPACKED = 6 * MOST_BYTES
_MOST_ELEMENTS = 1_500_000
_CHUNK = 2**20
# What an xlsx writes for mere formatting. It can go if whatever comes next states its own place.
_PLACED = rb" (?=r=|[^<>]* r=)"
_EMPTY_CELLS = re.compile(rb"(?:<c%b[^<>/]*+(?:/>|></c>))+(?=<c%b|</row>)" % (_PLACED, _PLACED))
_EMPTY_ROWS = re.compile(rb"(?:<row%b[^<>/]*+(?:/>|></row>))+(?=<row%b|</sheetData>)" % (_PLACED, _PLACED))


class Archive:
    def __init__(self, data: bytes) -> None:
        self._zip = ZipFile(BytesIO(data))
        self.names = self._zip.namelist()
        if any(entry.flag_bits & 1 for entry in self._zip.infolist()):
            raise locked()
        self._by_folded_name = {name.replace("\\", "/").lower(): name for name in self.names}
        self._unpacked = self._kept = self._elements = 0

    def __contains__(self, name: str) -> bool:
        return name.lower() in self._by_folded_name

    def read(self, name: str) -> bytes:
        """Without an xlsx's empty cells and rows."""
        chunks = []
        with self._zip.open(self._by_folded_name[name.lower()]) as file:
            while chunk := file.read(_CHUNK):
                self._unpacked += len(chunk)
                chunks.append(chunk := _EMPTY_ROWS.sub(b"", _EMPTY_CELLS.sub(b"", chunk)))
                self._kept += len(chunk)
                self._elements += chunk.count(b"<") - chunk.count(b"</")
                if self._unpacked > _MOST_UNPACKED or self._kept > _MOST_KEPT:
                    raise too_large()
        part = b"".join(chunks)
        # No spreadsheet writes entities, and they can swell without end.
        if self._elements > _MOST_ELEMENTS or b"<!ENTITY" in part.replace(b"\0", b""):
            raise too_large()
        return part

    def elements(self, name: str, *tags: str) -> Iterator[Element]:
        """Each of these as it ends, to be used before the next. No tag has its namespace."""
        for _, element in iterparse(BytesIO(self.read(name))):
            element.tag = local(element.tag)
            if element.tag in tags:
                yield element
                element.clear()


@lru_cache(maxsize=1000)
def local(name: str) -> str:
    """Without its namespace, which is all that Strict Open XML changes for us."""
    return name.rpartition("}")[2]


def attributes(element: Element) -> dict[str, str]:
    return {local(name): value for name, value in element.items()}
