"""Catalogues in YAML or a spreadsheet: read into a checked Deck or a list of problems, edited and written."""
