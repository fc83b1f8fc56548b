"""OpenDocument's formulas in Excel's notation: `of:=SUM([.A1:.A3];2)` is `SUM(A1:A3,2)`."""

import re

from kameleo_cards.catalogue.sheet_reader.references import QUOTED_TEXT, Reference, unquoted_sheet

_SHEET = r"\$?('(?:[^']|'')++'|[^.':\[\]]*+)"
_RANGE = re.compile(rf"{_SHEET}\.([$A-Z0-9]+)(?::{_SHEET}\.([$A-Z0-9]+))?")
_TOKEN = re.compile(
    rf"{QUOTED_TEXT}|\[(?:'[^']*+'|[^\]'])*+\]|\{{(?:{QUOTED_TEXT}|[^}}\"])*+\}}|[\w.]++\(?|.", re.S
)
# Excel lacks these, or gives them other arguments.
_UNLIKE_EXCEL = re.compile(
    r"(?:ORG\.|LEGACY\.|COM\.SUN\.|MULTIPLE\.).*"
    r"|(?:ADDRESS|B|CEILING|CHISQDIST|CHISQINV|CURRENT|DDE|EASTERSUNDAY|FDIST|FINV|FLOOR|FORMULA|INDIRECT|STYLE)\("
    r"|[~!]"
)


def excel_formula(formula: str) -> str | None:
    """None if it cannot be said in Excel's."""
    if not formula.startswith(("of:=", "=")):
        return None
    tokens = [_token(token) for token in _TOKEN.findall(formula.partition("=")[2])]
    return None if None in tokens else "".join(filter(None, tokens))


def excel_range(address: str) -> str | None:
    """None for cells in another file, or through several sheets."""
    if not (parts := _RANGE.fullmatch(address)) or parts[3] not in (None, "", parts[1]):
        return None
    try:
        return str(Reference.of(":".join(filter(None, (parts[2], parts[4]))), unquoted_sheet(parts[1])))
    except ValueError:
        return None


def _token(token: str) -> str | None:
    if token.startswith('"'):
        return token
    if token.startswith("["):
        return excel_range(token[1:-1])
    if token.startswith("{"):
        return re.sub(f"{QUOTED_TEXT}|[;|]", lambda part: {";": ",", "|": ";"}.get(part[0], part[0]), token)
    if _UNLIKE_EXCEL.fullmatch(token):
        return None
    return "," if token == ";" else token.removeprefix("COM.MICROSOFT.")
