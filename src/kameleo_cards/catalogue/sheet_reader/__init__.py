"""Catalogues in spreadsheets: one row a card."""
