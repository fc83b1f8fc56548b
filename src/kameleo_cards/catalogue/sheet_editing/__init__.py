"""Edits worked into a spreadsheet, so that everything else in it stays."""
