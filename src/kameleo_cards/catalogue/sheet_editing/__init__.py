"""Edits worked into a spreadsheet, so that everything else in it stays."""

from kameleo_cards.catalogue.sheet_editing.edit import edited_sheet

__all__ = ["edited_sheet"]
