"""The press: sheets, marks, PDF pages and pixels, whatever is drawn on them."""
