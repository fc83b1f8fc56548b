"""From bytes to text, however a file was saved."""

import codecs
import re

from kameleo_cards.catalogue.log import Log
from kameleo_cards.catalogue.problems import Place, Unreadable
from kameleo_cards.support.codes import Code

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_LINE_BREAK = re.compile("\r\n?|[\x85\u2028\u2029]")
_FORBIDDEN = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffe\uffff]")


def decode(data: bytes, log: Log) -> str:
    """Every line ends in a line feed, and there is no other control character but the tab."""
    text = _LINE_BREAK.sub("\n", _decode(data, log)).lstrip("\ufeff").removesuffix("\x1a")
    if control := _FORBIDDEN.search(text):
        raise Unreadable(
            Code.CONTROL_CHARACTER,
            _place_after(text[: control.start()]),
            f"there is a control character (U+{ord(control[0]):04X}) here: "
            "delete it, or if this is not a plain text file, save it as one",
        )
    return text


def _place_after(text: str) -> Place:
    return Place(text.count("\n") + 1, len(text) - text.rfind("\n"))


def _decode(data: bytes, log: Log) -> str:
    declared = next((name for mark, name in _BYTE_ORDER_MARKS if data.startswith(mark)), None)
    encoding = declared or _unmarked_utf16(data[:200]) or "utf-8"
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        before = error.object[: error.start].decode(error.encoding, "replace")
    place = _place_after(_LINE_BREAK.sub("\n", before))
    # A file that also holds UTF-8 letters is damaged, and reading it as Windows-1252 would garble them.
    if encoding == "utf-8" and not _has_utf8_letters(data):
        try:
            text = data.decode("cp1252")
        except UnicodeDecodeError:
            pass
        else:
            log.warning(
                Code.ENCODING,
                place,
                "the file is not UTF-8, so it was read as Windows-1252: "
                "check its accents and save it as UTF-8",
            )
            return text
    raise Unreadable(
        Code.ENCODING, place, "this cannot be read as text: retype it, and save the file as UTF-8"
    )


def _has_utf8_letters(data: bytes) -> bool:
    return re.search(rb"[\xc3-\xc5\xce-\xd1][\x80-\xbf]|\xe2\x80[\x80-\xbf]", data) is not None


def _unmarked_utf16(head: bytes) -> str | None:
    """Latin text in UTF-16 has a zero in every other byte."""
    for encoding, high_bytes in (("utf-16-le", head[1::2]), ("utf-16-be", head[::2])):
        if high_bytes.count(0) > len(high_bytes) / 2:
            return encoding
    return None
