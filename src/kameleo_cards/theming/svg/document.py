"""From an SVG file to a page with no style sheet, no link to a file and only plain colours."""

import base64
import gzip
import re
import zlib
from collections.abc import Callable
from io import BytesIO
from posixpath import dirname, join
from urllib.parse import unquote, unquote_to_bytes
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from kameleo_cards.support.codes import Code
from kameleo_cards.support.text import quoted
from kameleo_cards.theming.refusal import Refusal
from kameleo_cards.theming.svg.features import Doubts, remarks_on
from kameleo_cards.theming.svg.filters import split_morphology
from kameleo_cards.theming.svg.outer import as_page, page_size
from kameleo_cards.theming.svg.page import NAMESPACE, Page
from kameleo_cards.theming.svg.parts import check_size, drop_repeated_ids
from kameleo_cards.theming.svg.patterns import finest_tile
from kameleo_cards.theming.svg.protocol import MOST_PICTURE_BYTES
from kameleo_cards.theming.svg.source import is_packed, is_svg
from kameleo_cards.theming.svg.styles import apply_styles

Reader = Callable[[str], bytes]

_XLINK = "{http://www.w3.org/1999/xlink}href"
_HTML = "http://www.w3.org/1999/xhtml"
_MOST_NESTED_FILES = 2


def prepare(data: bytes, name: str, read: Reader, depth: int = 0) -> tuple[Page, list[str]]:
    """The page, and what in it may not look as in a browser."""
    data = _unpacked(data)
    root = _parsed(data)
    if root.tag not in ("svg", f"{{{NAMESPACE}}}svg") or depth > _MOST_NESTED_FILES:
        raise Refusal(Code.BAD_PICTURE, "is not a picture: use SVG, PNG, JPEG or WebP")
    _keep_only_svg(root)
    check_size(root)
    doubts = Doubts(list)
    if b"<?xml-stylesheet" in data:
        doubts[root].append("a style sheet in another file")
    apply_styles(root, doubts)
    drop_repeated_ids(root)  # only now, since a selector matches them all
    check_size(root)  # again, with the effects that its styles apply
    linked, linked_remarks = _embed_links(root, name, read, depth, doubts)
    tile = finest_tile(root, linked)
    if tile and not page_size(root):
        doubts[root].append("a pattern on a picture of no stated size")
    remarks = [*remarks_on(root, doubts, is_embedded=depth > 0), *linked_remarks]
    split_morphology(root)
    return as_page(root, linked.values())._replace(finest_tile=tile), list(dict.fromkeys(remarks))


def _unpacked(data: bytes) -> bytes:
    if not is_packed(data):
        return data
    try:
        data = gzip.GzipFile(fileobj=BytesIO(data)).read(MOST_PICTURE_BYTES + 1)
    except (OSError, EOFError, zlib.error):
        raise Refusal(Code.BAD_PICTURE, "is damaged: save it again as plain SVG") from None
    if len(data) > MOST_PICTURE_BYTES:
        raise Refusal(
            Code.TOO_LARGE, f"is over {MOST_PICTURE_BYTES // 1024**2} MB when unpacked: use a smaller file"
        )
    return data


def _parsed(data: bytes) -> Element:
    try:
        return ElementTree.fromstring(data)  # it loads no external entity, and limits internal ones
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        raise Refusal(Code.BAD_PICTURE, f"is damaged ({error}): save it again as plain SVG") from None


def _keep_only_svg(root: Element) -> None:
    """Drops what drawing programs keep for themselves, and gives the rest plain names."""
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
        if _XLINK in element.attrib:
            element.attrib.setdefault("href", element.attrib.pop(_XLINK))
        element[:] = [child for child in element if not _is_private(child)]
        for key in [key for key in element.attrib if key.startswith("{") and "XML/1998" not in key]:
            del element.attrib[key]


def _is_private(element: Element) -> bool:
    if element.get("requiredExtensions", _HTML) != _HTML:
        return True
    return element.tag.startswith("{") and not element.tag.startswith((f"{{{NAMESPACE}}}", f"{{{_HTML}}}"))


def _embed_links(
    root: Element, name: str, read: Reader, depth: int, doubts: Doubts
) -> tuple[dict[Element, Page], list[str]]:
    """So that resvg has no file to look for. Returns the linked SVGs, and the remarks on them."""
    room = MOST_PICTURE_BYTES
    pages = {}
    remarks = []
    for element in root.iter():
        link = element.attrib.pop("href", "").strip()
        if not link or element.tag == "a":
            continue
        if link.startswith("#") and element.tag != "image":
            element.set("href", unquote(link))
            continue
        data, linked_name = _follow(link, name, read)
        if (room := room - len(data)) < 0:
            raise Refusal(Code.TOO_LARGE, "holds too many pictures: export it as a PNG")
        if element.tag not in ("image", "feImage"):
            doubts[element].append(f"<{element.tag}> of another file")
            continue
        if is_svg(data):
            if "#" in link and not link.lower().startswith("data:"):
                doubts[element].append("a view of another file")
            page, more = prepare(data, linked_name, read, depth + 1)
            kind, data = "svg+xml", page.whole().encode()
            pages[element] = page
            remarks += more
        else:
            from kameleo_cards.theming.bitmaps import plain_file  # slow to import

            kind, data = plain_file(data)
        element.set("href", f"data:image/{kind};base64,{base64.b64encode(data).decode()}")
    return pages, remarks


def _follow(link: str, name: str, read: Reader) -> tuple[bytes, str]:
    """What a link in the file `name` leads to, and the name of the file which holds that."""
    if link[:5].lower() == "data:":
        kind, _, payload = link.partition(",")
        try:
            if "base64" in kind.lower():
                return base64.b64decode(unquote(payload) + "=="), name
            return unquote_to_bytes(payload), name
        except ValueError:
            raise Refusal(Code.BAD_PICTURE, "holds a damaged picture: save it again") from None
    if re.match(r"[A-Za-z][\w+.-]*:|[/\\]", link):
        raise Refusal(Code.OUTSIDE_THEME, f"links to {quoted(link)}, outside the theme: embed that in it")
    name = join(dirname(name.replace("\\", "/")), unquote(link.partition("#")[0]))
    try:
        return read(name), name
    except Refusal as refusal:
        raise Refusal(refusal.code, f"has a link that fails: {refusal}") from None
