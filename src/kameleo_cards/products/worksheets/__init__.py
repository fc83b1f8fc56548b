"""Puzzles for a pencil: worksheets, their key, and a book."""
