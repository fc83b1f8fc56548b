"""Fonts and type: measuring text, breaking it into lines, and fitting it to its room."""
