"""Fonts and printed words. Both the checks and the art measure text here, so they always agree."""
