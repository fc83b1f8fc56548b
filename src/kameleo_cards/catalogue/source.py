"""From a name to a file, and from its bytes to text, however it was saved."""

import codecs
import os
import re
from functools import cached_property
from pathlib import Path

from kameleo_cards.catalogue.problems import TOP, Log, Place, Unreadable
from kameleo_cards.support.errors import reason_for
from kameleo_cards.support.text import listed, suggestion

DEFAULT_DECK = "classic"
MOST_BYTES = 10 * 1024 * 1024

_PACKAGE = Path(__file__).parent.parent
# A wheel carries the decks inside the package; a checkout keeps them at its root.
_BUNDLED = _PACKAGE / "cards" if (_PACKAGE / "cards").is_dir() else _PACKAGE.parent.parent / "cards"

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_LINE_BREAK = re.compile("\r\n?|[\x85\u2028\u2029]")
_FORBIDDEN = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffe\uffff]")
_TRAILING_BLANKS = re.compile(r"(?<![ \t\xa0])[ \t\xa0]++$", re.MULTILINE)
# Indentation, dashes and a key, where YAML only takes plain spaces.
_LINE_OPENING = re.compile(
    r"^(?=[^\n\t\xa0]*+[\t\xa0])[ \xa0]*+(?:-[ \t\xa0]++)*+(?:\w++[ \xa0]*+:[ \xa0]++)?", re.MULTILINE
)


def bundled_decks() -> dict[str, Path]:
    return {path.stem: path for path in sorted(_BUNDLED.glob("*.yaml"))}


def locate(catalogue: str | os.PathLike[str]) -> Path:
    """A file of that name comes before a bundled deck."""
    # Unlike Path.is_file, this does not raise on a name that is too long or out of reach.
    if os.path.isfile(catalogue):  # noqa: PTH113
        return Path(catalogue)
    return bundled_decks().get(os.fspath(catalogue).lower(), Path(catalogue))


def read_bytes(path: Path) -> bytes:
    try:
        if path.is_dir():
            raise Unreadable("unreadable", None, "this is a folder: name the .yaml file in it")
        with path.open("rb") as file:
            return file.read(MOST_BYTES + 1)
    except FileNotFoundError:
        decks = bundled_decks()
        raise Unreadable(
            "unreadable",
            None,
            f"there is no such file{suggestion(str(path), decks)}: "
            f"check the path, or name a bundled deck ({listed(decks)})",
        ) from None
    except OSError as error:
        raise Unreadable(
            "unreadable", None, f"cannot be read ({reason_for(error)}): check its path and rights"
        ) from None


class Source:
    """A catalogue's text, with blanks that YAML would trip over put right. Nothing changes its place."""

    def __init__(self, data: bytes, log: Log) -> None:
        if len(data) > MOST_BYTES:
            raise Unreadable("too-large", TOP, "the file is larger than 10 MB: split it into several decks")
        text = _LINE_BREAK.sub("\n", _decode(data, log)).lstrip("\ufeff").removesuffix("\x1a")
        if control := _FORBIDDEN.search(text):
            raise Unreadable(
                "control-character",
                _place_after(text[: control.start()]),
                f"there is a control character (U+{ord(control[0]):04X}) here: "
                "delete it, or if this is not a plain text file, save it as one",
            )
        if "\xa0" in text or "\t" in text:
            text = _LINE_OPENING.sub(lambda opening: re.sub("[\t\xa0]", " ", opening[0]), text)
        self.text = _TRAILING_BLANKS.sub("", text)

    @cached_property
    def _lines(self) -> list[str]:
        return self.text.split("\n")

    def line(self, number: int) -> str:
        return self._lines[number - 1] if 0 < number <= len(self._lines) else ""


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
                "encoding",
                place,
                "the file is not UTF-8, so it was read as Windows-1252: "
                "check its accents and save it as UTF-8",
            )
            return text
    raise Unreadable("encoding", place, "this cannot be read as text: retype it, and save the file as UTF-8")


def _has_utf8_letters(data: bytes) -> bool:
    return re.search(rb"[\xc3-\xc5\xce-\xd1][\x80-\xbf]|\xe2\x80[\x80-\xbf]", data) is not None


def _unmarked_utf16(head: bytes) -> str | None:
    """Latin text in UTF-16 has a zero in every other byte."""
    for encoding, high_bytes in (("utf-16-le", head[1::2]), ("utf-16-be", head[::2])):
        if high_bytes.count(0) > len(high_bytes) / 2:
            return encoding
    return None
