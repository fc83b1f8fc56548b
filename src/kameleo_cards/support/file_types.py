"""Telling from a file's first bytes whether it is of the type that is about to replace it."""

import codecs
from pathlib import Path

KNOWN_SUFFIXES = {".yaml", ".pdf", ".png", ".jpg", ".jpeg", ".svg", ".json", ".txt"}
YAML_SUFFIXES = (".yaml", ".yml")
CATALOGUE_SUFFIXES = (*YAML_SUFFIXES, ".csv", ".tsv", ".xlsx", ".xls", ".ods")

ZIP, OLE = b"PK\3\4", b"\xd0\xcf\x11\xe0"
_SIGNATURES = {".pdf": b"%PDF-", ".png": b"\x89PNG\r\n\x1a\n", ".xlsx": ZIP}
_HEAD = 64 * 1024


def suffix_of(path: Path) -> str:
    return path.suffix.lower().replace(".yml", ".yaml")


def is_empty_or_of_type(path: Path, suffix: str) -> bool:
    with path.open("rb") as file:
        head = file.read(_HEAD)
    if not head.strip():
        return True
    has_suffix = suffix_of(path.resolve()) == suffix
    # Any zip begins as an xlsx does, so that signature counts only with the name.
    if suffix in _SIGNATURES and (has_suffix or suffix != ".xlsx"):
        return head.startswith(_SIGNATURES[suffix])
    if head.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        head = head.replace(b"\0", b"")
    is_text = b"\0" not in head and not head.startswith(tuple(_SIGNATURES.values()))
    # A catalogue may be broken, or have any name, but hardly both.
    return is_text and (has_suffix or b"cards:" in head.lower())
