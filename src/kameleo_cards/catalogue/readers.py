"""Which reader a file needs. What it holds counts for more than its name."""

import re
from contextlib import suppress
from pathlib import Path

from kameleo_cards.catalogue.drafts import Reader
from kameleo_cards.catalogue.log import Log
from kameleo_cards.catalogue.problems import Unreadable
from kameleo_cards.catalogue.yaml_reader.reader import YamlFile
from kameleo_cards.support.file_types import OLE, YAML_SUFFIXES, ZIP

_SHEET_SUFFIXES = (".csv", ".tsv", ".tab", ".xlsx", ".xlsm", ".xls", ".ods")
_KEY_OF_CARDS = re.compile(rb"""cards["'\s]*:""", re.IGNORECASE)
_HEADER = re.compile(
    rb"""(?:^|[,;\t])[ "]*(?:grid|row ?1)[ "]*(?:$|[,;\t\r])""", re.IGNORECASE | re.MULTILINE
)


def is_workbook(data: bytes) -> bool:
    return data.startswith((ZIP, OLE))


def reader_for(path: Path, data: bytes) -> Reader:
    suffix = path.suffix.lower()
    if suffix in YAML_SUFFIXES and not is_workbook(data):
        return YamlFile
    from kameleo_cards.catalogue.sheet_reader.reader import read_delimited, read_workbook

    if is_workbook(data):
        return read_workbook
    text = data.replace(b"\0", b"")  # so that the patterns match in UTF-16 too
    has_header = bool(_HEADER.search(text[:200_000].lstrip(b"\xef\xbb\xbf\xff\xfe")))
    if _KEY_OF_CARDS.search(text):
        if not has_header and re.search(rb"(?i)grid[\"'\s]*:", text):
            return YamlFile
        with suppress(Unreadable):
            if YamlFile(data, Log("")).draft().cards:
                return YamlFile
    return read_delimited if has_header or suffix in _SHEET_SUFFIXES else YamlFile


def is_yaml(path: Path, data: bytes) -> bool:
    return reader_for(path, data) is YamlFile
