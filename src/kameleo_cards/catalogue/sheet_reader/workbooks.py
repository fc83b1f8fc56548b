"""Opening an xlsx, ods or xls file. Each format's reader is imported only for a file that needs it."""

import warnings

from kameleo_cards.catalogue.problems import Unreadable
from kameleo_cards.catalogue.sheet_reader.archive import Archive
from kameleo_cards.catalogue.sheet_reader.book import Book
from kameleo_cards.catalogue.sheet_reader.ods import MANIFEST, ods_book
from kameleo_cards.support.codes import Code
from kameleo_cards.support.file_types import ZIP

_TYPES = "[Content_Types].xml"


def workbook_of(data: bytes) -> Book:
    try:
        with warnings.catch_warnings(action="ignore"):  # of oddities that are nothing to us
            return _opened(data)
    except Unreadable:
        raise
    except Exception:  # a damaged file can fail in any way
        message = "this is damaged, or is no workbook: open it in your spreadsheet, and save it as xlsx"
        raise Unreadable(Code.BAD_WORKBOOK, None, message) from None


def _opened(data: bytes) -> Book:
    if not data.startswith(ZIP):
        from kameleo_cards.catalogue.sheet_reader.xls import xls_book

        return xls_book(data)
    if MANIFEST in (archive := Archive(data)):
        return ods_book(archive)
    from kameleo_cards.catalogue.sheet_reader.xlsx import xlsx_book

    return xlsx_book(archive)


def is_plain_xlsx(data: bytes) -> bool:
    """Excel refuses a template or a workbook with macros under that suffix."""
    if not data.startswith(ZIP) or _TYPES not in (archive := Archive(data)):
        return False
    return b"spreadsheetml.sheet.main+xml" in archive.read(_TYPES)
