"""A PDF in memory: the same bytes for the same pages, with every font embedded."""

import hashlib
import math
import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO

from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFName, PDFStream, PDFString, PDFZCompress
from reportlab.pdfgen.canvas import Canvas

from kameleo_cards.art.geometry import Size
from kameleo_cards.art.pen import Pen
from kameleo_cards.art.pictures import INCH, PRINT_DPI, embed
from kameleo_cards.art.style import Style
from kameleo_cards.lettering.fonts import POINT, Font
from kameleo_cards.printing.press import Flip

_DUPLEX = {Flip.LONG: "DuplexFlipLongEdge", Flip.SHORT: "DuplexFlipShortEdge", None: "Simplex"}


class Document:
    def __init__(self, style: Style, title: str | None = None, dpi: float = PRINT_DPI) -> None:
        self._buffer = BytesIO()
        self._dpi = dpi
        self._style = style
        self._canvas = Canvas(
            self._buffer,
            invariant=True,
            pageCompression=0,
            pdfVersion=(1, 7),  # for the viewer preferences
            # Keeps out Helvetica, which is not embedded.
            initialFontName=style.theme.typeface[Font.BOLD].files[0].loaded.fontName,  # type: ignore[arg-type]
            lang=style.words.language,
        )
        # The canvas's own compression adds ASCII85, unless a setting of the whole process is changed.
        self._file = self._canvas._doc  # type: ignore[attr-defined]
        self._file.setCompression(1)
        self._file.defaultStreamFilters = [PDFZCompress]
        self._canvas.setTitle(title or style.deck_name)
        self._canvas.setAuthor("")
        self._canvas.setSubject(style.credit if style.theme.credit else "")
        self._canvas.setCreator("kameleo-cards")
        self._canvas.setViewerPreference("PrintScaling", "None")
        self._pen = Pen(self._canvas, style)

    def name_output_intent(self, name: str, profile: bytes) -> None:
        """Record the press that the inks were worked out for. It does not make the file PDF/X."""
        stream = self._file.Reference(PDFStream(PDFDictionary({"N": 4}), profile))
        entries = {"Type": PDFName("OutputIntent"), "S": PDFName("GTS_PDFX"), "DestOutputProfile": stream}
        entries |= {"OutputConditionIdentifier": PDFString("Custom"), "Info": PDFString(name)}
        catalogue = self._file.Catalog
        catalogue.__NoDefault__ = [*catalogue.__NoDefault__, "OutputIntents"]
        catalogue.OutputIntents = PDFArray([PDFDictionary(entries)])

    def ask_for_duplex(self, flip: Flip | None) -> None:
        self._canvas.setViewerPreference("Duplex", _DUPLEX[flip])

    def bookmark(self, title: str, level: int = 0) -> None:
        """List the current page in the viewer's outline, under the last entry of a lower level."""
        key = f"page{self._canvas.getPageNumber()}-{level}"  # entries with one key would share a title
        self._canvas.bookmarkPage(key)
        self._canvas.addOutlineEntry(title, key, level)

    @contextmanager
    def page(self, size: Size, bleed: float | None = None) -> Iterator[Pen]:
        """A page with the origin at its centre. A bleed lies inside `size`, and is marked as such."""
        width, height = size.width / POINT, size.height / POINT
        self._canvas.setPageSize((width, height))
        if bleed is not None:
            inset = bleed / POINT
            self._canvas.setBleedBox((0, 0, width, height))
            self._canvas.setTrimBox((inset, inset, width - inset, height - inset))
        self._pen.begin_page(size)
        yield self._pen
        self._canvas.showPage()
        self._compress_last_page()

    def _compress_last_page(self) -> None:
        """The canvas would hold every page as text until the end, which is most of a large deck's memory."""
        page = self._file.Pages.pages[-1]
        filters = PDFDictionary({"Filter": PDFName("FlateDecode")})
        page.Contents = PDFStream(filters, zlib.compress(page.stream.encode()))
        page.stream = None

    def finish(self) -> bytes:
        for picture, (name, width) in self._pen.pictures.items():
            pixels = max(1, math.ceil(width / INCH * self._dpi))
            embed(self._file, name, picture, pixels, self._style.inks, in_grey=self._style.low_ink)
        self._canvas.save()
        # The canvas's fixed id would be the same for every document with this title.
        body, key, trailer = self._buffer.getvalue().rpartition(b"/ID")
        own_id = b"<%b>" % hashlib.sha256(body).hexdigest()[:32].encode()
        return body + key + re.sub(rb"<[0-9a-f]{32}>", own_id, trailer, count=2)
