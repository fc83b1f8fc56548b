"""SVG, drawn by resvg from a copy in which every link has been checked."""

import base64
import re
from collections.abc import Iterator, Sequence
from io import BytesIO
from posixpath import dirname, join
from urllib.parse import unquote, unquote_to_bytes
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import resvg_py
from PIL import Image

from kameleo_cards.support.codes import Code
from kameleo_cards.support.text import quoted
from kameleo_cards.theming.bitmaps import MOST_PIXELS, Bitmap, opened, seen_box
from kameleo_cards.theming.folder import MEGABYTE, Folder, Refusal

MOST_BYTES = 20 * MEGABYTE
_MOST_ELEMENTS = 100_000
_MOST_FILTER_STEPS = 300
_DEEPEST = 100
_PROBE = 240
_SVG = "http://www.w3.org/2000/svg"
_BROWSER_DPI = 96
_FAMILIES = (
    "font_family",
    "serif_family",
    "sans_serif_family",
    "cursive_family",
    "fantasy_family",
    "monospace_family",
)


def is_svg(data: bytes) -> bool:
    head = data[:200].replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n")
    return head.startswith(b"<")


class Drawing:
    """It is drawn afresh for each size, and only the part that shows something."""

    def __init__(self, root: Element, fonts: Sequence[str], trim: bool) -> None:
        self._root, self._fonts = root, fonts
        probe = _rendered(root, _PROBE, _PROBE, fonts)
        root.set("width", str(probe.width))
        root.set("height", str(probe.height))
        self._view = (0.0, 0.0, float(probe.width), float(probe.height))
        for _ in range(2 * trim):  # again, more finely, if the figure was a speck on a page
            left, top, right, bottom = seen_box(probe)
            scale, (x, y, _, _) = self._view[2] / probe.width, self._view
            self._view = x + left * scale, y + top * scale, (right - left) * scale, (bottom - top) * scale
            if max(right - left, bottom - top) > _PROBE / 3:
                probe = probe.crop((left, top, right, bottom))
                break
            probe = self._draw(_PROBE, _PROBE)
        self.aspect, self._probe = self._view[2] / self._view[3], Bitmap(probe)

    def pixels(self, width: int) -> Image.Image:
        if 2 * width < self._probe.width:
            return self._probe.pixels(width)
        width = min(width, int((MOST_PIXELS * self.aspect) ** 0.5))
        return self._draw(width, max(1, round(width / self.aspect) + 1))

    def _draw(self, width: int, height: int) -> Image.Image:
        size = {"width": str(self._view[2]), "height": str(self._view[3])}
        window = Element(f"{{{_SVG}}}svg", {"viewBox": " ".join(map(str, self._view)), **size})
        window.append(self._root)
        return _rendered(window, width, height, self._fonts)


def read_svg(
    data: bytes, name: str, folder: Folder, fonts: Sequence[str], trim: bool
) -> tuple[Drawing | Bitmap, list[str]]:
    """The picture, and what in it may not look as in a browser."""
    root = _checked(data, name, folder, depth=0)
    remarks = list(dict.fromkeys(_remarks(root)))
    if root.get("viewBox"):
        return Drawing(root, fonts, trim), remarks
    whole = _rendered(root, 8 * _PROBE, 8 * _PROBE, fonts)  # without a viewBox there is no window to move
    return Bitmap(whole.crop(seen_box(whole)) if trim else whole), remarks


def _rendered(root: Element, width: int, height: int, fonts: Sequence[str]) -> Image.Image:
    """As large as fits in the width and height."""
    try:
        png = resvg_py.svg_to_bytes(
            ElementTree.tostring(root, "unicode"),
            width=width,
            height=height,
            dpi=_BROWSER_DPI,
            skip_system_fonts=True,
            font_files=list(fonts),
            **dict.fromkeys(_FAMILIES, "Fira Sans"),  # type: ignore[arg-type]
        )
    except BaseException as error:  # a panic of the library is no Exception
        if isinstance(error, KeyboardInterrupt | SystemExit):
            raise
        raise Refusal(
            Code.BAD_PICTURE, f"cannot be drawn ({quoted(str(error))}): save it as plain SVG"
        ) from None
    return Image.open(BytesIO(png)).convert("RGBA")


