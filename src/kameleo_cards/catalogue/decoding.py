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
_CODE_PAGES = {"cp1252": "Windows-1252", "mac_roman": "Mac Roman"}
_LINE_BREAK = re.compile("\r\n?|[\x85\u2028\u2029]")
FORBIDDEN = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")


class NotText(Unreadable):
    """Holds the text on both sides of the fault, from which a CSV's reader finds the cell."""

    def __init__(self, code: Code, before: str, after: str, message: str) -> None:
        self.before = _with_line_feeds(before)
        self.after = _LINE_BREAK.sub("\n", after)
        super().__init__(code, _place_after(self.before), message)


def decode(data: bytes, log: Log) -> str:
    """Every line ends in a line feed, and there is no other control character but the tab."""
    text = _with_line_feeds(_decode(data, log)).removesuffix("\x1a")
    if control := FORBIDDEN.search(text):
        raise NotText(
            Code.CONTROL_CHARACTER,
            text[: control.start()],
            text[control.end() :],
            f"there is a control character (U+{ord(control[0]):04X}) here: "
            "delete it, or if this is not a plain text file, save it as one",
        )
    return text


def _with_line_feeds(text: str) -> str:
    return _LINE_BREAK.sub("\n", text).lstrip("\ufeff")


def _place_after(text: str) -> Place:
    return Place(text.count("\n") + 1, len(text) - text.rfind("\n"))


def _decode(data: bytes, log: Log) -> str:
    encoding = _unicode_encoding(data)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        before, after = _text_around(error, error.encoding)
    # A file that also holds UTF-8 letters is damaged, and reading it in a code page would garble them.
    if encoding == "utf-8" and not _has_utf8_letters(data):
        code_page = _code_page(data)
        try:
            text = data.decode(code_page)
        except UnicodeDecodeError as error:
            before, after = _text_around(error, code_page)
        else:
            log.warning(
                Code.ENCODING,
                _place_after(_with_line_feeds(before)),
                f"the file is not UTF-8, so it was read as {_CODE_PAGES[code_page]}: "
                "check its accents and save it as UTF-8",
            )
            return text
    raise NotText(
        Code.ENCODING, before, after, "this cannot be read as text: retype it, and save the file as UTF-8"
    )


def _text_around(error: UnicodeDecodeError, encoding: str) -> tuple[str, str]:
    before, after = error.object[: error.start], error.object[error.end :]
    return before.decode(encoding, "replace"), after.decode(encoding, "replace")


def guessed_code_page(data: bytes) -> str | None:
    """The everyday name of the code page that `decode` reads the file in, or None for Unicode."""
    return _CODE_PAGES.get(encoding_of(data))


def encoding_of(data: bytes) -> str:
    """The encoding that `decode` reads the file in, if it accepts the file."""
    encoding = _unicode_encoding(data)
    try:
        data.decode(encoding)
    except UnicodeDecodeError:
        return _code_page(data)
    return encoding


def is_surely_western(data: bytes) -> bool:
    """Whether a file that is not UTF-8 can hardly be anything but Windows-1252.

    A few titles are too little for a detector: it takes French for Arabic. So we are sure only of letters
    that the Latin code pages of Windows agree on, in words that look like words.
    """
    words = {word for word in re.findall(rb"[A-Za-z\x80-\xff]+", data) if not word.isascii()}
    return _code_page(data) == "cp1252" and all(map(_is_western_word, words))


def _is_western_word(word: bytes) -> bool:
    text, *others = (word.decode(page, "replace") for page in ("cp1252", "cp1250", "cp1254", "cp1257"))
    has_usual_case = text.islower() or text.istitle() or text.isupper()
    has_plain_letter = any(letter.isascii() for letter in text)
    return set(others) == {text} and text.isalpha() and has_usual_case and has_plain_letter


def _unicode_encoding(data: bytes) -> str:
    declared = next((name for mark, name in _BYTE_ORDER_MARKS if data.startswith(mark)), None)
    return declared or _unmarked_utf16(data[:200]) or "utf-8"


def _code_page(data: bytes) -> str:
    """Excel's 'CSV (Macintosh)' ends its lines in a bare return, and has accents where Windows has signs."""
    mac_accents = len(re.findall(rb"[\x80-\x9f]", data))
    windows_accents = len(re.findall(rb"[\xdf-\xff]", data))
    has_bare_returns = b"\r" in data and b"\r\n" not in data
    return "mac_roman" if has_bare_returns and mac_accents > windows_accents else "cp1252"


def _has_utf8_letters(data: bytes) -> bool:
    return re.search(rb"[\xc3-\xc5\xce-\xd1][\x80-\xbf]|\xe2\x80[\x80-\xbf]", data) is not None


def _unmarked_utf16(head: bytes) -> str | None:
    """Latin text in UTF-16 has a zero in every other byte."""
    for encoding, high_bytes in (("utf-16-le", head[1::2]), ("utf-16-be", head[::2])):
        if high_bytes.count(0) > len(high_bytes) / 2:
            return encoding
    return None
