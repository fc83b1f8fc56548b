"""An SVG that is ready to draw."""

from typing import NamedTuple

NAMESPACE = "http://www.w3.org/2000/svg"


class View(NamedTuple):
    left: float
    top: float
    width: float
    height: float


class Page(NamedTuple):
    markup: str
    view: View | None
    """The whole page. Without one, the markup is a whole document, as large as what it holds."""
    has_text: bool

    def seen_through(self, view: View | None) -> str:
        """A document that shows that part of the page."""
        if view is None:
            return self.markup
        size = f'viewBox="{" ".join(map(str, view))}" width="{view.width}" height="{view.height}"'
        return f'<svg xmlns="{NAMESPACE}" {size}>{self.markup}</svg>'