def _checked(data: bytes, name: str, folder: Folder, depth: int) -> Element:
    """With every linked picture inside it, so that the library has no file to look for."""
    try:
        root = ElementTree.fromstring(data)  # it loads no external entity, and limits internal ones
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        raise Refusal(Code.BAD_PICTURE, f"is damaged ({error}): save it again as plain SVG") from None
    if root.tag == "svg":  # as in a web page
        for element in root.iter():
            element.tag = element.tag if "}" in element.tag else f"{{{_SVG}}}{element.tag}"
    if root.tag != f"{{{_SVG}}}svg" or depth > 2:
        raise Refusal(Code.BAD_PICTURE, "is not a picture: use SVG, PNG, JPEG or WebP")
    _check_size(root)
    room = MOST_BYTES
    for element in root.iter():
        for key in [key for key in element.attrib if _local(key) == "href"]:
            link = element.attrib.pop(key).strip()
            if link.startswith("#") and _local(element.tag) != "image":
                element.set(key, link)
            elif _local(element.tag) != "a":
                element.set(key, inside := _inside(link, name, folder, depth))
                if (room := room - len(inside) * 3 // 4) < 0:
                    raise Refusal(Code.TOO_LARGE, "holds too many pictures: export it as a PNG")
    return root


def _inside(link: str, name: str, folder: Folder, depth: int) -> str:
    if link[:5].lower() == "data:":
        kind, _, payload = link.partition(",")
        try:
            data = (
                base64.b64decode(unquote(payload) + "==") if "base64" in kind else unquote_to_bytes(payload)
            )
        except ValueError:
            raise Refusal(Code.BAD_PICTURE, "holds a damaged picture: save it again") from None
    elif re.match(r"[A-Za-z][\w+.-]*:|[/\\]", link):
        raise Refusal(Code.OUTSIDE_THEME, f"links to {quoted(link)}, outside the theme: embed that in it")
    else:
        name = join(dirname(name), unquote(link.partition("#")[0]))
        try:
            data = folder.read(name, MOST_BYTES)
        except Refusal as refusal:
            raise Refusal(refusal.code, f"has a link that fails: {refusal}") from None
    if is_svg(data):
        kind, data = "svg+xml", ElementTree.tostring(_checked(data, name, folder, depth + 1))
    else:
        kind = str(opened(data).format).lower().replace("mpo", "jpeg")
    return f"data:image/{kind};base64,{base64.b64encode(data).decode()}"


def _check_size(root: Element) -> None:
    """Counting every use of a repeated part."""
    named = {element.get("id"): element for element in root.iter() if element.get("id")}
    sizes: dict[Element, int] = {}

    def size(element: Element, depth: int) -> int:
        if depth > _DEEPEST:
            raise Refusal(
                Code.TOO_DEEP, f"is nested over {_DEEPEST} levels deep, or holds itself: flatten it"
            )
        if element not in sizes:
            links = (it for key, value in element.items() for it in _references(key, value) if it in named)
            parts = [*element, *(named[link] for link in links)]
            weight = _MOST_ELEMENTS // _MOST_FILTER_STEPS if _local(element.tag).startswith("fe") else 1
            sizes[element] = weight + sum(size(part, depth + 1) for part in parts)
        return sizes[element]

    if size(root, 0) > _MOST_ELEMENTS:
        raise Refusal(Code.TOO_LARGE, "has too many parts or effects: simplify it, or export it as a PNG")


def _references(key: str, value: str) -> list[str]:
    return [value.strip()[1:]] if _local(key) == "href" else re.findall(r"url\(['\"]?#([^)'\"]+)", value)


def _remarks(root: Element) -> Iterator[str]:
    for element in root.iter():
        tag, styles = _local(element.tag), " ".join([element.text or "", *element.attrib.values()])
        if tag == "text":
            yield "has live text, which is set in Fira Sans: convert it to outlines"
        elif tag == "foreignObject" and not element.get("requiredExtensions"):
            yield "has a part written in HTML, which is left out: export it as a PNG"
        if "var(--" in styles or (tag == "style" and "@import" in styles):
            yield "has CSS variables or imports, which are ignored: save it with plain colours"


def _local(name: str) -> str:
    return name.rpartition("}")[2]
