"""An SVG that is ready to draw."""

from typing import NamedTuple

NAMESPACE = "http://www.w3.org/2000/svg"


class ViewBox(NamedTuple):
    left: float
    top: float
    width: float
    height: float


class Page(NamedTuple):
    markup: str
    view: ViewBox | None
    """The whole page. Without one, the markup is a whole document, as large as what it holds."""
    has_text: bool
    has_filter: bool
    finest_tile: float | None = None
    """The shortest side of any pattern's tile, in the units of the view."""

    def seen_through(self, view: ViewBox | None, width: float, height: float) -> str:
        """A document of that size, which that part of the page fills."""
        if view is None:
            return self.markup
        window = f'viewBox="{" ".join(map(str, view))}" preserveAspectRatio="none"'
        return f'<svg xmlns="{NAMESPACE}" width="{width}" height="{height}" {window}>{self.markup}</svg>'

    def whole(self) -> str:
        """A document of the page's own size."""
        return self.seen_through(self.view, self.view.width, self.view.height) if self.view else self.markup
